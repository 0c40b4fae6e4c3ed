"""The node and the simulated arm, each in its own process."""

import pytest
from action_msgs.msg import GoalStatus
from blockworld_msgs.action import ExecuteCommand
from diagnostic_msgs.msg import DiagnosticArray
from harness import BMW_END, BMW_START, COMMAND
from visualization_msgs.msg import MarkerArray

from blockworld_nlu import load_world
from blockworld_nlu.paths import shipped

SUCCEEDED = ("succeeded", "")


def test_a_command_moves_the_right_block(cell):
    cell.start_both(move_duration=0.6)
    text = "  Put the BMW block left of Shéll. "
    assert cell.ask(text) == SUCCEEDED
    assert cell.position("b1") == BMW_END
    statuses = [status for status in cell.statuses if status.command == text]
    assert [s.state for s in statuses] == [
        "received",
        *["moving"] * (len(statuses) - 2),
        "succeeded",
    ]
    assert [s.is_final for s in statuses].count(True) == 1
    assert "transit" in {s.phase for s in statuses}
    assert len({s.command_id for s in statuses}) == 1

    assert cell.ask("put it on the red block") == SUCCEEDED
    assert cell.position("b1") == (0.68, -0.18, 0.075)
    assert cell.ask("") == ("refused", "empty_command")
    assert cell.ask("put the red block on Shell") == ("refused", "covered")


def test_a_repeating_publisher_is_one_command_until_it_pauses(cell):
    cell.start_both()
    text = "move BMW one space toward me"
    for _ in range(4):
        cell.say(text)
        cell.say("stop" if cell.outcomes(text) else text)
        cell.spin(1)
    assert sorted(s.reason for s in cell.outcomes(text)) == ["", "repeated"]
    assert [s.state for s in cell.outcomes("stop")][-3:] == ["succeeded"] * 3
    assert cell.position("b1") == (0.345, 0.1, 0.025)
    cell.spin(2)
    assert cell.ask(text) == SUCCEEDED
    assert cell.position("b1") == (0.29, 0.1, 0.025)


def test_queued_commands_each_see_the_move_before(cell):
    cell.start_both(move_duration=0.6, queue_length=2)
    texts = [COMMAND, "put 7 behind BMW", "put the blue block on 7", "put Shell on red"]
    for text in texts:
        cell.say(text)
    assert [cell.outcome(text).reason for text in texts] == ["", "", "", "queue_full"]
    assert cell.position("b6") == (0.605, 0.005, 0.075)


def test_stop_cancels_the_move_and_empties_the_queue(cell):
    cell.start_both(move_duration=600)
    cell.say(COMMAND)
    cell.say("put 7 behind BMW")
    cell.until_moving(COMMAND)
    assert cell.ask("Stop!") == SUCCEEDED
    assert {cell.outcome(text).state for text in (COMMAND, "put 7 behind BMW")} == {"canceled"}
    assert cell.position("b1") == BMW_START


def test_a_question_waits_for_a_yes(cell):
    cell.start_both(repeat_window=0, question_timeout=2)
    unsure = "put BMX left of Shell"
    assert cell.ask("yes") == ("refused", "no_question")
    assert cell.ask(unsure) == ("unsure", "uncertain_word")
    assert cell.ask("no") == ("refused", "declined")
    assert cell.ask("yes") == ("refused", "no_question")
    cell.ask(unsure)
    cell.spin(2.1)
    assert cell.ask("yes") == ("refused", "no_question")
    assert cell.position("b1") == BMW_START
    cell.ask(unsure)
    assert cell.ask("yes") == SUCCEEDED
    assert cell.position("b1") == BMW_END


def test_the_service_gives_the_library_s_answer_and_moves_nothing(cell, interpreter):
    cell.start_both(device="cpu")
    world = load_world(shipped("config") / "demo_world.yaml")
    for text in (COMMAND, "put BMW next to Shell", "hello"):
        served, answer = cell.interpret(text), interpreter.interpret(text, world)
        assert (served.status, served.reason) == (answer.status, answer.reason)
        assert (served.message, served.confidence) == (answer.message, answer.confidence)
        assert (len(served.moves), len(served.proposal)) == (
            len(answer.moves),
            len(answer.proposal),
        )
    assert cell.position("b1") == BMW_START


def execute(cell, text, feedback=None):
    goal = ExecuteCommand.Goal(command=text)
    return cell.result(cell.execute_command.send_goal_async(goal, feedback))


def test_execute_command_is_never_filtered(cell):
    cell.start_both()
    for text, status in (
        ("move BMW 2 cm left", GoalStatus.STATUS_SUCCEEDED),
        ("move BMW 2 cm left", GoalStatus.STATUS_SUCCEEDED),
        ("move BMW", GoalStatus.STATUS_ABORTED),
    ):
        done = cell.result(execute(cell, text).get_result_async())
        assert (done.status, done.result.outcome.command) == (status, text)
    assert cell.position("b1") == (0.4, 0.14, 0.025)


def test_execute_command_can_be_canceled_waiting_or_moving(cell):
    cell.start_both(move_duration=600)
    feedback = []
    moving = execute(cell, COMMAND, feedback.append)
    waiting = execute(cell, "put 7 behind BMW")
    cell.until(lambda: any(message.feedback.status.phase for message in feedback))
    for goal in (waiting, moving):
        goal.cancel_goal_async()
        done = cell.result(goal.get_result_async())
        assert (done.status, done.result.outcome.state) == (GoalStatus.STATUS_CANCELED, "canceled")
    assert cell.position("b1") == BMW_START


def test_markers_and_diagnostics_then_ctrl_c_in_mid_move(cell, interpreter):
    pictures = cell.listen(MarkerArray, "markers")
    reports = cell.listen(DiagnosticArray, "/diagnostics")
    node = cell.start_both(move_duration=600)
    cell.say(COMMAND)
    cell.until(lambda: pictures and any(m.ns == "plan" for m in pictures[-1].markers))
    markers = pictures[-1].markers
    assert {"BMW", "7", "red block"} <= {marker.text for marker in markers}
    ghost = next(marker for marker in markers if marker.ns == "plan")
    assert (ghost.header.frame_id, ghost.pose.position.y) == ("world", pytest.approx(BMW_END[1]))

    def ready():
        ours = (s for r in reports for s in r.status if s.name.startswith(cell.namespace + "/"))
        return next((status for status in ours if status.level == status.OK), None)

    values = {pair.key: pair.value for pair in cell.until(ready).values}
    assert values["model_sha256"] == interpreter.model.checksum

    assert cell.interrupt(node) == 0
    assert cell.outcome(COMMAND).state == "canceled"


def test_a_command_of_several_moves_has_one_outcome(cell):
    cell.start_both()
    text = "swap BMW and Shell"
    assert cell.ask(text) == SUCCEEDED
    assert (cell.position("b1"), cell.position("b2")) == ((0.55, -0.05, 0.025), BMW_START)
    (outcome,) = cell.outcomes(text)
    assert (len(outcome.moves), outcome.moves_made) == (3, 3)
    assert [(link.text, link.block_id) for link in outcome.links] == [
        ("BMW", "b1"),
        ("Shell", "b2"),
    ]
    assert cell.ask("turn BMW 30 degrees clockwise, then put the red block on it") == SUCCEEDED
    assert cell.position("b5") == (0.55, -0.05, 0.075)
