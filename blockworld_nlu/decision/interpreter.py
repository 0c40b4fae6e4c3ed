"""The one function behind the Python API, the command line and the node."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from blockworld_nlu.decision.answer import Answer
from blockworld_nlu.decision.choosing import as_orders, chosen_by
from blockworld_nlu.decision.explanation import explain
from blockworld_nlu.decision.orders import (
    Order,
    check_command,
    check_order,
    in_fixed_order,
    in_parts,
)
from blockworld_nlu.decision.plan import Plan, make_plans
from blockworld_nlu.decision.verdict import judge
from blockworld_nlu.defaults import MIN_CONFIDENCE
from blockworld_nlu.errors import BlockworldError
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.reading import read_words
from blockworld_nlu.networks.serving import Served
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.world.state import World

if TYPE_CHECKING:
    from blockworld_nlu.networks.model import Model


class Interpreter:
    """Reads commands against worlds. It keeps nothing from one command to the next.

    `model` is a folder, by default the shipped one. A reading whose confidence is below
    `min_confidence` is `unsure`. If it `explains`, each answer has the likely places and the
    spelling corrections. Raises ModelError if the model or the device cannot be used.
    """

    def __init__(
        self,
        model: "str | Path | Model | None" = None,
        *,
        device: str = "auto",
        min_confidence: float = MIN_CONFIDENCE,
        explains: bool = False,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise BlockworldError(f"min_confidence must be from 0 to 1, not {min_confidence}")
        self.served = Served(model, device)
        self.min_confidence = min_confidence
        self.explains = explains
        self._matcher = Matcher(self.served.model.vocabulary.counts)

    @property
    def model(self) -> "Model":
        """The networks in torch, which this imports."""
        return self.served.in_torch()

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
        return self.interpret_all([Order(command, world, last_moved, choices)])[0]

    def interpret_all(self, orders: Sequence[Order]) -> list[Answer]:
        """What `interpret` gives for each, but sooner. They share the time taken equally."""
        started = time.perf_counter()
        faults = list(map(check_order, orders))
        sound = [in_fixed_order(o) for o, fault in zip(orders, faults, strict=True) if not fault]
        read = (answer for part in in_parts(sound) for answer in self._answer(part))
        answers = [Answer.refusing(fault) if fault else next(read) for fault in faults]
        elapsed_ms = 1000 * (time.perf_counter() - started)
        return [replace(answer, elapsed_ms=elapsed_ms / len(orders)) for answer in answers]

    def choose(self, reply: str, world: World, among: Collection[str]) -> str | None:
        """The one id of `among` that a reply such as "the left one" picks, if any."""
        if check_command(reply):
            return None
        order = in_fixed_order(Order(reply, world))
        blocks = order.world.blocks
        indices = tuple(i for i, block in enumerate(blocks) if block.id in among)
        wordings = list(as_orders(self._matcher.match(reply, order.world), indices))
        plans = self._plan([(tokens, order) for tokens in wordings]) if indices else []
        chosen = set(map(chosen_by, plans, wordings))
        picked = [blocks[index].id for index in indices if index in chosen]
        return picked[0] if len(picked) == 1 else None

    def _answer(self, orders: Sequence[Order]) -> list[Answer]:
        # A stage at a time, so that the networks get batches.
        matched = [(self._matcher.match(order.command, order.world), order) for order in orders]
        plans, guessed = self._plan(matched), []
        for index, (tokens, order) in enumerate(matched):
            guess = self._matcher.guess_names(tokens, plans[index].reading.names, order.world)
            if guess != tokens:
                matched[index] = guess, order
                guessed.append(index)
        for index, plan in zip(guessed, self._plan([matched[i] for i in guessed]), strict=True):
            plans[index] = plan
        return [self._judge(plan, *read) for plan, read in zip(plans, matched, strict=True)]

    def _plan(self, matched: Sequence[tuple[list[Token], Order]]) -> list[Plan]:
        if not matched:
            return []
        engine, vocabulary = self.served.engine, self.served.model.vocabulary
        readings = read_words(engine, vocabulary, [(t, order.world) for t, order in matched])
        starts = []
        for reading, (tokens, (_, world, last_moved, choices)) in zip(
            readings, matched, strict=True
        ):
            for offset, block_id in (choices or {}).items():
                if block := world.find(block_id):
                    for head in (i for i, token in enumerate(tokens) if token.span[0] == offset):
                        reading.settle(head, world.blocks.index(block))
            starts.append((reading, world, last_moved))
        return make_plans(engine, starts)

    def _judge(self, plan: Plan, tokens: list[Token], order: Order) -> Answer:
        model = self.served.model
        confidence = model.calibration(plan.probability)
        answer = judge(plan, tokens, order.command, confidence, self.min_confidence)
        if not self.explains:
            return answer
        explanation = explain(plan, tokens, order.command, order.world, model.vocabulary.counts)
        return replace(answer, explanation=explanation)
