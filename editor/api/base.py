"""What the views share: opening the document, reading input, and sending files."""

import math
from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from rest_framework import generics, serializers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.response import Response

from editor.access import open_document
from editor.models import Access, Document
from editor.tasks import catch_up
from simplifier.checks import KINDS, WORD, read_kinds
from simplifier.formats.blocks import printable
from simplifier.formats.files import Export
from simplifier.site.http.access import signed_in
from simplifier.site.models import User

A_FILE = {(200, "*/*"): OpenApiTypes.BINARY}


class Shape(serializers.Serializer[Any]):
    pass


class PersonSerializer(serializers.ModelSerializer[User]):
    name = serializers.CharField(source="display_name")

    class Meta:
        model = User
        fields = read_only_fields = ("username", "name")


class Number(serializers.FloatField):
    """A form can send "nan", which passes any test of bounds."""

    def to_internal_value(self, data: Any) -> float:
        if math.isnan(value := super().to_internal_value(data)):
            self.fail("invalid")
        return value


class Prose(serializers.CharField):
    """Text that goes into a document. What files cannot hold is replaced, one for one."""

    def to_internal_value(self, data: Any) -> str:
        return printable(super().to_internal_value(data))


class Kinds(serializers.CharField):
    """Kinds of finding. A program that does not ask gets words, which never overlap."""

    def __init__(self) -> None:
        names = ", ".join(KINDS)
        super().__init__(default=WORD, help_text=f"Parted by commas: {names}; or all.")

    def get_default(self) -> Any:
        return read_kinds(str(super().get_default()))

    def to_internal_value(self, data: Any) -> Any:
        names = map(super().to_internal_value, data if isinstance(data, list) else [data])
        return read_kinds(",".join(names))


class SearchSerializer(Shape):
    search = serializers.CharField(default="", allow_blank=True, max_length=200)


class View(generics.GenericAPIView[Any]):
    @property
    def user(self) -> User:
        return signed_in(self.request)

    def body(self, serializer: type[Shape], partial: bool = False) -> dict[str, Any]:
        return _validated(serializer(data=self.request.data, partial=partial))

    def query(self, serializer: type[Shape]) -> dict[str, Any]:
        return _validated(serializer(data=self.request.query_params.dict()))

    def page(self, items: Any, describe: Callable[[Any], Any]) -> Response:
        return self.get_paginated_response([*map(describe, self.paginate_queryset(items) or ())])


class DocumentView(View):
    """Reading needs access to view, and anything else access to edit, unless a view says so."""

    def document(self, need: Access | None = None) -> Document:
        usual = Access.VIEW if self.request.method in SAFE_METHODS else Access.EDIT
        return open_document(self.user, self.kwargs["id"], need or usual)

    def current_document(self) -> Document:
        """The document, with its analysis started again if what that rests on has changed."""
        catch_up(document := self.document(Access.VIEW))
        return document


def offset(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=2**31 - 1, **options)


def sensitivity(**options: Any) -> Number:
    return Number(min_value=-1, max_value=1, help_text="Higher gives more flags.", **options)


def download(export: Export) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, export.name) or ""}
    return HttpResponse(export.data, content_type=export.media_type, headers=headers)


def _validated(serializer: Shape) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    values = dict(serializer.validated_data)
    serializer.validated_data.clear()  # It is in a reference cycle, which would keep an upload.
    return values
