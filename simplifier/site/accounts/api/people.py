"""Members and invitations, for admins."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from simplifier.site.accounts import links
from simplifier.site.accounts.members import change_member, editors, hand_over
from simplifier.site.http.access import signed_in
from simplifier.site.http.addresses import public_link
from simplifier.site.http.api.permissions import IsAdmin
from simplifier.site.models import AccountLink, Role, User


class UserSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ("id", "username", "name", "role", "is_active", "created_at", "last_login")
        read_only_fields = ("username", "last_login")

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        change_member(instance, self.context["request"].user, **validated_data)
        return instance


class InvitationSerializer(serializers.ModelSerializer[AccountLink]):
    class Meta:
        model = AccountLink
        fields = ("id", "name", "role", "expires_at")
        read_only_fields = ("expires_at",)
        extra_kwargs = {"role": {"default": Role.EDITOR.value}}


class NewLinkSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    url = serializers.CharField(help_text="It works once, and is shown only now.")
    expires_at = serializers.DateTimeField()


class HandoverSerializer(serializers.Serializer[Any]):
    to = serializers.SlugRelatedField(
        slug_field="username",
        queryset=editors(),
        write_only=True,
        error_messages={"does_not_exist": "There is no editor with the username “{value}”."},
    )
    documents = serializers.IntegerField(read_only=True, help_text="How many changed hands.")


class UserViewSet(mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet[User]):
    """Everyone who has an account. Accounts are deactivated, not deleted."""

    permission_classes = [IsAdmin]
    serializer_class = UserSerializer
    queryset = User.objects.filter(is_guest=False)
    http_method_names = ["get", "post", "patch", "head", "options"]

    @extend_schema(request=None, responses={201: NewLinkSerializer})
    @action(detail=True, methods=["post"])
    def reset(self, request: Request, pk: str) -> Response:
        """Make a link with which this person chooses a new password."""
        return _new_link(request, *links.offer_reset(self.get_object(), by=signed_in(request)))

    @extend_schema(request=HandoverSerializer, responses=HandoverSerializer)
    @action(detail=True, methods=["post"])
    def handover(self, request: Request, pk: str) -> Response:
        """Give an editor the documents of this person, who can no longer open them."""
        former, body = self.get_object(), HandoverSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        return Response({"documents": hand_over(former, body.validated_data["to"])})


class InvitationViewSet(
    mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[AccountLink]
):
    """Invitations that have not been used yet."""

    permission_classes = [IsAdmin]
    serializer_class = InvitationSerializer

    def get_queryset(self) -> QuerySet[AccountLink]:
        return links.open_invitations()

    @extend_schema(responses={201: NewLinkSerializer})
    def create(self, request: Request) -> Response:
        serializer = InvitationSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        return _new_link(request, *links.invite(by=signed_in(request), **serializer.validated_data))


def _new_link(request: Request, link: AccountLink, path: str) -> Response:
    values = {"id": link.pk, "url": public_link(request, path), "expires_at": link.expires_at}
    return Response(NewLinkSerializer(values).data, status=201)
