"""What a review is asked for."""

from collections.abc import Collection
from dataclasses import dataclass, field

from simplifier.audiences import THRESHOLDS
from simplifier.checks import WORD
from simplifier.errors import InputError
from simplifier.review.glossary import Glossary
from simplifier.text.dialect import DIALECTS, Dialect
from simplifier.text.phrases import Phrases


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


def read_dialect(name: str | None) -> Dialect | None:
    known = {dialect.lower(): dialect for dialect in DIALECTS}
    if name and name.lower() not in known:
        raise InputError(f"There is no dialect {name!r}. Choose {' or '.join(DIALECTS)}.")
    return known[name.lower()] if name else None
