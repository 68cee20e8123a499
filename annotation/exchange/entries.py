"""What both file formats are read into, and the checks of their values."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

from annotation.models import Kind, Question
from annotation.models.answers import MAX_NAME
from annotation.models.items import MAX_WORDING
from simplifier.errors import InputError
from simplifier.formats.blocks import printable

MAX_TEXT = 20_000
MAX_NUMBER = 10**9
_INSIDE_WORD = re.compile(r"(?<=[^\W_])(?!n['’]t|not\b)[^\W_]", re.IGNORECASE)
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
    """Read 1260 as any spreadsheet may write it: 1,260 or 1 260 or 1260,00 or 1.26E+03."""
    digits = re.sub(r"(?<=\d)[,.'\s](?=\d{3}\b)", "", value) if isinstance(value, str) else value
    with suppress(ValueError):
        number = float(str(digits).replace(",", "."))
        if number.is_integer() and 0 <= number < MAX_NUMBER:
            return int(number)
    raise _unfit(name, value, "a whole number")


def prose(name: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > MAX_TEXT:
        raise _unfit(name, value, f"a text of at most {MAX_TEXT:,} characters")
    return printable(value)


def wording(name: str, value: object, limit: int = MAX_WORDING) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > limit:
        raise _unfit(name, value, f"a text of at most {limit} characters")
    return " ".join(unicodedata.normalize("NFC", printable(value)).split())


def annotator_name(name: str, value: object) -> str:
    return wording(name, str(value) if type(value) is int else value, MAX_NAME)


def span(text: str, start: int, end: int) -> tuple[int, int]:
    """Return the span without spaces around it. One that cuts a word was counted wrongly."""
    if not start < end <= len(text):
        raise InputError(f"{start} to {end} is not a span of its text of {len(text)} characters.")
    word = text[start:end]
    if not any(map(str.isalnum, word)) or len(word) > MAX_WORDING:
        raise InputError(f"{start} to {end} is not a word or short phrase: it is “{word[:40]}”.")
    trimmed = end - len(word.lstrip()), start + len(word.rstrip())
    if not any(_INSIDE_WORD.match(text, at) for at in trimmed):
        return trimmed
    # A search for "art" finds "start" first. The word itself may stand elsewhere, once.
    places = [found.span() for found in re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", text)]
    if len(places) == 1 and text.find(word) == start:
        return places[0]
    raise InputError(
        f"{start} to {end} cuts a word: it is “{word[:40]}”. Offsets count code points from 0."
    )
