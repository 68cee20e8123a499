"""A pretrained model of whether one text follows from another."""

import json
import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer

from simplifier.checks.meaning.graph import build_graph, distances
from simplifier.errors import ModelError

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
SOURCE_FILES = ("config.json", "model.safetensors", "tokenizer.json")
SETTING = "SIMPLIFIER_MEANING_MODEL"
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
LABELS = ("entailment", "neutral", "contradiction")


class Reading(NamedTuple):
    """The probability of each of ``LABELS``, and a summary of the tokens' states."""

    labels: np.ndarray
    state: np.ndarray


class _Weights(dict[str, np.ndarray]):
    """Reads each tensor when it is asked for, so that they are never all in memory at once."""

    def __init__(self, file: safe_open) -> None:
        self._file = file

    def __missing__(self, name: str) -> np.ndarray:
        return self._file.get_tensor(name).astype(np.float32)


class Entailment:
    def __init__(self, folder: Path) -> None:
        try:
            self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            with safe_open(folder / "model.safetensors", "np") as file:
                graph = build_graph(_Weights(file), self._config)
            # Opened afresh, so that the pages that were just read are not held.
            self._file = safe_open(folder / "model.safetensors", "np")
        except Exception as error:  # The tokenizer's library has no base class for its errors.
            raise ModelError(
                f"The files in {folder} are damaged or are not {REPOSITORY}. Fetch them again."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._config["max_position_embeddings"])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(graph.SerializeToString(), options)

    def __call__(self, premise: str, hypothesis: str) -> Reading:
        """Judge whether the hypothesis follows from the premise."""
        encoding = self._tokenizer.encode(premise, hypothesis)
        ids = encoding.ids
        table = self._file.get_slice(EMBEDDINGS)
        inputs = {
            "embeddings": np.concatenate([table[id : id + 1] for id in ids], dtype=np.float32),
            "distances": distances(len(ids), self._config),
        }
        (labels,), *layers = self._session.run(None, inputs)
        state = _summary(np.array(layers), np.array(ids), np.array(encoding.sequence_ids))
        return Reading(labels[[self._config["label2id"][label] for label in LABELS]], state)


def _summary(layers: np.ndarray, ids: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Pool each layer over the hypothesis, and over the tokens that only one side has."""
    premise, hypothesis = sides == 0, sides == 1
    pools = [layers[:, 0], layers[:, hypothesis].mean(axis=1), layers[:, hypothesis].max(axis=1)]
    for one, other in ((hypothesis, premise), (premise, hypothesis)):
        own = one & ~np.isin(ids, ids[other])
        pools.append(layers[:, own if own.any() else one].mean(axis=1))
    return np.ravel(pools)


def model_folder() -> Path:
    """The folder that the admin names, or else the pinned revision, which is fetched once."""
    advice = f"a folder that holds {', '.join(SOURCE_FILES)} from {REPOSITORY}"
    if named := os.environ.get(SETTING):
        if not all((Path(named) / name).is_file() for name in SOURCE_FILES):
            raise ModelError(f"{SETTING} is {named}. It must name {advice}.")
        return Path(named)
    try:
        files = [hf_hub_download(REPOSITORY, name, revision=REVISION) for name in SOURCE_FILES]
    except Exception as error:  # The hub's client lets its HTTP library's errors through.
        raise ModelError(
            f"The model that checks meaning could not be downloaded from huggingface.co "
            f"({type(error).__name__}). Check the connection and free disk space, or set "
            f"{SETTING} to {advice}."
        ) from error
    return Path(files[0]).parent
