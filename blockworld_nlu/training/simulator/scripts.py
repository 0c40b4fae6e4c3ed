"""Whole commands: one step, a step that is corrected, several steps, and towers."""

import random
import re
from dataclasses import dataclass
from functools import partial

from blockworld_nlu.networks.step import Manner
from blockworld_nlu.training.simulator import moves
from blockworld_nlu.training.simulator.calling import Caller
from blockworld_nlu.training.simulator.draft import ACROSS, ALONG, OPPOSITE, Draft, gerund
from blockworld_nlu.training.simulator.scenes import say_number
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import Floats

_PAST = {"putting": "put", "setting": "set"}


@dataclass(frozen=True)
class Script:
    """A marked text, and its steps in the order of execution, each with its target."""

    text: str
    steps: list[tuple[Draft, Floats | None]]
    last_moved: int | None = None


class Writer:
    """Writes one command for a world of at least five blocks."""

    def __init__(self, rng: random.Random, world: World) -> None:
        self._rng, self._world = rng, world
        self._caller = Caller(rng, world, describing=rng.choice((0, 0, 0.25, 0.6)))
        self._blocks = range(len(world.blocks))

    def draft(self, step: int = 0, plain: bool = False, *leading: int) -> Draft:
        """`leading` are the blocks that play its first parts."""
        others = self._rng.sample([block for block in self._blocks if block not in leading], 3)
        cast = [*leading, *others] if leading else self._rng.sample(self._blocks, 4)
        return Draft(self._rng, self._world, self._caller, cast, step, plain)

    def single(self) -> Script:
        draft, luck = self.draft(), self._rng.random()
        last_moved = self._rng.choice((None, self._rng.choice(self._blocks)))
        kind = moves.draw(draft, moves.ALL)
        if luck < 0.13:
            slot = self._rng.choice("SSR")
            last_moved = draft.cast[slot == "R"]
            self._recast(draft, slot, "last_moved_pronoun" if luck < 0.1 else "last_moved")
            if luck < 0.015:
                self._recast(draft, "R" if slot == "S" else "S", "contrasted")
        elif luck < 0.14:
            self._recast(draft, self._rng.choice("SR"), "other_than_last")
        elif luck < 0.15:
            self._recast(draft, "R", "contrasted")
        elif luck < 0.22 and self._world.stacking:
            self._recast(draft, "R", "stack_or_top")
            kind = self._rng.choice((moves.on, moves.on, kind))
        if 0.22 < luck < 0.228:
            last_moved = draft.cast[1]
            draft.face(ACROSS, ALONG)
            draft.slots["Rits"] = f"<[#{last_moved}][@0][is:last_moved]^its>"
            draft.plain = True
            target = draft.reference + draft.heading
            return Script(draft.to("beside_its"), [(draft, target)], last_moved)
        text, target = moves.word(draft, kind)
        if luck < 0.1 and not _pronoun_is_clear(draft, text, slot):
            return self.single()
        return Script(text, [(draft, target)], last_moved)

    def corrected(self) -> Script:
        rng, draft = self._rng, self.draft(plain=True)
        oops, other = draft.say("oops"), self._caller.mention(draft.cast[3])
        kind = rng.choice((moves.beside, moves.on, moves.on, moves.counted, moves.shifted))
        wrong = self.draft(0, True, draft.cast[0], rng.choice((draft.cast[1], draft.cast[3])))
        wrong_dest = wrong.say(rng.choice(("beside", "on_block")))
        luck, ending = rng.random(), ""
        if luck < 0.4:
            slot = "S" if luck < 0.15 or kind is moves.shifted else "R"
            if luck % 0.05 < 0.012:
                refusal = rng.choice((", not", ", not", "instead of", "rather than", "and not"))
                draft.slots[slot] = f"{draft.slots[slot]} ({refusal} {other})"
            else:
                draft.slots[slot] = f"({other} {oops}) {draft.slots[slot]}"
        elif luck < 0.55 and kind is not moves.on:
            form = "way" if kind is moves.shifted else "rel"
            said, meant = (
                f"{d}_{form}" for d in (OPPOSITE[draft.directions[0]], draft.directions[0])
            )
            draft.slots[form] = f"({draft.say(said)} {oops}) {draft.say(meant)}"
        elif luck < 0.7 and kind in (moves.counted, moves.shifted):
            said = f"{say_number(rng, rng.randint(1, 9))} {rng.choice(('', 'spaces'))}"
            draft.slots["number"] = f"({said} {oops}) {draft.slots['number']}"
        elif kind is moves.shifted:
            said = moves.amounts(draft)["amount"]
            text = f"{draft.say('shift')} {draft.slots['S']} ({moves.amounts(wrong)['amount']})"
            way = draft.say(f"{draft.directions[0]}_way")
            text = f"{text} {way} ({oops}) {said} {rng.choice(('', way))}"
            return Script(text, [(draft, draft.source + draft.count * draft.heading)])
        elif luck < 0.8:
            text, target = moves.word(draft, kind)
            said = rng.choice((moves.word(wrong, kind)[0], f"don't put {other} {wrong_dest}"))
            return Script(f"({said} {oops}) {text}", [(draft, target)])
        elif luck < 0.85:
            ending = f" ({rng.choice((', not', 'instead of', 'rather than'))} {wrong_dest})"
        else:
            again = rng.choice(("", "", f"put {draft.slots['it']}"))
            draft.slots["false_dest"] = partial(str, f"({wrong_dest} {oops}) {again}")
        text, target = moves.word(draft, kind)
        return Script(text + ending, [(draft, target)])

    def sequence(self) -> Script:
        rng = self._rng
        count = rng.choice((2,) * 12 + (3, 3, 3, 3, 3, 4, 4, 5, 6))
        clauses = count == 2 and rng.random() < 0.5
        numbered = not clauses and rng.random() < 0.12
        first_kind = None
        steps: list[tuple[Draft, Floats | None]] = []
        texts: list[str] = []
        kinds: list[moves.Kind] = []
        for step in range(count):
            draft, kind = self._following(steps, kinds, pronouns=not clauses)
            kind = (
                first_kind
                if first_kind and step and draft.cast[0] != steps[-1][0].cast[0]
                else kind
            )
            if not step and rng.random() < 0.3:
                first_kind = kind
            if not clauses and "[same]" not in f"{draft.slots['S']}{draft.slots['R']}":
                draft.plain = rng.random() < 0.85
                kind = moves.swap if rng.random() < 0.02 else kind
            text, target = moves.word(draft, kind)
            steps.append((draft, target))
            texts.append(text)
            kinds.append(kind)
        draft = steps[0][0]
        if clauses:
            forms = {"a": texts[0], "b": texts[1], "a_ing": gerund(texts[0])}
            verb, rest = forms["a_ing"].split(" ", 1)
            past = f"{_PAST.get(verb, verb.removesuffix('ing') + 'ed')} {rest}"
            done = f"{draft.say('you_have')} {past}"
            forms |= {"b_ing": gerund(texts[1]), "a_past": past, "a_done": done}
            return Script(
                draft.say(rng.choice(("in_order", "reversed", "reversed")), **forms), steps
            )
        if numbered:
            form = draft.say("numbering", n="N")
            parts = [f"({form.replace('N', str(n))}) {text} ." for n, text in enumerate(texts, 1)]
            return Script(" ".join(parts), steps)
        text, verbless = f"{draft.say('first')} {texts[0]}", rng.random() < 0.4
        for step in range(1, count):
            pair = kinds[step - 1 : step + 1]
            alike = moves.swap not in pair and pair.count(moves.turned) != 1
            if verbless and alike and steps[step][0].plain and steps[step - 1][0].plain:
                joint = rng.choice(("next_without_verb",) * 5 + ("last_step",))
                text += f" {draft.say(joint)} {texts[step].split(' ', 1)[1]}"
            else:
                joint = "last_step" if step == count - 1 else "next_step"
                text += f" {draft.say(joint)} {texts[step]}"
        return Script(f"{text} {draft.say('also')}", steps)

    def _following(
        self, steps: list[tuple[Draft, Floats | None]], kinds: list[moves.Kind], pronouns: bool
    ) -> tuple[Draft, moves.Kind]:
        """The next step of a sequence, which often has a block in common with the last."""
        rng, luck = self._rng, self._rng.random()
        if not steps:
            self._caller = Caller(rng, self._world, describing=rng.choice((0, 0, 0.2, 0.3)))
            draft = self.draft(plain=True)
            return draft, moves.draw(draft, moves.PLAIN)
        before = steps[-1][0]
        moved = before.cast[0]
        # Other ways to move one block twice are worded as one step.
        if luck < 0.3 and pronouns and kinds[-1] in (moves.table_place, moves.between):
            draft = self.draft(len(steps), True, moved)
            self._recast(draft, "S", rng.choice(("pronoun", "pronoun", "")))
            return draft, moves.shifted
        fresh = [block for block in self._blocks if block not in before.cast[:2]]
        if luck < 0.15:
            cast = [before.cast[1]]
        elif luck < 0.7:
            cast = [rng.choice(fresh), moved if luck < 0.55 else before.cast[1]]
        else:
            cast = [rng.choice(fresh)]
        draft = self.draft(len(steps), True, *cast)
        if cast[1:] == [moved] and pronouns and rng.random() < 0.4:
            self._recast(draft, "R", "pronoun")
        return draft, moves.draw(draft, moves.PLAIN)

    def path(self) -> Script:
        """One block, shifted along legs that a single step cannot add up."""
        rng, first = self._rng, self.draft(plain=True)
        said, two_legs = moves.amounts(first), rng.random() < 0.5
        text = first.say("twice_shifted_order" if two_legs else "plain_shifted_order", **said)
        target = (
            first.source + first.count * first.heading + two_legs * first.count2 * first.heading2
        )
        second = self.draft(1, True, first.cast[0])
        second.set_directions(
            rng.choice((first.directions[0], OPPOSITE[first.directions[0]])), "left"
        )
        # With no pronoun to stand for the block, the joining word does.
        stand_in = f"<[#{first.cast[0]}][@1][same]^{rng.choice(('then', 'then', 'and'))}>"
        elided = rng.random() < 0.6
        second.slots["S"] = "" if elided else second.slots["it"]
        more, last = moves.shifted(second)
        more = f", {stand_in} {more.split(' ', 1)[1]}" if elided else f"{first.say('then')} {more}"
        return Script(f"{text} {more}", [(first, target), (second, last)])

    def together(self) -> Script:
        first = self.draft(plain=True)
        blocks = first.cast[: self._rng.choice((2, 2, 3))]
        said = moves.amounts(first)
        mentions = [self._caller.mention(block, step) for step, block in enumerate(blocks)]
        drafts = [self.draft(step, True, block) for step, block in enumerate(blocks)]
        steps = [(draft, draft.source + first.count * first.heading) for draft in drafts]
        return Script(first.say("together", rest=self._listed(mentions), **said), [*steps])

    def tower(self) -> Script:
        rng = self._rng
        if not self._world.stacking:
            return self.sequence()
        blocks = rng.sample(self._blocks, rng.choice((3, 3, 3, 3, 4, 4, 5, 2)))
        said = [
            self._caller.mention(block, *range(max(level - 1, 0), min(level + 1, len(blocks) - 1)))
            for level, block in enumerate(blocks)
        ]
        drafts = [
            self.draft(step, True, *blocks[step : step + 2][::-1]) for step in range(len(said) - 1)
        ]
        for draft in drafts:
            draft.manners[Manner.ONTO] = True
        layers = [f"{m} {draft.say('middle_layer')}" for m in said[1:-1]]
        layers.append(f"{said[-1]} {draft.say('upper_layer')}")
        on = rng.choice((" on ", " on ", " on top of ", " over "))
        slots = {
            "base": said[0],
            "rest": self._listed(said[1:]),
            "all": self._listed(said),
            "down": self._listed(said[::-1]),
            "chain": on.join(said[::-1]),
            "layers": self._listed(layers),
            "layers_down": " , ".join([f"{said[-1]} on top", *layers[-2::-1]]),
        }
        rule = rng.choice(
            ("tower_upward",) * 7 + ("tower_downward",) * 3 + ("tower_without_order",)
        )
        # With no order stated, either is labelled: the networks stay unsure.
        if rule == "tower_without_order" and rng.random() < 0.35:
            slots["all"] = slots["down"]
        return Script(draft.say(rule, **slots), [(each, each.reference) for each in drafts])

    def _listed(self, items: list[str]) -> str:
        comma = self._rng.choice((" , ", " , ", " , ", " , then ", " then ", " "))
        last = self._rng.choice((" and ", " and ", " , and ", comma, comma, " and then "))
        return last.join(filter(None, (comma.join(items[:-1]), items[-1])))

    def _recast(self, draft: Draft, slot: str, rule: str) -> None:
        draft.slots[slot] = self._caller.mention(draft.cast[slot == "R"], draft.step, rule=rule)


def _pronoun_is_clear(draft: Draft, text: str, slot: str) -> bool:
    """Whether an "it" in `slot` can only mean the block last moved."""
    before, found, after = text.partition(str(draft.slots[slot]))
    if not found or found in after or re.match("'s", after):
        return False
    return "<" not in before if slot == "S" else "[same]" not in text and "<" in before
