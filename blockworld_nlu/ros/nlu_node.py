"""The `blockworld_nlu` node: its topics, service and action, wired to the dispatcher."""

import itertools
import sys
import time

from blockworld_msgs.msg import CommandStatus
from blockworld_msgs.srv import Interpret
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.clock import JumpThreshold
from rclpy.duration import Duration
from rclpy.lifecycle import State, TransitionCallbackReturn
from std_msgs.msg import String
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.conversation import Conversation
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.preview import STOPPING, preview
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.console.messages import answer_to_response
from blockworld_nlu.ros.markers import draw
from blockworld_nlu.ros.nlu.command_action import CommandAction, Listener
from blockworld_nlu.ros.nlu.diagnostics import diagnose
from blockworld_nlu.ros.nlu.dispatcher import INACTIVE, Dispatcher
from blockworld_nlu.ros.nlu.job import Job
from blockworld_nlu.ros.nlu.managed import ManagedNode
from blockworld_nlu.ros.nlu.repeat_filter import RepeatFilter
from blockworld_nlu.ros.parameters import NluSettings, declare
from blockworld_nlu.ros.process import run_nlu_node, steady_timer
from blockworld_nlu.world.state import Block, Table, World

# Deep enough that a burst gets an outcome for each command, where DDS would drop the oldest.
_DEPTH = 1000
_MARKER_SECONDS = 0.2
_JUMP = Duration(seconds=-0.1)
_INHIBITED = Objection(Reason.INHIBITED, "Motion is inhibited until reset_inhibit is called.")
_WARM_UP_WORLD = World(0.05, Table((-1, 1), (-1, 1)), (Block("a", (0, 0, 0.025), name="A"),))


class NluNode(ManagedNode):
    """Its interfaces exist in every lifecycle state, so that every command gets an outcome."""

    def __init__(self) -> None:
        super().__init__("blockworld_nlu")
        settings = self._settings = declare(self, NluSettings)
        # Loaded here when nobody else would hear that it cannot be.
        self._interpreter = self._load() if settings.autostart else None

        self._numbers = itertools.count(1)
        self._filter = RepeatFilter(settings.repeat_window)
        self._statuses = self.create_publisher(CommandStatus, "command_status", _DEPTH)
        self._markers = self.create_publisher(MarkerArray, "markers", 1)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 1)
        self._dispatcher = Dispatcher(self, settings)
        self._action = CommandAction(self, self._dispatcher, self._new_job)
        self.create_service(Interpret, "interpret", self._interpret)
        self.create_service(Trigger, "inhibit", self._inhibit)
        self.create_service(Trigger, "reset_inhibit", self._reset_inhibit)
        # Reliable and volatile, as a plain depth gives: an old command must never replay.
        self.create_subscription(String, "command", self._on_command, _DEPTH)
        steady_timer(self, _MARKER_SECONDS, self._publish_markers)
        steady_timer(self, 1.0, self._publish_diagnostics)
        backward = JumpThreshold(min_forward=None, min_backward=_JUMP, on_clock_change=False)
        self._jumps = self.get_clock().create_jump_callback(backward, post_callback=self._rewound)
        if settings.autostart:
            self.trigger_configure()
            self.trigger_activate()

    def on_configure(self, state: State) -> TransitionCallbackReturn:
        try:
            self._interpreter = self._interpreter or self._load()
        except BlockworldError as error:
            self.get_logger().error(str(error))
            return TransitionCallbackReturn.FAILURE
        self._begin_conversation()
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: State) -> TransitionCallbackReturn:
        self._dispatcher.lift(INACTIVE)
        self.get_logger().info(f"Listening for commands, in {self._settings.mode} mode.")
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: State) -> TransitionCallbackReturn:
        self._dispatcher.bar(INACTIVE)
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: State) -> TransitionCallbackReturn:
        self._dispatcher.bar(INACTIVE)
        self._interpreter = self._dispatcher.conversation = None
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_error = on_cleanup

    def wind_down(self) -> None:
        self._dispatcher.bar(Objection(Reason.STOPPED, "The node is shutting down."))

    @property
    def busy(self) -> bool:
        return bool(self._dispatcher.mover.underway or self._action.open_goals)

    def _load(self) -> Interpreter:
        settings = self._settings
        interpreter = Interpreter(
            settings.model, device=settings.device, min_confidence=settings.min_confidence
        )
        # The first call is slow, and a user's command should not be the one to pay.
        interpreter.interpret("move A one spcae left", _WARM_UP_WORLD)
        return interpreter

    def _begin_conversation(self) -> None:
        settings = self._settings
        if self._interpreter:
            self._dispatcher.conversation = Conversation(
                self._interpreter, settings.question_timeout, always_ask=settings.mode == "confirm"
            )

    def _rewound(self, jump: object) -> None:
        """A simulation was reset or a bag began again, so all that we knew is of another table."""
        self._dispatcher.stop(Objection(Reason.CLOCK_JUMPED, "The clock jumped back."))
        self._dispatcher.feed.clear()
        self._begin_conversation()

    def _inhibit(self, request: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._dispatcher.bar(_INHIBITED)
        self.get_logger().warning(_INHIBITED.message)
        return Trigger.Response(success=True, message=_INHIBITED.message)

    def _reset_inhibit(
        self, request: Trigger.Request, response: Trigger.Response
    ) -> Trigger.Response:
        self._dispatcher.lift(_INHIBITED)
        self.get_logger().info("The inhibit was reset.")
        return Trigger.Response(success=True, message="The inhibit is reset.")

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
        answer = self._answer(request.command, request.preview)
        return answer_to_response(answer, self._dispatcher.feed.header)

    def _answer(self, text: str, as_preview: bool) -> Answer:
        dispatcher = self._dispatcher
        world, conversation = dispatcher.feed.current(), dispatcher.conversation
        if as_preview and as_reply(text) is Reply.STOP:
            return STOPPING
        if conversation is None:
            return Answer.refusing(INACTIVE)
        if as_preview and dispatcher.bars:
            return Answer.refusing(dispatcher.bars[0])
        if isinstance(world, Objection):
            return Answer.refusing(world)
        if as_preview:
            return preview(conversation, text, world)
        return conversation.interpreter.interpret(text, world, conversation.last_moved)

    def _publish_markers(self) -> None:
        if not self._markers.get_subscription_count():
            return
        dispatcher = self._dispatcher
        world = dispatcher.feed.current()
        if isinstance(world, World):
            underway, conversation = dispatcher.mover.underway, dispatcher.conversation
            offer = conversation.offer(world) if conversation else ()
            plan = underway.moves_left if underway else offer
            self._markers.publish(draw(world, plan, dispatcher.feed.header.frame_id))

    def _publish_diagnostics(self) -> None:
        name = self.get_fully_qualified_name()
        report = DiagnosticArray(status=[diagnose(name, self._dispatcher, self._settings.mode)])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


if __name__ == "__main__":
    sys.exit(run_nlu_node())
