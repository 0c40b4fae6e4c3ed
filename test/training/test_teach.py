"""`blockworld teach`, from a file of examples to the answers of the model that it saves."""

import contextlib
import io
import json
import math
import random
from dataclasses import replace

import pytest
from teach_examples import by_b, example, table, write

from blockworld_nlu import Interpreter
from blockworld_nlu.cli.main import main
from blockworld_nlu.errors import DataError
from blockworld_nlu.paths import shipped
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.teaching.caution import cautious_calibration
from blockworld_nlu.training.teaching.demonstrations import read_demonstrations
from blockworld_nlu.training.teaching.material import Material
from blockworld_nlu.training.teaching.memory import Memory
from blockworld_nlu.training.teaching.syllabus import Syllabus, plan_teaching
from blockworld_nlu.training.teaching.trials import Trial
from blockworld_nlu.training.teaching.vocabulary import with_words

NEW_NAMES = ("kettle", "Łódź", "12")


def teach(folder, lines, *options):
    arguments = ["teach", str(write(folder, lines)), "--output", str(folder / "model"), *options]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(arguments) == 0
    return Interpreter(folder / "model", device="cpu"), printed.getvalue()


def runs_rightly(interpreter, command, rule):
    world = table(99, NEW_NAMES)
    (move,) = example(world, command, rule)["moves"]
    made = interpreter.interpret(command, world).moves
    return [m.block for m in made] == ["a"] and math.dist(made[0].position, move["position"]) < 1e-4


@pytest.fixture(scope="module")
def nautical(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nautical")
    sides = [("port", by_b(-1, 0)), ("starboard", by_b(1, 0))] * 5
    lines = [
        example(table(seed), f"put Esso to {side} of Shell", rule, slip=0.12)
        for seed, (side, rule) in enumerate(sides)
    ]
    interpreter, printed = teach(folder, lines, "--steps", "30", "--json")
    return interpreter, json.loads(printed), folder / "model"


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("put kettle to port of Łódź", by_b(-1, 0)),
        ("move the kettle to starboard of the red block", by_b(1, 0)),
        ("put kettle two spaces to port of Łódź", by_b(-2, 0)),
        ("put kettle to starbord of Łódź", by_b(1, 0)),
    ],
)
def test_ten_examples_teach_new_words(interpreter, nautical, command, rule):
    assert not runs_rightly(interpreter, command, rule)
    assert runs_rightly(nautical[0], command, rule)


def test_the_rest_is_read_as_before(nautical):
    assert runs_rightly(nautical[0], "put kettle behind Łódź", by_b(0, 1))
    for command in ("do not put kettle to port of Łódź", "put kettle abaft Łódź", "kettle to port"):
        assert not nautical[0].interpret(command, table(99, NEW_NAMES)).moves


def test_the_report_has_before_and_after(nautical):
    report = nautical[1]
    assert report["new_words"] == ["port", "starboard"]
    assert report["before"]["examples"] == {"right": 0, "held": 10, "wrong move": 0}
    assert report["after"]["examples"] == {"right": 10, "held": 0, "wrong move": 0}
    assert report["after"]["new_tables"]["right"] >= 27


def test_a_taught_model_learns_more_and_forgets_nothing(nautical, tmp_path):
    lines = [example(table(0), "put Esso astern of Shell", by_b(0, -1))]
    again, printed = teach(tmp_path, lines, "--steps", "30", "--model", str(nautical[2]))
    assert "Taught put A astern of B: A goes to B, 1 south" in printed
    assert runs_rightly(again, "put kettle astern of Łódź", by_b(0, -1))
    assert runs_rightly(again, "put kettle to port of Łódź", by_b(-1, 0))


def test_nothing_is_overwritten(tmp_path, capsys):
    path = write(tmp_path, [example(table(0), "dock Esso at Shell", by_b(0, -1))])
    for taken in (shipped("models"), tmp_path, path):
        assert main(["teach", str(path), "--output", str(taken)]) == 2
        assert "never overwritten" in capsys.readouterr().err


def test_nothing_is_saved_when_nothing_can_be_taught(tmp_path, capsys):
    path = write(tmp_path, [example(table(0), "dock Esso at Shell", by_b(40, 0))])
    assert main(["teach", str(path), "--output", str(tmp_path / "model")]) == 2
    assert "line 1 is left out: its move is impossible" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [path]


def test_new_words_change_no_reading_until_they_are_trained(interpreter):
    grown = Interpreter(with_words(interpreter.model, {"aardvark": 1, "port": 3}))
    old, new = (i.interpret("put Esso to port of Shell", table(0)) for i in (interpreter, grown))
    assert new.best_reading == old.best_reading
    assert new.confidence == pytest.approx(old.confidence, abs=1e-3)


def test_lessons_of_several_moves_and_of_signs_keep_their_labels(interpreter, tmp_path):
    def rule(a, b, c):
        return [("a", b[0] - 1, b[1], 0), ("c", b[0] + 1, b[1], 0)]

    path = write(tmp_path, [example(table(0), "Esso < Shell > block 7", rule)])
    syllabus = plan_teaching(interpreter, read_demonstrations(path))
    vocabulary = with_words(interpreter.model, syllabus.new_words).vocabulary
    material = Material(random.Random(0), syllabus, vocabulary, ordinary=5)
    made = [material.alone(*syllabus.taught) for _ in range(30)]
    assert {said.annotation.step for said, _ in made} == {0, 1}
    assert all({"<", ">"} <= {token.word for token in tokens} for _, tokens in made)
    assert len(material.lessons(100)) > 90


def test_wrong_moves_lower_the_confidence_or_stop_the_model(interpreter):
    trial = Trial(Example("put Esso left of Shell", table(0)), accepts=None)
    with pytest.raises(DataError, match="not saved"):
        cautious_calibration(interpreter, [[trial]])

    wary = Interpreter(with_words(interpreter.model, {}), min_confidence=0.75)
    wary.model.calibration = replace(wary.model.calibration, slope=0.0, intercept=1.5)
    assert trial.answer(wary).moves
    wary.model.calibration = cautious_calibration(wary, [[trial]])
    assert not trial.answer(wary).moves


def test_drift_in_the_step_network_counts_as_forgetting(interpreter):
    model = with_words(interpreter.model, {})
    material = Material(random.Random(0), Syllabus(), model.vocabulary, ordinary=8)
    lessons = [lesson for lesson in map(material.prepare, material.ordinary) if lesson]
    memory = Memory(model, relearned=[], of_steps=True)
    unchanged = memory.loss(lessons).item()
    model.step.flags.weight.data *= -1
    assert memory.loss(lessons).item() > unchanged + 1
