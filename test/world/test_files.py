import json

import pytest
import yaml

from blockworld_nlu import Area, Block, Table, World, WorldError, load_world, parse_world

TEXT = """\
block_size: 0.05
keep_out: [{x: [0.2, 0.3], y: [-0.3, -0.2]}]
max_stack: 6
stacking: false
table: {x: [0.2, 0.8], y: [-0.3, 0.3], z: 0}
blocks:
  - {id: b1, name: Malmö, position: [0.4, 0.1, 0.025]}
  - {id: b2, aliases: [the heavy one], color: red, shape: prism, position: [0.5, 0, 0.025], yaw: 1}
"""
WORLD = World(
    0.05,
    Table((0.2, 0.8), (-0.3, 0.3), 0.0),
    (
        Block("b1", (0.4, 0.1, 0.025), "Malmö"),
        Block("b2", (0.5, 0.0, 0.025), "", ("the heavy one",), "red", "prism", 1.0),
    ),
    stacking=False,
    max_stack=6,
    keep_out=(Area((0.2, 0.3), (-0.3, -0.2)),),
)


def load(tmp_path, content, name="world.yaml"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_world(path)


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("0.05", "5e-2").replace("false", "No").replace("prism", "Prism"),
        TEXT + "gap:\nspeaker_yaw: null\n",
    ],
)
def test_yaml_as_people_save_it(tmp_path, content):
    assert load(tmp_path, content) == WORLD


def test_json_with_tabs_and_a_bom(tmp_path):
    content = json.dumps(yaml.safe_load(TEXT), indent="\t").encode("utf-8-sig")
    assert load(tmp_path, content, "world.json") == WORLD


@pytest.mark.parametrize("name", ["7", "007", "no", "1.10", "2027-01-02", "12:30"])
def test_a_name_is_what_it_looks_like(tmp_path, name):
    assert load(tmp_path, TEXT.replace("Malmö", name)).blocks[0].name == name


@pytest.mark.parametrize("z", [25, 0.775])
def test_blocks_far_from_the_table_s_top(z):
    blocks = [{"id": n, "position": [0.4, 0.1 * n, z]} for n in (1, 2)]
    world = {"block_size": 0.05, "table": {"x": [0, 1], "y": [0, 1]}, "blocks": blocks}
    with pytest.raises(WorldError, match=r"is table\.z right"):
        parse_world(world)
    assert parse_world({**world, "blocks": blocks[:1]}).blocks


def test_the_default_gap():
    assert WORLD.step == pytest.approx(0.05 * 1.0936)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("block_size", "blocksize", "did you mean 'block_size'"),
        ("color", "colour", r"blocks\[1\].*did you mean 'color'"),
        ("block_size: 0.05\n", "", "lacks 'block_size'"),
        ("0.05", "0", "block_size must be at least"),
        ("0.05", "50", "both in metres"),
        ("0.05", "5 cm", "block_size must be a number, not '5 cm'"),
        ("0.4, 0.1, 0.025", "0.4, 0.1", r"blocks\[0\].position must be a list of 3"),
        ("0.4, 0.1", "nan, 0.1", "'b1': position and yaw must be finite"),
        ("id: b2", "id: b1", "2 blocks have the id 'b1'"),
        ("prism", "ball", "cube or prism"),
        ("[0.2, 0.8]", "[0.8, 0.2]", "table.x must run from low to high"),
        ("false", "maybe", "true or false"),
        ("max_stack: 6", "max_stack: 2.5", "whole number"),
        ("max_stack: 6", "gap: -1", "gap must be 0 or more"),
        ("max_stack: 6", "block_size: 0.04", "'block_size' is given 2 times"),
        ("blocks:", "blocks: [", "line 7"),
        (TEXT, "", "world must be a mapping"),
        (TEXT, "[" * 5000, "recursion"),
        (TEXT, "#" * 1_000_001, "past the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_broken_file_names_the_cause(tmp_path, old, new, cause):
    with pytest.raises(WorldError, match=f"(?s)world.yaml.*{cause}"):
        load(tmp_path, TEXT.replace(old, new))


def test_a_missing_file(tmp_path):
    with pytest.raises(WorldError, match="No such file"):
        load_world(tmp_path / "none.yaml")


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        ([{"id": 1, "position": [400, 100, 25]}], "positions in metres"),
        ([{"id": i, "position": [0, 0, 0]} for i in range(501)], "limit of 500"),
    ],
)
def test_worlds_past_all_reason(blocks, cause):
    with pytest.raises(WorldError, match=cause):
        parse_world({**yaml.safe_load(TEXT), "blocks": blocks})
