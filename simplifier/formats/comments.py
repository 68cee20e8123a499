"""Comments, as they are read from a file and as they are given to its writer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Anchor:
    """From ``start`` in ``block`` to ``end`` in ``last``, most often the same block.

    It may be empty. Read from a file, it is in the uploaded blocks; to write, in the edited ones.
    """

    block: str
    start: int
    last: str
    end: int


@dataclass(frozen=True, slots=True)
class Comment:
    """``text`` has a line feed between paragraphs. ``file_id`` is empty unless the file had it.

    A file may give no ``time``, or only what the author's clock showed, which has no zone.
    """

    author: str
    time: datetime | None
    text: str
    file_id: str = ""


@dataclass(frozen=True, slots=True)
class Thread:
    anchor: Anchor
    comment: Comment
    replies: tuple[Comment, ...] = ()
    resolved: bool = False


@dataclass(frozen=True, slots=True)
class Discussion:
    """What to write. A comment of the file's that is not mentioned stays as it is.

    The file's own comments keep their words and their place. ``deleted`` has the ``file_id`` of
    those to take out; the first of a thread takes its replies with it.
    """

    threads: Sequence[Thread] = ()
    deleted: Collection[str] = ()
