"""What a person may want to see of a reading, beyond its moves. It is worked out on request."""

import math
from collections.abc import Container, Iterator, Sequence

import numpy as np

from blockworld_nlu.decision.answer import Explanation, LikelyPlace, Respelling
from blockworld_nlu.decision.plan import Plan
from blockworld_nlu.grounding.matcher import ANGLE, COLOUR, LENGTH, NAME
from blockworld_nlu.grounding.names import key_of
from blockworld_nlu.networks.terms import SAME_PLACE, Manner
from blockworld_nlu.text.quantities import QUANTITY_WORDS
from blockworld_nlu.text.tokens import Token, tokenise
from blockworld_nlu.world.state import World
from blockworld_nlu.world.view import View

_LEAST_PROBABILITY = 0.001


def explain(
    plan: Plan, tokens: Sequence[Token], command: str, world: World, known: Container[str]
) -> Explanation:
    """`known` holds the model's words."""
    respellings = dict.fromkeys(_respellings(tokens, command, world, known))
    return Explanation(tuple(_likely_places(plan)), tuple(respellings))


def _likely_places(plan: Plan) -> Iterator[LikelyPlace]:
    for number, (step, world) in enumerate(plan.steps):
        if step.manners[Manner.SWAP] > 0.5:  # its places are not the networks' choice
            continue
        view, points = View(world), step.place.candidates
        left = np.array(step.place.probabilities, float)
        # Several wordings may give one place, so each takes in the candidates around it.
        while left.any():
            point = points[left.argmax()]
            near = np.hypot(*(points - point).T) < SAME_PLACE
            if (probability := float(left @ near)) >= _LEAST_PROBABILITY:
                yield LikelyPlace(view.to_world(point), probability, number)
            left[near] = 0


def _respellings(
    tokens: Sequence[Token], command: str, world: World, known: Container[str]
) -> Iterator[Respelling]:
    for typed in tokenise(command):
        if not typed.word.isalpha() or typed.word in known or typed.word in QUANTITY_WORDS:
            continue
        read = [t for t in tokens if t.span[0] < typed.span[1] and typed.span[0] < t.span[1]]
        if not read or any(_spells(typed.word, token, world) for token in read):
            continue
        start, end = read[0].span[0], read[-1].span[1]
        words = " ".join(_as_words(token, world) for token in read)
        sure = not any(token.doubt for token in read)
        yield Respelling(command[start:end], (start, end), words, sure)


def _spells(word: str, token: Token, world: World) -> bool:
    """Whether the word is that token as it stands, or is a part of its blocks' names."""
    blocks = [world.blocks[index] for index in token.blocks]
    names = [name for block in blocks for name in (block.name, block.color, *block.aliases)]
    keys = [key_of([piece.word for piece in tokenise(name)]) for name in names]
    absent_colour = token.word == COLOUR and not blocks
    return absent_colour or word in token.word.split() or any(key_of([word]) in k for k in keys)


def _as_words(token: Token, world: World) -> str:
    if token.word in (NAME, COLOUR) and token.blocks:
        block = world.blocks[token.blocks[0]]
        return block.color if token.word == COLOUR and block.color else block.label
    if token.number is None:
        return token.word
    if token.word == LENGTH and token.unit:
        return f"{100 * token.number * token.unit:g} cm"
    if token.word == ANGLE and token.angle_unit:
        return f"{math.degrees(token.number * token.angle_unit):g} degrees"
    return f"{token.number:g}"
