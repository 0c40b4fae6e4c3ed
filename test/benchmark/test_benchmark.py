"""That the benchmark measures the right things. How fast they are is no matter for a test."""

import importlib.util
import json
import subprocess
import sys

import pytest

from blockworld_nlu import Status
from blockworld_nlu.benchmark.command_line import same_answer
from blockworld_nlu.benchmark.programs import BLOCKWORLD
from blockworld_nlu.benchmark.report import as_markdown
from blockworld_nlu.benchmark.results import PARTS, Results, targets
from blockworld_nlu.benchmark.suite import Suite
from blockworld_nlu.benchmark.timing import Timing
from blockworld_nlu.benchmark.workload import CASES, MOST_COMMANDS, orders_for
from blockworld_nlu.cli.main import main


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_timed_commands_are_moves_that_run(interpreter, case):
    orders = orders_for(case, 20)
    assert {len(order.world.blocks) for order in orders} == {case[1]}
    assert len({order.world for order in orders}) == len(orders)
    assert {answer.status for answer in interpreter.interpret_all(orders)} == {Status.OK}


def test_no_text_is_timed_twice():
    assert (
        len({order.command for order in orders_for(("short", 5), MOST_COMMANDS)}) == MOST_COMMANDS
    )


def test_targets_are_judged_from_the_times():
    results = Results("any commands", skipped={p: "no time" for p in PARTS if p != "thesis"})
    results.rivals = {"blockworld": Timing(9, 2, 3, 10), "thesis": Timing(9, 4, 9, 250)}
    judged = [(t.measured, t.met) for t in targets(results)]
    assert judged[:4] == [(0.5, True), (3, False), (25, True), (None, None)]
    table = as_markdown(results)
    assert "| at least 4 times | 3 times | **no** |" in table
    assert "| 200 blocks beside 20 | at most 10 times | skipped: no time |  |" in table


def test_answers_may_differ_only_in_time_and_rounding():
    def line(**changes):
        return json.dumps({"confidence": 0.9, "moves": [], "elapsed_ms": 1} | changes).encode()

    assert same_answer(line(), line(elapsed_ms=2, confidence=0.9001))
    assert not same_answer(line(), line(confidence=0.9002))
    assert not same_answer(line(), line(moves=["b1"]))


def test_without_ros_its_rows_are_skipped_with_the_reason(interpreter, monkeypatch):
    monkeypatch.setitem(sys.modules, "rclpy", None)
    monkeypatch.delitem(sys.modules, "blockworld_nlu.benchmark.node", raising=False)
    results = Suite(interpreter, {}, 1, None).run(["api", "ros"])
    assert results.skipped["ros"] == "the node needs ROS, and rclpy is missing"
    assert list(results.interfaces) == ["Python API"]


def test_bad_options_name_the_cause(tmp_path, capsys):
    assert main(["benchmark", "--commands", "501"]) == 2
    assert main(["benchmark", "--data", str(tmp_path)]) == 2
    said = capsys.readouterr().err
    assert "at most 500" in said and "blockworld data download" in said


def test_a_short_run_times_every_interface():
    command = [sys.executable, *BLOCKWORLD, "benchmark", "--commands", "1", "--json"]
    run = subprocess.run(["timeout", "-k", "5", "300", *command], capture_output=True, check=True)
    report = json.loads(run.stdout)
    extras = {"ros": "blockworld_msgs", "console": "aiohttp"}
    missing = {part for part, module in extras.items() if not importlib.util.find_spec(module)}
    assert report["skipped"].keys() == missing
    assert len(report["interfaces"]) == 7 - 2 * ("ros" in missing) - ("console" in missing)
    for cases in report["interfaces"].values():
        assert len(cases) == len(CASES) and all(case["median_ms"] > 0 for case in cases)
    assert all((t["met"] is None) == (t["part"] in missing) for t in report["targets"])
    assert report["differing_answers"] == 0
