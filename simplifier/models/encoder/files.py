"""Fetch the pretrained encoder once, and convert it for ONNX Runtime."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

import onnx
from huggingface_hub import snapshot_download
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from simplifier.errors import ModelError
from simplifier.home import cache
from simplifier.models.encoder.graph import build_graph

REPOSITORY = "distilbert/distilroberta-base"
REVISION = "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b"
SOURCE_FILES = ("config.json", "model.safetensors", "tokenizer.json")
GRAPH_VERSION = 2
GRAPH, TOKENIZER = "encoder.onnx", "tokenizer.json"
WORD_START = re.compile("Ġ[a-z]+")


def prepare_encoder() -> Path:
    """Return the converted encoder's folder, making it first if there is none."""
    folder = cache() / f"encoder-{REVISION[:8]}-{GRAPH_VERSION}"
    if not folder.is_dir():
        source = _source()
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                draft = _convert(source, Path(scratch) / "encoder")
                draft.rename(folder)
        except OSError as error:
            if not folder.is_dir():  # Otherwise another process finished first.
                raise ModelError(f"The encoder could not be saved in {folder}: {error}.") from error
    return folder


def word_starts(tokenizer: Tokenizer) -> list[int]:
    """The ids that the converted head predicts: pieces that begin a lower-case word."""
    return sorted(id for piece, id in tokenizer.get_vocab().items() if WORD_START.fullmatch(piece))


def _source() -> Path:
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


def _convert(source: Path, folder: Path) -> Path:
    try:
        weights = load_file(source / "model.safetensors")
        config = json.loads((source / "config.json").read_text(encoding="utf-8"))
        graph = build_graph(
            weights, config, word_starts(Tokenizer.from_file(str(source / TOKENIZER)))
        )
    except (SafetensorError, OSError, KeyError, ValueError) as error:
        raise ModelError(
            f"The files in {source} are damaged or are not {REPOSITORY}. Fetch them again."
        ) from error
    folder.mkdir()
    onnx.save(graph, folder / GRAPH)
    shutil.copyfile(source / TOKENIZER, folder / TOKENIZER)
    return folder
