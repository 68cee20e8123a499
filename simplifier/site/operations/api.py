from rest_framework import generics, serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from simplifier.site.operations.health import Health, check_health


class HealthSerializer(serializers.Serializer[Health]):
    status = serializers.CharField(help_text="`ok` or `degraded`.")
    problems = serializers.ListField(child=serializers.CharField())


class HealthView(generics.GenericAPIView):
    authentication_classes = []
    permission_classes = [AllowAny]
    throttle_classes = []
    serializer_class = HealthSerializer

    def get(self, request: Request) -> Response:
        """The status is 200 while edits can be saved, and 503 if the database does not answer."""
        return Response(HealthSerializer(check_health()).data)
