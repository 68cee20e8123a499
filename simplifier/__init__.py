"""Find the hard words in English text, and simpler ones that fit the sentence."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from simplifier.errors import SimplifierError
from simplifier.findings import Finding, Suggestion
from simplifier.text.edits import Edit

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

__all__ = ["Edit", "Finding", "Simplifier", "SimplifierError", "Suggestion"]

# These libraries report usage to their makers unless told not to before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    """Import the engine on first use, so that the web process never imports torch."""
    if name == "Simplifier":
        return import_module("simplifier.pipeline").Simplifier
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
