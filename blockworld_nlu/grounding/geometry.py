"""Which blocks have each property, relation and rank. Plain geometry: nothing here is learned."""

from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from blockworld_nlu.grounding.meanings import Extreme, Property

FEATURES, NEARNESSES = 45, 17
ORDERS = len(Extreme) - Extreme.LEFT
# Places closer than this, in steps, tie for "leftmost" or "nearest".
_TIE = 0.25
# Left, right, south and north, and then the corners, in the order of Extreme.
_HEADINGS = torch.tensor(
    [[-1.0, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]],
)
_UNIT_HEADINGS = _HEADINGS / _HEADINGS.norm(dim=1, keepdim=True)


class Scene(NamedTuple):
    """A world as tensors. Points are those of a View."""

    places: Tensor  # [blocks, 2]
    # [blocks, 4] its level above the table, and whether it is present (not padding), a prism,
    # and the block last moved
    facts: Tensor
    reach: Tensor  # [2]


class Survey(NamedTuple):
    """As much of a Geometry as the location network reads."""

    places: Tensor
    reach: Tensor
    present: Tensor
    height: Tensor
    features: Tensor


class Geometry:
    """Of a batch of scenes.

    Tables of pairs are [batch, other block, kinds * block], so that one matrix product with a set
    of other blocks gives every kind at once.
    """

    def __init__(self, scene: Scene) -> None:
        self.places, self.reach = scene.places, scene.reach
        self.level, self.present, self._prism, self._last_moved = scene.facts.unbind(dim=-1)
        self._headings = _HEADINGS.to(self.places.device)
        self._progress = _UNIT_HEADINGS.to(self.places.device) @ self.places.transpose(1, 2)
        self._offsets = self._progress[:, None] - self._progress.transpose(1, 2)[..., None]
        self._apart_across, self._apart_along = self._offsets[:, :, 1:4:2].abs().unbind(dim=2)
        self._distance = (self._apart_across**2 + self._apart_along**2).sqrt()
        self._rise = self.level[:, None] - self.level[..., None]
        apart = torch.maximum(self._apart_across, self._apart_along)
        self.in_stack = (apart < 0.5) * self.present[..., None]
        self._on = (apart < 0.8) * ((self._rise - 1).abs() < 0.5) * self.present[..., None]
        self.height = self.in_stack.sum(dim=1).clamp(min=1)
        # How far each block is from the left, right, south and north edges.
        self._inset = self.reach[:, [0, 0, 1, 1], None] - self._progress[:, :4]

    @cached_property
    def properties(self) -> Tensor:
        """[batch, Property, block]"""
        top = (self._on * self.present[:, None]).sum(dim=2) == 0
        stacked = self.height > 1
        at_edge = self._inset < (self.reach.amin(dim=1) / 3).clamp(min=0.6)[:, None, None]
        edges = at_edge.float().sum(dim=1)
        prism, last_moved = self._prism > 0, self._last_moved > 0
        kinds = (top & stacked, ~prism, prism, top, self.level < 0.5, stacked, ~stacked)
        others = (edges > 1, edges > 0, last_moved, ~last_moved, edges >= 0)
        return torch.unflatten(torch.cat([*kinds, *others], dim=1).float(), 1, (len(Property), -1))

    @cached_property
    def relations(self) -> Tensor:
        """Whether each Relation after NONE holds."""
        same = torch.eye(self.level.shape[1], device=self.level.device) + 0 * self._on  # batched
        other, elsewhere = 1 - same, 1 - self.in_stack
        kinds = (
            *(same, other, self._on, self._on.transpose(1, 2), self.in_stack),
            elsewhere * (self._apart_along < 0.5),
            elsewhere * (self._apart_across < 0.5),
            elsewhere * (self._distance < 2.5),
            *(other, other, other),
        )
        return torch.cat([*kinds, (self._offsets[:, :, :4] > 0.5).flatten(2)], dim=2)

    @cached_property
    def misfits(self) -> Tensor:
        """How badly each Relation from NEXT_TO on fits. A difference of 1 is a clear one."""
        distance = self._distance
        aside = torch.cat([self._apart_along] * 2 + [self._apart_across] * 2, dim=2)
        detour = (self._offsets[:, :, :4].flatten(2) + 2.5 * aside).clamp(min=0.5).log2() * 1.25
        kinds = (
            2 * distance.clamp(min=0.5).log2(),
            distance / _TIE,
            -distance / _TIE,
            2 * distance,
        )
        return torch.cat([*kinds, detour], dim=2)

    @cached_property
    def spread(self) -> Tensor:
        """[batch, block, block] distances in space, as misfits."""
        return torch.sqrt(self._distance**2 + self._rise**2) / _TIE

    @cached_property
    def _keys(self) -> Tensor:
        """[batch, Extreme from LEFT on, block], least first. A difference of 1 is a clear one."""
        corners = self._headings[4:] * self.reach[:, None]
        to_corner = (self.places[:, None] - corners[:, :, None]).norm(dim=-1)
        flat = (self.places.norm(dim=-1), to_corner.amin(dim=1), self._inset.amin(dim=1))
        upright = torch.stack([-self.level, self.level, -self.height, self.height], dim=1)
        on_table = torch.cat([self._inset, to_corner, torch.stack(flat, dim=1)], dim=1)
        return torch.cat([on_table / _TIE, 2 * upright], dim=1)

    @cached_property
    def ahead(self) -> Tensor:
        """Whether the other block comes clearly first, for each Extreme from LEFT on."""
        return (self._keys[:, None] - 1 > self._keys.transpose(1, 2)[..., None]).flatten(2).float()

    @cached_property
    def nearnesses(self) -> Tensor:
        """NEARNESSES soft relations, for descriptions that are only roughly true."""
        distance = self._distance[:, :, None]
        bearing = (self._offsets / (distance + 0.3)).clamp(min=0).square().square()
        near, close = (-distance / 4).exp(), (-distance).exp()
        vertical = torch.stack([self._on, self._on.transpose(1, 2), self.in_stack], dim=2)
        kinds = (bearing * near, bearing[:, :, :4] * close * 3, near, close, vertical)
        return torch.cat(kinds, dim=2).flatten(2)

    @cached_property
    def features(self) -> Tensor:
        """[batch, block, FEATURES] where a block stands, on the table and among the rest."""
        share = (self.present / self.height)[:, None]
        ranks = (share @ self.ahead).flatten(1).unflatten(1, (ORDERS, -1))
        crowding = (share @ self.nearnesses).flatten(1).unflatten(1, (NEARNESSES, -1))[:, 8:14]
        behind = self._keys - (self._keys + 1e4 * (1 - self.present[:, None])).amin(2, keepdim=True)
        kinds = (
            2 * self.places.transpose(1, 2) / self.reach.clamp(min=0.5)[..., None],
            (-ranks[:, :13] / 1.5).exp() * 2,
            ranks[:, :4] / share.sum(dim=2, keepdim=True).clamp(min=1) * 2,
            (-behind[:, :9] * (_TIE / 2)).exp() * 2,
            crowding.log1p(),
            self.properties[:, :9],
            torch.stack([self.level, self.height], dim=1).clamp(-1, 5) / 2,
        )
        return torch.cat(kinds, dim=1).transpose(1, 2).clamp(-4, 4)
