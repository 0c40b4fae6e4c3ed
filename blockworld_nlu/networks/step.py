"""The step network: told which mention moves, it reads the command again for that one move."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from blockworld_nlu.grounding.concepts import Descriptions
from blockworld_nlu.networks.inputs import Sentence
from blockworld_nlu.networks.layers import IMPOSSIBLE, drop_channels, one_at, perceptron, rows_at
from blockworld_nlu.networks.source import Words
from blockworld_nlu.networks.terms import ANCHORS, Manner

_FLAGS = 4


class Progress(NamedTuple):
    source: Tensor  # [batch] the block that moves now
    head: Tensor  # [batch] the token that says so
    done: Tensor  # [batch, tokens] 1 at the heads of the steps before


class Anchors(NamedTuple):
    """The blocks that a place may be measured from: the source, then the likeliest references."""

    blocks: Tensor  # [batch, ANCHORS]
    weights: Tensor  # [batch, ANCHORS] the probability that the step mentions it
    states: Tensor  # [batch, ANCHORS, width]


class Step(NamedTuple):
    """Scores are logits."""

    manners: Tensor  # [batch, Manner]
    takes_part: Tensor  # [batch, mentions]
    following: Tensor  # [batch, mentions + 1] the source of the next step, or last, none
    turn_scores: Tensor  # [batch, turns]
    turns: Tensor  # [batch, turns] radians, anticlockwise: 0, pi, then each token's either way
    references: Tensor  # [batch, blocks] how much the step mentions each but the source
    anchors: Anchors
    states: Tensor  # [batch, tokens, width]
    summary: Tensor  # [batch, width]


class StepNetwork(nn.Module):
    def __init__(self, embedding: int, hidden: int, dropout: float) -> None:
        super().__init__()
        width = 2 * hidden
        self._dropout = dropout
        self.narrow = nn.Linear(width, hidden)
        self.flags = nn.Linear(_FLAGS, hidden, bias=False)
        self.reader = nn.LSTM(embedding + hidden, hidden, batch_first=True, bidirectional=True)
        self.of_token = perceptron(width, hidden // 2, 4)
        self.of_step = perceptron(2 * width, hidden, len(Manner) + 3)
        self.sense = nn.Linear(embedding, 2)

    def forward(
        self,
        sentence: Sentence,
        words: Words,
        mentions: Descriptions,
        beliefs: Tensor,
        progress: Progress,
    ) -> Step:
        """`beliefs` is [batch, mentions, blocks]."""
        is_source = one_at(progress.source, beliefs.shape[2])
        of_source = (beliefs @ is_source[..., None])[..., 0]
        current = one_at(progress.head, progress.done.shape[1])
        named = torch.zeros_like(current).scatter(1, mentions.heads, of_source * mentions.live)
        flags = torch.stack([current, progress.done, named.detach(), words.is_head.sigmoid()], -1)
        read = torch.cat([words.embedded, self.narrow(words.states) + self.flags(flags)], dim=-1)
        states = drop_channels(self.reader(read)[0], self._dropout, self.training)

        summary, own = states.amax(dim=1), current[:, None] @ states
        overall = self.of_step(torch.cat([summary, own[:, 0]], dim=-1))
        manners, last, unturned = overall.split([len(Manner), 1, 2], dim=-1)
        by_token = self.of_token(states)
        takes_part, following = rows_at(by_token[..., :2], mentions.heads).unbind(dim=-1)
        taken = (current + progress.done).gather(1, mentions.heads)
        following = following + (mentions.live + 1e-9).log() + IMPOSSIBLE * taken
        # "Clockwise" anywhere has a say, which the angle's own token may then overrule.
        turning = by_token[..., 2:] + self.sense(words.embedded).amax(dim=1, keepdim=True)
        turning = turning.transpose(1, 2) + IMPOSSIBLE * (sentence.angles == 0)[:, None]
        no_turn = torch.zeros_like(last)

        # In "put the red block on the red block", the second is not the one that moves.
        elsewhere = beliefs * (1 - is_source[:, None]) / (1 - of_source).clamp(min=0.2)[..., None]
        part = takes_part.sigmoid() * mentions.live
        references = (part[:, None] @ elsewhere)[:, 0]
        weights, blocks = (references - is_source).topk(ANCHORS - 1)
        shares = part[:, None] * torch.cat(
            [of_source[:, None], rows_at(elsewhere.transpose(1, 2), blocks)], 1
        )
        # A block reads only its own mentions, so that a stray "up" elsewhere cannot sway it.
        total = shares @ rows_at(states, mentions.heads)
        total = torch.cat([total[:, :1] + 0.1 * own, total[:, 1:]], dim=1)
        return Step(
            manners=manners,
            takes_part=takes_part,
            following=torch.cat([following, last], dim=1),
            turn_scores=torch.cat([unturned, turning.flatten(1)], dim=1),
            turns=torch.cat([no_turn, no_turn + torch.pi, sentence.angles, -sentence.angles], 1),
            references=references,
            anchors=Anchors(
                blocks=torch.cat([progress.source[:, None], blocks], dim=1),
                weights=torch.cat([no_turn + 1, weights.clamp(1e-6, 1)], dim=1),
                states=total / (shares.sum(dim=-1, keepdim=True) + 0.02),
            ),
            states=states,
            summary=summary,
        )
