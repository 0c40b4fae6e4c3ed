"""Results and stories as text."""

from collections.abc import Mapping, Sequence

from blockworld_nlu.reproduce.concepts.experiment import STORY_LENGTH
from blockworld_nlu.reproduce.concepts.rows import ROWS
from blockworld_nlu.reproduce.concepts.story import Step
from blockworld_nlu.reproduce.concepts.world import World

_DATA = (
    "{training_sentences} training sentences, and {sentences} for {split}, of which "
    "{ambiguous:.1%} are ambiguous and {one_reading:.1%} have one reading in their world."
)
_STORIES = (
    "{stories} stories of {length} sentences: {right_events:.2%} of the events are read right, "
    "and {right_last_world:.1%} of the stories end in the right world."
)


def results_as_text(split: str, results: Mapping[str, Mapping[str, float]]) -> str:
    lines = [_DATA.format(split=split, **results["data"])]
    if names := [name for name in results if name in ROWS]:
        head = ("train", split, "unambiguous", "as a bag", "slides train", "slides test")
        lines += ["", _line("sentences with a wrong tag", head)]
    for name in names:
        ours = [f"{share:.2%}" for share in results[name].values()]
        printed = [f"{percent:.2f}%" for percent in ROWS[name].printed or ()]
        lines.append(_line(name, ours + printed))
    if "stories" in results:
        lines += ["", _STORIES.format(length=STORY_LENGTH, **results["stories"])]
    return "\n".join(lines)


def story_as_text(world: World, steps: Sequence[Step]) -> str:
    lines = []
    for step in steps:
        lines.append(" ".join(step.words))
        if step.event is None:
            lines.append(f"  not followed: {' '.join(step.concepts)} is no possible event")
        else:
            roles = (f"{role}={name}" for role, name in step.event.items() if role != "verb")
            lines.append(f"  {step.event['verb']}({', '.join(roles)})")
        for relation, now in vars(step.world).items():
            before = getattr(world, relation)
            changed = sorted(name for name in now | before if now.get(name) != before.get(name))
            lines += [f"  {relation}({name}) = {now.get(name, 'nothing')}" for name in changed]
        world = step.world
    return "\n".join(lines)


def _line(name: str, cells: Sequence[str]) -> str:
    return f"{name:26}" + "".join(f"{cell:>13}" for cell in cells)
