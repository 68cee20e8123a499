"""What the site needs to know of the apps above it. Each adds to these in its ``hooks`` module."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from simplifier.site.models import User


@dataclass(frozen=True)
class Subject:
    """What a job is for. It has a ``path`` if the viewer may open it."""

    name: str
    path: str = ""


SUBJECTS: dict[str, Callable[[Collection[str], User], dict[str, Subject]]] = {}
"""By the word before the colon in ``Job.subject``: describes the ids after it, for a viewer."""

HANDOVERS: list[Callable[[User, User], int]] = []
"""Each gives one user's documents to another, and says how many there were."""

FILE_OWNERS: dict[str, Callable[[], Iterable[str]]] = {}
"""By folder in storage: lists the files there that a row owns. The others are deleted in time."""
