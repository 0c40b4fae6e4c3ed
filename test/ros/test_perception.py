import math
from types import SimpleNamespace

import pytest
from geometry_msgs.msg import Pose, PoseWithCovariance, Quaternion, Vector3
from std_msgs.msg import Header

from blockworld_nlu import WorldError
from blockworld_nlu.paths import DEMO_WORLD
from blockworld_nlu.ros.conversions import point_at, pose_at, world_from_message
from blockworld_nlu.ros.parameters import PerceptionSettings
from blockworld_nlu.ros.perception import Adapter

# It looks straight down from 1 m over the table's centre.
CAMERA = {
    "camera_frame": "lens",
    "camera_position": [0.5, 0.0, 1.0],
    "camera_rpy": [math.pi, 0.0, 0.0],
}


def detection(pose, scores, boxed=True):
    """With the fields of vision_msgs, which has no wheel."""
    results = [
        SimpleNamespace(
            hypothesis=SimpleNamespace(class_id=label, score=score),
            pose=PoseWithCovariance(pose=Pose() if boxed else pose),
        )
        for label, score in scores.items()
    ]
    box = SimpleNamespace(center=pose if boxed else Pose(), size=Vector3(x=0.05 * boxed))
    return SimpleNamespace(results=results, bbox=box, id="")


def convert(frame, *detections):
    adapter = Adapter(PerceptionSettings(str(DEMO_WORLD), **CAMERA))
    array = SimpleNamespace(header=Header(frame_id=frame), detections=detections)
    return world_from_message(adapter.convert(array, 0.0)).blocks


def test_the_best_class_names_a_block_and_a_doubtful_one_is_still_in_the_way():
    sure, doubtful = convert(
        "world",
        detection(pose_at((0.3, 0, 0.025)), {"b2": 0.2, "b1": 0.7}),
        detection(pose_at((0.6, 0, 0.025)), {"b2": 0.4}, boxed=False),
    )
    assert (sure.name, sure.position) == ("BMW", (0.3, 0, 0.025))
    assert (doubtful.name, doubtful.position) == ("", (0.6, 0, 0.025))


def test_a_cameras_frame_is_transformed_and_any_other_refused():
    turn = Quaternion(z=math.sin(0.15), w=math.cos(0.15))
    seen = detection(Pose(position=point_at((0.1, 0.2, 0.975)), orientation=turn), {"b1": 1.0})
    (block,) = convert("lens", seen)
    assert (*block.position, block.yaw) == pytest.approx((0.6, -0.2, 0.025, -0.3))
    with pytest.raises(WorldError, match="'base_link' is neither"):
        convert("base_link", seen)


def test_the_node_takes_real_messages(cell):
    msg = pytest.importorskip("vision_msgs.msg", reason="vision_msgs has no wheel")
    cell.start("perception", world_file=DEMO_WORLD, **CAMERA)
    guess = msg.ObjectHypothesisWithPose(hypothesis=msg.ObjectHypothesis(class_id="b1", score=0.9))
    guess.pose.pose = pose_at((0.1, 0.2, 0.975))
    array = msg.Detection3DArray(
        header=Header(frame_id="lens"), detections=[msg.Detection3D(results=[guess])]
    )
    publisher = cell.node.create_publisher(msg.Detection3DArray, "detections", 1)
    cell.until(lambda: publisher.publish(array) or cell.worlds)
    (block,) = world_from_message(cell.worlds[-1]).blocks
    assert (block.name, block.position) == ("BMW", pytest.approx((0.6, -0.2, 0.025)))
    assert cell.worlds[-1].header.frame_id == "world"
