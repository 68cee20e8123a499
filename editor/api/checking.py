"""Questions about a text, which change nothing."""

from dataclasses import replace
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor import tasks
from editor.analysis.checking import LONGEST_TEXT
from editor.analysis.flags import suggestion_json
from editor.api.base import DocumentView, Kinds, Prose, Shape, View, offset, sensitivity
from editor.api.shapes import (
    FindingSerializer,
    SpanSerializer,
    StatisticsSerializer,
    SuggestionSerializer,
)
from editor.models import Access
from simplifier.audiences import AUDIENCES, PIPELINES, threshold
from simplifier.text.dialect import DIALECTS
from simplifier.text.fitting import fit
from simplifier.text.language import check_english

LONGEST_SELECTION = 200


class SelectionSerializer(Shape):
    text = Prose(trim_whitespace=False, help_text="A block's text, saved or not.")
    start = offset()
    end = offset()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        text, start, end = attrs["text"], attrs["start"], attrs["end"]
        if end > len(text) or not any(map(str.isalnum, text[start:end])):
            raise serializers.ValidationError("Select a word or a phrase in the text.")
        if end - start > LONGEST_SELECTION:
            raise serializers.ValidationError("Select a word or a short phrase, not a passage.")
        return attrs


class BlockSelectionSerializer(SelectionSerializer):
    block = serializers.CharField(default="", max_length=40, help_text="Whose locks apply.")


class PointSerializer(Shape):
    block = serializers.CharField(default="", max_length=40)
    text = Prose(trim_whitespace=False, max_length=LONGEST_TEXT, help_text="The block's text.")
    at = offset(help_text="The word to split or start a list at, or the passive verb.")
    action = serializers.ChoiceField(("split", "list", "actor"))
    actor = Prose(default="", allow_blank=True, max_length=200, help_text="We, you, or a name.")


class RewordingSerializer(SpanSerializer, SuggestionSerializer):
    """A suggestion, with the span of its sentence."""


class WordingSerializer(SelectionSerializer):
    wording = Prose(allow_blank=True, max_length=2000)


class TextSerializer(Shape):
    text = Prose(trim_whitespace=False, max_length=LONGEST_TEXT)
    audience = serializers.ChoiceField(AUDIENCES, default="general")
    sensitivity = sensitivity(default=0.0)
    pipeline = serializers.ChoiceField(PIPELINES, default="default")
    kinds = Kinds()
    dialect = serializers.ChoiceField(DIALECTS, default=None, allow_null=True)


class FindingInSentenceSerializer(FindingSerializer):
    sentence = serializers.CharField()


class AnalysisSerializer(Shape):
    findings = FindingInSentenceSerializer(many=True)
    statistics = StatisticsSerializer()


class SuggestionsView(DocumentView):
    throttle_scope = "analyze"

    @extend_schema(request=BlockSelectionSerializer, responses=FindingSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Suggestions for any span, flagged or not, by the document's pipeline and glossaries."""
        document = self.document(Access.VIEW)
        selection = self.body(BlockSelectionSerializer)
        return Response(tasks.suggest.call(self.user, document_id=str(document.pk), **selection))


class RewordingsView(DocumentView):
    throttle_scope = "analyze"

    @extend_schema(request=PointSerializer, responses=RewordingSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Split a sentence or start a list at a word, or say who acts in a passive."""
        document, point = self.document(), self.body(PointSerializer)
        return Response(tasks.reword.call(self.user, document_id=str(document.pk), **point))


class FitView(View):
    @extend_schema(request=WordingSerializer, responses=SuggestionSerializer)
    def post(self, request: Request) -> Response:
        """Fit your own wording into a sentence: its case, a/an and possessive. Needs no worker."""
        body = self.body(WordingSerializer)
        return Response(suggestion_json(body["text"], replace(fit(**body), source="own")))


class AnalyzeView(View):
    throttle_scope = "analyze"

    @extend_schema(request=TextSerializer, responses=AnalysisSerializer)
    def post(self, request: Request) -> Response:
        """Analyse a short plain text, with your glossaries. It is kept only until the answer."""
        body = self.body(TextSerializer)
        check_english(body["text"])
        hard = threshold(body.pop("audience"), body.pop("sensitivity"))
        return Response(tasks.check(user=self.user, threshold=hard, **body))
