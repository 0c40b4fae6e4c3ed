"""Saving a world to the file that it came from, with the comments and the layout that it had."""

import io
import json
import os
import re
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.util import load_yaml_guess_indent

from blockworld_nlu.errors import WorldError
from blockworld_nlu.records import is_json
from blockworld_nlu.world.files import WORLD_FILE, as_plain
from blockworld_nlu.world.state import World

_WIDTH = 10_000


class WorldFile:
    """`saved` is the world that the file held when it was last read or written."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.expanduser(path))
        self.load()

    def load(self) -> World:
        content = WORLD_FILE.content_of(self.path)
        self.saved, self._content = WORLD_FILE.parse(content, self.path), content
        return self.saved

    def save(self, world: World) -> Path | None:
        """If a comment is lost, the old file is kept beside it, and that copy is returned."""
        # Through a symlink, which a rename would replace.
        target, content = self.path.resolve(), self.content_for(world)
        try:
            if target.exists() and WORLD_FILE.content_of(target) != self._content:
                raise WorldError(
                    f"Not saved: {self.path} has changed on disk. "
                    "Download your table to keep it, or reload the file."
                )
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise WorldError(f"Not saved: {self.path} is read-only. Download it instead.")
            comments = re.findall(rb"#.*", self._content)
            lost = any(comment.strip() not in content for comment in comments)
            backup = _back_up(target, self._content) if lost else None
            _replace(target, content)
        except OSError as error:
            raise WorldError(f"Not saved: {self.path}: {error.strerror}.") from error
        self.saved, self._content = world, content
        return backup

    def content_for(self, world: World) -> bytes:
        if world == self.saved:
            return self._content
        if not is_json(self.path):
            with suppress(YAMLError, WorldError, ValueError, LookupError, TypeError):
                edited = _edit(self._content.decode("utf-8-sig"), self.saved, world).encode()
                # Anchors and merges can carry one block's change to another.
                if WORLD_FILE.parse(edited, self.path) == world:
                    return edited
        return dump_world(world, self.path)


def dump_world(world: World, path: Path) -> bytes:
    plain = as_plain(world)
    if is_json(path):
        return f"{json.dumps(plain, indent=2)}\n".encode()
    return yaml.safe_dump(
        plain, encoding="utf-8", sort_keys=False, default_flow_style=None, allow_unicode=True
    )


def _edit(text: str, old: World, new: World) -> str:
    """Only the blocks can change, and only the values that did are written anew."""
    editor = YAML()
    editor.preserve_quotes, editor.width = True, _WIDTH
    _, indent, offset = load_yaml_guess_indent(text)
    editor.indent(sequence=max(indent or 0, (offset or 0) + 2), offset=offset or 0)
    document = editor.load(text)
    items = document["blocks"]
    for index, block in reversed(list(enumerate(old.blocks))):
        if (changed := new.find(block.id)) is None:
            del items[index]
            continue
        before, after = as_plain(block), as_plain(changed)
        for key in before.keys() - after.keys():
            del items[index][key]
        items[index].update({k: _inline(v) for k, v in after.items() if before.get(k) != v})
    items.extend(_inline(as_plain(block)) for block in new.blocks if not old.find(block.id))
    editor.dump(document, output := io.StringIO())
    return output.getvalue().replace("\n", "\r\n") if "\r\n" in text else output.getvalue()


def _inline(value: Any) -> Any:
    if isinstance(value, dict | list):
        value = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
        value.fa.set_flow_style()
    return value


def _back_up(target: Path, content: bytes) -> Path:
    names = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    _replace(backup, content, like=target)
    return backup


def _replace(target: Path, content: bytes, like: Path | None = None) -> None:
    """All at once, so that a crash leaves the old file or the new one."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".saving") as folder:
        with open(draft := Path(folder, "world"), "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(like or target, draft)
        os.replace(draft, target)
