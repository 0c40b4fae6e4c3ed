import json
import os
from dataclasses import replace

import pytest

from blockworld_nlu import WorldError, load_world
from blockworld_nlu.console.world_file import WorldFile
from blockworld_nlu.world.files import as_plain


def renamed(world, name):
    return replace(world, blocks=(replace(world.blocks[0], name=name), *world.blocks[1:]))


def test_a_save_changes_only_what_was_edited(console, world_path):
    before = world_path.read_text()
    console.ask("change", id="b3", changes={"color": "blue"})
    console.ask("command", command="put Shell on BMW")
    console.ask("save")
    expected = before.replace("red\n    p", "blue\n    p").replace(
        "0.55, -0.05, 0.025", "0.4, 0.1, 0.075"
    )
    assert world_path.read_text() == expected
    assert os.listdir(world_path.parent) == [world_path.name]
    assert not console.board()["file"]["edited"]


@pytest.mark.parametrize("name", ["no", "007", "null", "~", "a: b # c", "Zürich 🧱", "<<", ""])
@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_any_name_survives(world_path, name, suffix):
    path = world_path.with_suffix(suffix)
    if suffix == ".json":
        path.write_text(json.dumps(as_plain(load_world(world_path))))
    file = WorldFile(path)
    world = renamed(file.saved, name)
    assert file.save(world) is None and load_world(path) == world


def test_an_edit_on_disk_is_never_overwritten(console, world_path):
    console.ask("add")
    world_path.write_text(theirs := world_path.read_text() + "# Mind the cable\n")
    assert "changed on disk" in console.refusal("save")
    assert world_path.read_text() == theirs
    console.ask("reload")
    added = console.ask("add")["id"]
    console.ask("save")
    assert load_world(world_path).find(added) and "Mind the cable" in world_path.read_text()


def test_a_lost_comment_is_kept_in_a_copy(console, world_path):
    before, older = world_path.read_text(), world_path.with_name("bench.yaml.1.bak")
    older.write_text("older")
    console.ask("remove", id="b1")
    assert "bench.yaml.2.bak" in console.ask("save")["message"]
    assert world_path.with_name("bench.yaml.2.bak").read_text() == before
    assert older.read_text() == "older" and not load_world(world_path).find("b1")


def test_an_anchor_does_not_carry_a_change_to_another_block(world_path):
    text = world_path.read_text().replace("- {id: b1", "- &first {id: b1")
    world_path.write_text(text.replace("{id: b2, name: Shell,", "{<<: *first, id: b2,"))
    file = WorldFile(world_path)
    file.save(renamed(file.saved, "Audi"))
    assert [block.name for block in load_world(world_path).blocks[:2]] == ["Audi", "BMW"]


def test_a_link_and_its_file_s_mode_stay(world_path):
    (link := world_path.with_name("link.yaml")).symlink_to(world_path)
    world_path.chmod(0o640)
    file = WorldFile(link)
    file.save(renamed(file.saved, "Audi"))
    assert link.is_symlink() and world_path.stat().st_mode & 0o777 == 0o640
    assert "Audi" in world_path.read_text()


def test_a_failed_write_leaves_the_file(world_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before, file = world_path.read_bytes(), WorldFile(world_path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WorldError, match="No space"):
        file.save(renamed(file.saved, "Audi"))
    assert world_path.read_bytes() == before and os.listdir(world_path.parent) == [world_path.name]
