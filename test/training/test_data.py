import hashlib
import random
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from corpora import SIDE, STEP, write_corpus
from worlds import SIZE, named

from blockworld_nlu import Answer, Move, Reason, Status
from blockworld_nlu.errors import DataError
from blockworld_nlu.grounding.mentions import Grounder
from blockworld_nlu.networks.inputs import Intent
from blockworld_nlu.training.augment import vary
from blockworld_nlu.training.categories import Category, categorise
from blockworld_nlu.training.corpus import corpus_file, read_corpus
from blockworld_nlu.training.download import download
from blockworld_nlu.training.evaluate import Score
from blockworld_nlu.training.example import Example
from blockworld_nlu.training.lessons import build_vocabulary, prepare
from blockworld_nlu.training.simulator.commands import Simulator


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(write_corpus(tmp_path / "corpus"), "train")


@pytest.fixture
def mirror(tmp_path):
    """A server on loopback with a corpus: its address, and the checksum of its dev set."""
    folder = write_corpus(tmp_path / "mirror") / "bisk"
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        checksum = hashlib.sha256((folder / "devset.json.gz").read_bytes()).hexdigest()
        yield f"http://127.0.0.1:{server.server_port}", {"dev": checksum}
        server.shutdown()


def test_the_corpus_is_read_into_the_speaker_s_frame(corpus):
    assert len(corpus) == 40
    example = corpus[0]
    assert [block.name for block in example.world.blocks[:3]] == ["Adidas", "BMW", "Burger King"]
    assert example.world.blocks[1].position == (-0.3, -0.2, SIDE / 2)
    assert (example.source, example.target) == (0, pytest.approx((-0.3, -0.2 + STEP)))


def test_a_missing_or_damaged_corpus(tmp_path):
    with pytest.raises(DataError, match="blockworld data download"):
        read_corpus(tmp_path, "dev")
    path = corpus_file(write_corpus(tmp_path), "dev")
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(DataError, match="damaged"):
        read_corpus(tmp_path, "dev")


def test_download_fetches_only_what_is_missing(tmp_path, mirror):
    assert download(tmp_path, *mirror) == [corpus_file(tmp_path, "dev")]
    assert len(read_corpus(tmp_path, "dev")) == 40
    assert download(tmp_path, *mirror) == []


def test_a_failed_download_leaves_nothing(tmp_path, mirror):
    url, checksums = mirror
    with pytest.raises(DataError, match="checksum"):
        download(tmp_path, url, {"dev": "0" * 64})
    with pytest.raises(DataError, match="404"):
        download(tmp_path, f"{url}/elsewhere", checksums)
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
        ((Move("A", (0.6 + 0.54 * SIZE, 0.54 * SIZE, 0), 0),), (True, 0.54 * 2**0.5, True)),
        ((Move("B", (0.6, 0.56 * SIZE, 0), 0),), (False, 0.56, False)),
        ((), (False, 2.0, False)),  # scored at the table's centre
    ],
)
def test_scores(proposal, figures):
    example = Example("", named("A", "B", gap=None), source=0, target=(0.6, 0.0))
    score = Score.of(example, Answer(Status.REFUSED, Reason.OCCUPIED, "", proposal=proposal))
    assert (score.right_source, score.distance, score.right_cell) == pytest.approx(figures)


def test_mirroring_keeps_words_and_label_together(corpus):
    rng, example = random.Random(0), corpus[0]
    tokens = Grounder(build_vocabulary(corpus).counts).ground(example.command, example.world)
    seen = set()
    for _ in range(30):
        varied, words = vary(rng, example, tokens)
        is_left = varied.target[1] > varied.world.blocks[1].position[1]
        seen.add((words[2].word, is_left))
    assert {pair for pair in seen if pair[0]} == {("left", True), ("right", False)}


def test_a_simulated_target_is_among_the_candidates(corpus):
    vocabulary = build_vocabulary(corpus)
    grounder = Grounder(vocabulary.counts)
    simulator = Simulator(random.Random(0), ["lock", "sign", "star", "map"], corpus)
    misses = 0
    for _ in range(500):
        example = simulator.move()
        tokens = grounder.ground(example.command, example.world, example.last_moved)
        lesson = prepare(example, tokens, vocabulary)
        error = (lesson.layout.coordinates - lesson.label.target).abs().amin(dim=0).max()
        misses += bool(error > 1e-3 or not lesson.label.source_tokens.any())
    # A block named M after a number reads as metres.
    assert misses <= 2
    assert {simulator.hold().intent for _ in range(200)} == set(Intent) - {Intent.MOVE}
