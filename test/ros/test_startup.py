"""The demo, and nodes that cannot start."""

import subprocess

import pytest
from harness import BMW_END, BMW_START, COMMAND, near

from blockworld_nlu.paths import DEMO_WORLD


@pytest.mark.parametrize(
    ("module", "parameters", "cause"),
    [
        ("nlu_node", {"device": "gpu"}, "device must be one of"),
        ("nlu_node", {"mode": "dryrun"}, "mode must be one of auto, confirm, dry_run"),
        ("nlu_node", {"model": "/no/model"}, "cannot read the model"),
        ("nlu_node", {"min_confidence": 90}, "min_confidence must be a number from 0 to 1"),
        ("nlu_node", {"min_confidnce": 0.99}, "did you mean 'min_confidence'"),
        ("arm_controller", {}, "arm_file must name"),
        ("physics_sim", {"arm_file": "/no/arm.yaml"}, "No such file"),
        ("perception", {"camera_rpy": [1.0, 2.0]}, "camera_rpy must be a list of three numbers"),
        ("sim_arm", {"publish_rate": "fast"}, "publish_rate must be a number"),
        ("sim_arm", {"world_file": "/no/world.yaml"}, "No such file"),
    ],
)
def test_a_bad_parameter_is_named(cell, module, parameters, cause):
    process = cell.start(module, **parameters)
    assert cell.exit_code(process) == 2
    assert cause in cell.log(process)


def test_the_demo_shows_a_sample_then_takes_lines_and_outlives_its_input(cell):
    demo = cell.start("demo", stdin=subprocess.PIPE)
    demo.stdin.write(b"put the red block on BMW")
    demo.stdin.close()
    cell.until(lambda: "red block is now at" in cell.log(demo))
    assert cell.position("b1") == near(BMW_END)
    assert cell.position("b5") == near((0.55, 0.005, 0.075))
    assert "http://127.0.0.1:" in cell.log(demo) and "no physics" not in cell.log(demo)
    cell.connect()
    assert cell.ask("put 7 behind Shell") == ("succeeded", "")
    assert cell.interrupt(demo) == 0


def test_the_demo_on_a_given_world_moves_nothing_unasked(cell):
    demo = cell.start("demo", "--world", DEMO_WORLD)
    cell.until(lambda: "Ready." in cell.log(demo))
    cell.spin(1.5)
    assert cell.position("b1") == near(BMW_START)
    assert cell.ask(COMMAND) == ("succeeded", "")


def test_the_demo_takes_the_instant_arm_for_a_board_out_of_reach(cell, tmp_path):
    board = tmp_path / "board.yaml"
    board.write_text(DEMO_WORLD.read_text().replace("x: [0.2, 0.8]", "x: [-2, 2]"))
    demo = cell.start("demo", "--world", board)
    cell.until(lambda: "Ready." in cell.log(demo))
    assert "no physics: the arm cannot reach" in cell.log(demo)
    cell.connect()
    assert cell.ask(COMMAND) == ("succeeded", "")
    assert cell.position("b1") == BMW_END


def test_the_demo_will_not_drive_another_arm(cell):
    cell.start("sim_arm")
    cell.until(cell.move_block.server_is_ready)
    demo = cell.start("demo")
    assert cell.exit_code(demo) == 2
    assert "another arm" in cell.log(demo)
    assert "Ready." not in cell.log(demo)
    assert cell.position("b1") == near(BMW_START)


def test_the_demo_ends_when_another_arm_appears(cell):
    demo = cell.start("demo", "--world", DEMO_WORLD)
    cell.until(lambda: "Ready." in cell.log(demo))
    cell.start("sim_arm")
    assert cell.exit_code(demo) == 2
    assert "another arm" in cell.log(demo)
