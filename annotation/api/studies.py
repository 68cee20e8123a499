"""Studies, for admins: make, change, measure, export and import."""

from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation import studies
from annotation.api.quality import ItemSerializer, RecordSerializer, ReportSerializer
from annotation.building.sources import gather_sources
from annotation.exchange.exporting import EXPORTS, MEDIA_TYPES, download
from annotation.exchange.importing import import_file
from annotation.exchange.outcome import Outcome
from annotation.models import Study
from annotation.models.studies import ADJUSTABLE, FIXED
from annotation.quality.annotators import records
from annotation.quality.report import report
from annotation.quality.review import SELECTIONS, reviews
from annotation.work.links import study_link
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin


class StudySerializer(serializers.ModelSerializer[Study]):
    for_members = serializers.BooleanField(default=True)
    has_link = serializers.BooleanField(required=False, write_only=True)
    link = serializers.SerializerMethodField()
    ordinary_items = serializers.IntegerField(read_only=True)
    answers = serializers.IntegerField(read_only=True, help_text="Those that count.")

    class Meta:
        model = Study
        read_only_fields = ("kind", *FIXED, "is_imported", "is_copy", "job", "error", "created_at")
        fields = (
            *("id", *ADJUSTABLE, "status", "has_link", "link", "ordinary_items", "answers"),
            *read_only_fields,
        )

    def get_link(self, study: Study) -> str | None:
        return study_link(self.context["request"], study)


class NewStudySerializer(serializers.ModelSerializer[Study]):
    """The settings that are left out follow the protocol of Kriz et al."""

    for_members = serializers.BooleanField(default=True)
    texts = serializers.ListField(child=serializers.CharField(), max_length=2500, required=False)
    files = serializers.ListField(child=serializers.FileField(), required=False)
    documents = serializers.ListField(
        child=serializers.UUIDField(), max_length=2500, required=False
    )

    class Meta:
        model = Study
        fields = ("kind", "texts", "files", "documents", *FIXED, *ADJUSTABLE)
        validators = ()


class LabelFileSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(help_text="JSON Lines, or MTurk batch results.")
    study = serializers.IntegerField(required=False, help_text="The study that it answers.")


class OutcomeSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    skipped = serializers.IntegerField(help_text="Rejected or repeated rows.")
    withdrawn = serializers.IntegerField(help_text="Earlier answers that are now rejected.")
    outranked = serializers.IntegerField(help_text="Labels that yield to what is known here.")
    studies = serializers.SerializerMethodField()

    def get_studies(self, outcome: Outcome) -> list[int]:
        return [study.pk for study in outcome.studies]


class StudyViewSet(mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Study]):
    """All studies. A new one is `building` until a worker has made its items, then a `draft`."""

    permission_classes = [IsAdmin]
    serializer_class = StudySerializer
    queryset = Study.objects.all()

    def get_queryset(self) -> QuerySet[Study]:
        return studies.with_progress(super().get_queryset())

    @extend_schema(request=NewStudySerializer, responses={201: StudySerializer})
    def create(self, request: Request) -> Response:
        form = NewStudySerializer(data=request.data)
        form.is_valid(raise_exception=True)
        fields, user = form.validated_data, signed_in(request)
        given = (fields.pop(name, ()) for name in ("texts", "files", "documents"))
        sources = gather_sources(user, *given)
        study = Study(**studies.defaults_of(fields["kind"]) | fields)
        if "threshold" not in fields:
            study.threshold = min(study.threshold, study.answers_per_item)
        studies.create_study(study, sources, by=user)
        return self._show(study, status=201)

    def partial_update(self, request: Request, pk: str) -> Response:
        """Change settings, or set `status` to `open`, `paused` or `closed`."""
        form = self.get_serializer(study := self.get_object(), data=request.data, partial=True)
        form.is_valid(raise_exception=True)
        studies.update_study(study, **form.validated_data)
        return self._show(study)

    def perform_destroy(self, instance: Study) -> None:
        studies.delete_study(instance)

    @extend_schema(responses=ReportSerializer)
    @action(detail=True)
    def report(self, request: Request, pk: str) -> Response:
        """The dashboard's figures. One that is undefined is null."""
        return Response(ReportSerializer(report(self.get_object())).data)

    @extend_schema(
        parameters=[OpenApiParameter("show", enum=list(SELECTIONS))],
        responses=ItemSerializer(many=True),
    )
    @action(detail=True)
    def items(self, request: Request, pk: str) -> Response:
        """The items, each with its questions, votes and labels."""
        page = self.paginate_queryset(reviews(self.get_object(), request.GET.get("show") or "all"))
        return self.get_paginated_response(ItemSerializer(page, many=True).data)

    @extend_schema(responses=RecordSerializer(many=True))
    @action(detail=True)
    def participants(self, request: Request, pk: str) -> Response:
        """The annotators, with their gold accuracy, speed and agreement."""
        study = self.get_object()
        page = self.paginate_queryset(list(study.participants.all())) or []
        return self.get_paginated_response(RecordSerializer(records(study, page), many=True).data)

    @extend_schema(
        parameters=[OpenApiParameter("as", enum=list(EXPORTS), default="labels")],
        responses={(200, media): OpenApiTypes.BINARY for media in MEDIA_TYPES.values()},
    )
    @action(detail=True)
    def export(self, request: Request, pk: str) -> StreamingHttpResponse:
        return download(self.get_object(), request.GET.get("as") or "labels")

    def _show(self, study: Study, status: int = 200) -> Response:
        fresh = get_object_or_404(self.get_queryset(), pk=study.pk)
        return Response(self.get_serializer(fresh).data, status=status)


class ImportView(APIView):
    permission_classes = [IsAdmin]
    parser_classes = [MultiPartParser]

    @extend_schema(request=LabelFileSerializer, responses=OutcomeSerializer)
    def post(self, request: Request) -> Response:
        """Import a file, whole or not at all. Importing it again changes nothing."""
        form = LabelFileSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        id = form.validated_data.get("study")
        study = None if id is None else get_object_or_404(Study, pk=id)
        outcome = import_file(form.validated_data["file"].read(), signed_in(request), study)
        return Response(OutcomeSerializer(outcome).data)
