import pytest
from django.core.cache import cache
from rest_framework.test import APIClient

import simplifier
from simplifier.site.jobs.runs import perform
from simplifier.site.models import Job, Role, User


@pytest.fixture(autouse=True)
def _own_files_and_rates(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "stored-files"
    cache.clear()


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner")


@pytest.fixture
def teammate(db):
    return User.objects.create_user("teammate")


@pytest.fixture
def stranger(db):
    return User.objects.create_user("stranger")


@pytest.fixture
def annotator(db):
    return User.objects.create_user("annotator", role=Role.ANNOTATOR)


@pytest.fixture
def admin(db):
    return User.objects.create_user("admin", role=Role.ADMIN)


@pytest.fixture
def api(db):
    """``api(user)`` is a client logged in as that user; ``api()`` is an anonymous one."""

    def client_for(user=None):
        client = APIClient()
        if user:
            client.force_login(user)
        return client

    return client_for


@pytest.fixture(scope="session")
def engine():
    return simplifier.Simplifier.load()


@pytest.fixture
def run_jobs(db):
    """``run_jobs()`` does a worker's work in this process, until no job is queued."""

    def run():
        while job := Job.objects.filter(status=Job.Status.QUEUED).order_by("id").first():
            perform(job.pk)

    return run
