"""Timing the Python API, alone and beside the thesis's pipeline."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from blockworld_nlu.benchmark.timing import Timing, UnavailableError, seconds_for
from blockworld_nlu.benchmark.workload import WARM_UP, Case
from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.decision.orders import Order
from blockworld_nlu.world.state import World

# Rivals take turns, so that a busy moment slows each alike. A turn is long enough to be warm.
_COMMANDS_A_TURN = 20


def time_api(interpreter: Interpreter, orders: Mapping[Case, list[Order]]) -> dict[Case, Timing]:
    timings = _in_turns([(interpreter.interpret, each) for each in orders.values()])
    return dict(zip(orders, timings, strict=True))


def time_beside_thesis(
    interpreter: Interpreter, orders: list[Order], training: Iterable[str]
) -> dict[str, Timing]:
    """The thesis's speller takes its word counts from the commands in `training`."""
    try:
        import torch

        from blockworld_nlu.reproduce.thesis.pipeline import untrained_pipeline

        thesis = untrained_pipeline(training)
    except ImportError as error:
        raise UnavailableError(f"the thesis's pipeline needs {error.name}") from error
    torch.set_num_threads(1)
    ours, theirs = _in_turns([(interpreter.interpret, orders), (thesis, orders)])
    return {"blockworld": ours, "thesis": theirs}


def _in_turns(
    rivals: Sequence[tuple[Callable[[str, World], object], list[Order]]],
) -> list[Timing]:
    """Each rival has a way to read a command, and equally many orders."""
    seconds: list[list[float]] = [[] for _ in rivals]
    for read, orders in rivals:
        read(WARM_UP, orders[0].world)
    for start in range(0, len(rivals[0][1]), _COMMANDS_A_TURN):
        for taken, (read, orders) in zip(seconds, rivals, strict=True):
            turn = orders[start : start + _COMMANDS_A_TURN]
            taken += [seconds_for(read, order.command, order.world) for order in turn]
    return list(map(Timing.of, seconds))
