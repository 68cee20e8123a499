"""Which model was shipped. This loads none, so the web process may ask."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from simplifier import lexicon
from simplifier.models.manifest import BUNDLED, MANIFEST

LEXICON = Path(lexicon.__file__).parent
NOT_DATA = ("", ".py", ".pyc", ".md")


@cache
def shipped_fingerprint() -> str:
    """Changes with the release, with any bundled file, and with any word list."""
    digest = hashlib.sha256(version("simplifier").encode())
    lists = sorted(path for path in LEXICON.rglob("*.*") if path.suffix not in NOT_DATA)
    for file in (BUNDLED / MANIFEST, *lists):  # The manifest has the bundled files' checksums.
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]
