"""Who takes part in a study, under which name, and whether their answers count."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet

from annotation.models import Assignment, Participant, Study
from annotation.work import slots
from simplifier.site.models import User

GUEST_PREFIX = "link:"
"""No username has a colon, so a guest cannot pose as a member."""
STARTED = (Study.Status.OPEN, Study.Status.PAUSED, Study.Status.CLOSED)


class Roster:
    """Finds a participant by name in any letter case, and a guest by their bare id too."""

    def __init__(self, participants: Iterable[Participant]) -> None:
        self._by_name: dict[str, Participant] = {}
        for participant in sorted(participants, key=lambda each: each.user_id is None):
            self.add(participant)

    def add(self, participant: Participant) -> None:
        self._by_name.setdefault(participant.name.casefold(), participant)

    def named(self, name: str) -> Participant | None:
        return self._by_name.get(name.casefold())

    def find(self, name: str) -> Participant | None:
        guest, bare = self.named(GUEST_PREFIX + bare_name(name)), self.named(bare_name(name))
        if bare and bare.user_id:  # A member, who is not the guest of that name.
            return self.named(name)
        return guest or bare


def bare_name(name: str) -> str:
    return name.casefold().removeprefix(GUEST_PREFIX)


def studies_of(user: User) -> QuerySet[Study]:
    """The studies that a user may annotate, or could until they were closed."""
    joined = user.participations.all()
    by_link = joined.filter(link_secret=F("study__link_secret")).exclude(link_secret="")
    allowed = Q(pk__in=by_link.values("study"))
    if not user.is_guest:
        running = ~Q(status=Study.Status.CLOSED) | Q(pk__in=joined.values("study"))
        allowed |= Q(for_members=True) & running
    return Study.objects.filter(allowed, status__in=STARTED, is_imported=False)


def with_answers(studies: QuerySet[Study], user: User) -> list[tuple[Study, int]]:
    """Pair each study with how many of its items the user has answered."""
    own = Assignment.objects.answers().filter(participant__user=user).order_by()
    counts = dict(own.values_list("participant__study").annotate(Count("pk")))
    return [(study, counts.get(study.pk, 0)) for study in studies]


def enrol(study: Study, user: User) -> Participant:
    """Return the user's place in a study, which the caller holds. A file may have made it."""
    if known := study.participants.filter(user=user).first():
        return known
    imported = Roster(study.participants.filter(user=None)).named(user.username)
    participant = imported or Participant(study=study, name=user.username)
    participant.user = user
    participant.save()
    return participant


@transaction.atomic
def set_excluded(participant: Participant, excluded: bool) -> None:
    """Exclusion reopens a participant's slots. Inclusion takes them back from later answers."""
    study = participant.study
    study.hold()
    participant.excluded = excluded
    participant.save(update_fields=["excluded"])
    if excluded:
        slots.vacate(study, participant.assignments.all())
    else:
        items = participant.assignments.values("item")
        slots.vacate(study, slots.assignments_of(study).filter(item__in=items))
