"""An example as tensors: the networks' inputs, and every label that it has."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from torch import Tensor

from blockworld_nlu.grounding.geometry import Scene
from blockworld_nlu.grounding.matcher import COLOUR, NAME
from blockworld_nlu.grounding.meanings import Belonging, Property
from blockworld_nlu.networks.encoding import Vocabulary
from blockworld_nlu.networks.inputs import Sentence, encode_scene, encode_sentence, integers, reals
from blockworld_nlu.networks.terms import Intent, Manner
from blockworld_nlu.text.tokens import Token
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.simulator.markup import Annotation
from blockworld_nlu.world.view import View

UNLABELLED = -1
# The columns of Label.tokens.
HEAD, NAMING, ASIDE, BELONGING, TAKES_PART, DONE = range(6)
# OTHER_BLOCK is BLOCK again, unless the mention is of a pair.
BLOCK, OTHER_BLOCK, EXTREME, ORDINAL, PROPERTIES = range(6, 11)

BLOCK_NOUNS = frozenset("block cube box brick prism pyramid tetrahedron tower stack".split())
_OTHER_HEADS = frozenset(
    "it its that this one ones top bottom base blocks cubes boxes bricks piece square tile pile "
    "column pillar row line pair group cluster structure building parallelipiped triangle slab "
    "towers stacks".split()
)
_NEVER_NAMES = frozenset("the of to left right top bottom middle center corner".split())
_LENGTHS = frozenset("length lengths space spaces width widths 's tower stack".split())


class Label(NamedTuple):
    """UNLABELLED stands for what is not known, and pads."""

    intents: Tensor  # [Intent] 1 for each that is right
    # [5] the source block, the token that says so, that of the next step (the number of tokens
    # for none), that of the first step, and 1 if the source has no name
    step: Tensor
    manners: Tensor  # [Manner]
    # [6] the target as a point of the view, the turn, whether each of those is known, the noise
    outcome: Tensor
    tokens: Tensor  # [tokens, columns]
    relations: Tensor  # [tokens, tokens] between head words


class Lesson(NamedTuple):
    sentence: Sentence
    scene: Scene
    label: Label


def prepare(example: Example, tokens: Sequence[Token], vocabulary: Vocabulary) -> Lesson | None:
    """None if the tokens do not bear out the example's marks, as when two numbers run together."""
    columns = np.full((len(tokens) + 1, PROPERTIES + len(Property)), UNLABELLED)
    relations = np.full((len(columns), len(columns)), UNLABELLED)
    head = following = first = UNLABELLED
    if notes := example.annotation:
        heads = _label_tokens(notes, tokens, columns, relations)
        if heads is None:
            return None
        if notes.sources:
            sources = [heads[mention] for mention in notes.sources]
            head, following = [*sources, len(columns)][notes.step : notes.step + 2]
            columns[sources[: notes.step], DONE] = 1
            first = sources[0]
    else:
        _label_matches(tokens, columns, named=any(block.name for block in example.world.blocks))
        following = len(columns) if example.target else UNLABELLED

    view, source = View(example.world), example.source
    target = view.from_world(example.target[:2]) if example.target else (0, 0)
    unnamed = source is not None and not example.world.blocks[source].name
    known = example.target is not None, example.turn is not None
    label = Label(
        intents=integers([intent in example.intents for intent in Intent]),
        step=integers([UNLABELLED if source is None else source, head, following, first, unnamed]),
        manners=integers([example.manners.get(manner, UNLABELLED) for manner in Manner]),
        outcome=reals([*target, example.turn or 0, *known, example.noise]),
        tokens=integers(columns),
        relations=integers(relations),
    )
    sentence = encode_sentence(tokens, example.world, vocabulary)
    return Lesson(sentence, encode_scene(view, example.last_moved), label)


def _label_matches(tokens: Sequence[Token], columns: np.ndarray, named: bool) -> None:
    """What is plain of a corpus command without anyone's help. The rest is left to be found."""
    words = [*(token.word for token in tokens), ""]
    for index, token in enumerate(tokens):
        word, after = words[index : index + 2]
        if word in (NAME, COLOUR):
            columns[index, [NAMING, BELONGING]] = 1, Belonging.HERE_OR_NEXT
        elif word and not token.blocks and word in BLOCK_NOUNS | _NEVER_NAMES:
            columns[index, NAMING] = 0
        if token.number is not None:
            columns[index, ASIDE] = 0

        before = words[max(index - 3, 0) : index]
        if word == NAME:
            columns[index, HEAD] = 1
        elif word in BLOCK_NOUNS and after not in _LENGTHS:
            if not named and {"the", COLOUR} & {*before}:
                columns[index, HEAD] = 1
        elif word == COLOUR:
            columns[index, HEAD] = 0 if after in BLOCK_NOUNS else UNLABELLED
        elif word and not (token.blocks or token.doubt or word in _OTHER_HEADS):
            columns[index, HEAD] = 0


def _label_tokens(
    notes: Annotation, tokens: Sequence[Token], columns: np.ndarray, relations: np.ndarray
) -> list[int] | None:
    """Returns the token of each mention's head word."""
    heads = []
    for mention in notes.mentions:
        found = [i for i, token in enumerate(tokens) if mention.head in range(*token.span)]
        if not found or found[-1] in heads:
            return None
        heads.append(found[-1])
    columns[:-1, HEAD] = 0
    columns[heads, HEAD] = 1
    ordered = sorted(heads)
    for index, token in enumerate(tokens):
        last = token.span[1] - 1
        owner, belonging = notes.owners[last], Belonging.NONE
        if owner is not None:
            head = heads[owner]
            if not any(min(index, head) < other < max(index, head) for other in ordered):
                belonging = Belonging.HERE_OR_NEXT if index <= head else Belonging.PREVIOUS
        columns[index, [NAMING, ASIDE, BELONGING]] = (
            notes.names[last],
            notes.asides[last],
            belonging,
        )
    for mention, head in zip(notes.mentions, heads, strict=True):
        if mention.block is not None:
            if columns[head, NAMING] and mention.block not in (
                tokens[head].blocks or [mention.block]
            ):
                return None
            columns[head, [BLOCK, OTHER_BLOCK]] = mention.block
        if mention.other_block is not None:
            columns[head, OTHER_BLOCK] = mention.other_block
        if notes.sources:
            columns[head, TAKES_PART] = notes.step in mention.steps
        columns[head, EXTREME:PROPERTIES] = mention.extreme, mention.ordinal
        columns[head, PROPERTIES:] = [kind in mention.properties for kind in Property]
        relations[head, heads] = [mention.relations.get(other, 0) for other in range(len(heads))]
    return heads


def in_batches(rng: random.Random, lessons: list[Lesson], size: int) -> list[list[Lesson]]:
    """Of like length and like number of blocks, so that little is padding."""

    def likeness(lesson: Lesson) -> tuple[int, float]:
        blocks = len(lesson.scene.places)
        crowding = (blocks > 20) + (blocks > 40) + (blocks > 80)
        return crowding, len(lesson.sentence.words) + 1.5 * rng.random()

    ordered = sorted(lessons, key=likeness)
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches
