"""The rules for the language model's settings, which the page and the API share."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.db import transaction

from simplifier.errors import InputError
from simplifier.site.models import LanguageModel

ROUTE = "/chat/completions"


@transaction.atomic
def configure(**changes: Any) -> LanguageModel:
    """Change some settings. A stored key never goes to another server than it was given for."""
    settings = LanguageModel.current()
    server = urlsplit(settings.address)[:2]
    for field, value in changes.items():
        setattr(settings, field, value)
    settings.address = settings.address and _base_address(settings.address)
    if "key" not in changes and urlsplit(settings.address)[:2] != server:
        settings.key = ""
    if not _is_one_word(settings.key):
        raise InputError("The key has a space or an unusual character. Copy it again.")
    if settings.enabled and not (settings.address and settings.model):
        raise InputError("Give an address and a model's name before you switch rewrites on.")
    settings.save()
    return settings


def _base_address(address: str) -> str:
    with suppress(ValueError):
        url = urlsplit(address)
        plain = _is_one_word(address) and not set("@?#\\") & set(address)
        if plain and url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return address.rstrip("/").removesuffix(ROUTE)
    raise InputError(
        "The address must look like https://llm.example.org/v1, with no password or query in it."
    )


def _is_one_word(text: str) -> bool:
    return all("!" <= character <= "~" for character in text)
