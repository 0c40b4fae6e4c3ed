import hashlib
import random
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from corpora import SIDE, STEP, write_corpora
from worlds import SIZE, Z, named

from blockworld_nlu import Answer, Move, Reason, Status, defaults
from blockworld_nlu.errors import DataError
from blockworld_nlu.grounding.matcher import Matcher
from blockworld_nlu.networks.terms import Intent
from blockworld_nlu.training.augment import vary
from blockworld_nlu.training.categories import Category, categorise
from blockworld_nlu.training.corpora.catalogue import CORPORA, read_corpus
from blockworld_nlu.training.corpora.download import SHA256, download
from blockworld_nlu.training.curriculum import build_vocabulary
from blockworld_nlu.training.evaluate import Score
from blockworld_nlu.training.example import Example

DEV_SET = "bisk/devset.json.gz"
SWAP = (Move("A", (0, 0, Z), 0), Move("B", (0.1, 0, Z), 0), Move("A", (0.6, 0, Z), 0))


@pytest.fixture
def folder(tmp_path):
    return write_corpora(tmp_path / "corpora")


@pytest.fixture
def corpus(folder):
    return read_corpus(folder, "labelled", "train")


@pytest.fixture
def mirror(tmp_path):
    """A server on loopback with a corpus: its address, and the checksum of its dev set."""
    folder = write_corpora(tmp_path / "mirror") / "bisk"
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        checksum = hashlib.sha256((folder / "devset.json.gz").read_bytes()).hexdigest()
        yield {"bisk": f"http://127.0.0.1:{server.server_port}"}, {DEV_SET: checksum}
        server.shutdown()


def test_the_corpus_is_read_into_the_speaker_s_frame(corpus):
    assert len(corpus) == 40
    example = corpus[0]
    assert [block.name for block in example.world.blocks[:3]] == ["Adidas", "BMW", "Burger King"]
    assert example.world.blocks[1].position == (-0.3, -0.2, 0.1)
    assert example.world.resting_z == pytest.approx(0.1)
    assert (example.source, example.target) == (0, pytest.approx((-0.3, -0.2 + STEP, 0.1)))


def test_the_3d_set_stacks(folder):
    example = read_corpus(folder, "3d", "dev")[0]
    assert (example.world.stacking, example.world.step) == (True, SIDE)
    assert example.target == pytest.approx((-0.3, -0.2, example.world.resting_z + SIDE))


def test_the_treebank_s_splits_are_apart_and_dev_has_only_whole_moves(folder):
    train = read_corpus(folder, "treebank", "train")
    dev = read_corpus(folder, "treebank", "dev") + read_corpus(folder, "treebank-new-scenes", "dev")
    assert sum(bool(example.target) for example in train) + len(dev) == 40
    assert {example.command: example.target for example in dev} == {
        "put the pyramid on the blue cube": pytest.approx((-0.075, 0.075, 0.075)),
        "put red in the far right corner": pytest.approx((0.175, -0.175, 0.025)),
    }
    assert {e.intents for e in train if e.command == "lift red"} == {(Intent.INCOMPLETE,)}
    assert {e.world.blocks[e.source].label for e in train + dev} == {"red prism"}


def test_every_corpus_can_be_named_and_downloaded():
    assert tuple(CORPORA) == defaults.CORPORA
    splits = ("train", "dev", "test")
    assert {f for c in CORPORA.values() for split in splits for f in c.files(split)} == set(SHA256)


def test_a_missing_or_damaged_corpus(tmp_path):
    with pytest.raises(DataError, match="blockworld data download"):
        read_corpus(tmp_path, "labelled", "dev")
    path = write_corpora(tmp_path) / DEV_SET
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(DataError, match="damaged"):
        read_corpus(tmp_path, "labelled", "dev")


def test_download_fetches_only_what_is_missing(tmp_path, mirror):
    assert download(tmp_path, *mirror) == [tmp_path / DEV_SET]
    assert len(read_corpus(tmp_path, "labelled", "dev")) == 40
    assert download(tmp_path, *mirror) == []


def test_a_failed_download_leaves_nothing(tmp_path, mirror):
    upstreams, checksums = mirror
    with pytest.raises(DataError, match="checksum"):
        download(tmp_path, upstreams, {DEV_SET: "0" * 64})
    with pytest.raises(DataError, match="404"):
        download(tmp_path, {"bisk": upstreams["bisk"] + "/elsewhere"}, checksums)
    assert not (tmp_path / "bisk").exists()


@pytest.mark.parametrize(
    ("command", "category"),
    [
        ("put 1 left of 2", Category.ONE_DIRECTION),
        ("put 1 above and left of 2", Category.TWO_DIRECTIONS),
        ("slide 1 up and left until it is below 2", Category.MORE_DIRECTIONS),
        ("put 1 next to 2", Category.NO_DIRECTION),
        ("put 1 three spaces left of 2", Category.DISTANCE),
        ("take 1 and put 1 left of 2", Category.REPEATED_BLOCK),
        ("put 1 between 2 and 3", Category.MORE_REFERENCES),
        ("move 1 two block lengths left", Category.NO_REFERENCE),
    ],
)
def test_categories(command, category):
    assert categorise(Example(command, named("1", "2", "3"))) is category


@pytest.mark.parametrize(
    ("proposal", "figures"),
    [
        ((Move("A", (0.6 + 0.54 * SIZE, 0.54 * SIZE, Z), 0),), (True, 0.54 * 2**0.5, True)),
        ((Move("B", (0.6, 0.56 * SIZE, Z), 0),), (False, 0.56, False)),
        ((Move("A", (0.6, 0, Z + SIZE), 0),), (True, 1, False)),
        (SWAP, (True, 0, True)),
        ((), (False, 2.0, False)),  # scored at the table's centre
    ],
)
def test_scores(proposal, figures):
    example = Example("", named("A", "B", gap=None), source=0, target=(0.6, 0.0, Z))
    score = Score.of(example, Answer(Status.REFUSED, Reason.OCCUPIED, "", proposal=proposal))
    assert (score.right_source, score.distance, score.right_cell) == pytest.approx(figures)


def test_mirroring_keeps_words_and_label_together(corpus):
    rng, example = random.Random(0), corpus[0]
    tokens = Matcher(build_vocabulary(corpus).counts).match(example.command, example.world)
    seen = set()
    for _ in range(30):
        varied, words = vary(rng, example, tokens)
        is_left = varied.target[1] > varied.world.blocks[1].position[1]
        seen.add((words[2].word, is_left))
    assert {pair for pair in seen if pair[0]} == {("left", True), ("right", False)}
