"""The corpora by name."""

import zlib
from pathlib import Path

from blockworld_nlu.errors import DataError, WorldError
from blockworld_nlu.training.corpora.bisk import BiskSet
from blockworld_nlu.training.corpora.treebank import Treebank
from blockworld_nlu.training.example import Example

CORPORA: dict[str, BiskSet | Treebank] = {
    "labelled": BiskSet("", stacking=False, gap=None, noise=0.01),
    "3d": BiskSet("_v2", stacking=True, gap=0.0, noise=0.06),
    "blank": BiskSet("_blank", stacking=True, gap=None, noise=0.15),
    "treebank": Treebank(),
    "treebank-new-scenes": Treebank(new_scenes=True),
}


def has_split(folder: Path, name: str, split: str) -> bool:
    files = CORPORA[name].files(split)
    return bool(files) and all((folder / file).is_file() for file in files)


def read_corpus(folder: Path, name: str, split: str) -> list[Example]:
    """Raises DataError."""
    paths = ", ".join(str(folder / file) for file in CORPORA[name].files(split))
    if not paths:
        raise DataError(f"the {name} corpus has no {split} split")
    try:
        examples = CORPORA[name].read(folder, split)
    except FileNotFoundError as error:
        raise DataError(
            f"{error.filename} is missing: get it with `blockworld data download --data {folder}`"
        ) from error
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, WorldError) as error:
        raise DataError(f"{paths} is damaged: {error!r}") from error
    if not examples:
        raise DataError(f"{paths} holds no {split} commands")
    return examples
