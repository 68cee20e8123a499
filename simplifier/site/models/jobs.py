from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from simplifier.site.models.users import User


def lease_start() -> datetime:
    """A job or worker that has been silent since this moment is taken for dead."""
    return timezone.now() - timedelta(seconds=settings.JOB_LEASE_SECONDS)


class Queue(models.TextChoices):
    INTERACTIVE = "interactive"
    DOCUMENTS = "documents"
    TRAINING = "training"
    REWRITES = "rewrites"

    @property
    def holds_models(self) -> bool:
        """Whether its workers load the engine when they start."""
        return self in (Queue.INTERACTIVE, Queue.DOCUMENTS)


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobQuerySet":
        return self.filter(status__in=(Job.Status.QUEUED, Job.Status.RUNNING))


class Job(models.Model):
    """Background work. Each claim raises ``attempt``, and only the latest attempt may write.

    A request waits for an ``awaited`` job and then deletes it, so its arguments may hold text.
    """

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    kind = models.CharField(max_length=200)
    label = models.CharField(max_length=200)
    queue = models.CharField(max_length=20, choices=Queue)
    arguments = models.JSONField(default=dict)
    owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="jobs")
    subject = models.CharField(max_length=100, blank=True, db_index=True)
    awaited = models.BooleanField(default=False)

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    attempt = models.PositiveIntegerField(default=0)
    crashes = models.PositiveIntegerField(default=0)
    worker = models.CharField(max_length=300, blank=True)
    progress = models.FloatField(default=0)
    message = models.TextField(blank=True)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)
    error_code = models.CharField(max_length=30, blank=True)

    created_at = models.DateTimeField(auto_now_add=True)
    sent_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    heartbeat_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True, db_index=True)

    objects = JobQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.label} ({self.pk})"

    @property
    def is_finished(self) -> bool:
        return self.status not in (self.Status.QUEUED, self.Status.RUNNING)


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> "WorkerQuerySet":
        return self.filter(seen_at__gte=lease_start())


class Worker(models.Model):
    """A worker process, as it last reported itself."""

    name = models.CharField(max_length=300, unique=True)
    queue = models.CharField(max_length=20, choices=Queue)
    is_ready = models.BooleanField(default=False)
    memory = models.BigIntegerField(default=0, help_text="Resident memory, in bytes.")
    started_at = models.DateTimeField(auto_now_add=True)
    seen_at = models.DateTimeField()

    objects = WorkerQuerySet.as_manager()

    class Meta:
        ordering = ["queue", "name"]

    def __str__(self) -> str:
        return self.name
