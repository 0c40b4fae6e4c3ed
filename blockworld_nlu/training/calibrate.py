"""Fitting a model's confidence to how often block and cell are right."""

from collections.abc import Mapping, Sequence

import torch

from blockworld_nlu.decision.interpreter import Interpreter
from blockworld_nlu.networks.model import Model
from blockworld_nlu.networks.stored import Calibration, log_odds
from blockworld_nlu.reasons import Reason
from blockworld_nlu.training.evaluate import score
from blockworld_nlu.training.example import Example

# In the other corpora, a label so often strays from the words that they measure the writers.
_CLEAN_NOISE = 0.01


def calibrate(model: Model, dev: Mapping[str, Sequence[Example]]) -> Calibration:
    """Takes an uncalibrated model."""
    examples = [example for corpus in dev.values() for example in corpus]
    clean = [example for example in examples if example.noise <= _CLEAN_NOISE]
    scores = score(Interpreter(model), clean or examples)
    # There the networks doubt the wording, and not their reading of it.
    scores = [s for s in scores if s.answer.reason is not Reason.AMBIGUOUS_PLACE]
    odds = torch.tensor([log_odds(s.answer.confidence) for s in scores])
    right = torch.tensor([float(s.right_source and s.right_cell) for s in scores])
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.Adam([line], lr=0.05)
    for _ in range(500):
        optimiser.zero_grad()
        error = torch.nn.functional.binary_cross_entropy_with_logits(
            line[0] * odds + line[1], right
        )
        torch.autograd.backward(error)
        optimiser.step()
    return Calibration(*line.tolist())
