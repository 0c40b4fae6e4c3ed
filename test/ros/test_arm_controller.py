"""The arm controller and the MuJoCo simulator, each in its own process."""

import pytest
from action_msgs.msg import GoalStatus
from arms import FILES, arm_file
from blockworld_msgs.action import MoveBlock
from harness import BMW_END, BMW_START, COMMAND, near
from rclpy.action import ActionServer
from sensor_msgs.msg import JointState
from std_msgs.msg import Float64MultiArray
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory
from visualization_msgs.msg import MarkerArray

from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.paths import DEMO_ARM

Result = MoveBlock.Result
SIMULATED = load_arm(DEMO_ARM).simulated()
SUCCEEDED, ABORTED = GoalStatus.STATUS_SUCCEEDED, GoalStatus.STATUS_ABORTED
FAR = (0.7, -0.05, 0.025)


def start(cell, arm=DEMO_ARM):
    simulator = cell.start("physics_sim", arm_file=arm)
    controller = cell.start("arm_controller", arm_file=arm, simulated=True)
    return simulator, controller


def carrying(cell):
    """A goal that is in its transit."""
    phases = []
    goal = cell.send_move(place=FAR, feedback=lambda news: phases.append(news.feedback.phase))
    cell.until(lambda: "transit" in phases)
    return goal


def slow_arm(folder):
    return arm_file(folder, limits={"joint_speed": 3, "joint_acceleration": 9, "tool_speed": 0.4})


@pytest.mark.parametrize("kind", FILES)
def test_commands_end_in_settled_blocks(cell, kind):
    legs = cell.listen(JointTrajectory, SIMULATED.trajectory_topic)
    shapes = cell.listen(MarkerArray, "arm_markers")
    start(cell, FILES[kind])
    cell.start("nlu_node")
    cell.connect()
    cell.until(lambda: cell.move_block.server_is_ready() and shapes)
    assert cell.ask(COMMAND) == ("succeeded", "")
    assert cell.position("b1") == near(BMW_END)
    # Which a camera cannot tell from no move at all.
    assert cell.ask("rotate the red block 90 degrees clockwise") == ("succeeded", "")

    assert len(shapes[-1].markers) > 10 and shapes[-1].markers[0].header.frame_id == "world"
    assert len(legs) >= 12
    for leg in legs:
        assert (leg.header.stamp.sec, leg.header.stamp.nanosec) == (0, 0)
        assert leg.points[0].time_from_start.nanosec > 0
        assert not any(leg.points[-1].velocities)


def test_cancel_holds_the_block_until_it_is_placed_or_released(cell, tmp_path):
    start(cell, slow_arm(tmp_path))
    for ending in ("placed", "released"):
        goal = carrying(cell)
        assert not cell.call(Trigger, "arm_controller/release").success
        goal.cancel_goal_async()
        assert cell.ending(goal) == (GoalStatus.STATUS_CANCELED, Result.CANCELED)
        held = cell.position("b1")
        cell.spin(0.3)
        assert held[2] > 0.09 and cell.position("b1") == near(held)
        other = cell.send_move("b6", (0.3, 0.2, 0.025), (0.3, 0.1, 0.025))
        assert cell.ending(other) == (ABORTED, Result.HOLDING)
        if ending == "placed":
            assert cell.ending(cell.send_move(pick=held, place=BMW_START)) == (SUCCEEDED, 0)
            assert cell.position("b1") == near(BMW_START)
    assert cell.call(Trigger, "arm_controller/release").success
    cell.until(lambda: cell.position("b1")[2] < 0.08)


def test_ctrl_c_stops_the_arm_and_keeps_the_block(cell, tmp_path):
    _, controller = start(cell, slow_arm(tmp_path))
    carrying(cell)
    assert cell.interrupt(controller) == 0
    cell.spin(2)
    x, _, z = cell.position("b1")
    assert z > 0.09 and x < FAR[0] - 0.02


def test_joint_states_that_cease(cell, tmp_path):
    simulator, _ = start(cell, slow_arm(tmp_path))
    goal = carrying(cell)
    cell.kill(simulator)
    assert cell.ending(goal) == (ABORTED, Result.NO_JOINT_STATES)


def test_what_is_missing_is_named_before_anything_moves(cell):
    cell.start("arm_controller", arm_file=DEMO_ARM, world_timeout=0.5)

    def refusal():
        return cell.result(cell.send_move(await_world=False).get_result_async()).result

    assert refusal().error_code == Result.NO_WORLD
    # The simulator's topics are not those of the arm file, so it is no stand-in by accident.
    cell.start("physics_sim")
    cell.until(lambda: refusal().error_code == Result.NO_JOINT_STATES)
    relay = cell.node.create_publisher(JointState, "joint_states", 1)
    cell.node.create_subscription(JointState, SIMULATED.joint_states_topic, relay.publish, 1)
    cell.until(lambda: refusal().error_code == Result.NO_CONTROLLER)
    assert "joint_trajectory_controller/joint_trajectory" in refusal().error_msg
    assert cell.position("b1") == near(BMW_START)


def test_a_topic_that_ros_would_not_take_is_named(cell, tmp_path):
    process = cell.start("arm_controller", arm_file=arm_file(tmp_path, tool={"name": "my cup"}))
    assert cell.exit_code(process) == 2
    assert "'my cup'" in cell.log(process)


def test_goals_that_cannot_be_carried_out(cell, tmp_path):
    start(cell, arm_file(tmp_path, base={"position": [-0.3, 0, 0]}))
    for wrong, code in (
        ({"frame": "map"}, Result.INVALID_GOAL),
        ({"place": (0.55, -0.05, 0.025)}, Result.BLOCKED),
        ({"place": (0.775, -0.275, 0.025)}, Result.UNREACHABLE),
    ):
        assert cell.ending(cell.send_move(**wrong)) == (ABORTED, code)
    assert cell.position("b1") == near(BMW_START)


@pytest.mark.parametrize("interface", ["GripperCommand", "ParallelGripperCommand"])
def test_a_gripper_behind_an_action_that_aborts_when_it_stalls(cell, tmp_path, interface):
    actions = pytest.importorskip("control_msgs.action", reason="control_msgs has no wheel")
    kind, efforts = getattr(actions, interface), []
    fingers = cell.node.create_publisher(Float64MultiArray, SIMULATED.tool.name, 1)

    def execute(goal):
        command = goal.request.command
        if interface == "GripperCommand":
            position, effort = command.position, command.max_effort
        else:
            (position,), (effort,) = command.position, command.effort
        efforts.append(effort)
        fingers.publish(Float64MultiArray(data=[position]))
        goal.succeed() if position else goal.abort()
        return kind.Result()

    server = ActionServer(cell.node, kind, "gripper_cmd", execute)
    tool = {"interface": interface, "name": "gripper_cmd", "effort": 20}
    topics = {name: getattr(SIMULATED, name) for name in ("trajectory_topic", "joint_states_topic")}
    arm = arm_file(tmp_path, "gripper", tool, **topics)
    cell.start("physics_sim", arm_file=arm)
    cell.start("arm_controller", arm_file=arm)
    assert cell.ending(cell.send_move()) == (SUCCEEDED, 0)
    assert cell.position("b1") == near(BMW_END)
    assert efforts == [20, 20, 20]
    server.destroy()
