"""Load the engine for a command."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

import simplifier

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier


def load_engine(pipeline: str, model: Path | None) -> "Simplifier":
    """What is loaded lives as long as the command, so the collector need never walk it."""
    gc.disable()
    try:
        return simplifier.Simplifier.load(pipeline, model)
    finally:
        gc.freeze()
        gc.enable()
