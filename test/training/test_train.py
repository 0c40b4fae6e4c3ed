from dataclasses import replace

import pytest
from corpora import write_corpus

from blockworld_nlu import Interpreter
from blockworld_nlu.errors import DataError
from blockworld_nlu.networks.model import WEIGHTS, Architecture
from blockworld_nlu.training import train as training
from blockworld_nlu.training.corpus import read_corpus
from blockworld_nlu.training.evaluate import Figures, score
from blockworld_nlu.training.train import Recipe, train

RECIPE = Recipe(epochs=4, batch_size=8, learning_rate=0.01, architecture=Architecture(16, 16))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return read_corpus(write_corpus(tmp_path_factory.mktemp("corpus")), "train")


@pytest.fixture(scope="module")
def trained(tmp_path_factory, corpus):
    folder = tmp_path_factory.mktemp("model")
    train(corpus, corpus, folder, RECIPE, "cpu")
    return folder


def test_training_learns(trained, corpus):
    figures = Figures.of(score(Interpreter(trained), corpus))
    assert (figures.source, figures.right_cell) == (1, 1)


def test_a_model_is_never_overwritten(trained, corpus):
    with pytest.raises(DataError, match="already holds a model"):
        train(corpus, corpus, trained, RECIPE, "cpu")


def test_a_resumed_run_ends_with_the_same_weights(trained, corpus, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(training, "score", interrupt)  # called after each epoch's checkpoint
        for _ in range(2):
            with pytest.raises(KeyboardInterrupt):
                train(corpus, corpus, tmp_path, RECIPE, "cpu")
    with pytest.raises(DataError, match="other settings"):
        train(corpus, corpus, tmp_path, replace(RECIPE, seed=2), "cpu")

    epochs = []
    real_epoch = training.Curriculum.epoch
    monkeypatch.setattr(training.Curriculum, "epoch", lambda *a: epochs.append(1) or real_epoch(*a))
    train(corpus, corpus, tmp_path, RECIPE, "cpu")
    assert len(epochs) == RECIPE.epochs - 2
    assert (tmp_path / WEIGHTS).read_bytes() == (trained / WEIGHTS).read_bytes()
