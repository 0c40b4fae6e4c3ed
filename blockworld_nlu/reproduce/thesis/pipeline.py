"""The two networks as one system, and the thesis's whole way from a command to a move."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from blockworld_nlu.reproduce.thesis.network import Network
from blockworld_nlu.reproduce.thesis.preprocessing import Preprocessor
from blockworld_nlu.reproduce.thesis.problem import Guess, Problem
from blockworld_nlu.reproduce.thesis.rows import BEST
from blockworld_nlu.world.state import Position, World


def flag_sources(source: Network, problems: Sequence[Problem]) -> list[Problem]:
    slots = source.predict(problems).argmax(dim=1).tolist()
    return [replace(problem, flagged=slot) for problem, slot in zip(problems, slots, strict=True)]


@dataclass(frozen=True)
class Networks:
    """A `System`."""

    source: Network
    location: Network

    def __call__(self, problems: Sequence[Problem]) -> list[Guess]:
        flagged = flag_sources(self.source, problems)
        places = self.location.predict(flagged).double().numpy()
        return [Guess(p.flagged or 0, place) for p, place in zip(flagged, places, strict=True)]


def untrained_pipeline(
    training: Iterable[str],
) -> Callable[[str, World], tuple[str | None, Position]]:
    """For timing: Hunspell with no cache, then the best networks, with random weights.

    The commands in `training` give the word counts. Each misspelt word among them takes up to
    0.1 s to prepare. The callable raises WorldError for a world of over 20 blocks.
    """
    preprocess = Preprocessor(BEST.preprocessing, training, remember=False)
    limit = BEST.preprocessing.unknown_below
    vocabulary = [word for word, count in preprocess.corrected_counts.items() if count >= limit]
    networks = Networks(*(Network(d, vocabulary).eval() for d in (BEST.source, BEST.location)))

    def read(command: str, world: World) -> tuple[str | None, Position]:
        (guess,) = networks([Problem.of(preprocess(command), world)])
        return guess.in_world(world)

    return read
