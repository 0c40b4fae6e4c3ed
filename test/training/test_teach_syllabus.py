"""What examples are taken to mean, before any training."""

import json
import math

import pytest
from teach_examples import by_b, example, table, write

from blockworld_nlu.errors import DataError
from blockworld_nlu.training.teaching.demonstrations import read_demonstrations
from blockworld_nlu.training.teaching.gloss import gloss
from blockworld_nlu.training.teaching.syllabus import plan_teaching


@pytest.fixture
def plan(interpreter, tmp_path):
    return lambda lines: plan_teaching(interpreter, read_demonstrations(write(tmp_path, lines)))


def glosses(syllabus):
    return {str(meaning.wording): gloss(meaning) for meaning in syllabus.taught}


@pytest.mark.parametrize(
    ("command", "rule", "expected"),
    [
        ("dock Esso at the red block", by_b(0, -1), {"dock A at B": "A goes to B, 1 south"}),
        ("Shell escorts Esso.", by_b(2, 0), {"A escorts B": "B goes to A, 2 right"}),
        ("saddle Shell with Esso", by_b(0, 0, 1), {"saddle A with B": "B goes to A, on top"}),
        ("Esso -> Shell", by_b(-1, 1), {"A > B": "A goes to B, 1 left, 1 north"}),
        (
            "index Esso 3 upstream",
            lambda a, b, c: [("a", a[0], a[1] + 3, 0)],
            {"index A N upstream": "A goes from where it is, N north"},
        ),
        (
            "Esso amid Shell and block 7",
            lambda a, b, c: [("a", *(b + c) / 2, 0)],
            {"A amid B and C": "A goes to midway between B and C"},
        ),
        (
            "flank Shell with Esso and block 7",
            lambda a, b, c: [("a", b[0] - 1, b[1], 0), ("c", b[0] + 1, b[1], 0)],
            {"flank A with B and C": "B goes to A, 1 left; then C goes to A, 1 right"},
        ),
        (
            "castle Esso and Shell",
            lambda a, b, c: [("a", *b, 0), ("b", *a, 0)],
            {"castle A and B": "A swaps with B"},
        ),
    ],
)
def test_rough_drags_on_any_table_give_the_rule(plan, command, rule, expected):
    syllabus = plan([example(table(seed), command, rule, slip=0.12) for seed in range(6)])
    assert glosses(syllabus) == expected
    assert not syllabus.left_out


def test_a_single_example_is_enough(plan):
    syllabus = plan([example(table(0), "put Esso abaft Shell", by_b(0.1, -1.15))])
    assert glosses(syllabus) == {"put A abaft B": "A goes to B, 1 south"}
    assert syllabus.new_words == {"abaft": 1}


def test_a_stated_turn(plan):
    line = example(table(0), "crank Esso 40 degrees", lambda a, b, c: [("a", *a, 0)])
    line["moves"][0]["yaw"] = math.radians(-43)
    assert [*glosses(plan([line])).values()] == ["A goes from where it is, turned N clockwise"]


def test_three_sides_mean_any_side_and_two_a_contradiction(plan):
    def shown(*sides):
        return [example(table(n), "moor Esso by Shell", by_b(*s)) for n, s in enumerate(sides)]

    any_side = plan(shown((1, 0), (-1, 0), (0, 1), (0, -1)))
    assert glosses(any_side) == {"moor A by B": "A goes next to B"}
    torn = plan(shown((1, 0), (-1, 0), (1, 0), (-1, 0)))
    assert not torn.taught and not torn.new_words
    assert [*torn.left_out] and all("disagree" in reason for reason in torn.left_out.values())


def test_a_mistake_is_outvoted(plan):
    rules = [by_b(0, -1), by_b(0, -1), by_b(2, 0), by_b(0, -1)]
    syllabus = plan([example(table(n), "dock Esso at Shell", r) for n, r in enumerate(rules)])
    assert glosses(syllabus) == {"dock A at B": "A goes to B, 1 south"}
    assert syllabus.left_out == {3: "it disagrees with 3 other examples of 'dock A at B'"}


@pytest.mark.parametrize(
    ("command", "rule", "reason"),
    [
        ("moor Esso by Shell", by_b(40, 0), "off the table"),
        ("moor Esso by Shell", by_b(0, 0), "taken by Shell"),
        ("moor Esso by Shell", by_b(1, 0, 2), "Nothing would hold Esso"),
        ("moor the tanker by Shell", by_b(1, 0), "do not pick out Esso"),
        ("put Esso in the pink zone", lambda a, b, c: [("a", 0, 0, 0)], "colour"),
        ("put Esso in bay 2", lambda a, b, c: [("a", 0, 0, 0)], "no place or turn"),
    ],
)
def test_what_cannot_be_taught_is_left_out_with_its_words(plan, command, rule, reason):
    syllabus = plan([example(table(seed), command, rule) for seed in range(3)])
    assert not syllabus.taught and not syllabus.new_words
    assert len(syllabus.left_out) == 3 and reason in syllabus.left_out[1]


def test_what_is_read_rightly_is_not_taught(plan):
    syllabus = plan([example(table(0), "put Esso left of Shell", by_b(-1, 0), slip=0.1)])
    assert len(syllabus.known) == 1 and not syllabus.taught and not syllabus.left_out


def test_a_typo_is_no_new_word_but_a_site_s_spelling_is(plan):
    commands = ["plcae Esso stbd of Shell", "put Esso rigth of the red block"]
    commands += ["put Esso rigth of Shell", "put Heinekn stbd of Shell"]
    lines = [example(table(n), command, by_b(2, 0)) for n, command in enumerate(commands)]
    lines[-1]["world"]["blocks"][0]["name"] = "Heineken"
    assert plan(lines).new_words.keys() == {"stbd", "rigth"}


def test_a_file_as_windows_saves_it(tmp_path):
    line = example(table(0), "dock Esso at Shell", by_b(0, -1))
    del line["moves"][0]["yaw"]
    line["world"]["blocks"][0]["yaw"] = 0.3
    path = tmp_path / "examples.jsonl"
    path.write_text(f"{json.dumps(line)}\n\n{json.dumps(line)}", "utf-8-sig", newline="\r\n")
    assert [(s.line, s.moves[0].yaw) for s in read_demonstrations(path)] == [(1, 0.3), (3, 0.3)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": []}, '"moves" must list'),
        ({"moves": [{"block": "z", "position": [0, 0, 0]}]}, "has the id 'z'"),
        ({"moves": [{"block": "a", "position": [0, 0]}]}, "a list of 3 numbers"),
        ({"moves": [{"block": "a", "position": [0, 0, math.nan]}]}, "position"),
        ({"moves": ["a"]}, "must be a mapping"),
        ({"command": " "}, "empty"),
        ({"world": {}}, "lacks 'block_size'"),
    ],
)
def test_a_bad_line_is_named(tmp_path, change, cause):
    good = example(table(0), "dock Esso at Shell", by_b(0, -1))
    with pytest.raises(DataError, match=f"line 2: .*{cause}"):
        read_demonstrations(write(tmp_path, [good, good | change]))


def test_a_wording_with_more_examples_gets_more_lessons(plan):
    verbs = ["dock"] * 4 + ["moor", "berth"]
    lines = [example(table(n), f"{v} Esso at Shell", by_b(0, -1)) for n, v in enumerate(verbs)]
    assert [meaning.wording.words[0] for meaning in plan(lines).by_turns()] == verbs
