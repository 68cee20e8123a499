"""The running text that word vectors, n-grams and the lexicon's headwords come from."""

import lzma
from collections.abc import Iterator
from pathlib import Path

from simplifier.errors import DataError


def passages(data: Path, pattern: str = "*/*") -> Iterator[str]:
    """Yield each line of the files ``corpus/PATTERN.txt.xz``, in a fixed order."""
    files = sorted((data / "corpus").glob(f"{pattern}.txt.xz"))
    if not files:
        raise DataError(f"No file matches {data / 'corpus' / pattern}.txt.xz. Check --data.")
    for file in files:
        with lzma.open(file, "rt", encoding="utf-8") as lines:
            yield from filter(None, map(str.strip, lines))
