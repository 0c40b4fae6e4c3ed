"""The controller against the physics, with no ROS between them."""

import math
from dataclasses import replace

import numpy as np
import pytest
from arms import FILES, arm_of, table_of
from worlds import block

from blockworld_nlu import Move
from blockworld_nlu.arm.controller import Controller
from blockworld_nlu.arm.description import Base
from blockworld_nlu.arm.faults import Fault, MoveError
from blockworld_nlu.arm.hardware import TICK
from blockworld_nlu.arm.trajectory import Trajectory
from blockworld_nlu.simulation.rig import Rig

both = pytest.mark.parametrize("kind", FILES)
PAIR = table_of(block("A", 0.3, 0.2), block("B", 0.6, -0.15))
ONTO_B = Move("A", (0.6, -0.15, 0.075), 0.0)


def make(rig, move, millimetres=1):
    """Returns the phases."""
    before = rig.physics.world()
    phases = list(dict.fromkeys(rig.move(move)))
    for wanted, found in zip(before.after(move).blocks, rig.physics.world().blocks, strict=True):
        assert math.dist(wanted.position, found.position) < millimetres / 1000, found
        assert abs(math.remainder(wanted.yaw - found.yaw, math.tau)) < 0.02 * millimetres, found
    return phases


def fault_of(steps):
    with pytest.raises(MoveError) as raised:
        list(steps)
    return raised.value.fault, str(raised.value)


def begun(rig, move, phase, ticks=15):
    steps = rig.move(move)
    next(p for p in steps if p == phase)
    for _ in range(ticks):
        next(steps)
    return steps


def idle(rig, seconds):
    for _ in range(round(seconds / TICK)):
        rig.tick()


def assert_refused(rig, move, fault, cause):
    found, message = fault_of(rig.move(move))
    assert found is fault and cause in message
    idle(rig, 0.1)
    assert rig.joints.posture == pytest.approx(rig.arm.home, abs=1e-4)


@both
def test_a_turned_block_goes_over_a_stack_onto_another(kind):
    wall = [block(f"W{level}", 0.45, 0.02, level) for level in range(4)]
    rig = Rig(arm_of(kind), table_of(block("A", 0.3, 0.2, yaw=0.4), PAIR.blocks[1], *wall))
    phases = make(rig, replace(ONTO_B, yaw=-1.0))
    assert phases == ["", "approach", "grasp", "lift", "transit", "place", "retreat"]


@both
def test_the_corners_of_the_table_are_in_reach_within_the_limits(kind):
    rig = Rig(arm := arm_of(kind), table_of(block("A", 0.225, 0.275)))
    legs, follow = [], rig.follow
    rig.follow = lambda leg: (legs.append(leg), follow(leg))
    for x, y in ((0.775, -0.275), (0.775, 0.275), (0.225, -0.275)):
        make(rig, Move("A", (x, y, 0.025), 0.0))
    for leg in legs:
        gains = np.diff(leg.velocities, axis=0) / np.diff(leg.times)[:, None]
        assert (np.abs(leg.velocities) <= arm.speeds).all()
        assert np.abs(gains).max() <= arm.description.limits.joint_acceleration
        assert ((arm.lower < leg.positions) & (leg.positions < arm.upper)).all()


def test_the_cup_fits_between_stacks():
    sides = ((0.445, 0), (0.555, 0), (0.5, 0.055), (0.5, -0.055))
    walls = [block(f"W{x}{y}{level}", x, y, level) for x, y in sides for level in range(4)]
    rig = Rig(arm_of("suction"), table_of(block("A", 0.3, 0.2), *walls))
    make(rig, Move("A", (0.5, 0, 0.025), 0.0))
    make(rig, Move("A", (0.3, 0.2, 0.025), 0.0))


def test_the_base_may_stand_anywhere_in_the_world():
    arm = arm_of("suction", base=Base(position=(1.0, 0.1, -0.1), rpy=(0, 0, 3.0)))
    make(Rig(arm, PAIR), ONTO_B)


def test_noisy_cameras_do_not_stop_a_move():
    make(Rig(arm_of("suction"), PAIR, noise=0.001), ONTO_B, millimetres=4)


@pytest.mark.parametrize(("dx", "dy"), [(0.055, 0), (0, 0.055)])
def test_the_fingers_take_the_axis_that_has_room(dx, dy):
    row = [block(name, 0.3 + n * dx, 0.2 + n * dy) for name, n in (("L", -1), ("R", 1))]
    make(Rig(arm_of("gripper"), table_of(*PAIR.blocks, *row)), ONTO_B)


def test_the_fingers_need_room_on_one_axis_at_both_ends():
    rig = Rig(arm_of("gripper"), table_of(*PAIR.blocks, block("C", 0.355, 0.2)))
    assert_refused(rig, Move("A", (0.6, -0.095, 0.025), 0.0), Fault.NO_GRASP, "no room beside")


def test_a_shape_that_the_tool_is_not_said_to_hold():
    arm = arm_of("suction")
    arm = arm_of("suction", tool=replace(arm.description.tool, shapes=("cube",)))
    rig = Rig(arm, table_of(block("A", 0.3, 0.2, shape="prism"), PAIR.blocks[1]))
    assert_refused(rig, ONTO_B, Fault.NO_GRASP, "cannot hold a prism")


@both
def test_a_place_out_of_reach_is_refused_before_the_pick(kind):
    assert_refused(
        Rig(arm_of(kind), PAIR), Move("A", (1.6, 0.5, 0.025), 0), Fault.UNREACHABLE, "x "
    )


def test_a_wrist_that_would_hit_a_tower():
    tower = [block(f"T{level}", 0.355, 0.2, level) for level in range(9)]
    rig = Rig(arm_of("suction"), table_of(*PAIR.blocks, *tower))
    assert_refused(rig, ONTO_B, Fault.COLLISION, "the link")


def test_a_slight_overhang_stops_a_lift_and_a_slight_overlap_a_placing():
    overhang = [block("C", 0.357, 0.2), block("D", 0.357, 0.2, 1, yaw=0.5)]
    rig = Rig(arm_of("suction"), table_of(*PAIR.blocks, *overhang))
    assert_refused(rig, ONTO_B, Fault.COLLISION, "A would hit D")
    beside = Move("B", (0.3, 0.151, 0.025), 0.0)
    assert_refused(rig, beside, Fault.COLLISION, "B would hit A")


def test_a_block_is_lifted_from_against_its_neighbour():
    make(Rig(arm_of("suction"), table_of(*PAIR.blocks, block("C", 0.3501, 0.2))), ONTO_B)


@both
@pytest.mark.parametrize("phase", ["approach", "grasp", "lift", "transit", "place"])
def test_a_stop_is_quick_and_the_move_can_be_finished(kind, phase):
    rig = Rig(arm_of(kind), PAIR)
    begun(rig, ONTO_B, phase, ticks={"grasp": 2, "lift": 8, "place": 6}.get(phase, 25)).close()
    idle(rig, 0.1)
    stopped = rig.joints.posture
    idle(rig, 0.3)
    assert rig.joints.posture == pytest.approx(stopped, abs=1e-3)
    is_aloft = rig.physics.world().get("A").position[2] > 0.03
    assert is_aloft == (phase in ("lift", "transit", "place"))
    make(rig, ONTO_B)


@both
def test_after_a_stop_on_one_block_the_tool_leaves_it_for_another(kind):
    rig = Rig(arm_of(kind), PAIR)
    begun(rig, ONTO_B, "grasp", ticks=2).close()
    idle(rig, 0.3)
    make(rig, Move("B", (0.7, 0.2, 0.025), 0.0))


@both
@pytest.mark.parametrize("restarted", [False, True])
def test_a_held_block_is_never_dropped_for_another(kind, restarted):
    rig = Rig(arm := arm_of(kind), PAIR)
    begun(rig, ONTO_B, "transit").close()
    idle(rig, 0.2)
    if restarted:
        rig.controller = Controller(arm, rig)
    other = Move("B", (0.7, 0.2, 0.025), 0.0)
    fault, message = fault_of(rig.move(other))
    assert fault is Fault.HOLDING and "holds A" in message
    assert rig.physics.world().get("A").position[2] > 0.07
    rig.controller.release()
    idle(rig, 1)
    make(rig, other)


@both
def test_a_held_block_that_the_cameras_lose_is_remembered_or_felt(kind):
    rig = Rig(arm := arm_of(kind), PAIR)
    begun(rig, ONTO_B, "transit").close()
    idle(rig, 0.2)
    if kind == "gripper":
        rig.controller = Controller(arm, rig)
    rig.sighting = lambda: (table_of(PAIR.blocks[1]), 0.0)
    assert fault_of(rig.move(Move("B", (0.7, 0.2, 0.025), 0.0)))[0] is Fault.HOLDING


def test_a_cup_with_no_vacuum():
    rig = Rig(arm_of("suction"), PAIR)
    rig.command_tool = lambda value: None
    assert fault_of(rig.move(ONTO_B)) == (Fault.GRASP_FAILED, "The tool got no hold of A.")
    idle(rig, 0.2)
    assert fault_of(rig.move(Move("A", (0.3, 0.2, 0.025), 0.6)))[0] is Fault.GRASP_FAILED
    del rig.command_tool
    idle(rig, 0.2)
    make(rig, ONTO_B)


def test_fingers_that_close_on_nothing():
    rig = Rig(arm_of("gripper"), table_of(block("A", 0.7, 0.2)))
    rig.sighting = lambda: (PAIR, 0.0)
    assert fault_of(rig.move(ONTO_B))[0] is Fault.GRASP_FAILED
    idle(rig, 0.2)
    rig.sighting = lambda: (table_of(replace(rig.physics.world().get("A"), id="C")), 0.0)
    assert "retreat" in list(rig.move(Move("C", (0.7, 0, 0.025), 0.0)))


def test_fingers_that_do_not_move():
    rig = Rig(arm_of("gripper"), PAIR)
    rig.command_tool = lambda value: None
    assert_refused(rig, ONTO_B, Fault.JOINT_STALLED, "left_finger")


@both
def test_a_block_that_is_knocked_out_of_the_tool(kind):
    rig = Rig(arm_of(kind), PAIR)
    steps = begun(rig, ONTO_B, "transit")
    rig.physics.data.body("block 0").xfrc_applied[2] = -80
    for _ in range(2):
        next(steps)
    rig.physics.data.body("block 0").xfrc_applied[2] = 0
    assert fault_of(steps) == (Fault.BLOCK_DROPPED, "The arm dropped A.")


def test_late_pictures_and_hidden_blocks_are_no_fault():
    rig, pictures = Rig(arm_of("suction"), PAIR), []

    def late():
        pictures.append((rig.physics.data.time, rig.physics.world()))
        old = [world for time, world in pictures if time < rig.physics.data.time - 0.3]
        world = old[-1] if old else PAIR
        return replace(world, blocks=tuple(b for b in world.blocks if b.position[2] < 0.1)), 0.0

    rig.sighting = late
    make(rig, ONTO_B)


def test_pictures_that_overtake_sparse_joint_states_are_no_fault():
    rig, queue = Rig(arm_of("suction"), PAIR), []
    note = rig.joints.note

    def late_and_sparse(*state):
        queue.append(state)
        if len(queue) > 4 and len(queue) % 4 == 0:
            note(*queue[-4])

    rig.joints.note = late_and_sparse
    make(rig, ONTO_B)


def test_a_place_that_is_taken_on_the_way():
    rig = Rig(arm_of("suction"), PAIR)
    steps = begun(rig, Move("A", (0.7, 0.2, 0.025), 0.0), "transit")
    rig.physics.data.joint("block 1").qpos[:2] = 0.7, 0.2
    assert fault_of(steps) == (Fault.BLOCKED, "That place is taken by B.")
    assert rig.physics.world().get("A").position[2] > 0.07


@pytest.mark.parametrize("joint", ["waist", "elbow"])
def test_a_jammed_joint_is_named_and_the_others_stop(joint):
    rig = Rig(arm_of("suction"), PAIR)
    steps = begun(rig, ONTO_B, "transit")
    model, motor = rig.physics.model, rig.physics.model.actuator(joint).id
    model.actuator_ctrllimited[motor] = True
    model.actuator_ctrlrange[motor] = rig.physics.data.joint(joint).qpos
    fault, message = fault_of(steps)
    assert fault is Fault.JOINT_STALLED and joint in message
    idle(rig, 0.2)
    assert np.abs(rig.joints.velocity).max() < 0.02


def test_a_joint_that_ends_short_of_its_goal_is_named():
    rig = Rig(arm_of("suction"), PAIR)
    follow, sag = rig.follow, np.array([0, 0, 0.01, 0, 0, 0])
    rig.follow = lambda leg: follow(replace(leg, positions=leg.positions + sag))
    fault, message = fault_of(rig.move(ONTO_B))
    assert fault is Fault.JOINT_STALLED and "elbow stays 0.010 from" in message


def test_a_controller_that_ignores_the_trajectory():
    rig = Rig(arm_of("suction"), PAIR)
    rig.follow = lambda leg: None
    assert_refused(rig, ONTO_B, Fault.JOINT_STALLED, "is its trajectory controller active?")


def test_hardware_that_scales_its_speed_down_is_no_stall():
    rig = Rig(arm_of("suction"), PAIR)
    follow = rig.follow
    rig.follow = lambda leg: follow(Trajectory(leg.times * 10, leg.positions, leg.velocities / 10))
    make(rig, ONTO_B)


def test_silent_joint_states_stop_the_arm_where_it_is():
    rig = Rig(arm_of("suction"), PAIR)
    steps = begun(rig, ONTO_B, "transit", ticks=10)
    rig.joints.note = lambda *_: None
    fault, message = fault_of(steps)
    assert fault is Fault.NO_JOINT_STATES and "waist" in message
    at_fault = np.array(rig.physics.joint_states()[1])
    idle(rig, 1)
    assert rig.physics.joint_states()[1] == pytest.approx(at_fault, abs=0.08)
    assert rig.physics.world().get("A").position[2] > 0.07


def test_a_stop_needs_no_measured_velocities():
    rig = Rig(arm_of("suction"), PAIR)
    note = rig.joints.note
    rig.joints.note = lambda names, positions, _, seconds: note(names, positions, [], seconds)
    begun(rig, ONTO_B, "transit", ticks=25).close()
    way, waist = np.sign(rig.joints.velocity[0]), [rig.joints.posture[0]]
    for _ in range(10):
        rig.tick()
        waist.append(rig.joints.posture[0])
    assert way * (waist[-1] - waist[0]) > 0.01
    assert (way * np.diff(waist)).min() > -0.002


def test_an_arm_that_someone_else_is_moving():
    rig = Rig(arm := arm_of("suction"), PAIR)
    rig.follow(Trajectory.through(np.array([arm.home, arm.home + 0.5]), arm, 0.3))
    idle(rig, 0.2)
    assert fault_of(rig.move(ONTO_B))[0] is Fault.BUSY
