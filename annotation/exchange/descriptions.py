"""What an export says about a study and its items, so that importing it makes the same study."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from annotation.models import Item, Kind, Study
from annotation.models.items import MAX_WORDING
from annotation.models.studies import ADJUSTABLE, FIXED
from simplifier.errors import InputError

RULE = (
    "uid",
    "name",
    "kind",
    "status",
    "is_imported",
    "answers_per_item",
    "aggregation",
    "threshold",
)
"""Enough to give the same labels from the same answers. Every exported line has them."""
SETTINGS = tuple(dict.fromkeys((*RULE, *FIXED, *ADJUSTABLE)))
MAX_CHOICES = 1000


class _StudyDescription(serializers.ModelSerializer[Study]):
    uid = serializers.UUIDField()
    kind = serializers.ChoiceField(Kind.choices)

    class Meta:
        model = Study
        fields = SETTINGS
        validators = ()


def _list(child: serializers.Field[Any, Any, Any, Any], **limits: Any) -> serializers.ListField:
    limits.setdefault("max_length", MAX_CHOICES)
    return serializers.ListField(child=child, **limits)


def _text(**options: Any) -> serializers.CharField:
    return serializers.CharField(trim_whitespace=False, **options)


class _ItemDescription(serializers.Serializer[Any]):
    tokens = _list(_list(serializers.JSONField(), min_length=3, max_length=3))
    min_marks = serializers.IntegerField(min_value=0, max_value=MAX_CHOICES)
    candidates = _list(_text(max_length=MAX_WORDING))
    contexts = _list(_list(_text(allow_blank=True), min_length=2, max_length=2))
    rewrites = _list(_text())


def describe_study(study: Study, whole: bool = False) -> dict[str, Any]:
    described = _StudyDescription(study).data
    return {name: described[name] for name in (SETTINGS if whole else RULE)}


def describe_item(item: Item) -> dict[str, Any]:
    return dict(_ItemDescription(item).data)


def read_study(value: object) -> dict[str, Any]:
    return _read("study", _StudyDescription, value)


def read_item(value: object, text: str, kind: Kind) -> dict[str, Any]:
    item = _read("item", _ItemDescription, value)
    has = {Kind.COMPLEXITY: "tokens", Kind.SUBSTITUTES: "candidates", Kind.REWRITES: "rewrites"}
    fits = all(
        type(start) is type(end) is int and 0 <= start < end <= len(text)
        for start, end, _ in item["tokens"]
    )
    if not fits or any(item[name] for each, name in has.items() if each != kind):
        raise InputError('"item" does not fit its text. Export the study again.')
    item["tokens"] = [[start, end, bool(counts)] for start, end, counts in item["tokens"]]
    return item


def _read(name: str, form: type[serializers.Serializer[Any]], value: object) -> dict[str, Any]:
    given = form(data=value if isinstance(value, Mapping) else {})
    if not given.is_valid():
        field = next(iter(given.errors))
        raise InputError(f'"{name}" has no valid "{field}". Export the study again.')
    return dict(given.validated_data)
