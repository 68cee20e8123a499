"""Save revisions, look through them, and go back to one."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor.api.base import A_FILE, DocumentView, PersonSerializer, Shape, download
from editor.api.saving import SavedSerializer, SaveSerializer
from editor.api.shapes import MarkSerializer
from editor.exports import change_log
from editor.history.comparison import Row, compare
from editor.history.rebasing import Save
from editor.history.restoring import restore
from editor.history.saving import save_revision
from editor.models import Revision

LISTED_CHANGES = 20


class SegmentSerializer(Shape):
    before = serializers.CharField()
    after = serializers.CharField()


class ChangeSerializer(SegmentSerializer):
    block = serializers.CharField()
    left = serializers.CharField()
    right = serializers.CharField()
    format = serializers.CharField(required=False, help_text="What the text was made, if not new.")


class RevisionSerializer(Shape):
    number = serializers.IntegerField()
    author = PersonSerializer()
    created_at = serializers.DateTimeField()
    summary = serializers.CharField()
    change_count = serializers.SerializerMethodField()
    changes = serializers.SerializerMethodField()

    def get_change_count(self, revision: Revision) -> int:
        return len(revision.changes)

    @extend_schema_field(ChangeSerializer(many=True))
    def get_changes(self, revision: Revision) -> Any:
        return revision.changes[:LISTED_CHANGES]


class ComparisonQuerySerializer(Shape):
    changed = serializers.BooleanField(default=False, help_text="Leave out unchanged blocks.")


class StyleSerializer(Shape):
    kind = serializers.CharField()
    level = serializers.IntegerField()
    ordered = serializers.BooleanField()


class FormattingSerializer(StyleSerializer):
    marks = MarkSerializer(many=True)


class ComparedBlockSerializer(FormattingSerializer):
    block = serializers.CharField()
    original = FormattingSerializer(help_text="Its marks index the `before` of all segments.")
    shapes = StyleSerializer(many=True, help_text="Of each original paragraph in `before`.")
    split = serializers.BooleanField(help_text="Whether the break before it is new.")
    segments = SegmentSerializer(many=True, help_text="U+2029 is a break that was taken out.")


class RevisionsView(DocumentView):
    @extend_schema(responses=RevisionSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        """Who changed what, newest first."""
        revisions = self.document().revisions.select_related("author").reverse()
        listed = revisions.defer("operations", "inverse", "submitted", "snapshot")
        return self.page(listed, RevisionSerializer().to_representation)

    @extend_schema(request=SaveSerializer, responses={201: SavedSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Save operations and decisions, carried over any newer revisions. An overlap is 409."""
        revision = save_revision(self.document(), self.user, Save(**self.body(SaveSerializer)))
        return Response(SavedSerializer(revision).data, 201)


class RestoreView(DocumentView):
    @extend_schema(request=None, responses={201: SavedSerializer})
    def post(self, request: Request, id: str, number: int) -> Response:
        """Add a revision with the text of an earlier one. Revision 0 is the upload."""
        return Response(SavedSerializer(restore(self.document(), self.user, number)).data, 201)


class ComparisonView(DocumentView):
    @extend_schema(
        parameters=[ComparisonQuerySerializer], responses=ComparedBlockSerializer(many=True)
    )
    def get(self, request: Request, id: str) -> Response:
        """Each block beside its original, word by word."""
        document, query = self.document(), self.query(ComparisonQuerySerializer)
        return self.page(compare(document, query["changed"]), Row.to_json)


class ChangeLogView(DocumentView):
    @extend_schema(responses=A_FILE)
    def get(self, request: Request, id: str) -> HttpResponse:
        """Every change, with its author and time, as CSV."""
        return download(change_log(self.document()))
