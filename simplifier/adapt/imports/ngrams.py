"""Import a language model, in the ARPA format or KenLM's binary one."""

import re
import shutil
from itertools import dropwhile
from pathlib import Path

from simplifier.adapt.imports import Import, Imported
from simplifier.errors import InputError
from simplifier.formats.line_stream import numbered_lines, unpacked
from simplifier.models.ngrams import IMPORTED_NGRAM_FILE, NgramModel

BINARY_MARK = b"mmap lm "
_REASON = re.compile(
    r"threw \w+(?: because `.*?')?\.\s+(.*?)(?: at byte \d+)?(?: Byte: (\d+))?\)?$", re.DOTALL
)


def import_ngrams(job: Import) -> Imported:
    (source,), copy = job.sources, job.folder / IMPORTED_NGRAM_FILE
    with unpacked(source) as (stream, _):
        if binary := stream.peek(len(BINARY_MARK)).startswith(BINARY_MARK):
            with copy.open("wb") as file:
                shutil.copyfileobj(stream, file)
    if not binary:
        _copy_arpa(job, source, copy)
    job.progress(1.0, "Loading the language model")
    try:
        return IMPORTED_NGRAM_FILE, {"order": NgramModel(copy).order}
    except (OSError, UnicodeError) as error:
        reason, byte = found.groups() if (found := _REASON.search(str(error))) else (error, None)
        place = f" near line {_line_at(copy, int(byte))}" if byte and not binary else ""
        raise InputError(f"KenLM cannot read {source.name}{place}: {reason}") from error


def _copy_arpa(job: Import, source: Path, copy: Path) -> None:
    """Write UTF-8 with plain line ends, and blank the comments that some toolkits put first."""
    lines = dropwhile(
        lambda pair: pair[1].strip() != "\\data\\", numbered_lines(source, job.progress)
    )
    number, first = next(lines, (0, ""))
    if not first:
        raise InputError(
            f"{source.name} is neither a KenLM binary nor an ARPA file, which has \\data\\."
        )
    with copy.open("w", encoding="utf-8", newline="\n") as file:
        file.write("\n" * (number - 1) + "\\data\\\n")
        file.writelines(line.rstrip(" \t") + "\n" for _, line in lines)


def _line_at(path: Path, byte: int) -> int:
    with path.open("rb") as file:
        return next((number for number, _ in enumerate(file, 1) if file.tell() > byte), 1)
