"""Where edits may have changed the meaning."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor import tasks
from editor.analysis import meaning
from editor.api.base import DocumentView, Shape
from editor.api.shapes import MeaningWarningSerializer


class WarningsSerializer(Shape):
    unchecked = serializers.IntegerField(help_text="How many changed blocks await the check.")
    error = serializers.CharField(help_text="Why the check last failed, if it did.")
    results = MeaningWarningSerializer(many=True)


class WarningsView(DocumentView):
    @extend_schema(responses=WarningsSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The warnings that are neither mended nor dismissed, in reading order."""
        document = self.current_document()
        unchecked = meaning.unchecked(document).count()
        return Response(
            {
                "unchecked": unchecked,
                "error": tasks.meaning_error(document) if unchecked else "",
                "results": list(meaning.standing_warnings(document)),
            }
        )


class OneWarningView(DocumentView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, warning: str) -> Response:
        """Dismiss a warning, for everyone."""
        meaning.dismiss(self.document(), warning)
        return Response(status=204)
