import math

from action_msgs.msg import GoalStatus
from blockworld_msgs.action import MoveBlock
from harness import BMW_END, BMW_START
from std_msgs.msg import Header

from blockworld_nlu import Block, Move
from blockworld_nlu.ros.arm_client import goal_for

Result = MoveBlock.Result


def send(cell, block="b1", pick=BMW_START, place=BMW_END, frame="world", feedback=None):
    cell.until(lambda: cell.move_block.server_is_ready() and cell.worlds)
    goal = goal_for(Block(block, pick), Move(block, place, 0.0), Header(frame_id=frame))
    return cell.result(cell.move_block.send_goal_async(goal, feedback))


def ending(cell, goal):
    done = cell.result(goal.get_result_async())
    return done.status, done.result.error_code


def test_bad_goals_abort_with_their_codes_and_a_good_one_moves(cell):
    cell.start("sim_arm")
    for wrong, code in (
        ({"block": "none"}, Result.BLOCK_NOT_FOUND),
        ({"pick": (0.5, 0.1, 0.025)}, Result.BLOCK_NOT_FOUND),
        ({"frame": "map"}, Result.INVALID_GOAL),
        ({"place": (math.nan, 0, 0)}, Result.INVALID_GOAL),
        ({"place": (0.55, -0.05, 0.025)}, Result.BLOCKED),
    ):
        assert ending(cell, send(cell, **wrong)) == (GoalStatus.STATUS_ABORTED, code)
    assert cell.position("b1") == BMW_START

    feedback = []
    assert ending(cell, send(cell, feedback=feedback.append)) == (GoalStatus.STATUS_SUCCEEDED, 0)
    phases = [message.feedback.phase for message in feedback]
    assert phases[-5:] == ["grasp", "lift", "transit", "place", "retreat"]
    assert cell.position("b1") == BMW_END


def test_one_goal_at_a_time_and_cancel(cell):
    cell.start("sim_arm", move_duration=600)
    first = send(cell)
    assert ending(cell, send(cell)) == (GoalStatus.STATUS_ABORTED, Result.BUSY)
    first.cancel_goal_async()
    assert ending(cell, first) == (GoalStatus.STATUS_CANCELED, Result.CANCELED)
    assert cell.position("b1") == BMW_START
