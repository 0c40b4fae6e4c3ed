"""Whether the node could move the arm right now, and if not, why."""

from diagnostic_msgs.msg import DiagnosticStatus, KeyValue

from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.ros.nlu.dispatcher import Dispatcher


def diagnose(name: str, dispatcher: Dispatcher, mode: str) -> DiagnosticStatus:
    world, age, answer = dispatcher.feed.current(), dispatcher.feed.age, dispatcher.last_answer
    faults = [world] if isinstance(world, Objection) else []
    if mode != "dry_run" and (hindrance := dispatcher.arm.hindrance):
        faults.append(hindrance)
    served = dispatcher.conversation.interpreter.served if dispatcher.conversation else None
    barred = {bar.reason for bar in dispatcher.bars}
    values = {
        "mode": mode,
        "active": str(Reason.INACTIVE not in barred).lower(),
        "inhibited": str(Reason.INHIBITED in barred).lower(),
        "world_age_s": "" if age is None else f"{age:.3f}",
        "arm_present": str(dispatcher.arm.client.server_is_ready()).lower(),
        "commands_waiting": str(len(dispatcher.waiting)),
        "last_latency_ms": f"{answer.elapsed_ms:.2f}" if answer else "",
        "device": served.device if served else "",
        "model_sha256": served.model.checksum if served else "",
    }
    level = DiagnosticStatus.WARN if barred else DiagnosticStatus.OK
    return DiagnosticStatus(
        level=DiagnosticStatus.ERROR if faults else level,
        name=name,
        hardware_id="none",
        message=" ".join(cause.message for cause in (*dispatcher.bars, *faults)) or "Ready.",
        values=[KeyValue(key=key, value=value) for key, value in values.items()],
    )
