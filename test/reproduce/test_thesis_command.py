"""`blockworld reproduce thesis`, and the pipeline that is timed."""

import json
import math

import pytest
import torch
from corpora import write_corpora

from blockworld_nlu.cli.main import BAD_INPUT, main
from blockworld_nlu.reproduce.thesis import preprocessing
from blockworld_nlu.reproduce.thesis.pipeline import untrained_pipeline
from blockworld_nlu.training.corpora.catalogue import read_corpus


@pytest.fixture
def data(tmp_path):
    return write_corpora(tmp_path / "data")


@pytest.fixture
def reproduce(data, tmp_path, capsys):
    def run(options):
        folders = ["--data", str(data), "--output", str(tmp_path / "runs")]
        return main(["reproduce", "thesis", *folders, *options.split()]), capsys.readouterr()

    yield run
    torch.set_flush_denormal(False)


def test_a_rule_row_as_json(reproduce, tmp_path):
    code, printed = reproduce("--only improved-benchmark --json")
    ((name, report),) = json.loads(printed.out).items()
    assert (code, name) == (0, "improved-benchmark")
    assert (report["test"]["source"], report["test"]["distance"]) == (1, 0)
    assert not (tmp_path / "runs").exists()


def test_tables_set_the_printed_figures_beside_ours(reproduce):
    _, printed = reproduce("--only rules ignore-tokens shipped-model")
    for text in ("table 7.1", "7.3, shipped-model", "table 6.2", "100.0% (96.3%)", "0.00 (1.20)"):
        assert text in printed.out


def test_options_vary_a_row_and_it_learns(reproduce):
    _, printed = reproduce(
        "--only two-layers-source-flags --dev --json --size 8 --epochs 6 --learning-rate 0.02 "
        "--generated 16"
    )
    report = json.loads(printed.out)["two-layers-source-flags"]
    assert "test" not in report
    assert report["dev"]["source"] == 1
    assert report["dev"]["distance"] < 0.8  # the centre is 1.98 away
    assert report["training"]["location"]["epochs"] == 6


def test_options_can_be_for_one_network(reproduce):
    _, printed = reproduce("--only distinct-xy --json --network location --epochs 1 --size 4")
    training = json.loads(printed.out)["distinct-xy"]["training"]
    assert training["location"]["epochs"] == 1 < training["source"]["epochs"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--only rules --data nowhere", "blockworld data download"),
        ("--only distinct-xy --encoding glove", "--vectors FILE"),
        ("--only distinct-xy --encoding glove --vectors nothing.txt", "nothing.txt"),
    ],
)
def test_bad_input_is_named(reproduce, options, cause):
    code, printed = reproduce(options)
    assert code == BAD_INPUT and cause in printed.err


def test_the_timed_pipeline_asks_hunspell_every_time(data, monkeypatch):
    examples, asked = read_corpus(data, "labelled", "train"), []
    monkeypatch.setattr(preprocessing, "suggest", lambda word: asked.append(word) or [])
    read = untrained_pipeline(example.command for example in examples)
    for calls in (1, 2):
        _, position = read("put Adiddas left of BMW", examples[0].world)
        assert all(map(math.isfinite, position))
        assert asked.count("adiddas") == 2 * calls  # once for a missing space, once for the rest
