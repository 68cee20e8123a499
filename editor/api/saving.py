"""The form of a save."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from editor.api.base import Prose, Shape, offset
from editor.api.shapes import EditSerializer
from editor.decisions import Choice
from editor.history.carrying import Place
from editor.history.rebasing import Clash
from editor.history.steps import KEY, Step, step_from_json
from editor.models import Decision
from simplifier.checks import KINDS, WORD
from simplifier.errors import InputError
from simplifier.formats.source import LONGEST_BLOCK

MOST_OPERATIONS = 10_000
MOST_DECISIONS = 5_000


class OperationSerializer(Shape):
    """An edit has `edits`, a split `at` and `new`, and a join `next` and `at`.

    A restyle has `kind`, and perhaps `level` and `ordered`. A mark has `start`, `end`, `kind` and
    `on`, and for a link `href`.
    """

    op = serializers.ChoiceField(("edit", "split", "join", "restyle", "mark"))
    block = serializers.CharField()
    edits = EditSerializer(many=True, required=False)
    at = serializers.IntegerField(required=False)
    new = serializers.CharField(required=False)
    next = serializers.CharField(required=False)
    kind = serializers.CharField(required=False)
    level = serializers.IntegerField(required=False)
    ordered = serializers.BooleanField(required=False)
    start = serializers.IntegerField(required=False)
    end = serializers.IntegerField(required=False)
    on = serializers.BooleanField(required=False)
    href = serializers.CharField(required=False)


@extend_schema_field(OperationSerializer)
class OperationField(serializers.Field[Step, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Step:
        try:
            return step_from_json(data)
        except InputError as error:
            raise serializers.ValidationError(str(error)) from None


class DecisionSerializer(Shape):
    """An undo has `undoes`. The others have a span in the text before the save's operations."""

    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Decision.Kind.values)
    finding = serializers.ChoiceField(list(KINDS), default=WORD, help_text="The flag's kind.")
    block = serializers.RegexField(KEY, required=False)
    start = offset(required=False)
    end = offset(required=False)
    wording = Prose(default="", allow_blank=True, max_length=LONGEST_BLOCK)
    shown = serializers.ListField(
        child=Prose(max_length=LONGEST_BLOCK, allow_blank=True), default=None, max_length=20
    )
    everywhere = serializers.BooleanField(default=False)
    undoes = serializers.UUIDField(required=False)

    def validate(self, attrs: dict[str, Any]) -> Choice:
        key, kind = attrs["id"], attrs["kind"]
        needed = ["undoes"] if kind == Decision.Kind.UNDO else Place._fields
        if missing := [name for name in needed if name not in attrs]:
            raise serializers.ValidationError({missing[0]: f"A decision to {kind} needs this."})
        if kind == Decision.Kind.UNDO:
            return Choice(key, kind, undoes=attrs["undoes"])
        place = Place(*(attrs[name] for name in needed))
        return Choice(
            key,
            kind,
            place,
            attrs["wording"],
            attrs["shown"],
            attrs["everywhere"],
            finding=attrs["finding"],
        )


class ClashSerializer(Shape):
    """A span, in the text after the save, where two people's wordings stand side by side."""

    block = serializers.RegexField(KEY)
    start = offset()
    end = offset()
    versions = serializers.ListField(child=Prose(trim_whitespace=False), min_length=2, max_length=2)

    def validate(self, attrs: dict[str, Any]) -> Clash:
        return Clash(Place(attrs["block"], attrs["start"], attrs["end"]), attrs["versions"])


class SaveSerializer(Shape):
    base = offset(help_text="The last revision that you took from the server.")
    client = serializers.CharField(default="", allow_blank=True, max_length=64)
    key = serializers.CharField(max_length=64, help_text="Unique to this save.")
    operations = serializers.ListField(
        child=OperationField(), source="steps", default=list, max_length=MOST_OPERATIONS
    )
    decisions = serializers.ListField(
        child=DecisionSerializer(), source="choices", default=list, max_length=MOST_DECISIONS
    )
    carry = serializers.BooleanField(
        default=True, help_text="If false, a newer revision of the same blocks gives 409."
    )
    clashes = serializers.ListField(
        child=ClashSerializer(), default=list, max_length=MOST_DECISIONS
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs["steps"] and not attrs["choices"]:
            raise serializers.ValidationError("A save needs an operation or a decision.")
        return attrs


class WarningSerializer(Shape):
    block = serializers.CharField()
    message = serializers.CharField()


class SavedSerializer(Shape):
    revision = serializers.IntegerField(source="number")
    warnings = WarningSerializer(many=True)
