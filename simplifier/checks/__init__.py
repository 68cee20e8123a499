"""The checks. Each makes one kind of finding, and is one module and one line of ``KINDS``.

The module has ``load(files) -> Check``. If the check must know something of the whole document, it
also has a ``survey``: see ``simplifier.checks.passages``.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from simplifier.errors import InputError

WORD = "word"
ALL = "all"


@dataclass(frozen=True)
class Kind:
    """``module`` is named by string, so that listing the kinds loads nothing.

    Only the suggestions of a ``bulk`` kind may be applied without a look at each.
    """

    label: str
    module: str
    bulk: bool = False


KINDS = {
    "sentence": Kind("Hard sentences", "simplifier.checks.sentences.check"),
    "passive": Kind("Passive voice", "simplifier.checks.passive.check"),
    "wordy": Kind("Wordy phrases", "simplifier.checks.wordy.check"),
    "acronym": Kind("Acronyms", "simplifier.checks.acronyms.check"),
    "word": Kind("Hard words", "simplifier.checks.words.check", bulk=True),
}
"""In the order in which an editor should take findings that overlap."""


def read_kinds(names: str | Iterable[str]) -> tuple[str, ...]:
    """Take names of kinds, in a list or parted by commas. "all" stands for every kind."""
    listed = names.split(",") if isinstance(names, str) else names
    wanted = {name.strip().lower() for name in listed}
    if unknown := sorted(wanted - {ALL, *KINDS}):
        raise InputError(
            f"There is no kind of finding {unknown[0]!r}. Choose from {', '.join(KINDS)}, or {ALL}."
        )
    return tuple(kind for kind in KINDS if wanted & {kind, ALL})
