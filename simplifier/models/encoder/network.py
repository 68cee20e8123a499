"""Run the encoder's graphs on a batch of sentences that are padded to one length."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from simplifier.models.encoder.layout import EMBEDDINGS, HEAD, LAYERS
from simplifier.models.estimator import open_session

PAD, MASK = 1, 50264
FIRST_POSITION = 2
HIDDEN = -1e9
MIN_PROBES = 2
"""A product with one row takes another path through the runtime, which rounds differently."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What probes need of a sentence's pass: each layer's input, the last one's unquantized.

    It is a fifth of the size of the keys and values, which follow from it.
    """

    pieces: int
    bytes: np.ndarray
    scales: np.ndarray
    states: np.ndarray


class Network:
    def __init__(self, folder: Path) -> None:
        self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
        self._layers, self._head = open_session(folder / LAYERS), open_session(folder / HEAD)
        self._depth = len(self._layers.get_outputs()) - 2

    def read(
        self, sentences: Sequence[Sequence[int]], length: int
    ) -> tuple[list[Reading], list[np.ndarray]]:
        """Return each sentence's reading, and each layer's output for the whole batch."""
        ids = np.array([[*pieces] + [PAD] * (length - len(pieces)) for pieces in sentences])
        nothing = (self._depth, len(ids), 0)
        quantized, scales, *outputs = self._layers.run(
            None,
            {
                "embeddings": self._embeddings[ids].astype(np.float32),
                "positions": np.tile(np.arange(length) + FIRST_POSITION, (len(ids), 1)),
                "length": np.array([length]),
                "bias": _padding([len(pieces) for pieces in sentences], length, length),
                "bytes": np.zeros((*nothing, self._embeddings.shape[1]), np.uint8),
                "scales": np.zeros((*nothing, 1), np.float32),
            },
        )
        readings = [
            Reading(len(ids), quantized[:, at].copy(), scales[:, at].copy(), outputs[-1][at].copy())
            for at, ids in enumerate(sentences)
        ]
        return readings, outputs

    def probe(
        self, readings: Sequence[Reading], ranges: Sequence[Sequence[tuple[int, int]]]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return log-probabilities and states, in two rows for each range of each sentence.

        One row is read at the range's first piece, and one at a mask that cannot see the range.
        """
        probes = max(MIN_PROBES, *map(len, ranges))
        sentences = np.stack([reading.states for reading in readings])
        padding = _padding([reading.pieces for reading in readings], probes, sentences.shape[1])
        bias, firsts = padding.copy(), np.zeros((len(readings), probes), np.int64)
        wanted = []
        for at, row in enumerate(ranges):
            for probe, (first, stop) in enumerate(row):
                firsts[at, probe] = first
                bias[at, probe, first:stop] = HIDDEN
                wanted += [(at, probe), (at, probes + probe)]
        *_, masks = self._layers.run(
            None,
            {
                "embeddings": self._embeddings[np.full_like(firsts, MASK)].astype(np.float32),
                "positions": firsts + FIRST_POSITION,
                "length": np.array([0]),
                "bias": bias,
                "bytes": np.stack([reading.bytes for reading in readings], axis=1),
                "scales": np.stack([reading.scales for reading in readings], axis=1),
            },
        )
        seen = sentences[np.arange(len(readings))[:, None], firsts]
        inputs = {
            "sentence": sentences,
            "places": np.concatenate([seen, masks], axis=1),
            "bias": np.concatenate([padding, bias], axis=1),
            "wanted": np.array(wanted),
        }
        words, states = self._head.run(None, inputs)
        return words, states


def _padding(sizes: Sequence[int], rows: int, length: int) -> np.ndarray:
    """Attention biases that hide what lies past each sentence's end."""
    past = np.arange(length) >= np.array(sizes)[:, None, None]
    return np.repeat(past * np.float32(HIDDEN), rows, axis=1)
