"""Who may take part in a study: members, and guests who came by its link."""

import re
from collections.abc import Mapping

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from annotation.models import Assignment, Participant, Study
from annotation.work.slots import seat_spares
from simplifier.errors import InputError
from simplifier.site.http.addresses import public_link
from simplifier.site.http.errors import Gone
from simplifier.site.models import User

ID_PARAMETERS = ("prolific_pid", "participantid", "workerid")
"""What Prolific, CloudResearch Connect and Mechanical Turk add to a link."""
PLATFORM_ID = re.compile(r"[\w.@+-]{1,100}")
GUEST_PREFIX = "link:"
"""No username has a colon, so a guest cannot pose as a member."""
STARTED = (Study.Status.OPEN, Study.Status.PAUSED, Study.Status.CLOSED)


def studies_of(user: User) -> QuerySet[Study]:
    """The studies that a user may annotate, or could until they were closed."""
    joined = user.participations.all()
    allowed = Q(pk__in=joined.filter(came_by_link=True).values("study"))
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
    """Return the user's place in a study, which the caller holds."""
    known = study.participants.filter(user=user).first()
    return (
        known or study.participants.update_or_create(name=user.username, defaults={"user": user})[0]
    )


def study_link(request: HttpRequest, study: Study) -> str | None:
    if not study.link_secret:
        return None
    return public_link(request, reverse("annotation:link", args=[study.link_secret]))


def linked_study(secret: str) -> Study:
    study = Study.objects.exclude(link_secret="").filter(link_secret=secret).first()
    if study is None:
        raise Gone("This study link is wrong or was turned off. Ask the person who sent it.")
    if study.status not in STARTED:
        raise Gone("This study has not opened yet. Try the link again later.")
    return study


def platform_id(parameters: Mapping[str, object]) -> str:
    """The participant's id from a link. A placeholder that was never filled in is no id."""
    given = (str(value) for name, value in parameters.items() if name.lower() in ID_PARAMETERS)
    return next(filter(PLATFORM_ID.fullmatch, given), "")


@transaction.atomic
def admit_guest(study: Study, identifier: str) -> User:
    """Return the guest who has this id in this study. The account is good for nothing else."""
    if not PLATFORM_ID.fullmatch(identifier):
        raise InputError("Enter your participant id. It has letters and digits, and no spaces.")
    study.hold()
    name = GUEST_PREFIX + identifier.lower()
    known = study.participants.filter(name=name).first()
    if known and known.user:
        return known.user
    if study.status == Study.Status.CLOSED:
        raise Gone("This study is closed, and takes no new annotators.")
    guest = User.objects.create_guest(identifier)
    study.participants.update_or_create(name=name, defaults={"user": guest, "came_by_link": True})
    return guest


@transaction.atomic
def admit_member(study: Study, member: User) -> None:
    study.hold()
    study.participants.filter(pk=enrol(study, member).pk).update(came_by_link=True)


@transaction.atomic
def set_excluded(participant: Participant, excluded: bool) -> None:
    """Exclusion reopens a participant's slots. Their answers are kept, so it can be undone."""
    participant.study.hold()
    participant.excluded = excluded
    participant.save(update_fields=["excluded"])
    if excluded:
        participant.assignments.update(slot=None)
    seat_spares(participant.study)
