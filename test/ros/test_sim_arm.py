import math

from action_msgs.msg import GoalStatus
from blockworld_msgs.action import MoveBlock
from harness import BMW_END, BMW_START

Result = MoveBlock.Result


def test_bad_goals_abort_with_their_codes_and_a_good_one_moves(cell):
    cell.start("sim_arm")
    for wrong, code in (
        ({"block": "none"}, Result.BLOCK_NOT_FOUND),
        ({"pick": (0.5, 0.1, 0.025)}, Result.BLOCK_NOT_FOUND),
        ({"frame": "map"}, Result.INVALID_GOAL),
        ({"place": (math.nan, 0, 0)}, Result.INVALID_GOAL),
        ({"place": (0.55, -0.05, 0.025)}, Result.BLOCKED),
    ):
        assert cell.ending(cell.send_move(**wrong)) == (GoalStatus.STATUS_ABORTED, code)
    assert cell.position("b1") == BMW_START

    feedback = []
    assert cell.ending(cell.send_move(feedback=feedback.append)) == (GoalStatus.STATUS_SUCCEEDED, 0)
    phases = [message.feedback.phase for message in feedback]
    assert phases[-5:] == ["grasp", "lift", "transit", "place", "retreat"]
    assert cell.position("b1") == BMW_END


def test_one_goal_at_a_time_and_cancel(cell):
    cell.start("sim_arm", move_duration=600)
    first = cell.send_move()
    assert cell.ending(cell.send_move()) == (GoalStatus.STATUS_ABORTED, Result.BUSY)
    first.cancel_goal_async()
    assert cell.ending(first) == (GoalStatus.STATUS_CANCELED, Result.CANCELED)
    assert cell.position("b1") == BMW_START
