"""Fetching the corpus from its authors' repository, at a pinned commit."""

import hashlib
import http.client
import urllib.request
from collections.abc import Mapping
from pathlib import Path

from blockworld_nlu.errors import DataError
from blockworld_nlu.training.corpus import corpus_file

UPSTREAM = (
    "https://raw.githubusercontent.com/ybisk/GroundedLanguage/"
    "753072850d05ffe1669bec8c105b289e00f8bd95/Data"
)
SHA256 = {
    "train": "d6bbdb48f15c39bde26572338c668b80989b0e446a99b7f4539ef3dde3bd1242",
    "dev": "10472c20b5e05cacc8c2b53d5126178746784c335baa15b894e469445d816799",
    "test": "631f3ba94092b61c02e45ef55b6590d1b9db32dfa2a6709ce4305e3c59b4a76a",
}
_TIMEOUT_SECONDS = 60


def download(
    folder: Path, url: str = UPSTREAM, checksums: Mapping[str, str] = SHA256
) -> list[Path]:
    """Fetch the files that the folder lacks, and return them. No file is ever overwritten."""
    fetched = []
    for split, checksum in checksums.items():
        path = corpus_file(folder, split)
        if path.exists():
            continue
        address = f"{url}/{path.name}"
        try:
            with urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response:
                content = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise DataError(f"cannot download {address}: {error}") from error
        if hashlib.sha256(content).hexdigest() != checksum:
            raise DataError(f"{address} does not match its pinned checksum")
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(content)
        partial.replace(path)
        fetched.append(path)
    return fetched
