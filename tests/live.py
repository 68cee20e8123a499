"""A real ``serve`` process, for the tests that need workers, signals or a browser."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import uuid
from itertools import count, cycle
from urllib.parse import urlsplit

import psutil
import psycopg
import pytest
import requests

from tests import settings

PASSWORD = "plain words work"
PATIENCE = 300
MANAGE = (sys.executable, "-m", "simplifier.site")

# Each of pytest's processes has Redis databases of its own.
_PROCESS = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_redis_databases = cycle(
    range(1 + _PROCESS, 16, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)))
)


def require_program(name, *other_names):
    """Return a program's path. Without it the test is skipped, but never in CI."""
    for candidate in filter(None, (*other_names, name)):
        if path := shutil.which(candidate):
            return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{name} is not installed, or is not on PATH.")


def wait_for(condition, what, pause=0.2):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def empty_database():
    """Return the URL of a new database beside ``DATABASE_URL``, or nothing, which means SQLite."""
    if not (url := os.environ.get("DATABASE_URL")):
        return ""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def _own_broker():
    url = os.environ.get("CELERY_BROKER_URL")
    return urlsplit(url)._replace(path=f"/{next(_redis_databases)}").geturl() if url else ""


class Api(requests.Session):
    """A client whose paths start after ``/api/v1/``."""

    def __init__(self, url):
        super().__init__()
        self.root, self.trust_env = f"{url}/api/v1/", False

    def request(self, method, url, **options):
        url = url if "://" in url else self.root + url
        return super().request(method, url, **{"timeout": PATIENCE, **options})


class Server:
    """It has its own home, database and queues, on PostgreSQL and Redis if the tests are."""

    def __init__(self, home, program=MANAGE, **environment):
        self.home, self.program, self.port = home, program, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **os.environ,
            "DATABASE_URL": empty_database(),
            "CELERY_BROKER_URL": _own_broker(),
            "SIMPLIFIER_HOME": str(home),
            "SIMPLIFIER_RATES": json.dumps(dict.fromkeys(settings.RATES, "60000/minute")),
            **environment,
        }
        self.admin = None
        self._numbers = count(1)
        self._log = home / "server.log"

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        """Start, or start again, and wait until the workers are ready."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port)],
                cwd=self.home,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        wait_for(self.is_healthy, "the server and its workers")
        if self.admin is None:
            self.admin = self._join(re.search(r"one-time link: (\S+)", self.log)[1], "admin")

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    @property
    def log(self):
        return self._log.read_text()

    def is_healthy(self):
        assert self.process.poll() is None, self.log
        assert "The models did not load" not in self.log, self.log
        try:
            return Api(self.url).get("health/").json().get("status") == "ok"
        except requests.ConnectionError:
            return False

    def workers(self, queue=None):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if queue is None or queue in child.cmdline()]

    def manage(self, *args):
        """Run a management command on this server's data, and return what it prints."""
        return subprocess.check_output([*MANAGE, *map(str, args)], env=self.environment, text=True)

    def member(self, role="editor"):
        """Return the API client of a new account. It has a ``username``."""
        link = self.admin.post("invitations/", json={"role": role}).json()["url"]
        return self._join(link, f"{role}{next(self._numbers)}")

    def _join(self, link, username):
        api, login = Api(self.url), {"username": username, "password": PASSWORD}
        api.post("join/", json={"secret": link.split("/")[-2], **login}).raise_for_status()
        api.headers["Authorization"] = f"Token {api.post('login/', json=login).json()['token']}"
        api.username = username
        return api
