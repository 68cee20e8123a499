"""Read a document's text and analysis."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from editor.analysis.flags import flag_json
from editor.analysis.statistics import statistics
from editor.api.base import DocumentView, Kinds, Shape, sensitivity
from editor.api.documents import DocumentSerializer
from editor.api.shapes import BlockSerializer, FlagSerializer, StatisticsSerializer
from editor.reading import active_flags, block_page, changes_since
from simplifier.audiences import AUDIENCES, threshold


class KindsSerializer(Shape):
    kinds = Kinds()


class BlockQuerySerializer(KindsSerializer):
    after = serializers.CharField(required=False, allow_blank=True, max_length=40)
    limit = serializers.IntegerField(default=200, min_value=1, max_value=1000)


class BlockPageSerializer(Shape):
    cursor = serializers.IntegerField(help_text="Poll for changes from the first page's.")
    next = serializers.URLField(allow_null=True)
    results = BlockSerializer(many=True)


class CursorSerializer(KindsSerializer):
    since = serializers.IntegerField(min_value=0, max_value=2**53)


class ChangesSerializer(Shape):
    cursor = serializers.IntegerField()
    more = serializers.BooleanField(help_text="Whether to poll again at once.")
    document = DocumentSerializer()
    blocks = BlockSerializer(many=True)
    removed = serializers.ListField(child=serializers.CharField())


class ReaderSerializer(Shape):
    audience = serializers.ChoiceField(AUDIENCES, required=False)
    sensitivity = sensitivity(required=False)


class BeforeAndAfterSerializer(Shape):
    before = StatisticsSerializer()
    after = StatisticsSerializer()


class BlocksView(DocumentView):
    @extend_schema(parameters=[BlockQuerySerializer], responses=BlockPageSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A page of blocks in reading order, with their words and flags."""
        document, query = self.current_document(), self.query(BlockQuerySerializer)
        blocks, more = block_page(document, query.get("after"), query["limit"], query["kinds"])
        url = request.build_absolute_uri()
        following = replace_query_param(url, "after", blocks[-1]["id"]) if more else None
        return Response({"cursor": document.cursor, "next": following, "results": blocks})


class ChangesView(DocumentView):
    @extend_schema(parameters=[CursorSerializer], responses=ChangesSerializer)
    def get(self, request: Request, id: str) -> Response:
        """What has changed since a cursor: anyone's edits, analysis, progress and settings."""
        document, query = self.current_document(), self.query(CursorSerializer)
        changes = changes_since(document, query["since"], query["kinds"])
        return Response({**changes, "document": DocumentSerializer(document).data})


class FlagsView(DocumentView):
    @extend_schema(parameters=[KindsSerializer], responses=FlagSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        """What is hard for the document's audience, in reading order."""
        flags = active_flags(self.current_document(), self.query(KindsSerializer)["kinds"])
        return self.page(flags, lambda flag: flag_json(flag, flag.block_key))


class StatisticsView(DocumentView):
    @extend_schema(parameters=[ReaderSerializer], responses=BeforeAndAfterSerializer)
    def get(self, request: Request, id: str) -> Response:
        """How hard the original and the present text are, for the document's or any audience."""
        document, query = self.current_document(), self.query(ReaderSerializer)
        audience = query.get("audience", document.audience)
        hard = threshold(audience, query.get("sensitivity", document.sensitivity))
        before, after = statistics(document.original_tally, hard), statistics(document.tally, hard)
        return Response({"before": before, "after": after})
