import math
from dataclasses import replace

import numpy as np
import pytest
from arms import arm_of, table_of
from worlds import block

from blockworld_nlu import Table, load_world
from blockworld_nlu.paths import DEMO_WORLD
from blockworld_nlu.simulation.fit import misfit
from blockworld_nlu.simulation.physics import Physics
from blockworld_nlu.simulation.servo import Point, Servo

AT_REST = Point(10.0, [0, 0], [0, 0])


@pytest.mark.parametrize(
    ("names", "points", "start", "cause"),
    [
        ("a", [Point(1, [1], [])], 10, "its joints must be a, b"),
        ("ac", [Point(1, [1, 1], [])], 10, "its joints must be a, b"),
        ("ab", [], 10, "no points"),
        ("ab", [Point(1, [1], [])], 10, "one number for each joint"),
        ("ab", [Point(1, [1, 1], [0, 1e-6])], 10, "last velocity"),
        ("ab", [Point(1, [1, 1], []), Point(1, [2, 2], [])], 10, "do not increase"),
        ("ab", [Point(1, [1, 1], [])], 8, "ends in the past"),
    ],
)
def test_the_servo_ignores_what_ros2_control_does_and_goes_on(names, points, start, cause):
    servo = Servo("ab", np.zeros(2))
    servo.accept("ab", [Point(2, [4, 4], [])], 10, AT_REST)
    with pytest.raises(ValueError, match=cause):
        servo.accept(names, points, start, AT_REST)
    assert servo.set_points(np.array([11.0]))[0].tolist() == [[2, 2]]


def test_the_servo_sorts_joints_by_name_interpolates_and_holds():
    servo = Servo("ab", np.zeros(2))
    servo.accept("ba", [Point(2, [8, 4], [0, 0])], 10, AT_REST)
    positions, velocities = servo.set_points(np.array([10.5, 11, 99]))
    assert positions == pytest.approx(np.array([[0.625, 1.25], [2, 4], [4, 8]]))
    assert velocities[1:] == pytest.approx(np.array([[3, 6], [0, 0]]))


def test_blocks_fall_and_topple_and_are_read_back():
    hanging = block("C", 0.64, 0, 1)
    physics = Physics(
        arm_of("suction"), table_of(block("A", 0.3, 0.2, 2), block("B", 0.6, 0), hanging)
    )
    physics.advance(750)
    assert [b.position[2] for b in physics.world().blocks] == pytest.approx([0.025] * 3, abs=1e-4)


def test_noise_is_in_the_pictures_alone():
    physics, rng = (
        Physics(arm_of("suction"), table_of(block("A", 0.3, 0.2))),
        np.random.default_rng(0),
    )
    seen = [physics.world(0.002, rng).blocks[0].position for _ in range(300)]
    assert np.std(seen, axis=0) == pytest.approx([0.002] * 3, rel=0.15)
    assert physics.world().blocks[0].position == (0.3, 0.2, 0.025)


def test_the_arms_shapes_end_at_its_cup():
    shapes = list(Physics(arm_of("suction"), table_of()).shapes())
    assert {shape.kind for shape in shapes} == {"box", "cylinder"}
    assert shapes[-1].extent == pytest.approx([0.026, 0.026, 0.01])
    assert math.dist(shapes[-1].position, (0.417, 0, 0.44)) < 0.001


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"block_size": 0.15}, "its blocks are not from"),
        ({"gap": 0}, "its gap"),
        ({"table": Table((0.2, 1.5), (-0.3, 0.3))}, "cannot reach"),
        ({"table": Table((-0.3, 0.8), (-0.3, 0.3))}, "cannot reach"),
        ({"blocks": (block("A", 0.3, 0, 1),)}, "would not stay"),
        ({"blocks": tuple(block(str(n), 0.3, n) for n in range(31))}, "over 30 blocks"),
    ],
)
def test_which_worlds_suit_the_demos_arm(changes, cause):
    arm, world = arm_of("suction"), load_world(DEMO_WORLD)
    assert misfit(arm, world) == ""
    assert cause in misfit(arm, replace(world, **changes))
