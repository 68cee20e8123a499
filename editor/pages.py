"""The pages that an editor sees. They are frames: their scripts fill them through the REST API."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from editor.access import open_document
from simplifier.findings import CONFIDENT
from simplifier.formats.files import SUFFIXES
from simplifier.site.http.access import editor_required, signed_in


@editor_required
def documents(request: HttpRequest) -> HttpResponse:
    context = {"suffixes": SUFFIXES, "limit": settings.MAX_UPLOAD_BYTES}
    return render(request, "editor/documents.html", context)


@editor_required
def document(request: HttpRequest, id: UUID, page: str) -> HttpResponse:
    found = open_document(signed_in(request), id)
    context = {"document": found, "page": page, "confident": CONFIDENT}
    return render(request, f"editor/{page}.html", context)


@editor_required
def glossary(request: HttpRequest, scope: str) -> HttpResponse:
    return render(request, "editor/glossary.html", {"scope": scope})


urlpatterns = [
    path("documents/", documents, name="documents"),
    path("documents/<uuid:id>/", document, {"page": "document"}, name="document"),
    path("documents/<uuid:id>/history/", document, {"page": "history"}, name="history"),
    path("documents/<uuid:id>/comparison/", document, {"page": "comparison"}, name="comparison"),
    path("glossaries/", glossary, {"scope": "personal"}, name="glossaries"),
    path("glossaries/team/", glossary, {"scope": "team"}, name="team_glossary"),
]
