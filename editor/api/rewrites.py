"""Ask the organisation's language model for a rewrite. Nothing is saved."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor.analysis.checking import LONGEST_TEXT
from editor.api.base import DocumentView, Prose, Shape, offset
from editor.api.shapes import SpanSerializer, SuggestionSerializer
from editor.rewriting.tasks import rewrite
from simplifier.text.edits import Span

LONGEST_PASSAGE = 3000


class PassageSerializer(Shape):
    block = serializers.CharField(max_length=40, help_text="Whose locks apply.")
    text = Prose(trim_whitespace=False, max_length=LONGEST_TEXT, help_text="The block's text.")
    start = offset()
    end = offset()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        text, start, end = attrs["text"], attrs["start"], attrs["end"]
        if end > len(text) or not any(map(str.isalpha, passage := text[start:end])):
            raise serializers.ValidationError("Select a sentence or a paragraph in the text.")
        if len(passage) > LONGEST_PASSAGE:
            raise serializers.ValidationError(
                f"The passage is over {LONGEST_PASSAGE:,} characters. Select a part of it."
            )
        span = Span(end - len(passage.lstrip()), start + len(passage.rstrip()))
        return {"block": attrs["block"], "text": text, "span": span}


class RewriteSerializer(SpanSerializer, SuggestionSerializer):
    """A suggestion, with the span of its passage. With no `edits`, the model changed nothing."""


class RewritesView(DocumentView):
    throttle_scope = "rewrite"

    @extend_schema(request=PassageSerializer, responses=RewriteSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Send a passage to the server that `language-model/` names, and get it back as edits."""
        return Response(rewrite(self.user, self.document(), **self.body(PassageSerializer)))
