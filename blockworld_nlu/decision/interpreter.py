"""The one function behind the Python API, the command line and the node."""

import time
from dataclasses import replace
from pathlib import Path

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.objections import find_doubt, find_refusal
from blockworld_nlu.decision.wording import describe
from blockworld_nlu.defaults import MIN_CONFIDENCE
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.grounding.mentions import Grounder
from blockworld_nlu.networks.model import Model, load_model
from blockworld_nlu.networks.reading import Placement, read
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.world.physics import check_move, top_of_stack
from blockworld_nlu.world.state import Block, Move, World

MAX_COMMAND_CHARACTERS = 2000


class Interpreter:
    """Reads commands against worlds. It keeps nothing from one command to the next.

    `model` is a folder, by default the shipped one. A reading whose confidence is below
    `min_confidence` is `unsure`. Raises ModelError if the model or the device cannot be used.
    """

    def __init__(
        self,
        model: str | Path | Model | None = None,
        *,
        device: str = "auto",
        min_confidence: float = MIN_CONFIDENCE,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise BlockworldError(f"min_confidence must be from 0 to 1, not {min_confidence}")
        self.model = model if isinstance(model, Model) else load_model(model, device)
        self.min_confidence = min_confidence
        self._grounder = Grounder(self.model.vocabulary.counts)

    def interpret(self, command: str, world: World, last_moved: str | None = None) -> Answer:
        """Any text gets an answer. `last_moved` is the id of the block that "it" may mean."""
        started = time.perf_counter()
        objection = check_command(command)
        answer = (
            Answer.refusing(objection) if objection else self._answer(command, world, last_moved)
        )
        return replace(answer, elapsed_ms=1000 * (time.perf_counter() - started))

    def _answer(self, command: str, world: World, last_moved: str | None) -> Answer:
        tokens = self._grounder.ground(command, world, last_moved)
        intent, placement = read(self.model, tokens, world)
        refusal = find_refusal(tokens, intent, placement)
        if placement is None:
            assert refusal is not None
            return Answer.refusing(refusal)

        source = world.blocks[placement.source]
        move, onto = _settle(world, source, placement)
        named = [
            t.blocks[0] for t in tokens if len(t.blocks) == 1 and placement.source not in t.blocks
        ]
        sentence = describe(world, source, move, onto, named)
        confidence = self.model.calibration(placement.probability)
        doubt = find_doubt(tokens, placement)
        if doubt is None and confidence < self.min_confidence:
            doubt = Objection(Reason.LOW_CONFIDENCE, "I am not sure what you mean.")
        if refusal is None and (obstacle := check_move(world, move)):
            preface = f"{doubt.message} " if doubt else ""
            cannot = f"I cannot {sentence[0].lower()}{sentence[1:]}."
            refusal = replace(obstacle, message=f"{preface}{cannot} {obstacle.message}")

        if refusal:
            return replace(Answer.refusing(refusal), confidence=confidence, proposal=(move,))
        if doubt:
            question = f"{doubt.message} {sentence}?"
            return Answer(Status.UNSURE, doubt.reason, question, confidence, proposal=(move,))
        return Answer(Status.OK, Reason.NONE, f"{sentence}.", confidence, moves=(move,))


def check_command(command: str) -> Objection | None:
    """The faults that need no world to be seen."""
    if len(command) > MAX_COMMAND_CHARACTERS:
        return Objection(
            Reason.TOO_LONG,
            f"The command is past the limit of {MAX_COMMAND_CHARACTERS:,} characters.",
        )
    if not command.strip():
        return Objection(Reason.EMPTY_COMMAND, "The command is empty.")
    return None


def _settle(world: World, source: Block, placement: Placement) -> tuple[Move, Block | None]:
    """Give a place its height. A block goes on another only when the words say so."""
    position, onto = (*placement.xy, world.resting_z), None
    if placement.onto is not None and world.stacking:
        onto = top_of_stack(world, world.blocks[placement.onto], lifted=source)
        position = (*onto.position[:2], onto.position[2] + world.block_size)
    x, y, z = (round(coordinate, 9) + 0.0 for coordinate in position)
    return Move(source.id, (x, y, z), source.yaw), onto
