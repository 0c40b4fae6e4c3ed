"""Restarts, modes, the inhibit and the lifecycle, with real processes."""

import os

from harness import BMW_END, BMW_START, COMMAND, Cell
from lifecycle_msgs.msg import State, Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String
from std_srvs.srv import Trigger

SUCCEEDED = ("succeeded", "")


def test_the_arm_is_killed_in_mid_move_and_restarted(cell):
    arm = cell.start("sim_arm", move_duration=600)
    cell.start("nlu_node", repeat_window=0)
    cell.connect()
    cell.until(lambda: cell.interpret(COMMAND).status == "ok")
    cell.say(COMMAND)
    cell.until_moving(COMMAND)
    cell.kill(arm)
    cell.start("sim_arm", move_duration=0)
    assert cell.outcome(COMMAND).reason == "arm_lost"
    assert cell.position("b1") == BMW_START
    cell.until(lambda: cell.interpret(COMMAND).status == "ok")
    assert cell.ask(COMMAND) == SUCCEEDED
    assert (cell.position("b1"), len(cell.outcomes(COMMAND))) == (BMW_END, 2)


def test_a_restarted_node_replays_nothing(cell):
    latching = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    cell.node.destroy_publisher(cell.commands)
    cell.commands = cell.node.create_publisher(String, "command", latching)
    node = cell.start_both()
    assert cell.ask("move BMW 2 cm left") == SUCCEEDED
    assert cell.interrupt(node) == 0
    cell.say("move BMW 5 cm left")
    cell.statuses.clear()
    cell.start("nlu_node")
    cell.until(lambda: "Listening" in cell.log(cell.last_started))
    cell.connect()
    assert cell.ask("put 7 behind Shell") == SUCCEEDED
    assert cell.position("b1") == (0.4, 0.12, 0.025)


def test_two_cells_side_by_side(cell, tmp_path):
    (tmp_path / "other").mkdir()
    with Cell(f"/other_{os.getpid()}", tmp_path / "other") as other:
        for each in (cell, other):
            each.start_both()
        assert cell.ask(COMMAND) == SUCCEEDED
        assert other.ask("put 7 behind Shell") == SUCCEEDED
        assert (cell.position("b1"), other.position("b1")) == (BMW_END, BMW_START)
        assert not other.outcomes(COMMAND)


def test_confirm_mode_and_undo(cell):
    cell.start_both(mode="confirm", repeat_window=0)
    for text, position in ((COMMAND, BMW_END), ("undo", BMW_START)):
        assert cell.ask(text) == ("unsure", "needs_confirmation")
        assert cell.position("b1") != position
        assert cell.ask("yes") == SUCCEEDED
        assert cell.position("b1") == position


def test_a_dry_run_moves_nothing(cell):
    cell.start_both(mode="dry_run")
    assert cell.ask(COMMAND) == ("refused", "dry_run")
    assert cell.outcome(COMMAND).moves[0].block_id == "b1"
    assert cell.ask("zorp BMW left of Shell")[0] == "unsure"
    assert cell.ask("yes") == ("refused", "dry_run")
    assert cell.position("b1") == BMW_START


def test_the_inhibit_stops_the_arm_and_holds_until_it_is_reset(cell):
    cell.start_both(move_duration=3)
    cell.say(COMMAND)
    cell.until_moving(COMMAND)
    assert cell.call(Trigger, "inhibit").success
    outcome = cell.outcome(COMMAND)
    assert (outcome.state, outcome.reason) == ("canceled", "inhibited")
    assert cell.ask("stop") == SUCCEEDED
    assert cell.ask("put BMW behind Shell") == ("refused", "inhibited")
    assert cell.position("b1") == BMW_START
    assert cell.call(Trigger, "reset_inhibit").success
    assert cell.ask("put BMW on Shell") == SUCCEEDED


def test_the_lifecycle(cell):
    def change(transition):
        request = {"transition": Transition(id=transition)}
        return cell.call(ChangeState, "blockworld_nlu/change_state", **request).success

    def state():
        return cell.call(GetState, "blockworld_nlu/get_state").current_state.id

    cell.start_both(autostart=False, repeat_window=0, move_duration=3)
    assert state() == State.PRIMARY_STATE_UNCONFIGURED
    assert not change(Transition.TRANSITION_ACTIVATE)
    assert change(Transition.TRANSITION_CONFIGURE)
    assert cell.ask(COMMAND) == ("refused", "inactive")
    assert change(Transition.TRANSITION_ACTIVATE)

    cell.say("put BMW on Shell")
    cell.until_moving("put BMW on Shell")
    assert change(Transition.TRANSITION_DEACTIVATE)
    assert cell.outcome("put BMW on Shell").state == "canceled"
    assert change(Transition.TRANSITION_CLEANUP)
    assert cell.interpret(COMMAND).reason == "inactive"
    assert change(Transition.TRANSITION_CONFIGURE) and change(Transition.TRANSITION_ACTIVATE)
    assert cell.ask(COMMAND) == SUCCEEDED
