import json

import pytest

from blockworld_nlu.cli.main import BAD_INPUT, main
from blockworld_nlu.reproduce.concepts.command import NOT_FOLLOWED


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """All tests share the checkpoints, so each row trains once."""
    return [
        "--sentences",
        "4000",
        "--epochs",
        "4",
        "--output",
        str(tmp_path_factory.mktemp("runs")),
    ]


@pytest.fixture
def reproduce(options, capsys):
    def run(*more):
        code = main(["reproduce", "concepts", *options, *more])
        return code, *capsys.readouterr()

    return run


def test_the_world_resolves_what_words_cannot_and_stories_are_followed(reproduce):
    code, out, _ = reproduce("--dev", "--json", "--only", "order-free-world", "stories")
    results = json.loads(out)
    assert code == 0 and list(results) == ["data", "order-free-world", "stories"]
    assert results["data"]["sentences"] == 1600 and results["data"]["one_reading"] == 1
    assert results["order-free-world"]["error"] < 0.28  # words alone leave about 0.35
    assert results["stories"]["right_events"] > 0.5


def test_a_story_changes_the_world_that_its_next_sentence_is_read_in(reproduce):
    story = "{} goes to the kitchen. He cooks the rice."
    for man in ("John", "Fred"):
        code, out, _ = reproduce("--story", story.format(man))
        assert code == 0
        assert f"location({man}) = kitchen" in out and f"cook(agent={man}, thing=rice)" in out


def test_impossible_and_broken_sentences_leave_the_world_alone(reproduce):
    code, out, _ = reproduce("--json", "--story", f"John cooks the rice. The. {'Goes ' * 20}")
    steps = json.loads(out)
    assert code == NOT_FOLLOWED and [step["event"] for step in steps] == [None] * 3
    assert steps[-1]["world"]["location"]["John"] == "lounge"


def test_the_table_has_the_slides_figures_beside_ours(reproduce, tmp_path):
    _, out, _ = reproduce("--only", "svm", "--sentences", "50", "--output", str(tmp_path))
    name, *figures = out.splitlines()[-1].split()
    assert name == "svm" and len(figures) == 6 and figures[-2:] == ["42.26%", "42.61%"]
    code, _, error = reproduce("--only", "svm", "--sentences", "60", "--output", str(tmp_path))
    assert code == BAD_INPUT and "other settings" in error


@pytest.mark.parametrize(
    ("story", "cause"), [("John paints the sofa.", "lacks: paints"), (" . ", "no sentences")]
)
def test_a_bad_story_names_its_fault(reproduce, story, cause):
    code, _, error = reproduce("--story", story)
    assert code == BAD_INPUT and cause in error
