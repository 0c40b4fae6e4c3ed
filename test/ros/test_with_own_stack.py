"""The node alone, with a world and an arm that the test supplies, as an integrator would."""

import math

import pytest
from blockworld_msgs.action import MoveBlock
from blockworld_msgs.msg import Block, Table, WorldState
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.qos import qos_profile_sensor_data
from rclpy.task import Future
from rosgraph_msgs.msg import Clock

from blockworld_nlu.ros.conversions import pose_at, position_of, yaw_of

COMMAND = "put A left of B"


class Stack:
    """A best-effort camera that sets only the required fields, and an arm with a `manner`."""

    def __init__(self, cell):
        self.goals, self.manner, self.canceled = [], "succeed", Future(executor=cell.executor)
        self.state = WorldState(block_size=0.05, table=Table(x=[0.0, 1.0], y=[-0.5, 0.5]))
        self.state.header.frame_id = "bench"
        self.state.blocks = [
            Block(id="a", name="A", pose=pose_at((0.3, 0.2, 0.025), 0.2)),
            Block(id="b", name="B", pose=pose_at((0.6, -0.1, 0.025))),
        ]
        self._cell, self.released = cell, Future(executor=cell.executor)
        self.camera = None

    def start_camera(self):
        node = self._cell.node
        publisher = node.create_publisher(WorldState, "world_state", qos_profile_sensor_data)
        self.camera = node.create_timer(0.05, lambda: publisher.publish(self.state))
        self.until_reason("")

    def until_reason(self, reason):
        self._cell.until(lambda: self._cell.interpret(COMMAND).reason == reason)

    def start_arm(self):
        self.arm = ActionServer(
            self._cell.node,
            MoveBlock,
            "move_block",
            self._execute,
            goal_callback=self._consider,
            cancel_callback=lambda _: self.canceled.set_result(True) or CancelResponse.ACCEPT,
        )

    def _consider(self, goal):
        self.goals.append(goal)
        return GoalResponse.REJECT if self.manner == "reject" else GoalResponse.ACCEPT

    async def _execute(self, goal):
        if self.manner == "hang":
            await self.canceled
        if self.manner == "deaf":
            await self.released
        if self.manner == "succeed":
            block = next(b for b in self.state.blocks if b.id == goal.request.block_id)
            block.pose = goal.request.place.pose
        if self.manner in ("succeed", "unseen"):
            goal.succeed()
            return MoveBlock.Result()
        goal.abort()
        return MoveBlock.Result(error_code=101, error_msg="joint 3 stalled")


@pytest.fixture
def stack(cell):
    cell.start("nlu_node", repeat_window=0, move_timeout=1)
    cell.connect()
    return Stack(cell)


def test_the_goal(cell, stack):
    stack.start_arm()
    stack.start_camera()
    assert cell.ask(COMMAND) == ("succeeded", "")
    (goal,) = stack.goals
    assert (goal.block_id, goal.pick.header.frame_id, goal.place.header.frame_id) == (
        "a",
        "bench",
        "bench",
    )
    assert position_of(goal.pick.pose) == (0.3, 0.2, 0.025)
    assert position_of(goal.place.pose) == pytest.approx((0.6, -0.1 + 0.05 * 1.0936, 0.025))
    assert yaw_of(goal.place.pose, "") == pytest.approx(0.2)


def test_a_lagging_camera_is_waited_for(cell, stack):
    stack.start_arm()
    stack.start_camera()
    stack.manner = "unseen"
    cell.say(COMMAND)
    cell.say("put B behind A")
    cell.until(lambda: stack.goals)
    cell.spin(0.4)
    assert not cell.outcomes(COMMAND)
    stack.manner = "succeed"
    stack.state.blocks[0].pose = stack.goals[0].place.pose
    assert cell.outcome("put B behind A").state == "succeeded"
    assert stack.goals[1].place.pose.position.y == pytest.approx(
        stack.goals[0].place.pose.position.y
    )


def test_a_yes_does_not_outlive_the_table_it_was_asked_about(cell, stack):
    stack.start_arm()
    stack.start_camera()
    assert cell.ask("zorp A left of B")[0] == "unsure"
    stack.state.blocks[1].pose.position.x = 0.8
    cell.until(lambda: cell.interpret(COMMAND).moves[0].position.x == 0.8)
    assert cell.ask("yes") == ("refused", "no_question")
    assert stack.goals == []


def test_no_move_without_a_sound_world_and_an_arm(cell, stack):
    assert cell.ask(COMMAND) == ("refused", "no_world")
    stack.start_camera()
    assert cell.ask(COMMAND) == ("refused", "no_arm")
    stack.start_arm()
    stack.state.blocks[0].pose.position.x = math.nan
    stack.until_reason("bad_world")
    assert cell.ask(COMMAND) == ("refused", "bad_world")
    stack.state.blocks[0].pose.position.x = 0.3
    stack.state.header.stamp.sec = 1
    stack.until_reason("stale_world")
    stack.state.header.stamp.sec = 2**31 - 1
    cell.until(lambda: "ahead" in cell.interpret(COMMAND).message)
    stack.state.header.stamp.sec = 0
    stack.state.blocks[0].id = "b"
    cell.until(lambda: "2 blocks have the id" in cell.interpret(COMMAND).message)
    blocks, stack.state.blocks = stack.state.blocks, []
    cell.until(lambda: "no blocks" in cell.interpret(COMMAND).message)
    blocks[0].id, stack.state.blocks = "a", blocks
    stack.until_reason("")
    stack.camera.cancel()
    stack.until_reason("stale_world")
    assert cell.ask(COMMAND) == ("refused", "stale_world")
    assert stack.goals == []


def test_an_arm_that_rejects_aborts_hangs_or_goes_away(cell, stack):
    stack.start_arm()
    stack.start_camera()
    stack.manner = "reject"
    assert cell.ask(COMMAND) == ("failed", "arm_rejected")
    stack.manner = "abort"
    assert cell.ask(COMMAND) == ("failed", "arm_failed")
    assert "joint 3 stalled" in cell.outcomes(COMMAND)[-1].message

    stack.manner = "hang"
    cell.say("move A one space left")
    assert cell.ask("put B behind A") == ("canceled", "earlier_move_failed")
    assert cell.outcome("move A one space left").reason == "arm_timeout"
    cell.until(stack.canceled.done)

    cell.spin(0.2)
    stack.canceled = Future(executor=cell.executor)
    cell.say("move A one space right")
    cell.until(lambda: len(stack.goals) == 4)
    cell.spin(0.2)
    stack.arm.destroy()
    assert cell.outcome("move A one space right").reason == "arm_lost"


@pytest.mark.parametrize(
    ("meanwhile", "outcome"),
    [
        ("seen", ("succeeded", "", 2)),
        ("stop", ("canceled", "stopped", 1)),
        ("nudged", ("failed", "world_changed", 1)),
        ("never seen", ("failed", "not_in_place", 1)),
        ("blind", ("failed", "stale_world", 1)),
    ],
)
def test_the_second_move_waits_for_the_table_to_show_the_first(cell, stack, meanwhile, outcome):
    stack.start_arm()
    stack.start_camera()
    text, stack.manner = "put A left of B, then put B behind A", "unseen"
    cell.say(text)
    cell.until(lambda: stack.goals)
    cell.spin(0.3)
    assert len(stack.goals) == 1
    stack.manner = "succeed"
    if meanwhile == "stop":
        assert cell.ask("stop") == ("succeeded", "")
    if meanwhile == "nudged":
        stack.state.blocks[1].pose.position.x += 0.04
    if meanwhile == "blind":
        stack.camera.cancel()
    if meanwhile != "never seen":
        stack.state.blocks[0].pose = stack.goals[0].place.pose
    status = cell.outcome(text)
    assert (status.state, status.reason, status.moves_made) == outcome
    assert len(stack.goals) == status.moves_made


def test_a_move_that_the_world_never_shows_has_failed(cell, stack):
    stack.start_arm()
    stack.start_camera()
    stack.manner = "unseen"
    assert cell.ask("move A 2 mm left") == ("failed", "not_in_place")


def test_no_second_goal_while_a_hung_arm_holds_the_first(cell, stack):
    stack.start_arm()
    stack.start_camera()
    stack.manner = "deaf"
    assert cell.ask(COMMAND) == ("failed", "arm_timeout")
    assert cell.ask("put B behind A") == ("refused", "arm_busy")
    assert len(stack.goals) == 1
    stack.manner = "abort"
    stack.released.set_result(True)
    cell.spin(0.2)
    stack.manner = "succeed"
    assert cell.ask("put B behind A") == ("succeeded", "")


def test_simulated_time(cell):
    cell.start("nlu_node", use_sim_time=True, repeat_window=0, move_timeout=1)
    cell.connect()
    stack, clock = Stack(cell), Clock()
    ticks = cell.node.create_publisher(Clock, "/clock", 1)
    cell.node.create_timer(0.02, lambda: ticks.publish(clock))

    def set_time(seconds):
        clock.clock.sec = stack.state.header.stamp.sec = seconds

    set_time(100)
    stack.start_arm()
    stack.start_camera()
    assert cell.ask(COMMAND) == ("succeeded", "")
    assert cell.statuses[-1].header.stamp.sec == 100

    # While the simulation is paused, an arm that takes long has not hung.
    stack.manner = "hang"
    cell.say("put B behind A")
    cell.spin(1.5)
    assert not cell.outcomes("put B behind A")
    set_time(5)
    cell.until(stack.canceled.done)
    assert cell.outcome("put B behind A").state != "succeeded"
    stack.until_reason("")
    assert cell.ask("undo") == ("refused", "nothing_to_undo")

    clock.clock.sec = 500  # forward, with a camera that has not caught up
    stack.until_reason("stale_world")
