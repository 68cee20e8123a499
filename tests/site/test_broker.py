"""A ``rediss://`` broker must prove who it is."""

import socket
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from simplifier.site.environment import broker_url
from simplifier.site.jobs import broker
from tests.live import free_port, require_program, wait_for


@pytest.fixture
def secure_redis(tmp_path):
    """The port of a Redis whose own certificate names 127.0.0.1 only, and that certificate."""
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=redis"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([require_program("openssl"), *make.split(), *files], check=True)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no".split()
    command = [require_program("redis-server"), *options, "--save", ""]
    command += ["--tls-cert-file", certificate, "--tls-key-file", key]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=tmp_path) as server:
        try:
            wait_for(lambda: server.poll() is not None or listens(), "Redis")
            yield port, certificate
        finally:
            server.terminate()


def test_only_a_trusted_certificate_with_the_right_name_is_accepted(secure_redis, monkeypatch):
    def connects(address):
        monkeypatch.setenv("CELERY_BROKER_URL", address)
        monkeypatch.setitem(broker.app.conf, "broker_write_url", broker_url(""))
        return broker.is_reachable()

    port, certificate = secure_redis
    monkeypatch.setitem(broker.app.conf, "broker_transport_options", {})
    assert connects(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}")
    assert not connects(f"rediss://127.0.0.1:{port}/0")
    assert not connects(f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}")


@pytest.mark.parametrize("query", ["ssl_cert_reqs=CERT_NONE", "ssl_check_hostname=false"])
def test_the_check_cannot_be_switched_off(monkeypatch, query):
    monkeypatch.setenv("CELERY_BROKER_URL", f"rediss://127.0.0.1/0?{query}")
    with pytest.raises(ImproperlyConfigured, match="ssl_ca_certs"):
        broker_url("")
