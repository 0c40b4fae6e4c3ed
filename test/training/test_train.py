from dataclasses import replace

import pytest
import torch
from corpora import write_corpora
from torch.multiprocessing import ProcessRaisedException

from blockworld_nlu import Interpreter
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.stored import WEIGHTS, Architecture
from blockworld_nlu.training import train as training
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.training.recipe import Recipe
from blockworld_nlu.training.train import train

RECIPE = Recipe(
    epochs=6,
    passes={"labelled": 3},
    moves=0.3,
    batch_size=8,
    learning_rate=0.01,
    architecture=Architecture(16, 16),
)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = write_corpora(tmp_path_factory.mktemp("corpus"))
    return {"labelled": read_corpus(folder, "labelled", "train")}


@pytest.fixture(scope="module")
def trained(tmp_path_factory, corpus):
    folder = tmp_path_factory.mktemp("model")
    train(corpus, corpus, folder, RECIPE, "cpu")
    return folder


def test_training_learns(trained, corpus):
    figures = Figures.of(score(Interpreter(trained), corpus["labelled"]))
    assert (figures.source, figures.right_cell) == (1, 1)


def test_a_model_is_never_overwritten(trained, corpus):
    with pytest.raises(DataError, match="already holds a model"):
        train(corpus, corpus, trained, RECIPE, "cpu")


def test_a_resumed_run_ends_with_the_same_weights(trained, corpus, tmp_path, monkeypatch):
    def fail(*_):
        raise RuntimeError("power cut")

    with monkeypatch.context() as patch:
        patch.setattr(training, "score", fail)  # called after each epoch's checkpoint
        for epoch in (1, 2):
            with pytest.raises(ProcessRaisedException, match="power cut"):
                train(corpus, corpus, tmp_path, RECIPE, "cpu")
            assert torch.load(tmp_path / "checkpoint.pt")["epoch"] == epoch
    with pytest.raises(DataError, match="other settings"):
        train(corpus, corpus, tmp_path, replace(RECIPE, seed=2), "cpu")

    train(corpus, corpus, tmp_path, RECIPE, "cpu")
    assert (tmp_path / WEIGHTS).read_bytes() == (trained / WEIGHTS).read_bytes()
