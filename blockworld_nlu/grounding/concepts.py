"""Concept labeling (Bordes, Usunier, Collobert and Weston): which block does each mention mean?

The words of each mention are read as a soft description, which is tried on the world. Labeling is
order-free: mentions that lean on no other are fixed first, and their blocks then inform the rest.
Every step has gradients, so a before-and-after pair alone can teach it.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.grounding.geometry import FEATURES, NEARNESSES, ORDERS, Geometry
from blockworld_nlu.grounding.meanings import ORDINALS, Belonging, Extreme, Property, Relation
from blockworld_nlu.networks.layers import IMPOSSIBLE, perceptron, rows_at
from blockworld_nlu.networks.source import Words

_TASTE = 32
_PAIR = 64
_GATHERED = 128
_FARTHEST_TOKEN, _FARTHEST_MENTION = 10, 3
# Below this probability, a token is no mention, and a mention leans on no other.
NEGLIGIBLE = 0.03
# Keeps a block that fails a description in the running, as people err.
_SLIP = 1e-4
# In log-odds: too little to overrule a clear command.
_MOST_MOBILITY = 1.25


class Descriptions(NamedTuple):
    """What the words say of each mention, whatever the world. Scores are logits."""

    heads: Tensor  # [batch, mentions] the token of its head word
    live: Tensor  # [batch, mentions] the probability that it is a mention at all
    first_source: Tensor  # [batch, mentions] the log-probability that it moves first
    owners: Tensor  # [batch, mentions, tokens] the probability that a token is part of it
    naming: Tensor  # [batch, mentions, tokens] ... and is a name or colour that its block has
    properties: Tensor  # [batch, mentions, Property]
    extremes: Tensor  # [batch, mentions, Extreme]
    ordinals: Tensor  # [batch, mentions, ORDINALS]
    relations: Tensor  # [batch, mentions, other mention, Relation]
    taste: Tensor  # [batch, mentions, _TASTE + NEARNESSES] all that the above cannot say


class Labels(NamedTuple):
    """[batch, mentions, blocks]"""

    # The probability that the description is true of a block. It may be of none, or of several.
    fit: Tensor
    # The probability that the block is the one meant. It sums to 1.
    belief: Tensor


class ConceptLabeler(nn.Module):
    def __init__(self, width: int, embedding: int) -> None:
        super().__init__()
        self._sizes = [len(Property), len(Extreme), ORDINALS, _TASTE + NEARNESSES, _PAIR, _PAIR]
        self.of_word = nn.Linear(width + embedding, _GATHERED)
        self.describer = perceptron(width + _GATHERED, width, sum(self._sizes))
        self.token_offsets = nn.Embedding(2 * _FARTHEST_TOKEN + 1, _PAIR)
        self.mention_offsets = nn.Embedding(2 * _FARTHEST_MENTION + 1, _PAIR)
        self.relation = nn.Linear(_PAIR, len(Relation))
        self.block = perceptron(FEATURES, 2 * _TASTE, _TASTE)
        self.mobility = perceptron(FEATURES, _TASTE // 2, 1)
        for table in (self.token_offsets, self.mention_offsets):
            nn.init.normal_(table.weight, std=0.3)

    def describe(self, words: Words, heads: Tensor) -> Descriptions:
        """Read the mentions whose head words are the tokens `heads`."""
        owners = _owners(words, heads)
        # Each word of a mention has its say directly: the head word alone learns them slowly.
        said = self.of_word(torch.cat([words.states, words.embedded], dim=-1)).relu()
        whole = torch.cat([rows_at(words.states, heads), owners @ said], dim=-1)
        described = self.describer(whole).split(self._sizes, dim=-1)
        properties, extremes, ordinals, taste, own, other = described
        live = words.is_head.sigmoid()
        order = (live > 0.5).long().cumsum(dim=1).gather(1, heads)
        pairs = (
            own[:, :, None]
            + other[:, None]
            + self.token_offsets(_offsets(heads, _FARTHEST_TOKEN))
            + self.mention_offsets(_offsets(order, _FARTHEST_MENTION))
        )
        first_source = words.first_source + nn.functional.logsigmoid(words.is_head)
        return Descriptions(
            heads=heads,
            live=live.gather(1, heads),
            first_source=first_source.gather(1, heads).log_softmax(dim=-1),
            owners=owners,
            naming=owners * words.is_name.sigmoid()[:, None],
            # Most descriptions say little, and training starts from that.
            properties=properties - 4,
            extremes=extremes,
            ordinals=ordinals,
            relations=self.relation(pairs.relu()),
            taste=taste,
        )

    def label(
        self,
        descriptions: Descriptions,
        matches: Tensor,
        geometry: Geometry,
        rounds: int,
        settled: Tensor | None = None,
    ) -> Labels:
        """`matches` is [batch, tokens, blocks]. `settled` has 1 at each label already fixed."""
        trial = _Trial(descriptions, matches, geometry, self.block(geometry.features))
        labels = trial.run(None)
        if settled is None:
            fixed = torch.zeros_like(descriptions.live, dtype=torch.bool)
        else:
            fixed = settled.any(dim=-1)
            labels = _keep(fixed, Labels(settled, settled), labels)
        leans = leans_on(descriptions)
        informed = fixed | ~leans.any(dim=-1)
        for _ in range(rounds - 1):
            # An exported graph cannot stop early. Further rounds would change nothing.
            if not torch.onnx.is_in_onnx_export() and informed.all():
                break
            fixed = informed
            # In training, a relation must get a gradient however unlikely it is yet.
            relabeled = trial.run(labels)
            labels = relabeled if self.training else _keep(fixed, labels, relabeled)
            informed = fixed | ~(leans & ~fixed[:, None]).any(dim=-1)
        return labels

    def movers(self, chances: Tensor, labels: Labels, geometry: Geometry) -> Tensor:
        """[batch, mentions, blocks] from the words' `chances` that each mention is the source.

        Where the words leave it open, a loose block is likelier to move than one that is built in.
        """
        mobility = (_MOST_MOBILITY * self.mobility(geometry.features).tanh()).exp()
        weighted: Tensor = chances[..., None] * labels.belief * mobility.transpose(1, 2)
        scale = chances.sum(dim=1) / (weighted.sum(dim=(1, 2)) + 1e-12)
        return weighted * scale[:, None, None]


def leans_on(descriptions: Descriptions) -> Tensor:
    """[batch, mentions, other mention] Where none does, one round of labeling is all."""
    return _relations(descriptions).sum(dim=-1) * descriptions.live[..., None] > NEGLIGIBLE


def _relations(descriptions: Descriptions) -> Tensor:
    """The probability of each Relation after NONE."""
    live = descriptions.live.detach()
    others = (1 - torch.eye(live.shape[1], device=live.device)) * live[:, None]
    return descriptions.relations.softmax(dim=-1)[..., 1:] * others[..., None]


class _Trial:
    """A batch of descriptions, tried on their worlds."""

    def __init__(
        self, descriptions: Descriptions, matches: Tensor, geometry: Geometry, blocks: Tensor
    ) -> None:
        self._geometry = geometry
        wanted = descriptions.properties.sigmoid()
        # The colours of "the red and blue tower" are those of any of its blocks.
        of_stack = descriptions.naming * wanted[..., Property.STACK, None]
        demands = torch.cat([descriptions.naming - of_stack, of_stack, wanted], dim=-1)
        in_stack = (matches @ geometry.in_stack).clamp(max=1)
        lacking = 1 - torch.cat([matches, in_stack, geometry.properties], dim=1)
        unmet = (1 - (1 - _SLIP) * demands).log() @ lacking
        self._plain_fit = unmet.exp() * geometry.present[:, None]

        self._relations = _relations(descriptions)
        self._leaning = self._relations.sum(dim=-1)
        self._extremes = descriptions.extremes.softmax(dim=-1)
        self._ordinal = descriptions.ordinals.argmax(dim=-1)[..., None, None]
        taste = descriptions.taste * (wanted[..., Property.PAIR, None] < 0.5)
        taste, self._nearness = torch.split(taste, [_TASTE, NEARNESSES], dim=-1)
        self._taste = taste @ blocks.transpose(1, 2) / 4 + IMPOSSIBLE * (
            1 - geometry.present[:, None]
        )

    def run(self, others: Labels | None) -> Labels:
        """Label every mention, given the labels so far."""
        geometry, fit, taste = self._geometry, self._plain_fit, self._taste
        if others is not None:
            holds = (
                (others.fit @ geometry.relations).clamp(max=1).unflatten(2, (len(Relation) - 1, -1))
            )
            failing = (self._relations.transpose(1, 2) @ (1 - holds)).clamp(max=1 - _SLIP)
            fit = self._best_related(fit * (1 - failing).log().sum(dim=1).exp(), others.belief)
            near = (self._leaning @ others.belief @ geometry.nearnesses).unflatten(
                2, (NEARNESSES, -1)
            )
            same = self._relations[..., Relation.SAME - 1] @ (others.belief + _SLIP).log()
            taste = taste + 3 * (self._nearness[:, :, None] @ near)[:, :, 0] + same

        ranks = (fit.detach() @ geometry.ahead).unflatten(2, (ORDERS, -1))
        outer = _rank(fit, fit.detach() @ geometry.spread)[:, :, None]
        misses = torch.cat([0 * outer, outer, (ranks - self._ordinal).abs()], dim=2)
        fit = fit * (self._extremes[:, :, None] @ _is_zero(misses))[:, :, 0]
        return Labels(fit, ((fit + _SLIP**2).log() + taste).softmax(dim=-1))

    def _best_related(self, fit: Tensor, beliefs: Tensor) -> Tensor:
        """Of the blocks left of B, "the one left of B" is the one that is so most squarely."""
        graded = self._relations[..., Relation.NEXT_TO - 1 :]
        weight = graded.flatten(2).amax(dim=-1, keepdim=True)
        with torch.no_grad():
            chosen = (graded > 0.7 * weight[..., None]).float()
            misfits = (beliefs @ self._geometry.misfits).view(fit.shape[0], -1, fit.shape[2])
            # The two ends compete too, so that a block far off their line is not between them.
            ends = chosen[..., Relation.BETWEEN - Relation.NEXT_TO] @ beliefs
            best = _is_zero(_rank(fit + ends, chosen.flatten(2) @ misfits))
        return fit * (1 - weight * (1 - best))


def _rank(fit: Tensor, misfit: Tensor) -> Tensor:
    """How many of the blocks that fit are clearly better than each."""
    better = (misfit[..., None] - 1 > misfit[..., None, :]).float()
    return (better @ fit.detach()[..., None])[..., 0]


def _is_zero(count: Tensor) -> Tensor:
    return (8 - 16 * count).sigmoid()


def _keep(fixed: Tensor, old: Labels, new: Labels) -> Labels:
    return Labels(*(torch.where(fixed[..., None], *pair) for pair in zip(old, new, strict=True)))


def _offsets(positions: Tensor, farthest: int) -> Tensor:
    return (positions[:, None] - positions[..., None]).clamp(-farthest, farthest) + farthest


def _owners(words: Words, heads: Tensor) -> Tensor:
    """A token belongs to the nearest head word on the side that it leans to."""
    no_head = nn.functional.logsigmoid(-words.is_head.detach().clamp(max=12))
    up_to = no_head.cumsum(dim=1)
    before = up_to - no_head
    ahead = torch.arange(up_to.shape[1], device=heads.device) <= heads[..., None]
    nothing_between = torch.where(
        ahead,
        before.gather(1, heads)[..., None] - before[:, None],
        up_to[:, None] - up_to.gather(1, heads)[..., None],
    ).exp()
    sides = words.belonging.softmax(dim=-1)[:, None]
    leaning = torch.where(ahead, sides[..., Belonging.HERE_OR_NEXT], sides[..., Belonging.PREVIOUS])
    return nothing_between * leaning
