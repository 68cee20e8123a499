"""Model versions, for admins: retrain, compare, activate and roll back."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.models import Change
from annotation.retraining.comparison import comparison, examples_for
from annotation.retraining.decisions import set_approved, wordings_for
from annotation.retraining.starting import readiness, start_retraining
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin
from simplifier.site.jobs.api import JobSerializer
from simplifier.site.models import ModelVersion
from simplifier.site.operations import versions


class ModelVersionSerializer(serializers.ModelSerializer[ModelVersion]):
    scores = serializers.DictField(
        read_only=True, help_text="Its comparison with `based_on`, which was active at the time."
    )
    warnings = serializers.SerializerMethodField(help_text="Read these before activating it.")

    class Meta:
        model = ModelVersion
        fields = read_only_fields = (
            *("id", "name", "is_active", "is_shipped", "based_on", "replaced", "scores"),
            "warnings",
            *("created_by", "created_at", "activated_at"),
        )

    def get_warnings(self, version: ModelVersion) -> list[str]:
        return comparison(version).warnings


class ModelChangeSerializer(serializers.ModelSerializer[Change]):
    what = serializers.CharField(help_text="gained, lost or suggestion.")

    class Meta:
        model = Change
        fields = ("what", "document", "left", "text", "right", "before", "after")


class ReadinessSerializer(serializers.Serializer[Any]):
    word_labels = serializers.IntegerField()
    substitute_labels = serializers.IntegerField()
    rewrite_labels = serializers.IntegerField()
    from_editors = serializers.IntegerField(help_text="How many of the last two kinds.")
    waiting_items = serializers.IntegerField(help_text="Items that still need more answers.")
    shortfall = serializers.CharField(help_text="Empty, or how many labels are needed.")
    job = JobSerializer(allow_null=True)


class ApprovalSerializer(serializers.Serializer[Any]):
    word = serializers.CharField()
    wording = serializers.CharField()
    approved = serializers.BooleanField()
    uses = serializers.IntegerField(read_only=True)
    sentence = serializers.CharField(read_only=True)


class RollBackSerializer(serializers.Serializer[Any]):
    leaving = serializers.IntegerField(
        required=False, help_text="The version to leave. If it is not active, nothing changes."
    )


class ModelVersionViewSet(viewsets.ReadOnlyModelViewSet[ModelVersion]):
    """The shipped model, and every version made since. Exactly one is active."""

    permission_classes = [IsAdmin]
    serializer_class = ModelVersionSerializer
    queryset = ModelVersion.objects.all()

    def get_queryset(self) -> QuerySet[ModelVersion]:
        versions.active_version()  # The shipped model gets its row when it is first asked for.
        return super().get_queryset()

    @extend_schema(responses=ReadinessSerializer)
    @action(detail=False)
    def labels(self, request: Request) -> Response:
        """What retraining would learn from, and its latest job."""
        return Response(ReadinessSerializer(readiness()).data)

    @extend_schema(request=None, responses={202: JobSerializer})
    @action(detail=False, methods=["post"])
    def retrain(self, request: Request) -> Response:
        """Start a job. Follow or cancel it under `jobs/`; its result names the new `version`."""
        return Response(JobSerializer(start_retraining(signed_in(request))).data, status=202)

    @extend_schema(responses=ModelChangeSerializer(many=True))
    @action(detail=True)
    def changes(self, request: Request, pk: str) -> Response:
        """Examples of what it changes, from studies and from documents that you can open."""
        page = self.paginate_queryset(examples_for(signed_in(request), self.get_object()))
        return self.get_paginated_response(ModelChangeSerializer(page, many=True).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def activate(self, request: Request, pk: str) -> Response:
        """Use this version from now on. Workers switch without a restart."""
        versions.activate(version := self.get_object())
        return Response(ModelVersionSerializer(version).data)

    @extend_schema(responses=ApprovalSerializer(many=True))
    @action(detail=False)
    def wordings(self, request: Request) -> Response:
        """Editors' own wording: what is approved, and what is in documents that you can open."""
        page = self.paginate_queryset(wordings_for(signed_in(request)))
        return self.get_paginated_response(ApprovalSerializer(page, many=True).data)

    @extend_schema(request=ApprovalSerializer, responses=ApprovalSerializer)
    @wordings.mapping.post
    def approve(self, request: Request) -> Response:
        """Let the next version suggest a wording to everyone, or withdraw that."""
        form = ApprovalSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        wording = set_approved(signed_in(request), **form.validated_data)
        return Response(ApprovalSerializer(wording).data)

    @extend_schema(request=RollBackSerializer)
    @action(detail=False, methods=["post"], url_path="roll-back")
    def roll_back(self, request: Request) -> Response:
        """Go back to the version that the active one replaced."""
        form = RollBackSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        return Response(ModelVersionSerializer(versions.roll_back(**form.validated_data)).data)
