"""The one function behind the Python API, the command line and the node."""

import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.choosing import as_orders
from blockworld_nlu.decision.explanation import explain
from blockworld_nlu.decision.objections import find_word_doubt
from blockworld_nlu.decision.plan import Plan, make_plan
from blockworld_nlu.decision.verdict import judge
from blockworld_nlu.defaults import MIN_CONFIDENCE
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.engine import engine_for
from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.networks.model import Model, load_model
from blockworld_nlu.networks.reading import Reading
from blockworld_nlu.reasons import Objection, Reason
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World

MAX_COMMAND_CHARACTERS = 2000
_EMPTY_WORLD = Objection(Reason.BAD_WORLD, "The world has no blocks.")
_SURE_OF_A_CHOICE = 0.8


class Interpreter:
    """Reads commands against worlds. It keeps nothing from one command to the next.

    `model` is a folder, by default the shipped one. A reading whose confidence is below
    `min_confidence` is `unsure`. If it `explains`, each answer has the likely places and the
    spelling corrections. Raises ModelError if the model or the device cannot be used.
    """

    def __init__(
        self,
        model: str | Path | Model | None = None,
        *,
        device: str = "auto",
        min_confidence: float = MIN_CONFIDENCE,
        explains: bool = False,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise BlockworldError(f"min_confidence must be from 0 to 1, not {min_confidence}")
        self.model = model if isinstance(model, Model) else load_model(model, device)
        self.min_confidence = min_confidence
        self.explains = explains
        self._engine = engine_for(self.model)
        self._matcher = Matcher(self.model.vocabulary.counts)

    def interpret(
        self,
        command: str,
        world: World,
        last_moved: str | None = None,
        *,
        choices: Mapping[int, str] | None = None,
    ) -> Answer:
        """Any text gets an answer. `last_moved` is the id of the block that "it" may mean.

        `choices` settles earlier answers' questions: a block's id by the `offset` of each Choice.
        """
        started = time.perf_counter()
        objection = check_command(command) or (None if world.blocks else _EMPTY_WORLD)
        if objection:
            answer = Answer.refusing(objection)
        else:
            answer = self._answer(command, _in_fixed_order(world), last_moved, choices or {})
        return replace(answer, elapsed_ms=1000 * (time.perf_counter() - started))

    def choose(self, reply: str, world: World, among: Collection[str]) -> str | None:
        """The one id of `among` that a reply such as "the left one" picks, if any."""
        if check_command(reply):
            return None
        world = _in_fixed_order(world)
        indices = tuple(i for i, block in enumerate(world.blocks) if block.id in among)
        picked = set()
        for tokens in as_orders(self._matcher.match(reply, world), indices):
            plan = self._plan(tokens, world)
            if plan.reading.intent is not Intent.INCOMPLETE or len(plan.steps) != 1:
                continue
            ((step, _),) = plan.steps
            mention = step.mentions[0]
            sure = step.source_probability > _SURE_OF_A_CHOICE and len(mention.fitting) == 1
            # Words outside the description, as in "not the left one", would go unheard.
            whole = mention.tokens[0] <= 3 and mention.tokens[1] >= len(tokens) - 1
            if sure and whole and step.source in indices and not find_word_doubt(plan, tokens):
                picked.add(world.blocks[step.source].id)
        return picked.pop() if len(picked) == 1 else None

    def _answer(
        self, command: str, world: World, last_moved: str | None, choices: Mapping[int, str]
    ) -> Answer:
        tokens = self._matcher.match(command, world)
        plan = self._plan(tokens, world, last_moved, choices)
        guessed = self._matcher.guess_names(tokens, plan.reading.names, world)
        if guessed != tokens:
            tokens, plan = guessed, self._plan(guessed, world, last_moved, choices)
        confidence = self.model.calibration(plan.probability)
        answer = judge(plan, tokens, command, confidence, self.min_confidence)
        if not self.explains:
            return answer
        known = self.model.vocabulary.counts
        return replace(answer, explanation=explain(plan, tokens, command, world, known))

    def _plan(
        self,
        tokens: list[Token],
        world: World,
        last_moved: str | None = None,
        choices: Mapping[int, str] | None = None,
    ) -> Plan:
        reading = Reading(self._engine, self.model.vocabulary, tokens, world)
        for head, token in enumerate(tokens if choices else ()):
            if choices and (block := world.find(choices.get(token.span[0], ""))):
                reading.settle(head, world.blocks.index(block))
        return make_plan(reading, world, last_moved)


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


def _in_fixed_order(world: World) -> World:
    """Ties are broken by the order of the blocks, which must not be the list's."""
    blocks = sorted(world.blocks, key=lambda b: (b.name, b.aliases, b.color, b.position))
    return replace(world, blocks=tuple(blocks))
