"""Where Simplifier keeps its state."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def home() -> Path:
    """The folder of the database, uploads, imported resources and retrained models."""
    return Path(os.environ.get("SIMPLIFIER_HOME") or user_data_path("simplifier")).expanduser()


def cache() -> Path:
    """The folder of what can be fetched or computed again, such as the encoder."""
    return Path(os.environ.get("SIMPLIFIER_CACHE") or user_cache_path("simplifier")).expanduser()
