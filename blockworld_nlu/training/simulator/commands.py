"""Simulated examples: moves, and texts that must not move the arm."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from blockworld_nlu.grounding.names import COLOURS
from blockworld_nlu.networks.terms import Intent
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.corrections import corrected
from blockworld_nlu.training.simulator.draft import Draft
from blockworld_nlu.training.simulator.markup import Annotation, read_markup
from blockworld_nlu.training.simulator.scenes import is_trap_name, random_world
from blockworld_nlu.training.simulator.sequences import path, sequence, together
from blockworld_nlu.training.simulator.singles import single
from blockworld_nlu.training.simulator.slips import with_slips
from blockworld_nlu.training.simulator.towers import tower
from blockworld_nlu.training.simulator.writer import Script, Writer
from blockworld_nlu.world.state import Block, World

_SCRIPTS = {
    single: 64,
    corrected: 6,
    sequence: 23,
    path: 1,
    together: 1,
    tower: 7,
}
_HOLDS = {
    Intent.NOT_A_MOVE: 33,
    Intent.NEGATED: 22,
    Intent.INCOMPLETE: 26,
    Intent.NOT_SUPPORTED: 10,
    Intent.UP_OR_AWAY: 9,
}
_AROUND_A_MOVE = {
    Intent.NOT_A_MOVE: 4,
    Intent.NEGATED: 4,
    Intent.INCOMPLETE: 1,
    Intent.NOT_SUPPORTED: 1,
}


class Simulator:
    """Some blocks are named after `words`. Some holds are built around the `corpus` commands."""

    def __init__(self, rng: random.Random, words: Sequence[str], corpus: Sequence[Example]) -> None:
        self._rng = rng
        self._words = words
        self._corpus = corpus

    def move(self) -> Example:
        """One step of a command. The steps before it only leave some world, so any will do."""
        rng = self._rng
        write = rng.choices(list(_SCRIPTS), list(_SCRIPTS.values()))[0]
        return self.step_of(write(Writer(rng, random_world(rng, self._words))))

    def step_of(self, script: Script) -> Example:
        """One of its steps, with the whole command wrapped in courtesies and slips."""
        rng = self._rng
        step = rng.randrange(len(script.steps))
        draft, target = script.steps[step]
        notes = read_markup(with_slips(rng, draft.say("wrapped", command=script.text)))
        notes.step = step
        for number, (each, _) in enumerate(script.steps):
            notes.sources.append(
                next(
                    index
                    for index, mention in enumerate(notes.mentions)
                    if number in mention.steps and mention.block == each.cast[0]
                )
            )
        world = self._with_traps(draft.world, notes)
        return Example(
            notes.text,
            world,
            source=draft.cast[0],
            target=None if target is None else (*draft.view.to_world(target), world.resting_z),
            turn=draft.turn,
            manners=draft.manners,
            last_moved=None if script.last_moved is None else world.blocks[script.last_moved].id,
            annotation=notes,
        )

    def hold(self) -> Example:
        rng = self._rng
        intent = rng.choices(list(_HOLDS), list(_HOLDS.values()))[0]
        world = random_world(rng, self._words)
        world = replace(world, stacking=True) if intent is Intent.UP_OR_AWAY else world
        writer = Writer(rng, world)
        draft, order = writer.draft(), writer.draft(plain=rng.random() < 0.85)
        move = moves.draw(order, moves.PLAIN)(order)[0]
        text = self._say_hold(draft, intent, move)
        around_move = text.count("<") == move.count("<") and move in text
        if self._corpus and around_move and rng.random() < 0.3:
            # Else the networks could tell a hold by the simulator's style.
            example = rng.choice(self._corpus)
            if example.target and intent is not Intent.UP_OR_AWAY:
                command = text.replace(move, example.command.rstrip(". "))
                return Example(command, example.world, (intent,))
        notes = read_markup(with_slips(rng, text))
        return Example(notes.text, self._with_traps(world, notes), (intent,), annotation=notes)

    def hold_of(self, writer: Writer, move: str) -> Example:
        """One that is built around the marked text `move`."""
        draft, text, move = writer.draft(), "", " ".join(move.split())
        (intent,) = self._rng.choices(list(_AROUND_A_MOVE), list(_AROUND_A_MOVE.values()))
        while move not in text:
            text = self._say_hold(draft, intent, move)
        notes = read_markup(with_slips(self._rng, text))
        return Example(notes.text, writer.world, (intent,), annotation=notes)

    def _say_hold(self, draft: Draft, intent: Intent, move: str) -> str:
        rng = self._rng
        places = ("beside", "beside", "on_block", "on_block", "counted", "between", "table_centre")
        slots = {"dest": draft.say(rng.choice(places)), "colour": rng.choice(sorted(COLOURS))}
        return draft.say("wrapped", command=draft.say(intent.name.lower(), move=move, **slots))

    def _with_traps(self, world: World, notes: Annotation) -> World:
        """Take a mentioned block's name away, or give an unmentioned one a word of the command."""
        blocks, luck = list(world.blocks), self._rng.random()
        mentioned = [mention.block for mention in notes.mentions if mention.block is not None]
        if luck < 0.08 and mentioned:
            absent = self._rng.choice(mentioned)
            if not is_trap_name(blocks[absent].name):
                blocks[absent] = replace(blocks[absent], name="", color="")
        elif luck < 0.2:
            spans = re.finditer(r"[a-z]+", notes.text)
            if words := [found[0] for found in spans if not notes.names[found.start()]]:
                place = (world.table.x[0], world.table.y[0], world.resting_z)
                blocks.append(Block("trap", place, self._rng.choice(words)))
        return replace(world, blocks=tuple(blocks))
