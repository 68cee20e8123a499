"""How often labels of real text approved of something, by a key that names it."""

import gzip
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from simplifier.models.manifest import ModelFiles

RATES_FILE = "real_text/rates.tsv.gz"
UNSEEN = (0.0, 0)


class Rates:
    """``counts`` gives a key's approvals and its documents. A document has one vote in all."""

    def __init__(self, counts: Mapping[str, tuple[float, int]]) -> None:
        self._counts = counts

    def __contains__(self, key: str) -> bool:
        return key in self._counts

    def features(self, keys: Sequence[Sequence[str]]) -> np.ndarray:
        """For each row of keys: their margins, shrunk towards 0, and then their evidence."""
        found = np.array([[self._counts.get(key, UNSEEN) for key in row] for row in keys])
        good, total = found[..., 0], found[..., 1]
        return np.hstack([(2 * good - total) / (total + 1), np.log1p(total)])

    def save(self, path: Path) -> None:
        rows = (f"{key}\t{good:.3g}\t{total}\n" for key, (good, total) in self._counts.items())
        path.write_bytes(gzip.compress("".join(sorted(rows)).encode(), mtime=0))


def load_rates(files: ModelFiles) -> Rates:
    return _read(files.path(RATES_FILE))


@lru_cache(maxsize=1)
def _read(path: Path) -> Rates:
    rows = (line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().splitlines())
    return Rates({key: (float(good), int(total)) for key, good, total in rows})
