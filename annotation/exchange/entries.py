"""What both file formats are read into, and the checks of their values."""

import json
import re
from dataclasses import dataclass, field

from annotation.models import Kind, Question
from annotation.models.answers import MAX_NAME
from annotation.models.items import MAX_WORDING
from simplifier.errors import InputError
from simplifier.formats.blocks import printable

MAX_TEXT = 20_000
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "1.0"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "0.0"), False),
}


@dataclass(slots=True)
class Entry:
    """One line's votes on one item. Without an ``annotator``, they are final labels.

    ``key`` names the item. ``target`` is the span of a word whose substitutes are judged.
    """

    line: int
    key: str
    text: str
    annotator: str
    target: tuple[int, int] | None = None
    votes: dict[Question, bool] = field(default_factory=dict)
    proposal: str = ""
    seconds: float | None = None

    @property
    def kind(self) -> Kind:
        return Kind.SUBSTITUTES if self.target else Kind.COMPLEXITY


def at_line(line: int, fault: object) -> InputError:
    return InputError(f"Line {line}: {fault} Nothing was imported.")


def _unfit(name: str, value: object, wanted: str) -> InputError:
    if value is None or value == "":
        return InputError(f'"{name}" is missing. It must be {wanted}.')
    shown = printable(json.dumps(value, ensure_ascii=False))
    return InputError(f'"{name}" must be {wanted}, not {shown[:40]}{"…" * (len(shown) > 40)}.')


def truth(name: str, value: object) -> bool:
    if (known := _TRUTH.get(str(value).strip().lower())) is None:
        raise _unfit(name, value, "true or false")
    return known


def whole(name: str, value: object) -> int:
    if not (digits := re.fullmatch(r"\s*([0-9]{1,9})(?:[.,]0{1,2})?\s*", str(value))):
        raise _unfit(name, value, "a whole number")
    return int(digits[1])


def prose(name: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > MAX_TEXT:
        raise _unfit(name, value, f"a text of at most {MAX_TEXT:,} characters")
    return printable(value)


def wording(name: str, value: object, limit: int = MAX_WORDING) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > limit:
        raise _unfit(name, value, f"a text of at most {limit} characters")
    return " ".join(printable(value).split())


def annotator_name(name: str, value: object) -> str:
    return wording(name, str(value) if type(value) is int else value, MAX_NAME)


def span(text: str, start: int, end: int) -> tuple[int, int]:
    """Check a span, and trim the spaces around it."""
    if not start < end <= len(text):
        raise InputError(f"{start} to {end} is not a span of its text of {len(text)} characters.")
    word = text[start:end]
    if not any(map(str.isalnum, word)) or len(word) > MAX_WORDING:
        raise InputError(f"{start} to {end} is not a word or short phrase: it is “{word[:40]}”.")
    return end - len(word.lstrip()), start + len(word.rstrip())
