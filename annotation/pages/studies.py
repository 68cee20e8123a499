"""Admins make, preview, open, change and delete studies."""

from copy import copy

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from annotation import studies
from annotation.models import Kind, Study
from annotation.pages.annotating import item_context
from annotation.pages.forms import NewStudyForm, SettingsForm
from annotation.work.links import study_link
from simplifier.errors import InputError
from simplifier.site.http.access import admin_required, signed_in

PAGE_SIZE = 50
CHANGES = {
    "open": "The study is open. Annotators can start.",
    "paused": "The study is paused. Annotators can finish the item they have.",
    "closed": "The study is closed. Every item that has an answer now gives labels.",
}


@admin_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    every = Paginator(studies.with_progress(Study.objects.all()), PAGE_SIZE)
    return render(
        request, "annotation/studies.html", {"page": every.get_page(request.GET.get("page"))}
    )


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in Kind.values:
        raise Http404
    user, study = signed_in(request), Study(**studies.defaults_of(kind))
    form = NewStudyForm(user, request.POST or None, request.FILES or None, instance=study)
    if form.is_valid():
        studies.create_study(study, form.sources, by=user)
        return redirect("annotation:study", study.pk)
    return render(
        request, "annotation/new_study.html", {"form": form, "study": study, "kinds": Kind.choices}
    )


@admin_required
@require_safe
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk, is_imported=False)
    page = Paginator(study.items.all(), 1).get_page(request.GET.get("page"))
    if not page:
        return redirect("annotation:study", pk)
    context = {"study": study, "page": page, **item_context(page[0], page[0].pk)}
    return render(request, "annotation/preview.html", context)


@admin_required
@require_POST
def change_status(request: HttpRequest, pk: int) -> HttpResponse:
    study, status = get_object_or_404(Study, pk=pk), request.POST.get("status", "")
    if status not in CHANGES:
        raise InputError("A study can be opened, paused or closed.")
    studies.update_study(study, status=status)
    messages.success(request, CHANGES[status])
    return redirect("annotation:study", pk)


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    form = SettingsForm(request.POST or None, instance=copy(study))
    if form.is_valid():
        studies.update_study(study, **form.changes)
        messages.success(request, "The settings are saved.")
        return redirect("annotation:settings", pk)
    context = {"study": study, "form": form, "link": study_link(request, study)}
    return render(request, "annotation/settings.html", context)


@admin_required
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    studies.delete_study(study := get_object_or_404(Study, pk=pk))
    messages.success(request, f"“{study.name}” is deleted.")
    return redirect("annotation:studies")
