"""Make, list, change, export and delete documents."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Count
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor import documents, tasks
from editor.access import documents_of, open_document
from editor.analysis.options import target_grade
from editor.analysis.progress import STATUSES, progress_of
from editor.api.base import (
    A_FILE,
    DocumentView,
    Number,
    PersonSerializer,
    Prose,
    SearchSerializer,
    Shape,
    View,
    download,
    sensitivity,
)
from editor.exports import export
from editor.models import Access, Document
from editor.models.documents import TITLE_LENGTH
from editor.samples import SAMPLES
from simplifier.audiences import AUDIENCES, PIPELINES, SENSITIVITY_REACH, THRESHOLDS
from simplifier.checks import KINDS
from simplifier.formats.files import EXPORTS
from simplifier.formats.limits import check_size
from simplifier.review.locks import LOCKS
from simplifier.text.dialect import DIALECTS


class DocumentSerializer(Shape):
    id = serializers.UUIDField()
    title = serializers.CharField()
    filename = serializers.CharField()
    format = serializers.CharField()
    owner = PersonSerializer()
    access = serializers.ChoiceField(Access.values)
    status = serializers.ChoiceField(STATUSES)
    progress = serializers.FloatField(help_text="From 0 to 1.")
    error = serializers.CharField(help_text="Why the analysis failed.")
    revision = serializers.IntegerField()
    words = serializers.IntegerField()
    pipeline = serializers.ChoiceField(PIPELINES)
    audience = serializers.ChoiceField(AUDIENCES)
    sensitivity = serializers.FloatField()
    unlocked = serializers.ListField(child=serializers.ChoiceField(LOCKS))
    dialect = serializers.ChoiceField(DIALECTS, help_text="Found from its text, unless set.")
    target_grade = serializers.FloatField(help_text="Its audience's, unless set.")
    kinds = serializers.DictField(child=serializers.CharField(), help_text="Each check's label.")
    checks_off = serializers.ListField(child=serializers.CharField())
    thresholds = serializers.DictField(child=serializers.FloatField())
    sensitivity_reach = serializers.FloatField()
    notices = serializers.ListField(child=serializers.CharField())
    exports = serializers.ListField(child=serializers.CharField())
    study_items = serializers.IntegerField(help_text="How many were made from this document.")
    created_at = serializers.DateTimeField()
    updated_at = serializers.DateTimeField()

    def to_representation(self, document: Document) -> dict[str, Any]:
        derived = {
            "owner": document.owner,
            "dialect": document.dialect or document.found_dialect or DIALECTS[0],
            "target_grade": target_grade(document),
            "kinds": {name: kind.label for name, kind in KINDS.items()},
            "thresholds": THRESHOLDS,
            "sensitivity_reach": SENSITIVITY_REACH,
            "exports": EXPORTS[document.format],
        }
        looked_up = self.context.get("looked_up") or _look_up([document])
        return super().to_representation(vars(document) | looked_up[document.pk] | derived)


def _look_up(listed: Sequence[Document]) -> dict[UUID, dict[str, Any]]:
    """What other tables say of each document, in the same few queries for any number."""
    rows = Document.objects.filter(pk__in=[document.pk for document in listed]).order_by()
    items = dict(rows.values_list("pk").annotate(Count("study_items")))
    return {
        pk: vars(progress) | {"study_items": items.get(pk, 0)}
        for pk, progress in progress_of(listed).items()
    }


class SettingsSerializer(Shape):
    title = Prose(required=False, max_length=TITLE_LENGTH)
    pipeline = serializers.ChoiceField(PIPELINES, required=False)
    audience = serializers.ChoiceField(AUDIENCES, required=False)
    sensitivity = sensitivity(required=False)
    unlocked = serializers.ListField(
        child=serializers.ChoiceField(LOCKS), required=False, max_length=len(LOCKS)
    )
    checks_off = serializers.ListField(
        child=serializers.ChoiceField(list(KINDS)), required=False, max_length=len(KINDS)
    )
    dialect = serializers.ChoiceField(DIALECTS, required=False, allow_blank=True)
    target_grade = Number(min_value=1, max_value=20, required=False, allow_null=True)


class UploadSerializer(SettingsSerializer):
    """Give exactly one of `file`, `text` and `sample`."""

    file = serializers.FileField(required=False, allow_empty_file=True)
    text = serializers.CharField(required=False, trim_whitespace=False)
    sample = serializers.ChoiceField(list(SAMPLES), required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs.keys() & {"file", "text", "sample"}) != 1:
            raise serializers.ValidationError("Send one of a file, a text or a sample's name.")
        if file := attrs.pop("file", None):
            check_size(file.size)
            return {"name": file.name, "data": file.read(), **attrs}
        if sample := SAMPLES.get(attrs.pop("sample", "")):
            return {"name": sample.filename, "data": sample.read(), "title": sample.title, **attrs}
        text = attrs.pop("text")
        return {
            "name": "text.txt",
            "data": text.encode(),
            "title": documents.title_of(text),
            **attrs,
        }


class DeletionSerializer(Shape):
    study_items = serializers.BooleanField(
        default=False, help_text="Delete those made from it too."
    )


class ExportSerializer(Shape):
    tracked = serializers.BooleanField(default=False, help_text="As Word's tracked changes.")
    zone = serializers.CharField(
        default="UTC", max_length=64, help_text="Word's times are in this, such as Europe/London."
    )

    def validate_zone(self, name: str) -> ZoneInfo:
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise serializers.ValidationError(f"There is no time zone {name!r}.") from None

    def get_fields(self) -> dict[str, Any]:
        formats = sorted({format for formats in EXPORTS.values() for format in formats})
        return {"as": serializers.ChoiceField(formats, required=False), **super().get_fields()}


class SampleSerializer(Shape):
    name = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()


class DocumentsView(View):
    serializer_class = DocumentSerializer

    @extend_schema(parameters=[SearchSerializer], responses=DocumentSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your documents and those shared with you, the last changed first."""
        found = documents_of(self.user)
        if words := self.query(SearchSerializer)["search"]:
            found = documents.search(found, words)
        page = self.paginate_queryset(found) or []
        shown = DocumentSerializer(page, many=True, context={"looked_up": _look_up(page)})
        return self.get_paginated_response(shown.data)

    @extend_schema(request=UploadSerializer, responses={201: DocumentSerializer})
    def post(self, request: Request) -> Response:
        """Upload a file, paste a text or open a sample. Its analysis starts at once."""
        document = documents.create_document(self.user, **self.body(UploadSerializer))
        return Response(DocumentSerializer(open_document(self.user, document.pk)).data, 201)


class OneDocumentView(DocumentView):
    serializer_class = DocumentSerializer

    def get(self, request: Request, id: str) -> Response:
        """A document, and how far its analysis is."""
        return Response(DocumentSerializer(self.current_document()).data)

    @extend_schema(request=SettingsSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Rename a document, or change how it is analysed."""
        document = self.document()
        documents.update_document(document, **self.body(SettingsSerializer))
        return Response(DocumentSerializer(document).data)

    @extend_schema(parameters=[DeletionSerializer])
    def delete(self, request: Request, id: str) -> Response:
        """Remove a document's file, text, history and decisions for good."""
        document = self.document(Access.OWN)
        documents.delete_document(document, self.query(DeletionSerializer)["study_items"])
        return Response(status=204)


class RetryView(DocumentView):
    @extend_schema(request=None, responses=DocumentSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Analyse again the parts whose analysis failed."""
        tasks.retry(document := self.document())
        return Response(DocumentSerializer(document).data)


class ExportView(DocumentView):
    @extend_schema(parameters=[ExportSerializer], responses=A_FILE)
    def get(self, request: Request, id: str) -> HttpResponse:
        """The uploaded file with only the edits changed, or its text in another format."""
        document, query = self.document(), self.query(ExportSerializer)
        author = self.user.display_name if query["tracked"] else None
        return download(export(document, query.get("as"), author, query["zone"]))


class SamplesView(View):
    @extend_schema(responses=SampleSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The built-in texts to try."""
        return self.page(list(SAMPLES.values()), vars)
