"""Whether the node could move the arm right now, and if not, why."""

from diagnostic_msgs.msg import DiagnosticStatus, KeyValue

from blockworld_nlu.networks.model import Model
from blockworld_nlu.reasons import Objection
from blockworld_nlu.ros.dispatcher import NO_ARM, Dispatcher


def diagnose(name: str, dispatcher: Dispatcher, model: Model) -> DiagnosticStatus:
    world, age, answer = dispatcher.feed.current(), dispatcher.feed.age, dispatcher.last_answer
    arm_present = dispatcher.arm.server_is_ready()
    faults = [world.message] if isinstance(world, Objection) else []
    if not arm_present:
        faults.append(NO_ARM.message)
    values = {
        "world_age_s": "" if age is None else f"{age:.3f}",
        "arm_present": str(arm_present).lower(),
        "commands_waiting": str(len(dispatcher.waiting)),
        "last_latency_ms": f"{answer.elapsed_ms:.2f}" if answer else "",
        "device": str(model.device),
        "model_sha256": model.checksum,
    }
    return DiagnosticStatus(
        level=DiagnosticStatus.ERROR if faults else DiagnosticStatus.OK,
        name=name,
        hardware_id="none",
        message=" ".join(faults) or "Ready.",
        values=[KeyValue(key=key, value=value) for key, value in values.items()],
    )
