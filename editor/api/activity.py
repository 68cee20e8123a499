"""Follow other people's work on a document."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor import activity
from editor.api.base import DocumentView, PersonSerializer, Shape, offset
from editor.api.saving import OperationSerializer
from editor.comments.threads import version_of
from editor.models import Access

TIME = serializers.DateTimeField()


class TabSerializer(Shape):
    client = serializers.CharField(default="", allow_blank=True, max_length=64)


class ActivityQuerySerializer(TabSerializer):
    after = offset(help_text="The last revision that you have.")


class SavedOperationsSerializer(Shape):
    number = serializers.IntegerField()
    client = serializers.CharField(help_text="Empty unless the save was yours.")
    key = serializers.CharField(help_text="Empty unless the save was yours.")
    operations = OperationSerializer(many=True)


class ActivitySerializer(Shape):
    revisions = SavedOperationsSerializer(many=True)
    more = serializers.BooleanField(help_text="Whether more revisions follow.")
    cursor = serializers.IntegerField(help_text="If it has moved, `changes/` has blocks.")
    updated_at = serializers.DateTimeField()
    comments = serializers.IntegerField(help_text="Goes up when the comments change.")
    people = PersonSerializer(many=True, help_text="One for each other open tab.")


class ActivityView(DocumentView):
    @extend_schema(parameters=[ActivityQuerySerializer], responses=ActivitySerializer)
    def get(self, request: Request, id: str) -> Response:
        """The operations saved after a revision, and who is here. A `client` counts you in."""
        document, query = self.document(), self.query(ActivityQuerySerializer)
        revisions = activity.revisions_after(document, self.user, query["after"])
        people = activity.attend(document, self.user, query["client"])
        return Response(
            {
                "revisions": revisions,
                "more": query["after"] + len(revisions) < document.revision,
                "cursor": document.cursor,
                "updated_at": TIME.to_representation(document.updated_at),
                "comments": version_of(document),
                "people": [{"username": u.username, "name": u.display_name} for u in people],
            }
        )

    @extend_schema(parameters=[TabSerializer], responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Say that a tab has closed."""
        activity.leave(self.document(Access.VIEW), self.user, self.query(TabSerializer)["client"])
        return Response(status=204)
