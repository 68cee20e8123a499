"""Reads the environment for the settings, and names the variable that is wrong."""

import json
import os
import secrets
import tempfile
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SQLITE_OPTIONS = {
    # Without IMMEDIATE, a transaction that reads and then writes fails at once if not alone.
    "transaction_mode": "IMMEDIATE",
    "timeout": 30,
    "init_command": (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
        "PRAGMA cache_size=-500"  # In KiB, for each thread's connection.
    ),
}


def number(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {value!r}.")
    return int(value)


def names(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def mapping(name: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(value := json.loads(os.environ.get(name) or "{}"), dict):
            return value
    raise ImproperlyConfigured(f'{name} must be a JSON object, such as {{"name": "value"}}.')


def rate(text: object) -> tuple[int, timedelta]:
    count, _, period = str(text).partition("/")
    if not count.isdecimal() or period not in ("second", "minute", "hour", "day"):
        raise ImproperlyConfigured(f'In SIMPLIFIER_RATES, {text!r} must look like "60/minute".')
    return int(count), timedelta(**{f"{period}s": 1})


def rates(**defaults: str) -> dict[str, str]:
    chosen = mapping("SIMPLIFIER_RATES")
    for scope, text in chosen.items():
        if scope not in defaults:
            raise ImproperlyConfigured(f"SIMPLIFIER_RATES may name only {', '.join(defaults)}.")
        rate(text)
    return defaults | chosen


def public_url() -> SplitResult:
    url = urlsplit(os.environ.get("SIMPLIFIER_URL", "").strip().rstrip("/"))
    if url.geturl() and (url.scheme not in ("http", "https") or not url.hostname or url.path):
        raise ImproperlyConfigured(
            "SIMPLIFIER_URL must be an address without a path, such as https://plain.example.org."
        )
    return url


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
    config["NAME"] = str(folder / "simplifier.sqlite3")
    if url := os.environ.get("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError as error:
            raise ImproperlyConfigured(
                "DATABASE_URL must look like postgres://user:password@host/name."
            ) from error
    options = SQLITE_OPTIONS if "sqlite" in config["ENGINE"] else {"connect_timeout": 5}
    config["OPTIONS"] = {**options, **config.get("OPTIONS", {})}
    return {**config, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}


def broker_url(default: str) -> str:
    """Left to itself, Celery accepts any certificate from a ``rediss://`` broker."""
    given = os.environ.get("CELERY_BROKER_URL") or default
    return ";".join(map(_verified, given.split(";"))) if "rediss:" in given.lower() else given


def _verified(address: str) -> str:
    if (url := urlsplit(address)).scheme != "rediss":
        return address
    checks = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}
    query = dict(parse_qsl(url.query))
    if any(query.get(k, v).lower().removeprefix("cert_") != v for k, v in checks.items()):
        raise ImproperlyConfigured(
            "CELERY_BROKER_URL must not switch off the check of the broker's certificate. "
            "To trust your own authority, end it with ?ssl_ca_certs=/path/to/authority.pem."
        )
    return url._replace(query=urlencode(query | checks)).geturl()


def secret_key(folder: Path) -> str:
    """Return the key kept in ``folder``. The first process to ask makes it."""
    if key := os.environ.get("SIMPLIFIER_SECRET_KEY"):
        return key
    file = folder / "secret-key"
    if not file.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, file)
    return file.read_text().strip()
