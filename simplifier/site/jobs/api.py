"""Jobs, for their owners and for admins; workers, for admins."""

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin, IsMember
from simplifier.site.jobs import control
from simplifier.site.models import Job, Queue, Worker


class JobSerializer(serializers.ModelSerializer[Job]):
    class Meta:
        model = Job
        fields = read_only_fields = (
            *("id", "label", "queue", "subject", "owner", "status", "progress", "message"),
            *("result", "error", "attempt", "created_at", "started_at", "finished_at"),
        )


class WorkerSerializer(serializers.ModelSerializer[Worker]):
    class Meta:
        model = Worker
        fields = ("name", "queue", "is_ready", "memory", "started_at", "seen_at")


@extend_schema_view(
    list=extend_schema(parameters=[OpenApiParameter("status", enum=Job.Status.values)])
)
class JobViewSet(viewsets.ReadOnlyModelViewSet[Job]):
    """Your background jobs. An admin sees everyone's."""

    permission_classes = [IsMember]
    serializer_class = JobSerializer
    queryset = Job.objects.filter(awaited=False)

    def get_queryset(self) -> QuerySet[Job]:
        user, jobs = signed_in(self.request), super().get_queryset()
        if status := self.request.query_params.get("status"):
            jobs = jobs.filter(status=status)
        return jobs if user.is_admin else jobs.filter(owner=user)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop a queued or running job."""
        control.cancel(job := self.get_object())
        return Response(JobSerializer(job).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Queue a failed or cancelled job again."""
        job = self.get_object()
        if job.queue == Queue.TRAINING and not signed_in(request).is_admin:
            raise PermissionDenied("Only an admin can start training again.")
        control.retry(job)
        return Response(JobSerializer(job).data)


class WorkerViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[Worker]):
    """The workers that are alive."""

    permission_classes = [IsAdmin]
    serializer_class = WorkerSerializer

    def get_queryset(self) -> QuerySet[Worker]:
        return Worker.objects.alive()
