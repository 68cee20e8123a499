"""Let other editors view or edit a document."""

from django.db.models import Q
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from editor.access import share, teammates_of
from editor.api.base import DocumentView, PersonSerializer, SearchSerializer, Shape, View
from editor.models import Access
from editor.models.documents import SHARED_ACCESS


class ShareSerializer(Shape):
    username = serializers.CharField(source="user.username", max_length=150)
    name = serializers.CharField(source="user.display_name", read_only=True)
    access = serializers.ChoiceField(SHARED_ACCESS)


class SharesView(DocumentView):
    @extend_schema(responses=ShareSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        """The people that a document is shared with."""
        shares = self.document().shares.select_related("user")
        return self.page(shares, ShareSerializer().to_representation)

    @extend_schema(request=ShareSerializer, responses={201: ShareSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Share a document, or change someone's access to it."""
        document, body = self.document(Access.OWN), self.body(ShareSerializer)
        given = share(document, body["user"]["username"], body["access"])
        return Response(ShareSerializer(given).data, 201)


class OneShareView(DocumentView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, username: str) -> Response:
        """Stop sharing. The owner may remove anyone, and anyone may remove themselves."""
        document = self.document(Access.VIEW if username == self.user.username else Access.OWN)
        get_object_or_404(document.shares, user__username=username).delete()
        return Response(status=204)


class TeammatesView(View):
    @extend_schema(parameters=[SearchSerializer], responses=PersonSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The people you can share a document with."""
        words = self.query(SearchSerializer)["search"]
        found = teammates_of(self.user).filter(
            Q(username__icontains=words) | Q(name__icontains=words)
        )
        return self.page(found, PersonSerializer().to_representation)
