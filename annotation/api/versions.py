"""Model versions, for admins: retrain, compare, activate and roll back."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.retraining import readiness, start_retraining
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin
from simplifier.site.jobs.api import JobSerializer
from simplifier.site.models import ModelVersion
from simplifier.site.operations import versions


class ModelVersionSerializer(serializers.ModelSerializer[ModelVersion]):
    scores = serializers.DictField(
        read_only=True, help_text="Its comparison with `based_on`, which was active at the time."
    )

    class Meta:
        model = ModelVersion
        fields = read_only_fields = (
            *("id", "name", "is_active", "is_shipped", "based_on", "replaced", "scores"),
            *("created_by", "created_at", "activated_at"),
        )


class ReadinessSerializer(serializers.Serializer[Any]):
    word_labels = serializers.IntegerField()
    substitute_labels = serializers.IntegerField()
    from_editors = serializers.IntegerField(help_text="How many of the substitute labels.")
    waiting_items = serializers.IntegerField(help_text="Items that still need more answers.")
    shortfall = serializers.CharField(help_text="Empty, or how many labels are needed.")
    job = JobSerializer(allow_null=True)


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

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def activate(self, request: Request, pk: str) -> Response:
        """Use this version from now on. Workers switch without a restart."""
        versions.activate(version := self.get_object())
        return Response(ModelVersionSerializer(version).data)

    @extend_schema(request=None)
    @action(detail=False, methods=["post"], url_path="roll-back")
    def roll_back(self, request: Request) -> Response:
        """Go back to the version that the active one replaced."""
        return Response(ModelVersionSerializer(versions.roll_back()).data)
