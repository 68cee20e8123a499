"""The engine that a worker uses. It follows the active model version without a restart."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from simplifier.audiences import PIPELINES
from simplifier.site.models import ModelVersion
from simplifier.site.operations.versions import active_version, local_folder

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier


def active_engine(pipeline: str = "default") -> tuple[ModelVersion, "Simplifier"]:
    version = active_version()
    return version, _load(pipeline, local_folder(version))


def has_engine() -> bool:
    return _load.cache_info().currsize > 0


@lru_cache(maxsize=len(PIPELINES))
def _load(pipeline: str, folder: Path | None) -> "Simplifier":
    from simplifier.pipeline import Simplifier  # Keeps torch out of the web process.

    return Simplifier.load(pipeline=pipeline, model=folder)
