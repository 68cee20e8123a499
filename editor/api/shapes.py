"""The schema of blocks, flags and statistics. For speed, their JSON is built without these."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from editor.api.base import Shape
from editor.models import Rule
from simplifier.checks import KINDS
from simplifier.formats import blocks
from simplifier.review.locks import LOCKS
from simplifier.review.rules import KEPT, REPEATED

FINDING_KINDS = list(KINDS)


def one_of(names: object, **options: Any) -> serializers.CharField:
    """A string, with its values described and not enumerated, so that more may be added."""
    values = names if isinstance(names, list | tuple) else get_args(names)
    return serializers.CharField(help_text=f"One of: {', '.join(values)}.", **options)


def spans() -> serializers.ListField:
    span = serializers.ListField(child=serializers.IntegerField(), min_length=2, max_length=2)
    return serializers.ListField(child=span)


class SpanSerializer(Shape):
    start = serializers.IntegerField()
    end = serializers.IntegerField()


class EditSerializer(SpanSerializer):
    text = serializers.CharField(allow_blank=True)


class SuggestionSerializer(Shape):
    text = serializers.CharField(help_text="The replacement, as it will stand.")
    label = serializers.CharField(help_text="What it does, if it is long.")  # type: ignore[assignment]
    confidence = serializers.FloatField()
    bulk = serializers.BooleanField(help_text="Whether it may be applied unseen, if it is sure.")
    grade_gain = serializers.FloatField(allow_null=True, help_text="For its sentence.")
    source = one_of(("model", "glossary", "own", "language model"))  # type: ignore[assignment]
    warnings = serializers.ListField(child=serializers.CharField())
    edits = EditSerializer(many=True)


class FindingSerializer(SpanSerializer):
    kind = one_of(FINDING_KINDS)
    message = serializers.CharField()
    context = SpanSerializer(help_text="An edit that touches this retires it.")  # type: ignore[assignment]
    text = serializers.CharField()
    difficulty = serializers.FloatField()
    tag = serializers.CharField(help_text="Its Penn Treebank tag.")
    definition = serializers.CharField(allow_null=True)
    glossary = one_of(Rule.values, allow_null=True)
    locked = one_of(LOCKS, allow_null=True)
    suggestions = SuggestionSerializer(many=True)


class FlagSerializer(FindingSerializer):
    id = serializers.IntegerField()
    block = serializers.CharField()


class MeaningWarningSerializer(SpanSerializer):
    id = serializers.CharField()
    block = serializers.CharField()
    message = serializers.CharField(help_text="What changed.")
    before = serializers.CharField(help_text="The sentences as they were uploaded.")
    after = serializers.CharField()


class MarkSerializer(SpanSerializer):
    kind = one_of(blocks.MarkKind)
    href = serializers.CharField(help_text="As the file has it, unchecked.")


class ProtectedSerializer(Shape):
    kind = one_of(blocks.ObjectKind)
    label = serializers.CharField()  # type: ignore[assignment]


class CellSerializer(Shape):
    table = serializers.IntegerField()
    row = serializers.IntegerField()
    column = serializers.IntegerField()
    rows = serializers.IntegerField()
    columns = serializers.IntegerField()
    header = serializers.BooleanField()


@extend_schema_field(
    {"type": "array", "items": {"oneOf": [{"type": "number"}, {"type": "string"}]}}
)
class WordField(serializers.ListField):
    pass


class BlockSerializer(Shape):
    id = serializers.CharField()
    after = serializers.CharField(allow_null=True, help_text="The block before it.")
    text = serializers.CharField()
    kind = one_of(blocks.Kind)
    level = serializers.IntegerField(help_text="A heading's rank or an item's depth, from 1.")
    ordered = serializers.BooleanField()
    part = one_of(blocks.Part)
    note = serializers.CharField(help_text="Tells one note, header or text box from the next.")
    cells = CellSerializer(many=True, help_text="The table cells around it, outermost first.")
    marks = MarkSerializer(many=True)
    objects = ProtectedSerializer(many=True, help_text="One for each U+FFFC in the text.")
    editable = serializers.BooleanField()
    splittable = serializers.BooleanField()
    joinable = serializers.BooleanField(help_text="Whether it can join the block before it.")
    numbering = serializers.DictField(allow_null=True, help_text="How the file numbers its list.")
    quoted = serializers.BooleanField(help_text="Whether the file has it in a quotation.")
    analyzed = serializers.BooleanField(help_text="False while a sentence awaits a worker.")
    words = serializers.ListField(
        child=WordField(),
        help_text=f"[start, end, difficulty, spared: {', '.join((KEPT, REPEATED, *LOCKS))}]",
    )
    sentences = spans()
    grades = serializers.ListField(
        child=serializers.ListField(child=serializers.FloatField()),
        help_text="[words, grade] for each sentence.",
    )
    long_sentences = spans()
    passives = spans()
    warnings = MeaningWarningSerializer(many=True)
    flags = FlagSerializer(many=True)


class LevelSerializer(Shape):
    level = serializers.CharField()
    words = serializers.IntegerField()


class StatisticsSerializer(Shape):
    words = serializers.IntegerField()
    sentences = serializers.IntegerField()
    grade = serializers.FloatField(allow_null=True, help_text="Flesch-Kincaid.")
    hard_words = serializers.IntegerField()
    hard_share = serializers.FloatField(allow_null=True)
    long_sentences = serializers.IntegerField()
    passives = serializers.IntegerField()
    findings = serializers.DictField(child=serializers.IntegerField(), help_text="By kind.")
    levels = LevelSerializer(many=True)
