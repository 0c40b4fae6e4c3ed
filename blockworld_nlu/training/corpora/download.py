"""Fetching the corpora from public repositories, at pinned commits."""

import hashlib
import http.client
import urllib.request
from collections.abc import Mapping
from pathlib import Path

from blockworld_nlu.errors import DataError

_HOST = "https://raw.githubusercontent.com"
UPSTREAMS = {
    "bisk": f"{_HOST}/ybisk/GroundedLanguage/753072850d05ffe1669bec8c105b289e00f8bd95/Data",
    "dukes": f"{_HOST}/wmattelaer/Thesis/533021cb11ecc44befccdb1f384f3c0529712034"
    "/train-robots/training_data",
}
SHA256 = {
    "bisk/trainset.json.gz": "d6bbdb48f15c39bde26572338c668b80989b0e446a99b7f4539ef3dde3bd1242",
    "bisk/devset.json.gz": "10472c20b5e05cacc8c2b53d5126178746784c335baa15b894e469445d816799",
    "bisk/testset.json.gz": "631f3ba94092b61c02e45ef55b6590d1b9db32dfa2a6709ce4305e3c59b4a76a",
    "bisk/trainset_blank.json.gz": (
        "c6cb11712306d56e0eb05eae11e7be3aa46bb24532f07e5dc40cf9b79e21f6a9"
    ),
    "bisk/devset_blank.json.gz": (
        "2c7ba54b5b5e01e371daeadeea084e7f48b75ff7f5ebce6c71505113f7051553"
    ),
    "bisk/testset_blank.json.gz": (
        "85ef6b1453a8c49fc20ffc1cc494da3545aefbf314d9082b995b890a6d555443"
    ),
    "bisk/trainset_v2.json.gz": (
        "25d03109dd5596fcd766df161fe37a2e96c5661048bd76bbb442c0b634b1ed5b"
    ),
    "bisk/devset_v2.json.gz": "af084bc3da3ff7e374806c4b110906d223ecd30e717c74d1a4ad3be6e9ca137b",
    "bisk/testset_v2.json.gz": "bf673728e1c2a6a85fa5e1d932a66d2d0934e6b91125bcec4fd55dc804259d8e",
    "dukes/commands.txt": "d6b78ffb70c6032b7185225eeff04261c9fe9624c5ed94bf9250c3c67114e4af",
    "dukes/configuration.txt": "31f260be96ad324ae9b92820237b8a27b0d5b36a4b611387a237d9b197990cdb",
}
_TIMEOUT_SECONDS = 60


def download(
    folder: Path, upstreams: Mapping[str, str] = UPSTREAMS, checksums: Mapping[str, str] = SHA256
) -> list[Path]:
    """Fetch the files that the folder lacks, and return them. No file is ever overwritten."""
    fetched = []
    for name, checksum in checksums.items():
        path = folder / name
        if path.exists():
            continue
        address = f"{upstreams[path.parent.name]}/{path.name}"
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
