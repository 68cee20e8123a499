"""A real ``serve`` in a temporary home, with one account. It shares nothing with a live one."""

import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psutil
import requests

from simplifier.errors import SimplifierError

PATIENCE = 1800
KEPT_SETTINGS = (
    "SIMPLIFIER_CACHE",
    "SIMPLIFIER_ENCODER",
    "SIMPLIFIER_STANZA",
    "SIMPLIFIER_THREADS",
)
SITE_SETTINGS = ("SIMPLIFIER_", "DATABASE_URL", "CELERY_")

Result = TypeVar("Result")


class Server:
    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process, self._log = psutil.Process(process.pid), log
        self._poll = process.poll
        link = self.wait(lambda: re.search(r"link: (http://[^/]+)/\S+/(\S+)/\s", self._said()), 0.5)
        self._root = f"{link[1]}/api/v1/"
        self._session = requests.Session()
        self._session.trust_env = False
        login = {"username": "benchmark", "password": secrets.token_urlsafe()}
        self.post("join/", json={"secret": link[2], **login})
        token = self.post("login/", json=login)["token"]
        self._session.headers["Authorization"] = f"Token {token}"
        self.wait(self._is_warm, 0.5, patience=300)

    def get(self, path: str, **query: Any) -> Any:
        return self._answer(self._session.get(self._root + path, params=query, timeout=PATIENCE))

    def post(self, path: str, **body: Any) -> Any:
        return self._answer(self._session.post(self._root + path, timeout=PATIENCE, **body))

    def wait(
        self, condition: Callable[[], Result | None], pause: float, patience: float = PATIENCE
    ) -> Result:
        deadline = time.monotonic() + patience
        while not (result := condition()):
            if self._poll() is not None or time.monotonic() > deadline:
                last = self._said().strip().rpartition("\n")[2]
                raise SimplifierError(f"The benchmark's server stopped or stalled. It said: {last}")
            time.sleep(pause)
        return result

    def _is_warm(self) -> bool:
        if failure := re.search("The models did not load.*", self._said()):
            raise SimplifierError(failure[0])
        return self.get("health/")["status"] == "ok"

    def _said(self) -> str:
        return self._log.read_text(errors="replace")

    def _answer(self, response: requests.Response) -> Any:
        if not response.ok:
            message = response.json()["error"]["message"]
            raise SimplifierError(f"The benchmark's server refused a request: {message}")
        return response.json()


@contextmanager
def temporary_server() -> Iterator[Server]:
    """Yield a server whose workers are ready, and stop it afterwards."""
    with tempfile.TemporaryDirectory(prefix="simplifier-benchmark-") as home:
        log = Path(home, "server.log")
        environment = {
            name: value
            for name, value in os.environ.items()
            if name in KEPT_SETTINGS or not name.startswith(SITE_SETTINGS)
        }
        environment["SIMPLIFIER_HOME"] = home
        environment["SIMPLIFIER_RATES"] = json.dumps({"api": "60000/minute"})
        command = [sys.executable, "-P", "-m", "simplifier.site", "serve", "--port", "0"]
        with (
            log.open("wb") as output,
            subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process,
        ):
            try:
                yield Server(process, log)
            finally:
                process.terminate()
