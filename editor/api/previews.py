"""Whole-document changes, to look at before saving them."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor import previews, tasks
from editor.api.base import DocumentView, Kinds, Number, Prose, Shape
from editor.api.shapes import EditSerializer, SpanSerializer
from simplifier.findings import CONFIDENT


class WordSerializer(Shape):
    text = Prose(max_length=200, help_text="A word or phrase, in any of its forms.")


class ReplacementSerializer(WordSerializer):
    wording = Prose(max_length=500, help_text="What to put for `text`, inflected like it.")
    tag = serializers.CharField(default="", allow_blank=True, max_length=20)


class PartySerializer(Shape):
    text = Prose(max_length=200, help_text="As the document has it, such as “the Council”.")
    pronoun = serializers.ChoiceField(("we", "you"))


class ExplanationSerializer(WordSerializer):
    definition = Prose(default="", allow_blank=True, max_length=500)


class ConfidenceSerializer(Shape):
    min_confidence = Number(default=CONFIDENT, min_value=0, max_value=1)
    kinds = Kinds()


class ProposalSerializer(SpanSerializer):
    block = serializers.CharField()
    kind = serializers.CharField()
    text = serializers.CharField()
    wording = serializers.CharField()
    edits = EditSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())
    doubt = serializers.CharField(help_text="Why it may not fit here.")
    left = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()
    right = serializers.CharField()


class PreviewSerializer(Shape):
    revision = serializers.IntegerField(help_text="The revision that the offsets index.")
    count = serializers.IntegerField()
    results = ProposalSerializer(many=True)
    doubtful = ProposalSerializer(many=True, help_text="More, each to be looked at first.")


class ChangeView(DocumentView):
    throttle_scope = "analyze"

    @extend_schema(request=ReplacementSerializer, responses=PreviewSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Change every form of a word, each with the right inflection and case."""
        document, body = self.document(), self.body(ReplacementSerializer)
        return Response(tasks.preview_change.call(self.user, document_id=str(document.pk), **body))


class PartyView(DocumentView):
    throttle_scope = "analyze"

    @extend_schema(request=PartySerializer, responses=PreviewSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Call a party “we” or “you” throughout, with verbs and possessives agreeing."""
        document, body = self.document(), self.body(PartySerializer)
        return Response(tasks.preview_party.call(self.user, document_id=str(document.pk), **body))


class KeepView(DocumentView):
    @extend_schema(request=WordSerializer, responses=PreviewSerializer)
    def post(self, request: Request, id: str) -> Response:
        """The places that keeping a word everywhere would cover."""
        document, body = self.document(), self.body(WordSerializer)
        return Response(previews.preview(document, previews.keep_everywhere(document, **body)))


class ExplainView(DocumentView):
    @extend_schema(request=ExplanationSerializer, responses=PreviewSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Put a definition behind a term's first use."""
        document, body = self.document(), self.body(ExplanationSerializer)
        return Response(previews.preview(document, previews.explain(document, **body)))


class ConfidentView(DocumentView):
    @extend_schema(request=ConfidenceSerializer, responses=PreviewSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Accept the first suggestion of every flag where it is confident."""
        document, body = self.document(), self.body(ConfidenceSerializer)
        return Response(previews.preview(document, previews.accept_confident(document, **body)))
