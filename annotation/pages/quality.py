"""Admins watch a study, rule on its items and exclude annotators."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotation import studies
from annotation.models import Item, Participant, Purpose, Study
from annotation.pages import charts
from annotation.pages.annotating import CHOICES
from annotation.quality.annotators import records
from annotation.quality.report import report
from annotation.quality.review import SELECTIONS, review, reviews
from annotation.work.instructions import VERDICT_WORDS
from annotation.work.links import study_link
from annotation.work.participants import set_excluded
from annotation.work.passages import pieces
from simplifier.errors import InputError
from simplifier.site.http.access import admin_required, signed_in
from simplifier.site.http.errors import Conflict

PAGE_SIZE = 50
TABS = {"all": "All", "disputed": "Disputed", "checks": "Gold and qualification"}


@admin_required
@require_safe
def dashboard(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    if not study.is_built:
        return render(request, "annotation/building.html", {"study": study})
    figures = report(study)
    context = {
        "study": study,
        "report": figures,
        "link": study_link(request, study),
        "progress_chart": charts.progress_chart(figures),
        "votes_chart": charts.votes_chart(figures, study),
        "verdicts": [(VERDICT_WORDS[name][0], count) for name, count in figures.verdicts.items()],
        "ranks_chart": charts.ranks_chart(figures),
    }
    return render(request, "annotation/dashboard.html", context)


@admin_required
@require_safe
def items(request: HttpRequest, pk: int) -> HttpResponse:
    study, show = get_object_or_404(Study, pk=pk), request.GET.get("show", "")
    show, every = show if show in TABS else "all", reviews(study)
    groups = {name: list(filter(SELECTIONS[name], every)) for name in TABS}
    context = {
        "study": study,
        "show": show,
        "selections": [(name, label, len(groups[name])) for name, label in TABS.items()],
        "page": Paginator(groups[show], PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "annotation/items.html", context)


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def item(request: HttpRequest, pk: int) -> HttpResponse:
    item = get_object_or_404(Item.objects.select_related("study"), pk=pk)
    if request.method == "POST":
        sent, purpose = request.POST, request.POST.get("purpose")
        keys = [question.key for question in item.questions if question.key in sent]
        rulings = {key: CHOICES.get(sent.get(key, "")) for key in keys}
        seen = {key: CHOICES.get(sent.get(f"was:{key}", "")) for key in keys}
        if purpose not in Purpose.values or purpose == sent.get("was:purpose"):
            purpose = None
        try:
            studies.rule(item, signed_in(request), rulings, purpose, seen)
        except (InputError, Conflict) as error:
            messages.error(request, str(error))
        else:
            messages.success(request, "The item is saved.")
        return redirect("annotation:item", pk)

    shown = review(item)
    spans = [each.question[1:3] for each in shown.tallies] if item.tokens else []
    context = {
        "study": item.study,
        "item": item,
        "review": shown,
        "passage": [
            [
                (text, None if number is None else shown.tallies[number])
                for text, number in paragraph
            ]
            for paragraph in pieces(item.text, spans)
        ],
        "tallies": sorted(shown.tallies, key=lambda each: bool(spans) and not each.is_disputed),
        "purposes": Purpose.choices,
        "following": item.study.items.filter(pk__gt=pk).first(),
    }
    return render(request, "annotation/item.html", context)


@admin_required
@require_POST
def delete_item(request: HttpRequest, pk: int) -> HttpResponse:
    studies.delete_item(item := get_object_or_404(Item, pk=pk))
    messages.success(request, "The item is deleted.")
    return redirect("annotation:items", item.study_id)


@admin_required
@require_safe
def annotators(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    page = Paginator(study.participants.all(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"study": study, "page": page, "records": records(study, list(page))}
    return render(request, "annotation/annotators.html", context)


@admin_required
@require_POST
def exclude(request: HttpRequest, pk: int) -> HttpResponse:
    participant = get_object_or_404(Participant, pk=pk)
    set_excluded(participant, excluded := request.POST.get("excluded") == "yes")
    answers = participant.assignments.answers().filter(item__purpose=Purpose.WORK)
    if excluded:
        messages.success(
            request, f"{participant.name} is excluded, and their slots are open again."
        )
    elif late := answers.filter(slot=None).count():
        spares = f"{late} of their {answers.count()} answers came after the item was full"
        messages.warning(
            request, f"{participant.name} is included, but {spares}, and do not count."
        )
    else:
        messages.success(request, f"{participant.name} is included, and all their answers count.")
    return redirect("annotation:annotators", participant.study_id)
