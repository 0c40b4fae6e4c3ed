"""The `perception_adapter` node: `vision_msgs/Detection3DArray` in, `WorldState` out."""

import sys
import time
from typing import Any

from blockworld_msgs.msg import WorldState
from rclpy.qos import qos_profile_sensor_data
from scipy.spatial.transform import Rotation
from std_msgs.msg import Header

from blockworld_nlu.errors import BlockworldError, WorldError
from blockworld_nlu.ros.conversions import position_of, world_to_message, yaw_of
from blockworld_nlu.ros.parameters import PerceptionSettings, declare
from blockworld_nlu.ros.process import WindingDownNode, run
from blockworld_nlu.world.detections import Detection, Sightings
from blockworld_nlu.world.files import load_world
from blockworld_nlu.world.state import yaw_of_quaternion


class Adapter:
    """It reads messages by their fields alone, since only the node needs vision_msgs."""

    def __init__(self, settings: PerceptionSettings) -> None:
        if not settings.world_file:
            raise BlockworldError("the parameter world_file must name the table's world file")
        self._settings = settings
        self._sightings = Sightings(load_world(settings.world_file), settings.memory)
        self._turn = Rotation.from_euler("xyz", settings.camera_rpy)

    def convert(self, array: Any, seconds: float) -> WorldState:
        """Raises WorldError."""
        settings, frame = self._settings, array.header.frame_id
        in_camera = bool(frame) and frame == settings.camera_frame
        if frame != settings.frame_id and not in_camera:
            raise WorldError(f"the frame {frame!r} is neither frame_id nor camera_frame")
        detections = [self._read(detection, in_camera) for detection in array.detections]
        header = Header(stamp=array.header.stamp, frame_id=settings.frame_id)
        return world_to_message(self._sightings.update(detections, seconds), header)

    def _read(self, detection: Any, in_camera: bool) -> Detection:
        best = max(detection.results, key=lambda result: result.hypothesis.score, default=None)
        # Pose estimators often leave the box empty.
        pose = best.pose.pose if best and not detection.bbox.size.x else detection.bbox.center
        position, yaw = position_of(pose), yaw_of(pose, "a detection")
        if in_camera:
            q = pose.orientation
            x, y, z, w = (self._turn * Rotation.from_quat([q.x, q.y, q.z, q.w])).as_quat().tolist()
            position = tuple((self._turn.apply(position) + self._settings.camera_position).tolist())
            yaw = yaw_of_quaternion(w, x, y, z)
        # What is not recognised is still in the way, so it is kept, without a name.
        sure = self._settings.min_score
        label = best.hypothesis.class_id if best and best.hypothesis.score >= sure else ""
        return Detection(label, position, yaw, detection.id)


class PerceptionNode(WindingDownNode):
    def __init__(self) -> None:
        super().__init__("perception_adapter")
        self._adapter = Adapter(declare(self, PerceptionSettings))
        try:
            from vision_msgs.msg import Detection3DArray
        except ImportError as error:
            raise BlockworldError("the perception adapter needs vision_msgs") from error
        self._publisher = self.create_publisher(WorldState, "world_state", 1)
        self.create_subscription(
            Detection3DArray, "detections", self._convert, qos_profile_sensor_data
        )

    def _convert(self, array: Any) -> None:
        try:
            self._publisher.publish(self._adapter.convert(array, time.monotonic()))
        except WorldError as error:
            self.get_logger().error(f"Ignored detections: {error}.", throttle_duration_sec=5)


def main() -> int:
    return run(lambda: [PerceptionNode()])


if __name__ == "__main__":
    sys.exit(main())
