"""Fetch the pretrained encoder, and convert it for ONNX Runtime."""

import json
import os
import re
import shutil
from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import snapshot_download
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from simplifier.errors import ModelError
from simplifier.models.encoder.graph import WORD_EMBEDDINGS, build_head, build_layers
from simplifier.models.encoder.layout import (
    EMBEDDINGS,
    HEAD,
    LAYERS,
    REPOSITORY,
    REVISION,
    SOURCE_FILES,
    TOKENIZER,
    WORDS,
)

WORD_START = re.compile("Ġ[a-z]+")


def find_source() -> Path:
    advice = f"a folder that holds {', '.join(SOURCE_FILES)} from {REPOSITORY}"
    if named := os.environ.get("SIMPLIFIER_ENCODER"):
        if not all((Path(named) / name).is_file() for name in SOURCE_FILES):
            raise ModelError(f"SIMPLIFIER_ENCODER is {named}. It must name {advice}.")
        return Path(named)
    try:
        return Path(
            snapshot_download(REPOSITORY, revision=REVISION, allow_patterns=[*SOURCE_FILES])
        )
    except Exception as error:  # The hub's client lets its HTTP library's errors through.
        raise ModelError(
            f"The encoder could not be downloaded from huggingface.co ({type(error).__name__}). "
            f"Check the connection and free disk space, or set SIMPLIFIER_ENCODER to {advice}."
        ) from error


def convert(source: Path, folder: Path) -> Path:
    try:
        weights = load_file(source / "model.safetensors")
        config = json.loads((source / "config.json").read_text(encoding="utf-8"))
        words = _word_starts(Tokenizer.from_file(str(source / TOKENIZER)))
        layers, head = build_layers(weights, config), build_head(weights, config, [*words.values()])
    except (SafetensorError, OSError, KeyError, ValueError) as error:
        raise ModelError(
            f"The files in {source} are damaged or are not {REPOSITORY}. Fetch them again."
        ) from error
    folder.mkdir()
    onnx.save(layers, folder / LAYERS)
    onnx.save(head, folder / HEAD)
    np.save(folder / EMBEDDINGS, weights[WORD_EMBEDDINGS].astype(np.float16))
    (folder / WORDS).write_text(json.dumps(words), encoding="utf-8")
    shutil.copyfile(source / TOKENIZER, folder / TOKENIZER)
    return folder


def _word_starts(tokenizer: Tokenizer) -> dict[str, int]:
    """What the converted head predicts, with the ids: pieces that begin a lower-case word."""
    pieces = sorted(tokenizer.get_vocab().items(), key=lambda item: item[1])
    return {piece[1:]: id for piece, id in pieces if WORD_START.fullmatch(piece)}
