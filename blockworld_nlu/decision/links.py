"""Which words were taken for which block."""

from collections.abc import Sequence

from blockworld_nlu.decision.answer import Link, Role
from blockworld_nlu.decision.plan import Plan
from blockworld_nlu.grounding.mentions import Mention
from blockworld_nlu.text.tokens import Token


def span_of(mention: Mention, tokens: Sequence[Token]) -> tuple[int, int]:
    first, last = mention.tokens
    return tokens[first].span[0], tokens[min(last, len(tokens) - 1)].span[1]


def links_of(plan: Plan, tokens: Sequence[Token], command: str) -> tuple[Link, ...]:
    links = []
    for number, (step, world) in enumerate(plan.steps):
        for mention in sorted(step.mentions, key=lambda mention: mention.tokens):
            role = Role.SOURCE if mention.block == step.source else Role.REFERENCE
            start, end = span_of(mention, tokens)
            role = role if mention.in_step else Role.LANDMARK
            blocks = mention.fitting[:2] if mention.is_pair else [mention.block]
            ids: list[str | None] = [world.blocks[block].id for block in blocks if mention.fitting]
            for block_id in ids or [None]:
                links.append(Link(command[start:end], (start, end), block_id, role, number))
    return tuple(links)
