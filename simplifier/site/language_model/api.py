from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsAdmin, IsEditor
from simplifier.site.language_model.configuration import configure
from simplifier.site.models import LanguageModel


class LanguageModelSerializer(serializers.ModelSerializer[LanguageModel]):
    host = serializers.CharField(read_only=True, help_text="Where the text goes.")
    has_key = serializers.BooleanField(read_only=True)

    class Meta:
        model = LanguageModel
        fields = ("enabled", "host", "model", "address", "has_key", "key")
        extra_kwargs = {"key": {"write_only": True}}


class LanguageModelView(generics.GenericAPIView[LanguageModel]):
    serializer_class = LanguageModelSerializer

    def get_permissions(self) -> list[BasePermission]:
        return [IsEditor() if self.request.method in SAFE_METHODS else IsAdmin()]

    def get(self, request: Request) -> Response:
        """Whether editors can ask for rewrites. Only an admin is told `address` and `has_key`."""
        settings = LanguageModel.current()
        if signed_in(request).is_admin:
            return Response(LanguageModelSerializer(settings).data)
        told = settings if settings.enabled else LanguageModel()
        return Response({"enabled": told.enabled, "host": told.host, "model": told.model})

    @extend_schema(description="Change the settings. A new host drops the stored key.")
    def patch(self, request: Request) -> Response:
        changes = LanguageModelSerializer(data=request.data, partial=True)
        changes.is_valid(raise_exception=True)
        return Response(LanguageModelSerializer(configure(**changes.validated_data)).data)
