"""Sorting examples into what is known already, what will be taught, and what cannot be."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from statistics import median_high

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.training.teaching.demonstrations import Demonstration
from blockworld_nlu.training.teaching.induction import find_fault, infer_meaning
from blockworld_nlu.training.teaching.meaning import (
    Meaning,
    setting_of,
)
from blockworld_nlu.training.teaching.vocabulary import find_new_words
from blockworld_nlu.training.teaching.wording import Use, Wording, read_use
from blockworld_nlu.world.physics import check_moves
from blockworld_nlu.world.state import Move

# Of a wording's examples, which must agree on its meaning.
_QUORUM = 2 / 3
_MOST_TURNS = 10
_NO_RULE = (
    "no place or turn that the model can express fits it: "
    "name the blocks that it depends on, state its distance or angle, or drag more exactly"
)


@dataclass
class Syllabus:
    """`taught` has each meaning's examples, with their exact moves. `left_out` is by line."""

    taught: dict[Meaning, list[tuple[Use, list[Move]]]] = field(default_factory=dict)
    known: list[Demonstration] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)
    new_words: dict[str, int] = field(default_factory=dict)

    def by_turns(self) -> list[Meaning]:
        """Each once, or several times if it has that many times the usual number of examples."""
        usual = median_high([len(uses) for uses in self.taught.values()] or [1])
        turns = {m: min(max(len(uses) // usual, 1), _MOST_TURNS) for m, uses in self.taught.items()}
        return [*Counter(turns).elements()]

    def covers(self, words: Set[str]) -> bool:
        """Whether a sentence of these words may be a taught wording, and so may change."""
        return any(meaning.wording.is_in(words) for meaning in self.taught)


def plan_teaching(interpreter: Interpreter, shown: Sequence[Demonstration]) -> Syllabus:
    counts, syllabus = interpreter.model.vocabulary.counts, Syllabus()
    new_words = find_new_words(counts, shown)
    matcher = Matcher({**counts, **new_words})
    groups: dict[Wording, list[Use]] = defaultdict(list)
    right = set()
    for each in shown:
        answer = interpreter.interpret(each.command, each.world, each.last_moved)
        tokens = matcher.match(each.command, each.world)
        use, eager = (read_use(each, tokens, answer.links, new_words, e) for e in (False, True))
        if eager != use and not infer_meaning([use]) and infer_meaning([eager]):
            use = eager
        groups[use.wording].append(use)
        if each.ends_like(answer.moves):
            right.add(each.line)

    for uses in groups.values():
        if any(use.shown.line not in right for use in uses):
            _sort_wording(uses, syllabus)
    syllabus.taught = {
        meaning: uses
        for meaning, uses in syllabus.taught.items()
        if any(use.shown.line not in right for use, _ in uses)
    }
    taught_lines = {use.shown.line for uses in syllabus.taught.values() for use, _ in uses}
    syllabus.known = [each for each in shown if each.line in right - taught_lines]
    for each in syllabus.known:
        syllabus.left_out.pop(each.line, None)
    # A word of no taught wording must stay unknown, so that it is still asked about.
    used = {word for meaning in syllabus.taught for word in meaning.wording.words}
    syllabus.new_words = {word: count for word, count in new_words.items() if word in used}
    return syllabus


def _sort_wording(uses: list[Use], syllabus: Syllabus) -> None:
    meaning = infer_meaning(uses)
    agreeing, dissenting = [], []
    for use in uses:
        shown = use.shown
        exact = meaning.snap(setting_of(use), shown.moves) if meaning else None
        # Two drags can show a swap, although no arm could make it so.
        swapped = exact and meaning and meaning.actions[0].swap
        obstacle = None if swapped else check_moves(shown.world, exact or _alone(use))
        if fault := find_fault(use):
            syllabus.left_out[shown.line] = fault
        elif obstacle:
            syllabus.left_out[shown.line] = f"its move is impossible: {obstacle.message}"
        elif exact:
            agreeing.append((use, exact))
        else:
            dissenting.append(use)

    if meaning and agreeing and len(agreeing) >= _QUORUM * (len(agreeing) + len(dissenting)):
        syllabus.taught[meaning] = agreeing
        reason = f"it disagrees with {len(agreeing)} other examples of '{meaning.wording}'"
        syllabus.left_out |= {use.shown.line: reason for use in dissenting}
        return
    rest = [*dissenting, *(use for use, _ in agreeing)]
    conflict = len(rest) > 1 and sum(bool(infer_meaning([use])) for use in rest) > _QUORUM * len(
        rest
    )
    reason = f"the examples of '{uses[0].wording}' disagree: no one rule makes their moves"
    syllabus.left_out |= {use.shown.line: reason if conflict else _NO_RULE for use in rest}


def _alone(use: Use) -> Sequence[Move]:
    """Its moves, made exact by what it would mean if it were the only example."""
    meaning = infer_meaning([use])
    return (meaning and meaning.snap(setting_of(use), use.shown.moves)) or use.shown.moves
