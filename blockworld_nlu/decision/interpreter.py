"""The one function behind the Python API, the command line and the node."""

import time
from dataclasses import replace
from pathlib import Path

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.links import links_of
from blockworld_nlu.decision.objections import find_doubt, find_refusal
from blockworld_nlu.decision.plan import Plan, make_plan
from blockworld_nlu.decision.wording import describe
from blockworld_nlu.defaults import MIN_CONFIDENCE
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.engine import engine_for
from blockworld_nlu.networks.model import Model, load_model
from blockworld_nlu.networks.reading import Reading
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.physics import check_move
from blockworld_nlu.world.state import World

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
        self._engine = engine_for(self.model)
        self._matcher = Matcher(self.model.vocabulary.counts)

    def interpret(self, command: str, world: World, last_moved: str | None = None) -> Answer:
        """Any text gets an answer. `last_moved` is the id of the block that "it" may mean."""
        started = time.perf_counter()
        objection = check_command(command)
        answer = (
            Answer.refusing(objection) if objection else self._answer(command, world, last_moved)
        )
        return replace(answer, elapsed_ms=1000 * (time.perf_counter() - started))

    def _plan(self, tokens: list[Token], world: World, last_moved: str | None) -> Plan:
        reading = Reading(self._engine, self.model.vocabulary, tokens, world)
        return make_plan(reading, world, last_moved)

    def _answer(self, command: str, world: World, last_moved: str | None) -> Answer:
        # Ties are broken by the order of the blocks, which must not be the list's.
        blocks = sorted(world.blocks, key=lambda b: (b.name, b.aliases, b.color, b.position))
        world = replace(world, blocks=tuple(blocks))
        tokens = self._matcher.match(command, world)
        plan = self._plan(tokens, world, last_moved)
        guessed = self._matcher.guess_names(tokens, plan.reading.names, world)
        if guessed != tokens:
            tokens, plan = guessed, self._plan(guessed, world, last_moved)
        refusal = find_refusal(plan, tokens, command)
        if not plan.moves:
            assert refusal is not None
            return Answer.refusing(refusal)

        moves = tuple(planned.move for planned in plan.moves)
        confidence = self.model.calibration(plan.probability)
        doubt = find_doubt(plan, tokens)
        if doubt is None and confidence < self.min_confidence:
            doubt = Objection(Reason.LOW_CONFIDENCE, "I am not sure what you mean.")
        refusal = refusal or _find_obstacle(plan, preface=f"{doubt.message} " if doubt else "")
        links = links_of(plan, tokens, command)
        if refusal:
            reason, message = refusal.reason, refusal.message
            return Answer(Status.REFUSED, reason, message, confidence, (), moves, links)
        sentence = describe(plan.moves)
        sentence = sentence[0].upper() + sentence[1:]
        if doubt:
            question = f"{doubt.message} {sentence}?"
            return Answer(Status.UNSURE, doubt.reason, question, confidence, (), moves, links)
        return Answer(Status.OK, Reason.NONE, f"{sentence}.", confidence, moves, (), links)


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


def _find_obstacle(plan: Plan, preface: str) -> Objection | None:
    """One impossible move holds the whole command."""
    for planned in plan.moves:
        if obstacle := check_move(planned.world, planned.move):
            message = f"{preface}I cannot {describe([planned])}. {obstacle.message}"
            return Objection(obstacle.reason, message)
    return None
