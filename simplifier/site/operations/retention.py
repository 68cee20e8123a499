"""Deletes what has had its time."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from simplifier.site.jobs import broker
from simplifier.site.models import AccountLink, Job, RateWindow, Worker
from simplifier.site.models.jobs import lease_start

JOB_HISTORY = timedelta(days=30)


def delete_expired() -> None:
    now = timezone.now()
    abandoned = now - timedelta(seconds=2 * settings.JOB_WAIT_SECONDS)
    Job.objects.filter(awaited=True, created_at__lt=abandoned).delete()
    Job.objects.filter(status=Job.Status.DONE, finished_at__lt=now - JOB_HISTORY).delete()
    Worker.objects.filter(seen_at__lt=lease_start()).delete()
    RateWindow.objects.filter(ends_at__lt=now).delete()
    AccountLink.objects.filter(expires_at__lt=now).delete()
    SessionStore.clear_expired()
    broker.delete_delivered()
    if connection.vendor == "sqlite":
        _empty_write_ahead_log()


def _empty_write_ahead_log() -> None:
    """The log keeps copies of deleted text. Writers wait for this, so it gives up quickly."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0.1)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
