"""What a review is asked for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from simplifier.audiences import THRESHOLDS
from simplifier.checks import KINDS
from simplifier.errors import InputError
from simplifier.review.glossary import Glossary
from simplifier.text.dialect import DIALECTS, Dialect
from simplifier.text.phrases import Phrases

WORD = "word"
ALL = "all"


@dataclass(frozen=True)
class Options:
    """Words are flagged from the difficulty ``threshold``. No ``dialect`` means the text's own.

    ``unlocked`` names the reasons for a lock that do not hold in this document.
    """

    threshold: float = THRESHOLDS["general"]
    kinds: tuple[str, ...] = (WORD,)
    dialect: Dialect | None = None
    glossary: Glossary = field(default_factory=Phrases)
    unlocked: Collection[str] = ()


def read_kinds(names: str | Iterable[str]) -> tuple[str, ...]:
    """Take names of kinds, in a list or parted by commas. "all" stands for every kind."""
    listed = names.split(",") if isinstance(names, str) else names
    wanted = {name.strip().lower() for name in listed}
    if unknown := sorted(wanted - {ALL, *KINDS}):
        raise InputError(
            f"There is no kind of finding {unknown[0]!r}. Choose from {', '.join(KINDS)}, or {ALL}."
        )
    return tuple(kind for kind in KINDS if wanted & {kind, ALL})


def read_dialect(name: str | None) -> Dialect | None:
    known = {dialect.lower(): dialect for dialect in DIALECTS}
    if name and name.lower() not in known:
        raise InputError(f"There is no dialect {name!r}. Choose {' or '.join(DIALECTS)}.")
    return known[name.lower()] if name else None
