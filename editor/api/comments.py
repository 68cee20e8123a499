"""Comment on a document's text."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor.api.base import DocumentView, PersonSerializer, Prose, Shape, offset
from editor.comments import threads
from editor.history.steps import KEY
from editor.models import Comment, Document
from simplifier.formats.comments import Anchor

LONGEST = 10_000


class ReplySerializer(Shape):
    text = Prose(max_length=LONGEST)

    def to_internal_value(self, data: Any) -> Any:
        """A form sends each line break as two characters."""
        values = super().to_internal_value(data)
        if "text" in values:
            values["text"] = "\n".join(line.rstrip() for line in values["text"].split("\n"))
        return values


class NewCommentSerializer(ReplySerializer):
    block = serializers.RegexField(KEY)
    start = offset()
    end = offset(help_text="In `end_block`.")
    end_block = serializers.RegexField(KEY, required=False, help_text="By default `block`.")
    base = offset(required=False, help_text="The revision that the offsets index.")


class CommentChangeSerializer(ReplySerializer):
    resolved = serializers.BooleanField()


class CommentSerializer(Shape):
    id = serializers.IntegerField()
    author = PersonSerializer(help_text="One from the uploaded file has no username.")
    created_at = serializers.DateTimeField(allow_null=True)
    text = serializers.CharField()

    def to_representation(self, comment: Comment) -> dict[str, Any]:
        author = comment.author or {"username": "", "display_name": comment.name_in_file}
        return super().to_representation(self.values(comment) | {"author": author})

    def values(self, comment: Comment) -> dict[str, Any]:
        return vars(comment)


class ThreadSerializer(CommentSerializer):
    block = serializers.CharField()
    start = serializers.IntegerField()
    end_block = serializers.CharField(help_text="The same as `block`, unless it spans several.")
    end = serializers.IntegerField(help_text="In `end_block`.")
    revision = serializers.IntegerField(source="indexes", help_text="What the offsets index.")
    quote = serializers.CharField(help_text="Its text in `block`, even if that is now deleted.")
    resolved = serializers.BooleanField()
    versions = serializers.ListField(child=serializers.CharField())
    replies = CommentSerializer(many=True)

    def values(self, comment: Comment) -> dict[str, Any]:
        return vars(comment) | {"replies": comment.replies.all()}


def _thread(document: Document, comment: Comment) -> dict[str, Any]:
    found = get_object_or_404(threads.threads_of(document), pk=comment.parent_id or comment.pk)
    return ThreadSerializer().to_representation(found)


class CommentsView(DocumentView):
    @extend_schema(responses=ThreadSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        """The threads in reading order, the uploaded file's among them."""
        return self.page(threads.threads_of(self.document()), ThreadSerializer().to_representation)

    @extend_schema(request=NewCommentSerializer, responses={201: ThreadSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Start a thread on a span."""
        document, body = self.document(), self.body(NewCommentSerializer)
        last = body.get("end_block", body["block"])
        anchor = Anchor(body["block"], body["start"], last, body["end"])
        comment = threads.start_thread(document, self.user, anchor, body["text"], body.get("base"))
        return Response(_thread(document, comment), 201)


class OneCommentView(DocumentView):
    @extend_schema(request=CommentChangeSerializer, responses=ThreadSerializer)
    def patch(self, request: Request, id: str, number: int) -> Response:
        """Resolve or reopen a thread, or reword a comment of your own."""
        comment = get_object_or_404((document := self.document()).comments, pk=number)
        threads.update(comment, self.user, **self.body(CommentChangeSerializer, partial=True))
        return Response(_thread(document, comment))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, number: int) -> Response:
        """Delete a reply, or a whole thread."""
        threads.delete(get_object_or_404(self.document().comments, pk=number), self.user)
        return Response(status=204)


class RepliesView(DocumentView):
    @extend_schema(request=ReplySerializer, responses={201: ThreadSerializer})
    def post(self, request: Request, id: str, number: int) -> Response:
        """Add a reply to a thread."""
        comment = get_object_or_404((document := self.document()).comments, pk=number)
        threads.reply(comment, self.user, self.body(ReplySerializer)["text"])
        return Response(_thread(document, comment), 201)
