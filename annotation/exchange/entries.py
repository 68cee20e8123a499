"""What both file formats are read into, and the checks of their values."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from annotation.exchange.descriptions import read_study
from annotation.models import Kind, Purpose, Question
from annotation.models.answers import MAX_NAME
from annotation.models.items import MAX_WORDING, VERDICTS, verdict_votes
from simplifier.errors import InputError
from simplifier.formats.blocks import printable

RULING, IMPORTED = "ruling", "imported"
"""Rules that a line may name, besides an aggregation and "proposal"."""
APPROVED, REJECTED = "approved", "rejected"
MAX_TEXT = 20_000
MAX_NUMBER = 10**9
_INSIDE_WORD = re.compile(r"(?<=[^\W_])(?!n['’]t|not\b)[^\W_]", re.IGNORECASE)
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "1.0"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "0.0"), False),
}


@dataclass(slots=True)
class Entry:
    """One line's votes on one item. Without an ``annotator``, they are labels made by a ``rule``.

    ``key`` names the item, and ``is_keyed`` says that the file gave it. ``target`` is the span of a
    word whose substitutes are judged. ``study`` and ``item`` are the fields that our own exports
    describe. ``status`` and ``platform_id`` are those of a crowd platform's assignment, which may
    have been about ``only_question``.
    """

    line: int
    kind: Kind
    text: str
    key: str = ""
    is_keyed: bool = False
    target: tuple[int, int] | None = None
    votes: dict[Question, bool] = field(default_factory=dict)
    rule: str = ""
    study: dict[str, Any] | None = None
    item: dict[str, Any] = field(default_factory=dict)

    annotator: str = ""
    proposal: str = ""
    seconds: float | None = None
    at: datetime | None = None
    counts: bool = True
    excluded: bool = False
    status: str = ""
    platform_id: str = ""
    only_question: str = ""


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


def choice(name: str, value: object, options: Sequence[str]) -> str:
    if (given := str(value).strip().lower()) not in options:
        raise _unfit(name, value, f"one of {', '.join(options)}")
    return given


def moment(name: str, value: object) -> datetime:
    with suppress(ValueError, OverflowError):
        if (time := datetime.fromisoformat(str(value))).tzinfo:
            return time.astimezone(UTC)
    raise _unfit(name, value, "a time with its zone")


def verdict(name: str, value: object, rewrite: str) -> dict[Question, bool]:
    return verdict_votes(rewrite, choice(name, value, list(VERDICTS)))


@lru_cache(maxsize=16)
def study(described: str) -> dict[str, Any]:
    """Every line of an export has the same JSON, so it is checked once."""
    try:
        return read_study(json.loads(described))
    except (ValueError, RecursionError):
        return read_study(None)


def use(purpose: object, random: object) -> dict[str, Any]:
    """An item's fields, from the cells that say what it is for. Either may be empty."""
    fields: dict[str, Any] = (
        {"purpose": choice("purpose", purpose, Purpose.values)} if purpose else {}
    )
    return fields | ({} if random in (None, "") else {"is_random": truth("random", random)})


def span(
    text: str, start: int, end: int, word: object = None, ours: bool = False
) -> tuple[int, int]:
    """Return the span without spaces around it. It must cover whole words, and be ``word``.

    A span of ``ours`` came from the tokenizer, which splits words such as "gonna".
    """
    if not start < end <= len(text):
        raise InputError(f"{start} to {end} is not a span of its text of {len(text)} characters.")
    found = text[start:end]
    if not any(map(str.isalnum, found)) or len(found) > MAX_WORDING:
        raise InputError(f"{start} to {end} is not a word or short phrase: it is “{found[:40]}”.")
    trimmed = end - len(found.lstrip()), start + len(found.rstrip())
    advice = f"it is “{found[:40]}”. Offsets count code points from 0."
    if not ours and any(_INSIDE_WORD.match(text, at) for at in trimmed):
        raise InputError(f"{start} to {end} cuts a word: {advice}")
    if isinstance(word, str) and word.casefold().split() not in ([], found.casefold().split()):
        raise InputError(f"{start} to {end} is not “{printable(word[:40])}”: {advice}")
    return trimmed
