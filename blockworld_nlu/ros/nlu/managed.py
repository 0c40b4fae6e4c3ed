"""A lifecycle node that no request can crash."""

from collections.abc import Callable
from typing import Any

from lifecycle_msgs.srv import ChangeState
from rclpy.lifecycle import LifecycleNode

from blockworld_nlu.ros.process import WindingDownNode


class ManagedNode(LifecycleNode, WindingDownNode):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = self._guarded(service.callback)

    def _guarded(self, change_state: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
        # rclpy raises out of its executor for a transition id that the present state lacks.
        def guarded(request: ChangeState.Request, response: ChangeState.Response) -> Any:
            try:
                return change_state(request, response)
            except RuntimeError as error:
                self.get_logger().warning(f"Refused a transition: {error}")
                response.success = False
                return response

        return guarded
