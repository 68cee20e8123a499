"""Gold and qualification items, whose right answers an admin has given."""

from collections.abc import Iterable

from django.db.models import QuerySet

from annotation.models import Assignment, Item, Participant, Purpose, Study
from annotation.quality.marks import covered, repeats

TRIES = 2
GOLD_EVERY = 5
Standing = Participant.Standing


def accuracy(answers: Iterable[Assignment]) -> float | None:
    """The share of the ruled questions that these answers got right."""
    marks = [
        votes[ruling.question] == ruling.value
        for answer in answers
        for votes in [covered(answer.votes, repeats(answer.item))]
        for ruling in answer.item.rulings.all()
        if ruling.question in votes and not ruling.is_label
    ]
    return sum(marks) / len(marks) if marks else None


def gold_is_due(done: int) -> bool:
    """A person's second item is gold, and every fifth after it, for as long as there are any."""
    return done % GOLD_EVERY == 1


def unseen_gold(study: Study, participant: Participant) -> QuerySet[Item]:
    seen = participant.assignments.values("item")
    return study.items.filter(purpose=Purpose.GOLD).exclude(pk__in=seen)


def qualification_left(study: Study, participant: Participant) -> list[Item]:
    """The items that a participant has yet to answer in this try. A finished try is graded."""
    while participant.qualification == Standing.PENDING:
        items = study.items.filter(purpose=Purpose.QUALIFICATION)
        answers = participant.assignments.filter(
            attempt=participant.failed_tries + 1, item__in=items, answered_at__isnull=False
        )
        if left := list(items.exclude(pk__in=answers.values("item"))):
            return left
        score = accuracy(answers.prefetch_related("item__rulings"))
        if score is None or round(100 * score, 6) >= study.pass_mark:
            participant.qualification = Standing.PASSED
        else:
            participant.failed_tries += 1
            if participant.failed_tries == TRIES:
                participant.qualification = Standing.FAILED
        participant.save(update_fields=["qualification", "failed_tries"])
    return []
