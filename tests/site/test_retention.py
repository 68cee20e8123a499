from datetime import timedelta
from pathlib import Path

import pytest
from django.db import connection
from django.utils import timezone

from simplifier.site.jobs import broker
from simplifier.site.models import Job
from simplifier.site.operations.retention import delete_expired

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _broker():
    broker.prepare()


def test_old_successes_go_and_failures_stay():
    long_ago = timezone.now() - timedelta(days=31)
    Job.objects.create(status="done", finished_at=long_ago)
    failed = Job.objects.create(status="failed", finished_at=long_ago)
    recent = Job.objects.create(status="done", finished_at=timezone.now())
    delete_expired()
    assert set(Job.objects.all()) == {failed, recent}


def test_text_left_by_a_request_that_died_is_wiped():
    Job.objects.create(awaited=True, arguments={"text": "a confidential sentence"})
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=5))
    delete_expired()
    assert not Job.objects.exists()
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        stored = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
        assert b"confidential" not in stored
