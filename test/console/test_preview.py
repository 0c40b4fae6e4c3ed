from dataclasses import replace

import pytest
from worlds import beside, block, named, world_of

from blockworld_nlu import Conversation
from blockworld_nlu.decision.preview import preview

WORLD = named("Mercedes", "Shell", "Burger King")


@pytest.fixture
def conversation(interpreter):
    return Conversation(interpreter)


def test_a_preview_is_the_answer_with_an_explanation(conversation, interpreter):
    command = "put Mercedes left of Shell"
    shown, plain = preview(conversation, command, WORLD), interpreter.interpret(command, WORLD)
    assert plain.explanation is None and "places" not in plain.to_dict()
    assert replace(shown, explanation=None, elapsed_ms=0) == replace(plain, elapsed_ms=0)
    likeliest = max(shown.explanation.places, key=lambda place: place.probability)
    assert likeliest.xy == pytest.approx(beside(1, left=1)[:2], abs=1e-4)
    assert 0.9 < sum(place.probability for place in shown.explanation.places) < 1.001


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("put Mercedez lfet of Shell", [("Mercedez", "Mercedes"), ("lfet", "left")]),
        (
            "put burger kign behindShell",
            [("burger kign", "Burger King"), ("behindShell", "behind Shell")],
        ),
        ("move Shell 10 centimetrs left", [("10 centimetrs", "10 cm")]),
        ("put BURGER-KING left of mercedes", []),
        ("put the maroon block left of Zanzibar", []),
    ],
)
def test_respellings(conversation, command, expected):
    found = preview(conversation, command, WORLD).explanation.respellings
    assert [(command[slice(*one.span)], one.read_as) for one in found] == expected


def test_a_preview_leaves_the_question_open(conversation):
    reds = (block(n, 0.3, y, name="", color="red") for n, y in (("l", 0.2), ("r", -0.2)))
    world = world_of(*reds, block("Shell", 0.6, 0))
    assert conversation.answer("put the red block on Shell", world).asks == "which"
    assert preview(conversation, "the left one", world).moves[0].block == "l"
    assert preview(conversation, "stop", world).moves == ()
    assert conversation.answer("the right one", world).moves[0].block == "r"
