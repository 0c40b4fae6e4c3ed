"""The `blockworld_nlu` node: its topics, service and action, wired to the dispatcher."""

import itertools
import sys
import time

import torch
from blockworld_msgs.msg import CommandStatus
from blockworld_msgs.srv import Interpret
from diagnostic_msgs.msg import DiagnosticArray
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.command_action import CommandAction, Listener
from blockworld_nlu.ros.conversions import links_to_messages, moves_to_messages
from blockworld_nlu.ros.diagnostics import diagnose
from blockworld_nlu.ros.dispatcher import Dispatcher
from blockworld_nlu.ros.job import Job
from blockworld_nlu.ros.markers import draw
from blockworld_nlu.ros.parameters import NluSettings, declare
from blockworld_nlu.ros.process import WindingDownNode, run_nlu_node, steady_timer
from blockworld_nlu.ros.repeat_filter import RepeatFilter
from blockworld_nlu.world.state import Block, Table, World

# Deep enough that a burst gets an outcome for each command, where DDS would drop the oldest.
_DEPTH = 1000
_MARKER_SECONDS = 0.2
_WARM_UP_WORLD = World(0.05, Table((-1, 1), (-1, 1)), (Block("a", (0, 0, 0.025), name="A"),))


class NluNode(WindingDownNode):
    def __init__(self) -> None:
        super().__init__("blockworld_nlu")
        settings = declare(self, NluSettings)
        torch.set_num_threads(1)  # one command is too little work to share
        self._interpreter = Interpreter(
            settings.model, device=settings.device, min_confidence=settings.min_confidence
        )
        # The first call is slow, and a user's command should not be the one to pay.
        self._interpreter.interpret("move A one spcae left", _WARM_UP_WORLD)

        self._numbers = itertools.count(1)
        self._filter = RepeatFilter(settings.repeat_window)
        self._statuses = self.create_publisher(CommandStatus, "command_status", _DEPTH)
        self._markers = self.create_publisher(MarkerArray, "markers", 1)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 1)
        self._dispatcher = Dispatcher(self, self._interpreter, settings)
        self._action = CommandAction(self, self._dispatcher, self._new_job)
        self.create_service(Interpret, "interpret", self._interpret)
        # Reliable and volatile, as a plain depth gives: an old command must never replay.
        self.create_subscription(String, "command", self._on_command, _DEPTH)
        steady_timer(self, _MARKER_SECONDS, self._publish_markers)
        steady_timer(self, 1.0, self._publish_diagnostics)
        self.get_logger().info(f"Listening for commands, on {self._interpreter.model.device}.")

    def wind_down(self) -> None:
        self._dispatcher.close()

    @property
    def busy(self) -> bool:
        return bool(self._dispatcher.underway or self._action.open_goals)

    def _on_command(self, message: String) -> None:
        text = message.data
        repeats = self._filter.repeats(text, time.monotonic())
        if repeats == 0 or as_reply(text) is Reply.STOP:
            self._dispatcher.submit(self._new_job(text))
        elif repeats == 1:
            news = "The same text keeps arriving, and counts as one command until it pauses."
            self._new_job(text).end(Objection(Reason.REPEATED, news))

    def _new_job(self, text: str, listener: Listener | None = None) -> Job:
        def send(status: CommandStatus) -> None:
            status.header.stamp = self.get_clock().now().to_msg()
            status.header.frame_id = self._dispatcher.feed.header.frame_id
            self._statuses.publish(status)
            if listener:
                listener(status)
            if status.is_final:
                self.get_logger().info(f"{text[:200]!r} {status.state}: {status.message}")

        return Job(next(self._numbers), text, send)

    def _interpret(
        self, request: Interpret.Request, response: Interpret.Response
    ) -> Interpret.Response:
        world, last_moved = (
            self._dispatcher.feed.current(),
            self._dispatcher.conversation.last_moved,
        )
        if isinstance(world, Objection):
            answer = Answer.refusing(world)
        else:
            answer = self._interpreter.interpret(request.command, world, last_moved)
        response.header = self._dispatcher.feed.header
        response.status, response.reason = str(answer.status), str(answer.reason)
        response.message, response.confidence = answer.message, answer.confidence
        response.moves = moves_to_messages(answer.moves)
        response.proposal = moves_to_messages(answer.proposal)
        response.links = links_to_messages(answer.links)
        response.elapsed_ms = answer.elapsed_ms
        return response

    def _publish_markers(self) -> None:
        if not self._markers.get_subscription_count():
            return
        dispatcher = self._dispatcher
        world = dispatcher.feed.current()
        if isinstance(world, World):
            underway = dispatcher.underway
            plan = underway.moves_left if underway else dispatcher.conversation.proposal
            self._markers.publish(draw(world, plan, dispatcher.feed.header.frame_id))

    def _publish_diagnostics(self) -> None:
        name = self.get_fully_qualified_name()
        report = DiagnosticArray(status=[diagnose(name, self._dispatcher, self._interpreter.model)])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


if __name__ == "__main__":
    sys.exit(run_nlu_node())
