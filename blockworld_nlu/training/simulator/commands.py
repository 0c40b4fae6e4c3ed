"""Simulated examples: moves, and texts that must not move the arm."""

import random
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.simulator.draft import Draft
from blockworld_nlu.training.simulator.moves import word_move
from blockworld_nlu.training.simulator.scenes import random_world
from blockworld_nlu.world.state import World

_HOLD_WEIGHTS = {
    Intent.NOT_A_MOVE: 22,
    Intent.NEGATED: 15,
    Intent.INCOMPLETE: 15,
    Intent.UNKNOWN_BLOCK: 8,
    Intent.SEVERAL_MOVES: 18,
    Intent.TURN: 5,
    Intent.DESCRIPTION: 11,
    Intent.UP_OR_AWAY: 5,
    Intent.GAP_OR_CENTRES: 4,
}


class Simulator:
    """Some blocks are named after `words`. Some holds are built around the `corpus` commands."""

    def __init__(self, rng: random.Random, words: Sequence[str], corpus: Sequence[Example]) -> None:
        self._rng = rng
        self._words = words
        self._corpus = corpus

    def move(self) -> Example:
        draft = Draft(self._rng, random_world(self._rng, self._words))
        command, target = word_move(draft)
        last_moved = self._rng.choice((None, self._rng.choice(draft.world.blocks).id))
        source = str(draft.slots["S"])
        before, found, after = command.partition(f" {source} ")
        if found and len(before.split()) == 1 and source not in after and self._rng.random() < 0.1:
            command, last_moved = f"{before} it {after}", draft.world.blocks[0].id
        return Example(
            draft.say("wrapped", command=command),
            draft.world,
            source=0,
            target=draft.view.to_world(target),
            exact=True,
            last_moved=last_moved,
        )

    def hold(self) -> Example:
        rng = self._rng
        intent = rng.choices(list(_HOLD_WEIGHTS), list(_HOLD_WEIGHTS.values()))[0]
        world = random_world(rng, self._words)
        if intent is Intent.UNKNOWN_BLOCK:
            return self._without_a_block(world)
        move = None
        if rng.random() < 0.3:
            # Else the networks could tell a hold by the simulator's style.
            example = rng.choice(self._corpus)
            assert example.source is not None
            blocks = list(example.world.blocks)
            source = blocks.pop(example.source)
            rng.shuffle(blocks)
            world = replace(example.world, blocks=(source, *blocks))
            move = example.command.rstrip(". ")
        if intent is Intent.UP_OR_AWAY:
            world = replace(world, stacking=True)

        draft = Draft(rng, world)
        others = replace(world, blocks=(*rng.sample(world.blocks[1:4], 3), world.blocks[0]))
        command = draft.say(
            intent.name.lower(),
            dest=self._place(draft),
            move=move or self._order(world),
            move2=self._order(others),
        )
        return Example(draft.say("wrapped", command=command), world, intent)

    def _without_a_block(self, world: World) -> Example:
        draft = Draft(self._rng, world)
        command = draft.say("wrapped", command=draft.say("to_place", dest=self._place(draft)))
        missing = self._rng.randrange(2)
        blocks = world.blocks[:missing] + world.blocks[missing + 1 :]
        return Example(command, replace(world, blocks=blocks), Intent.UNKNOWN_BLOCK)

    def _place(self, draft: Draft) -> str:
        """One that mentions $R."""
        rules = ("beside", "beside", "on_block", "on_block", "counted", "between", "next_to")
        return draft.say(self._rng.choice(rules))

    def _order(self, world: World) -> str:
        """A plain imperative that moves the world's first block."""
        draft = Draft(self._rng, world)
        if self._rng.random() < 0.2:
            return draft.say(
                "shifted_order", amount=draft.say(self._rng.choice(("count", "length")))
            )
        return draft.say("order", dest=self._place(draft))
