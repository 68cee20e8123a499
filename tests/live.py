"""A real ``serve`` process, for the tests that need workers, signals or a browser."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from itertools import count

import psutil
import pytest
import requests

PASSWORD = "plain words work"
PATIENCE = 180
MANAGE = (sys.executable, "-m", "simplifier.site")
RATES = ("api", "analyze", "login_account", "login_address", "account_link", "study_link")


def require_program(name, *other_names):
    """Return a program's path. Without it the test is skipped, but never in CI."""
    for candidate in filter(None, (*other_names, name)):
        if path := shutil.which(candidate):
            return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{name} is not installed, or is not on PATH.")


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.2)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Api(requests.Session):
    """A client whose paths start after ``/api/v1/``."""

    def __init__(self, url):
        super().__init__()
        self.root, self.trust_env = f"{url}/api/v1/", False

    def request(self, method, url, **options):
        url = url if "://" in url else self.root + url
        return super().request(method, url, **{"timeout": PATIENCE, **options})


class Server:
    """It has a home of its own, and SQLite unless ``environment`` says otherwise."""

    def __init__(self, home, **environment):
        self.home, self.port = home, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **os.environ,
            "DATABASE_URL": "",
            "CELERY_BROKER_URL": "",
            "SIMPLIFIER_HOME": str(home),
            "SIMPLIFIER_RATES": json.dumps(dict.fromkeys(RATES, "60000/minute")),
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
            command = [*MANAGE, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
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
