"""Admins watch the workers, and cancel or retry jobs."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from simplifier.site.http.access import admin_required, signed_in
from simplifier.site.jobs import control
from simplifier.site.jobs.subjects import subjects_of
from simplifier.site.models import Job, Worker
from simplifier.site.operations.health import check_health

PAGE_SIZE = 50


@admin_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    jobs = Job.objects.filter(awaited=False).select_related("owner").defer("arguments", "result")
    counts = dict(jobs.order_by().values_list("status").annotate(Count("id")))
    status = request.GET.get("status", "")
    shown = Paginator(jobs.filter(status=status) if status else jobs, PAGE_SIZE)
    page = shown.get_page(request.GET.get("page"))
    subjects = subjects_of(page, signed_in(request))
    running = {job.worker: job for job in jobs.filter(status=Job.Status.RUNNING)}
    context = {
        "health": check_health(),
        "workers": [(worker, running.get(worker.name)) for worker in Worker.objects.alive()],
        "statuses": [(value, label, counts.get(value, 0)) for value, label in Job.Status.choices],
        "status": status,
        "page": page,
        "jobs": [(job, subjects.get(job.subject)) for job in page],
    }
    return render(request, "site/jobs.html", context)


@admin_required
@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    control.cancel(job := get_object_or_404(Job, pk=pk))
    messages.success(request, f"Job {job.pk} is no longer running.")
    return redirect("site:jobs")


@admin_required
@require_POST
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    control.retry(job := get_object_or_404(Job, pk=pk))
    messages.success(request, f"Job {job.pk} is queued again.")
    return redirect("site:jobs")
