"""Admins retrain, compare a version with the one before it, activate it and roll back."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotation.retraining import decisions, starting
from annotation.retraining.comparison import comparison, examples_for
from simplifier.errors import InputError
from simplifier.site.http.access import admin_required, signed_in
from simplifier.site.http.errors import Conflict
from simplifier.site.jobs import control
from simplifier.site.models import ModelVersion
from simplifier.site.operations import versions

PAGE_SIZE = 50


@admin_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    active, readiness = versions.active_version(), starting.readiness()
    made = (readiness.job.result or {}).get("version") if readiness.job else None
    context = {
        "active": active,
        "versions": ModelVersion.objects.select_related("created_by").defer("scores"),
        "readiness": readiness,
        "fresh": ModelVersion.objects.filter(pk=made or 0, activated_at=None).first(),
    }
    return render(request, "annotation/models.html", context)


@admin_required
@require_safe
def compare(request: HttpRequest, pk: int) -> HttpResponse:
    version = get_object_or_404(ModelVersion, pk=pk)
    context = {
        "version": version,
        "active": versions.active_version(),
        "comparison": comparison(version),
        "examples": examples_for(signed_in(request), version),
    }
    return render(request, "annotation/model.html", context)


@admin_required
@require_POST
def retrain(request: HttpRequest) -> HttpResponse:
    try:
        starting.start_retraining(signed_in(request))
    except (InputError, Conflict) as error:
        messages.error(request, str(error))
    return redirect("annotation:models")


@admin_required
@require_POST
def cancel(request: HttpRequest) -> HttpResponse:
    if job := starting.latest_job():
        control.cancel(job)
    return redirect("annotation:models")


@admin_required
@require_POST
def activate(request: HttpRequest, pk: int) -> HttpResponse:
    version = get_object_or_404(ModelVersion, pk=pk)
    if comparison(version).warnings and "anyway" not in request.POST:
        messages.warning(request, "This version is not active yet. Read the warning first.")
        return redirect("annotation:model", pk)
    versions.activate(version)
    return _switched(request, version)


@admin_required
@require_POST
def roll_back(request: HttpRequest) -> HttpResponse:
    leaving = request.POST.get("leaving", "")
    return _switched(request, versions.roll_back(int(leaving) if leaving.isdecimal() else None))


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def wordings(request: HttpRequest) -> HttpResponse:
    admin, sent = signed_in(request), request.POST
    if request.method == "POST":
        approved = sent.get("approved") == "yes"
        done = decisions.set_approved(
            admin, sent.get("word", ""), sent.get("wording", ""), approved
        )
        outcome = "approved" if approved else "withdrawn"
        messages.success(request, f"“{done.wording}” is {outcome}. Retrain for it to take effect.")
        return redirect(request.get_full_path())
    page = Paginator(decisions.wordings_for(admin), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "annotation/wordings.html", {"page": page})


def _switched(request: HttpRequest, version: ModelVersion) -> HttpResponse:
    news = f"“{version.name}” is now active. Documents are analysed again when they are opened."
    messages.success(request, news)
    return redirect("annotation:models")
