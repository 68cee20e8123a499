"""Admins download a study, and import labels."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from annotation.exchange.exporting import exports_of
from annotation.exchange.importing import import_file
from annotation.models import Study
from simplifier.errors import InputError
from simplifier.site.http.access import admin_required, signed_in


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_labels(request: HttpRequest) -> HttpResponse:
    return _page(request, "annotation/import.html", None)


@admin_required
@require_http_methods(["GET", "HEAD", "POST"])
def files(request: HttpRequest, pk: int) -> HttpResponse:
    return _page(request, "annotation/files.html", get_object_or_404(Study, pk=pk))


def _page(request: HttpRequest, template: str, study: Study | None) -> HttpResponse:
    context = {"study": study, "exports": exports_of(study) if study else {}}
    if request.method != "POST":
        return render(request, template, context)
    try:
        if (file := request.FILES.get("file")) is None:
            raise InputError("Choose a file to import.")
        outcome = import_file(file.read(), signed_in(request), study)
    except InputError as error:
        return render(request, template, {**context, "error": error}, status=400)
    messages.success(request, str(outcome))
    if len(outcome.studies) == 1:
        return redirect("annotation:study", outcome.studies[0].pk)
    return redirect("annotation:studies")
