"""What an annotator is shown of an item, and what they send back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.crypto import salted_hmac

from annotation.models import Assignment, Item, Question, Study
from annotation.models.items import COMPLEX, JUDGMENTS, MAX_WORDING, VERDICTS, verdict_votes
from annotation.work import slots
from annotation.work.participants import studies_of
from simplifier.errors import InputError
from simplifier.formats.blocks import printable
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User


@dataclass(frozen=True)
class Candidate:
    text: str
    before: str
    after: str


@dataclass(frozen=True)
class Answer:
    """``marked`` holds token indexes, which no emoji or line end can shift.

    A judgment has ``candidate``, ``fits`` and ``simpler``. A verdict names its ``rewrite``.
    """

    marked: Collection[int] = ()
    judgments: Sequence[Mapping[str, Any]] = ()
    proposal: str = ""
    verdicts: Sequence[Mapping[str, Any]] = ()


def shuffled_candidates(item: Item, seed: object) -> list[Candidate]:
    """The same order for the same seed, and one that tells nothing of the model's."""
    candidates = (
        Candidate(text, *context)
        for text, context in zip(item.candidates, item.contexts, strict=True)
    )
    return sorted(candidates, key=lambda each: _place(each.text, seed))


def shuffled_rewrites(item: Item, seed: object) -> list[str]:
    return sorted(item.rewrites, key=lambda rewrite: _place(rewrite, seed))


def _place(text: str, seed: object) -> bytes:
    return salted_hmac(f"order {seed}", text).digest()


def own_assignment(user: User, id: int) -> Assignment:
    own = Assignment.objects.filter(participant__user=user, item__study__in=studies_of(user))
    return get_object_or_404(own.select_related("item__study"), pk=id)


@transaction.atomic
def submit(assignment: Assignment, answer: Answer) -> Assignment:
    """Store an answer once: a repeat changes nothing.

    An answer that comes after its lease takes a free slot, or else waits for one as a spare.
    """
    study = assignment.item.study
    study.hold()
    assignment = get_object_or_404(
        Assignment.objects.select_related("item", "participant"), pk=assignment.pk
    )
    if assignment.answered_at:
        return assignment
    if study.status == Study.Status.CLOSED:
        raise Conflict("This study has closed, and takes no more answers.")
    if study.marks_words:
        assignment.votes = _marks(assignment.item, set(answer.marked))
    elif study.judges_rewrites:
        assignment.votes = _verdicts(assignment.item, answer.verdicts)
    else:
        assignment.votes = _judgments(assignment.item, answer.judgments)
        assignment.proposal = tidy_wording(answer.proposal)
    if slots.needs_slot(assignment):
        slots.release_expired(study)
        slots.give_slots(study, [assignment], assignment.item.assignments.all())
    assignment.answered_at, assignment.expires_at = timezone.now(), None
    if assignment.started_at:
        assignment.seconds = (assignment.answered_at - assignment.started_at).total_seconds()
    assignment.save()
    return assignment


def tidy_wording(wording: str) -> str:
    tidy = " ".join(printable(wording).split())
    if len(tidy) > MAX_WORDING:
        raise InputError(f"A substitute can have at most {MAX_WORDING} characters.")
    return tidy


def _marks(item: Item, marked: set[int]) -> dict[str, bool]:
    if unknown := marked.difference(range(len(item.tokens))):
        raise InputError(f"This passage has no word with the index {min(unknown)}.")
    if len(marked) < item.min_marks:
        words = "one word" if item.min_marks == 1 else f"{item.min_marks} words"
        raise InputError(f"Mark at least {words}. You have marked {len(marked)}.")
    return {
        Question(COMPLEX, start, end).key: index in marked
        for index, (start, end, _) in enumerate(item.tokens)
    }


def _judgments(item: Item, judgments: Sequence[Mapping[str, Any]]) -> dict[str, bool]:
    given = {judgment["candidate"]: judgment for judgment in judgments}
    if len(given) < len(judgments) or given.keys() - set(item.candidates):
        raise InputError("Judge only the substitutes that you were shown, and each of them once.")
    # In alphabetical order, so that the error does not name the model's favourite.
    for candidate in sorted(item.candidates):
        if any(given.get(candidate, {}).get(asks) is None for asks in JUDGMENTS):
            raise InputError(f"Say whether “{candidate}” fits, and whether it is simpler.")
    return {each.key: given[each.substitute][each.asks] for each in item.questions}


def _verdicts(item: Item, verdicts: Sequence[Mapping[str, Any]]) -> dict[str, bool]:
    given = {each["rewrite"]: each["verdict"] for each in verdicts if each["verdict"] in VERDICTS}
    if len(given) < len(verdicts) or given.keys() != set(item.rewrites):
        raise InputError("Give one verdict on each rewrite that you were shown.")
    votes = (verdict_votes(rewrite, verdict) for rewrite, verdict in given.items())
    return {question.key: vote for steps in votes for question, vote in steps.items()}
