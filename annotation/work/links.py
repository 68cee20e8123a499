"""The way into a study by its link. Ids in a link are unsigned, so an id alone proves nothing."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from annotation.models import Participant, Study
from annotation.work.participants import GUEST_PREFIX, STARTED, Roster, enrol
from simplifier.errors import InputError
from simplifier.site.http.addresses import public_link
from simplifier.site.http.errors import Conflict, Gone
from simplifier.site.models import User

ID_PARAMETERS = ("prolific_pid", "participantid", "workerid")
SESSION_PARAMETERS = ("session_id", "assignmentid")
"""What Prolific, CloudResearch Connect and Mechanical Turk add to a link."""
PLATFORM_ID = re.compile(r"(?!ASSIGNMENT_ID_NOT_AVAILABLE)[\w.@+-]{1,100}")
RETURN_IT = "If you came from Prolific, return your submission there."


@dataclass(frozen=True)
class Arrival:
    """To enter again, a guest needs their platform's ``session``, or their ``return_code``."""

    participant: str
    session: str = ""
    return_code: str = ""


def study_link(request: HttpRequest, study: Study) -> str | None:
    if not study.link_secret:
        return None
    return public_link(request, reverse("annotation:link", args=[study.link_secret]))


def linked_study(secret: str) -> Study:
    study = Study.objects.exclude(link_secret="").filter(link_secret=secret).first()
    if study is None:
        raise Gone(f"This study link is wrong or was turned off. Ask its sender. {RETURN_IT}")
    if study.status not in STARTED:
        raise Gone("This study has not opened yet. Try the link again later.")
    return study


def from_link(parameters: Mapping[str, object], names: Sequence[str]) -> str:
    """An id from a link's parameters. A placeholder that was never filled in is no id."""
    given = (str(value) for name, value in parameters.items() if name.lower() in names)
    return next(filter(PLATFORM_ID.fullmatch, given), "")


@transaction.atomic
def admit_guest(study: Study, arrival: Arrival, logged_in: object = None) -> Participant:
    """Return the guest who has this id in this study. Their account is good for nothing else."""
    if not PLATFORM_ID.fullmatch(arrival.participant):
        raise InputError("Enter your participant id. It has letters and digits, and no spaces.")
    secret = study.link_secret
    study.hold()
    name = GUEST_PREFIX + arrival.participant.lower()
    guest = Roster(study.participants.all()).find(name) or Participant(study=study)
    if guest.user is None:
        if study.status == Study.Status.CLOSED:
            raise Gone(f"This study is closed, and takes no new annotators. {RETURN_IT}")
        guest.name, guest.user = name, User.objects.create_guest(arrival.participant)
        guest.return_code = secrets.token_hex(5).upper()
        guest.session = from_link({"id": arrival.session}, ["id"])
    elif guest.user != logged_in and not _is_same_person(guest, arrival):
        raise Conflict(
            "Someone has already started with this id. If that was you, enter your return code, "
            "or go back to the browser that you used. The researcher can tell you the code."
        )
    guest.came_by_link, guest.link_secret = True, secret
    guest.save()
    return guest


@transaction.atomic
def admit_member(study: Study, member: User) -> None:
    secret = study.link_secret
    study.hold()
    place = study.participants.filter(pk=enrol(study, member).pk)
    place.update(came_by_link=True, link_secret=secret)


def _is_same_person(guest: Participant, arrival: Arrival) -> bool:
    proofs = (guest.session, arrival.session), (guest.return_code, arrival.return_code.upper())
    return any(known and constant_time_compare(known, given.strip()) for known, given in proofs)
