"""One encoder pass a sentence, which says what other words could stand in each target's place."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from joblib import cpu_count
from tokenizers import Tokenizer

from simplifier.errors import ModelError
from simplifier.models.encoder.files import GRAPH, TOKENIZER, prepare_encoder, word_starts
from simplifier.text.tokens import Target

PAD, MASK = 1, 50264
FIRST_POSITION = 2
MAX_PIECES = 512
LENGTH_STEP = 4
BATCH_PIECES = 768
HIDDEN = -1e9
MOST_THREADS = 4
"""More would only wait for the Python around the encoder."""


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
    """A sentence's piece ids, and for each of its targets: its number and its range of pieces."""

    ids: list[int]
    targets: list[tuple[int, int, int]]


class Encoder:
    """Runs a batch on each of ``threads``.

    Threads that share a batch spin while they wait for each other, which wastes a busy machine.
    """

    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._threads = threads
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options)
        except Exception as error:  # Neither library has a base class for its errors.
            raise ModelError(
                f"The encoder in {folder} is damaged. Delete that folder and start again."
            ) from error
        ids = word_starts(self._tokenizer)
        self.words = [self._tokenizer.decode([id]).strip() for id in ids]
        self._columns = {id: column for column, id in enumerate(ids)}
        self.column = lru_cache(100_000)(self._column)

    def _column(self, phrase: str) -> tuple[int | None, int]:
        """Return where a phrase's first piece stands in ``words``, and its first word's pieces."""
        ids = self._tokenizer.encode(f" {phrase.split()[0]}", add_special_tokens=False).ids
        return self._columns.get(ids[0]), len(ids)

    def predict(self, targets: Sequence[Target]) -> Iterator[tuple[int, Prediction]]:
        """Yield each target's index with its prediction, shortest sentences first.

        How far a sentence is padded depends on itself alone, so its result is the same in any
        batch, and whichever of its words are asked about.
        """
        by_length = defaultdict(list)
        for row in self._rows(targets):
            by_length[-(-len(row.ids) // LENGTH_STEP) * LENGTH_STEP].append(row)
        batches = []
        for length, rows in sorted(by_length.items()):
            rows.sort(key=lambda row: len(row.targets))
            size = max(1, BATCH_PIECES // length)
            batches += [(rows[at : at + size], length) for at in range(0, len(rows), size)]
        with ThreadPoolExecutor(self._threads) as threads:
            running: deque[Future[list[tuple[int, Prediction]]]] = deque()
            for batch in batches:
                running.append(threads.submit(list, self._run(*batch)))
                if len(running) > 2 * self._threads:  # Predictions are too large to pile up.
                    yield from running.popleft().result()
            for rest in running:
                yield from rest.result()

    def _rows(self, targets: Sequence[Target]) -> Iterator[_Row]:
        by_sentence = defaultdict(list)
        for number, target in enumerate(targets):
            by_sentence[id(target.sentence)].append(number)
        for numbers in by_sentence.values():
            sentence = targets[numbers[0]].sentence
            text, starts = "", []
            for before, token in zip((None, *sentence.tokens), sentence.tokens, strict=False):
                text += " " if before is None or before.end < token.start else ""
                starts.append(len(text))
                text += token.text if token.opaque or token.text == "I" else token.text.lower()
            encoding = self._tokenizer.encode(text)
            ends = [end for _, end in encoding.offsets[: MAX_PIECES - 1]][: len(encoding) - 1]
            pieces = np.searchsorted(ends, [*starts, len(text)], side="right")
            pieces = pieces.clip(max=len(ends)).tolist()
            yield _Row(
                [*encoding.ids[: len(ends)], encoding.ids[-1]],
                [(n, pieces[targets[n].first], pieces[targets[n].stop]) for n in numbers],
            )

    def _run(self, rows: Sequence[_Row], length: int) -> Iterator[tuple[int, Prediction]]:
        probes = max(len(row.targets) for row in rows)
        ids = np.full((len(rows), length + probes), MASK)
        positions = np.tile(np.arange(length + probes).clip(max=length - 1), (len(rows), 1))
        bias = np.zeros((*ids.shape, length), np.float32)
        places = np.zeros((len(rows), 2 * probes, 1), np.int64)
        wanted, numbers = [], []
        for at, row in enumerate(rows):
            ids[at, :length] = row.ids + [PAD] * (length - len(row.ids))
            bias[at, :, len(row.ids) :] = HIDDEN
            for probe, (number, first, stop) in enumerate(row.targets):
                positions[at, length + probe] = first
                bias[at, length + probe, first:stop] = HIDDEN
                places[at, 2 * probe : 2 * probe + 2, 0] = first, length + probe
                wanted += [(at, 2 * probe), (at, 2 * probe + 1)]
                numbers.append(number)
        inputs = {
            "ids": ids,
            "positions": positions + FIRST_POSITION,
            "length": np.array([length]),
            "bias": bias,
            "places": places,
            "wanted": np.array(wanted),
        }
        words, states = self._session.run(None, inputs)
        for at, number in enumerate(numbers):
            seen, blank = words[2 * at : 2 * at + 2]
            yield number, Prediction(seen, blank, states[2 * at : 2 * at + 2].ravel())


@cache
def load_encoder() -> Encoder:
    threads = os.environ.get("SIMPLIFIER_THREADS", "").strip() or "0"
    if not threads.isdecimal():
        raise ModelError(f"SIMPLIFIER_THREADS is {threads!r}. It must be a number, such as 2.")
    return Encoder(prepare_encoder(), int(threads) or min(cpu_count(), MOST_THREADS))
