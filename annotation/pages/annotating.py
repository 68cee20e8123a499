"""The annotator's pages. They are plain forms, so they work without scripts too."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from annotation.models import Item, Participant, Purpose, Study
from annotation.models.items import JUDGMENTS
from annotation.work import links, participants
from annotation.work.answers import (
    Answer,
    own_assignment,
    shuffled_candidates,
    shuffled_rewrites,
    submit,
)
from annotation.work.endings import Reason
from annotation.work.instructions import VERDICT_WORDS
from annotation.work.passages import pieces
from annotation.work.turns import Turn, next_turn, stop
from simplifier.errors import InputError
from simplifier.site.http.access import member_or_guest_required, signed_in
from simplifier.site.http.errors import Conflict
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import User

CHOICES = {"yes": True, "no": False}


@member_or_guest_required
@require_safe
def offered(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if place := _locked_out(user):
        return _link_off(request, place)
    studies = participants.with_answers(participants.studies_of(user), user)
    return render(request, "annotation/offered.html", {"studies": studies})


@member_or_guest_required
@require_safe
def welcome(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(participants.studies_of(signed_in(request)), pk=pk)
    checks = study.items.filter(purpose=Purpose.QUALIFICATION).count()
    return render(request, "annotation/welcome.html", {"study": study, "checks": checks})


@member_or_guest_required
@require_safe
def work(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    if (study := participants.studies_of(user).filter(pk=pk).first()) is None:
        return _link_off(
            request, get_object_or_404(user.participations, study=pk, came_by_link=True)
        )
    turn = next_turn(study, user)
    if turn.assignment is None:
        return _stop(request, study, turn)
    context = item_context(turn.assignment.item, turn.assignment.pk)
    return render(
        request,
        "annotation/work.html",
        {**context, "study": study, "turn": turn, "assignment": turn.assignment},
    )


@member_or_guest_required
@require_http_methods(["GET", "HEAD", "POST"])
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    if place := _locked_out(user):
        return _link_off(request, place)
    assignment = own_assignment(user, pk)
    item = assignment.item
    if request.method == "POST":
        try:
            submit(assignment, _answer(request.POST, item, pk))
        except InputError as error:
            context = {"study": item.study, "assignment": assignment, "error": error}
            context |= item_context(item, pk, request.POST)
            return render(request, "annotation/work.html", context, status=400)
        except Conflict as error:
            messages.warning(request, str(error))
    return redirect("annotation:work", item.study_id)


@require_http_methods(["GET", "HEAD", "POST"])
def arrive(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening a link changes nothing, since mail scanners open links too. Its button does."""
    limit("study_link", client_address(request))
    study, user, sent = links.linked_study(secret), request.user, request.POST
    is_member = isinstance(user, User) and not user.is_guest
    arrival = links.Arrival(
        sent.get("participant", links.from_link(request.GET, links.ID_PARAMETERS)).strip(),
        links.from_link(request.GET, links.SESSION_PARAMETERS),
        sent.get("return_code", ""),
    )
    context: dict[str, Any] = {
        "study": study,
        "is_member": is_member,
        "identifier": arrival.participant,
        "by_link": True,
        "checks": study.items.filter(purpose=Purpose.QUALIFICATION).count(),
    }
    if request.method != "POST":
        return render(request, "annotation/welcome.html", context)
    if is_member:
        links.admit_member(study, signed_in(request))
    else:
        try:
            login(request, links.admit_guest(study, arrival, user).user)
        except (InputError, Conflict) as error:
            context |= {"error": error, "is_taken": (is_taken := isinstance(error, Conflict))}
            return render(
                request, "annotation/welcome.html", context, status=409 if is_taken else 400
            )
    return redirect("annotation:work", study.pk)


def _locked_out(user: User) -> Participant | None:
    """A guest has one study. Return their place in it, if its link has been turned off."""
    is_out = user.is_guest and not participants.studies_of(user).exists()
    return user.participations.first() if is_out else None


def _link_off(request: HttpRequest, place: Participant) -> HttpResponse:
    return _stop(request, place.study, stop(place.study, place, Reason.LINK_OFF), status=403)


def _stop(request: HttpRequest, study: Study, turn: Turn, status: int = 200) -> HttpResponse:
    context = {"study": study, "turn": turn, "ending": turn.ending}
    return render(request, "annotation/stop.html", context, status=status)


def item_context(item: Item, seed: int, sent: QueryDict | None = None) -> dict[str, Any]:
    """What the form for an item needs, filled in with what was ``sent``."""
    sent = sent or QueryDict()
    candidates = [
        (candidate, {asks: sent.get(f"{asks}_{number}") for asks in JUDGMENTS})
        for number, candidate in enumerate(shuffled_candidates(item, seed), 1)
    ]
    return {
        "item": item,
        "pieces": pieces(item.text, item.tokens),
        "marked": _marked(sent),
        "candidates": candidates,
        "rewrites": [
            (rewrite, sent.get(f"verdict_{number}"))
            for number, rewrite in enumerate(shuffled_rewrites(item, seed), 1)
        ],
        "verdict_words": VERDICT_WORDS,
        "proposal": sent.get("proposal", ""),
    }


def _marked(form: QueryDict) -> set[int]:
    return {int(index) for index in form.getlist("marked") if index.isdecimal() and len(index) < 9}


def _answer(form: QueryDict, item: Item, seed: int) -> Answer:
    judgments = [
        {"candidate": candidate.text}
        | {asks: CHOICES.get(form.get(f"{asks}_{number}", "")) for asks in JUDGMENTS}
        for number, candidate in enumerate(shuffled_candidates(item, seed), 1)
    ]
    verdicts = [
        {"rewrite": rewrite, "verdict": form.get(f"verdict_{number}")}
        for number, rewrite in enumerate(shuffled_rewrites(item, seed), 1)
    ]
    return Answer(_marked(form), judgments, form.get("proposal", ""), verdicts)
