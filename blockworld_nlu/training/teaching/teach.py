"""Teaching a copy of a model, from its syllabus to the folder that holds it."""

import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.model import Model, save_model
from blockworld_nlu.networks.stored import MANIFEST
from blockworld_nlu.training.cases import Verdict
from blockworld_nlu.training.export import export_graphs
from blockworld_nlu.training.teaching.caution import cautious_calibration
from blockworld_nlu.training.teaching.demonstrations import Demonstration
from blockworld_nlu.training.teaching.gloss import gloss
from blockworld_nlu.training.teaching.material import Material
from blockworld_nlu.training.teaching.rehearsal import Rehearsal, keepsakes
from blockworld_nlu.training.teaching.syllabus import Syllabus
from blockworld_nlu.training.teaching.synonyms import find_plain_verbs, find_synonyms
from blockworld_nlu.training.teaching.trials import Examiner, Trial, own_trials
from blockworld_nlu.training.teaching.tuning import tune
from blockworld_nlu.training.teaching.vocabulary import with_words

Report = dict[str, Any]

_LEAST_STEPS, _STEPS_A_WORDING, _MOST_STEPS = 340, 10, 450
_SIMULATED_A_STEP = 6
# Of each kind. Short runs have fewer, so that they stay short.
_MOST_TRIALS = 200


@contextmanager
def new_folder(output: Path) -> Iterator[Path]:
    """A folder that becomes `output` if all goes well. Raises DataError if that holds anything."""
    output = output.expanduser().resolve()
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise DataError(f"{output} exists already, and is never overwritten: choose a new folder")
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".teaching-", dir=output.parent) as scratch:
        yield Path(scratch, "model")
        Path(scratch, "model").rename(output)  # which fails if it was filled meanwhile


def teach(
    old: Interpreter,
    base: Path,
    shown: Sequence[Demonstration],
    syllabus: Syllabus,
    output: Path,
    steps: int | None = None,
    seed: int = 1,
) -> Report:
    """`old` reads with the model in the folder `base`. Raises DataError."""
    if syllabus.left_out and not syllabus.taught:
        raise DataError("none of the examples can teach the model anything: nothing was saved")
    steps = steps or min(_LEAST_STEPS + _STEPS_A_WORDING * len(syllabus.taught), _MOST_STEPS)
    rng, record = random.Random(seed), json.loads((base / MANIFEST).read_bytes())["training"]
    earlier = record.get("teaching", [])
    model, kept = with_words(old.model, syllabus.new_words), []
    if syllabus.taught:
        remembered = [sentence for lesson in earlier for sentence in lesson["sentences"]]
        kept = _train(model, syllabus, remembered, steps, rng)
    model.graphs = export_graphs(model)

    new, examiner = Interpreter(model), Examiner(rng, old, syllabus, min(steps, _MOST_TRIALS))
    model.calibration = cautious_calibration(new, [examiner.taught(), examiner.holds()])
    # Fresh trials, since the calibration was fitted to those.
    own = own_trials(syllabus, shown)
    trials = {
        "examples": own,
        "new_tables": examiner.taught(),
        "others": examiner.ordinary(),
        "holds": examiner.holds(),
    }
    wordings = [f"{meaning.wording}: {gloss(meaning)}" for meaning in syllabus.taught]
    lesson = {"base": old.model.checksum, "seed": seed, "steps": steps, "wordings": wordings}
    save_model(model, output, {**record, "teaching": [*earlier, {**lesson, "sentences": kept}]})
    return {
        "wordings": wordings,
        "new_words": sorted(syllabus.new_words),
        "left_out": dict(sorted(syllabus.left_out.items())),
        "not_learned": {
            each.line: answer.message
            for each, trial in zip(shown, own, strict=True)
            if trial.verdict(answer := trial.answer(new)) is not Verdict.RIGHT
            and each.line not in syllabus.left_out
        },
        "added_caution": old.model.calibration.intercept - model.calibration.intercept,
        "before": {name: _tally(old, each) for name, each in trials.items()},
        "after": {name: _tally(new, each) for name, each in trials.items()},
    }


def _train(
    model: Model, syllabus: Syllabus, remembered: Sequence[str], steps: int, rng: random.Random
) -> list[str]:
    """Returns the sentences by which a later teaching can rehearse this one."""
    material = Material(rng, syllabus, model.vocabulary, _SIMULATED_A_STEP * steps)
    for find in (find_plain_verbs, find_synonyms):
        material.adopt(find(model, syllabus, material))
    rehearsal = Rehearsal(rng, syllabus, material, model.vocabulary.counts, remembered)
    several_moves = any(len(meaning.actions) > 1 for meaning in syllabus.taught)
    tune(model, material, rehearsal, several_moves, steps, seed=rng.getrandbits(32))
    return keepsakes(material, len(syllabus.taught))


def _tally(interpreter: Interpreter, trials: Sequence[Trial]) -> dict[str, int]:
    verdicts = Counter(trial.verdict(trial.answer(interpreter)) for trial in trials)
    return {str(verdict): verdicts[verdict] for verdict in Verdict}
