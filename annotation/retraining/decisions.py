"""What editors' decisions teach, and which of their own wordings an admin has approved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from django.db.models import QuerySet

from annotation.models import Approval
from annotation.models.items import LONGEST_WORDING, MAX_WORDING
from editor.access import documents_of
from editor.models import Decision
from simplifier.adapt.labels import RewriteLabel, SubstituteLabel
from simplifier.errors import InputError
from simplifier.site.models import User

Swap = tuple[str, str]
"""A word or phrase, and the wording that took its place, both in lower case."""


@dataclass(frozen=True)
class Wording:
    """An editor's own. ``uses`` and ``sentence`` come only from documents that the admin has."""

    word: str
    wording: str
    approved: bool
    uses: int
    sentence: str


def decided_substitutes(until: datetime | None) -> Iterator[SubstituteLabel]:
    """The wording that an editor chose is good, and the suggestions shown above it are not.

    Those below it may never have been read. A word that was kept or ignored says nothing: it may
    be hard and still be the only right word.
    """
    approvals = set(Approval.objects.values_list("word", "wording"))
    for decision, swap in _swaps(_considered("word", until)):
        place, approved = (decision.sentence, decision.start, decision.end), swap in approvals
        for shown in map(str.lower, decision.shown):
            if shown == swap[1]:
                break
            yield SubstituteLabel(*place, shown, False, random=False, private=True)
        yield SubstituteLabel(
            *place, swap[1], True, random=False, approved=approved, private=not approved
        )


def decided_rewrites(until: datetime | None) -> Iterator[RewriteLabel]:
    """Likewise for sentences. An editor's own rewrite is never used."""
    accepted = _considered("sentence", until).filter(kind=Decision.Kind.ACCEPT)
    for decision in accepted.iterator():
        label = partial(RewriteLabel, decision.text, random=False, private=True)
        if decision.wording in decision.shown:
            for shown in decision.shown[: decision.shown.index(decision.wording)]:
                yield label(shown, False)
        yield label(decision.wording, True)


def wordings_for(admin: User) -> list[Wording]:
    """Those that are approved, and those in documents that this admin can open."""
    typed = _considered("word").filter(document__in=documents_of(admin).values("pk"))
    found = list(_swaps(typed.filter(kind=Decision.Kind.OWN)))
    uses, sentences = Counter(swap for _, swap in found), {s: d.sentence for d, s in found}
    approvals = set(Approval.objects.values_list("word", "wording"))
    return [
        Wording(*swap, swap in approvals, uses[swap], sentences.get(swap, ""))
        for swap in sorted(uses.keys() | approvals, key=lambda s: (s in approvals, -uses[s], s))
    ]


def set_approved(admin: User, word: str, wording: str, approved: bool) -> Wording:
    """It takes effect in the next version that is trained."""
    swap = _tidy(word), _tidy(wording)
    known = next((each for each in wordings_for(admin) if (each.word, each.wording) == swap), None)
    if known is None:
        raise InputError("No editor has used this wording in a document that you can open.")
    if approved:
        Approval.objects.get_or_create(word=swap[0], wording=swap[1], defaults={"by": admin})
    else:
        Approval.objects.filter(word=swap[0], wording=swap[1]).delete()
    return Wording(*swap, approved, known.uses, known.sentence)


def _considered(finding: str, until: datetime | None = None) -> QuerySet[Decision]:
    """Those that stand, but for changes made in bulk without a look at each."""
    decisions = Decision.objects.standing().filter(finding=finding, everywhere=False)
    return decisions.filter(revision__created_at__lte=until) if until else decisions


def _swaps(decisions: QuerySet[Decision]) -> Iterator[tuple[Decision, Swap]]:
    for decision in decisions.iterator():
        word, wording = swap = _tidy(decision.text), _tidy(decision.wording)
        is_short = len(wording.split()) <= LONGEST_WORDING and max(map(len, swap)) <= MAX_WORDING
        if is_short and wording not in ("", word):
            yield decision, swap


def _tidy(wording: str) -> str:
    return " ".join(wording.lower().split())
