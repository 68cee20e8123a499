"""The replacements that a parallel corpus made, by lemma and part of speech."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from simplifier.models.manifest import ModelFiles

PARALLEL_FILE = "parallel_pairs.tsv.gz"
NEWSELA_FILE = "newsela_pairs.tsv.gz"

Replacements = Mapping[tuple[str, str], Counter[str]]
"""For a lemma and its part of speech, how often each other lemma replaced it."""


def save_replacements(replacements: Replacements, path: Path) -> None:
    lines = sorted(
        f"{lemma}\t{pos}\t{output}\t{count}\n"
        for (lemma, pos), outputs in replacements.items()
        for output, count in outputs.items()
    )
    path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


def load_replacements(files: ModelFiles) -> Replacements:
    """The shipped replacements, together with Newsela's if it was imported."""
    names = [PARALLEL_FILE, NEWSELA_FILE] if files.has(NEWSELA_FILE) else [PARALLEL_FILE]
    return _read(*map(files.path, names))


@lru_cache(maxsize=2)
def _read(*paths: Path) -> Replacements:
    replacements: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in paths:
        for line in gzip.decompress(path.read_bytes()).decode().splitlines():
            lemma, pos, output, count = line.split("\t")
            replacements[lemma, pos][output] += int(count)
    return dict(replacements)
