"""What an admin sees from the command line, in a process with the real settings."""

import os
import socket
import stat
import subprocess
import sys

import pytest

from tests.live import MANAGE, free_port


@pytest.fixture
def run(tmp_path):
    def run(*command, **variables):
        environment = {**os.environ, "DATABASE_URL": "", "SIMPLIFIER_HOME": str(tmp_path / "home")}
        del environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
        return subprocess.run(
            command, env=environment | variables, capture_output=True, text=True, timeout=180
        )

    return run


def test_the_deployment_checks_are_clean_behind_https(run, tmp_path):
    strict = ("check", "--deploy", "--fail-level", "WARNING")
    result = run(*MANAGE, *strict, SIMPLIFIER_URL="https://plain.example.org")
    assert result.returncode == 0, result.stderr
    assert stat.S_IMODE((tmp_path / "home/secret-key").stat().st_mode) == 0o600


def test_the_migrations_match_the_models(run):
    result = run(*MANAGE, "makemigrations", "--check", "--dry-run")
    assert result.returncode == 0, result.stdout


def test_the_web_process_loads_no_model_library(run):
    script = (
        "import sys; from simplifier.site.launch import manage; manage(['check']);"
        "import simplifier.site.management.commands.serve; print(*sys.modules)"
    )
    modules = set(run(sys.executable, "-c", script).stdout.split())
    assert "editor.urls" in modules
    assert not modules & {"torch", "onnxruntime", "stanza", "gensim", "sklearn", "transformers"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgres.example.org"),
        ("SIMPLIFIER_URL", "plain.example.org"),
        ("SIMPLIFIER_RATES", '{"api": "lots"}'),
        ("SIMPLIFIER_MAX_UPLOAD_MB", "25MB"),
    ],
)
def test_a_wrong_setting_is_named(run, name, value):
    result = run(*MANAGE, "check", **{name: value})
    assert name in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_that_is_taken_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = run(*MANAGE, "serve", "--port", port)
    assert f"cannot listen on 127.0.0.1 port {port}" in result.stderr


def test_a_failed_download_says_what_to_do_and_leaves_no_encoder(run, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "SIMPLIFIER_ENCODER": ""}
    cache = tmp_path / "cache"
    result = run(
        *MANAGE, "serve", "--port", str(free_port()), SIMPLIFIER_CACHE=str(cache), **offline
    )
    assert result.returncode == 1
    assert "could not be downloaded" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(cache.glob("encoder*"))


def test_onnx_runtime_is_told_not_to_report_to_its_maker(monkeypatch, run):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    script = "import os, simplifier; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    assert run(sys.executable, "-c", script).stdout == "1\n"
