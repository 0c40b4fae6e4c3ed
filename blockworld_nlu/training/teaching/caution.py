"""Calibration after teaching: a model that has come to guess must ask instead."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.stored import Calibration, log_odds
from blockworld_nlu.training.cases import Verdict
from blockworld_nlu.training.teaching.trials import Trial

# Of each kind of trial. The simulator's own commands are misread about this often.
_WRONG_SHARE = 0.02
# In log-odds. Beyond this the model would ask about most ordinary commands.
_MOST_CAUTION = 1.0


def cautious_calibration(taught: Interpreter, kinds: Iterable[Sequence[Trial]]) -> Calibration:
    """The model's own, lowered until few enough of the trials make a wrong move unasked.

    Raises DataError if that would leave a model that is not worth having.
    """
    threshold = taught.min_confidence
    for trials in kinds:
        answers = ((trial, trial.answer(taught)) for trial in trials)
        wrong = [a.confidence for t, a in answers if t.verdict(a) is Verdict.WRONG_MOVE]
        too_many = sorted(wrong, reverse=True)[int(_WRONG_SHARE * len(trials)) :]
        threshold = max([threshold, *(confidence + 1e-4 for confidence in too_many)])
    caution = log_odds(threshold) - log_odds(taught.min_confidence)
    if caution > _MOST_CAUTION:
        raise DataError(
            "the taught model makes wrong moves with confidence, so it was not saved: "
            "teach fewer wordings at a time, or raise --steps"
        )
    calibration = taught.model.calibration
    return replace(calibration, intercept=calibration.intercept - caution)
