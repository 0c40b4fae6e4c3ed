import pytest

from blockworld_nlu.decision.replies import Reply, as_reply


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("stop", Reply.STOP),
        ("  STOP!!! ", Reply.STOP),
        ("no, wait, please stop the arm", Reply.STOP),
        ("cancel that", Reply.STOP),
        ("stop " * 1000, Reply.STOP),
        ("Yes, please.", Reply.YES),
        ("no thanks", Reply.NO),
        ("yes, but not that one", None),
        ("yes?", None),
        ("yes" + " " * 500 + "not", None),
        ("slide A left and stop behind B", None),
        ("Undo that.", Reply.UNDO),
        ("oops, put it back please", Reply.UNDO),
        ("put it back two spaces", None),
        ("", None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_replies(text, reply):
    assert as_reply(text) is reply
