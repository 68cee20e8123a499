"""One encoder pass a sentence, which serves its parse and says what could stand in a word's place.

How far a sentence is padded depends on itself alone, so its result is the same in any batch, and
whichever of its words are asked about.
"""

import json
import os
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import TypeVar

import numpy as np
from joblib import cpu_count
from tokenizers import Tokenizer

from simplifier.errors import ModelError
from simplifier.models.encoder.files import prepare_encoder
from simplifier.models.encoder.layout import TOKENIZER, WORDS
from simplifier.models.encoder.network import Network, Reading
from simplifier.models.encoder.pieces import Pieces, Wording
from simplifier.text.tokens import Target

LENGTH_STEP = 4
BATCH_PIECES = 768
KEPT_PIECES = 10_000
"""The latest readings are kept for ``predict``, at 7 kB a piece."""
MOST_THREADS = 4
"""More would only wait for the Python around the encoder."""

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Prediction:
    """Log-probabilities over ``Encoder.words`` at one target.

    ``seen`` is read at the target's first piece, and favours words that mean the same. ``blank``
    is read at a mask that shares its position but cannot attend to it, and favours words that fit
    the sentence. It costs one more token, where a masked pass costs the whole sentence.

    ``state`` is the last layer's output at both.
    """

    seen: np.ndarray
    blank: np.ndarray
    state: np.ndarray


@dataclass(frozen=True, slots=True)
class _Row:
    """A sentence, and the caller's numbers for it or for its targets."""

    pieces: Pieces
    numbers: list[int]


class _Readings:
    """The latest readings, by their piece ids, up to a number of pieces."""

    def __init__(self, pieces: int) -> None:
        self._room = pieces
        self._kept: OrderedDict[tuple[int, ...], Reading] = OrderedDict()
        self._lock = Lock()

    def get(self, ids: tuple[int, ...]) -> Reading | None:
        with self._lock:
            return self._kept.get(ids)

    def add(self, ids: tuple[int, ...], reading: Reading) -> None:
        with self._lock:
            if self._kept.pop(ids, None) is None:
                self._room -= len(ids)
            self._kept[ids] = reading
            while self._room < 0:
                self._room += len(self._kept.popitem(last=False)[0])


class Encoder:
    """Runs a batch on each of ``threads``.

    Threads that share a batch spin while they wait for each other, which wastes a busy machine.
    """

    def __init__(self, folder: Path, threads: int = 1, kept_pieces: int = KEPT_PIECES) -> None:
        self._threads = threads
        self._readings = _Readings(kept_pieces)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._network = Network(folder)
            ids = json.loads((folder / WORDS).read_text(encoding="utf-8"))
        except Exception as error:  # Neither library has a base class for its errors.
            raise ModelError(
                f"The encoder in {folder} is damaged. Delete that folder and start again."
            ) from error
        self.words: list[str] = list(ids)
        self._columns = {id: column for column, id in enumerate(ids.values())}
        self.column = lru_cache(100_000)(self._column)

    def _column(self, phrase: str) -> tuple[int | None, int]:
        """Return where a phrase's first piece stands in ``words``, and its first word's pieces."""
        ids = self._tokenizer.encode(f" {phrase.split()[0]}", add_special_tokens=False).ids
        return self._columns.get(ids[0]), len(ids)

    def read(self, sentences: Sequence[Wording]) -> Iterator[tuple[int, np.ndarray]]:
        """Yield each sentence's index with its states, shortest sentences first.

        There is a row for the sentence's start and one for each token: the mean of layers 2 and
        3, then the mean of layers 4 and 5.
        """

        def run(rows: Sequence[_Row], length: int) -> list[tuple[int, np.ndarray]]:
            readings, layers = self._network.read([row.pieces.ids for row in rows], length)
            states = np.concatenate([layers[1] + layers[2], layers[3] + layers[4]], axis=2) / 2
            for row, reading in zip(rows, readings, strict=True):
                self._readings.add(row.pieces.ids, reading)
            return [(row.numbers[0], row.pieces.pool(states[at])) for at, row in enumerate(rows)]

        rows = [_Row(Pieces.of(each, self._tokenizer), [at]) for at, each in enumerate(sentences)]
        return self._in_batches(run, rows)

    def predict(self, targets: Sequence[Target]) -> Iterator[tuple[int, Prediction]]:
        """Yield each target's index with its prediction, shortest sentences first.

        A sentence that was read lately is not read again.
        """

        def run(rows: Sequence[_Row], length: int) -> list[tuple[int, Prediction]]:
            ranges = [[row.pieces.range(targets[n]) for n in row.numbers] for row in rows]
            words, states = self._network.probe(self._recall(rows, length), ranges)
            numbers = [number for row in rows for number in row.numbers]
            return [
                (number, Prediction(words[at], words[at + 1], states[at : at + 2].ravel()))
                for number, at in zip(numbers, range(0, len(words), 2), strict=True)
            ]

        by_sentence = defaultdict(list)
        for number, target in enumerate(targets):
            by_sentence[id(target.sentence)].append(number)
        rows = []
        for numbers in sorted(by_sentence.values(), key=len):
            wording = Wording.of_sentence(targets[numbers[0]].sentence)
            rows.append(_Row(Pieces.of(wording, self._tokenizer), numbers))
        return self._in_batches(run, rows)

    def _recall(self, rows: Sequence[_Row], length: int) -> list[Reading]:
        kept = [self._readings.get(row.pieces.ids) for row in rows]
        unread = [row.pieces.ids for row, reading in zip(rows, kept, strict=True) if not reading]
        fresh = iter(self._network.read(unread, length)[0] if unread else ())
        return [reading or next(fresh) for reading in kept]

    def _in_batches(
        self, run: Callable[[Sequence[_Row], int], list[Result]], rows: Sequence[_Row]
    ) -> Iterator[Result]:
        by_length = defaultdict(list)
        for row in rows:
            by_length[-(-len(row.pieces.ids) // LENGTH_STEP) * LENGTH_STEP].append(row)
        with ThreadPoolExecutor(self._threads) as threads:
            running: deque[Future[list[Result]]] = deque()
            for length, alike in sorted(by_length.items()):
                size = max(1, BATCH_PIECES // length)
                for at in range(0, len(alike), size):
                    running.append(threads.submit(run, alike[at : at + size], length))
                    if len(running) > 2 * self._threads:  # Results are too large to pile up.
                        yield from running.popleft().result()
            for rest in running:
                yield from rest.result()


@cache
def load_encoder() -> Encoder:
    threads = os.environ.get("SIMPLIFIER_THREADS", "").strip() or "0"
    if not threads.isdecimal():
        raise ModelError(f"SIMPLIFIER_THREADS is {threads!r}. It must be a number, such as 2.")
    return Encoder(prepare_encoder(), int(threads) or min(cpu_count(), MOST_THREADS))
