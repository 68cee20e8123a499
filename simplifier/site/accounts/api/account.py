"""Logging in, one-time links, and a member's own account and tokens."""

from typing import Any, TypeVar

from django.contrib.auth import SESSION_KEY, update_session_auth_hash
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms import BaseForm
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, serializers, viewsets
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from simplifier.site.accounts import forms, links
from simplifier.site.accounts.tokens import create_token
from simplifier.site.http.access import signed_in
from simplifier.site.http.api.permissions import IsMember
from simplifier.site.models import Token, User

Form = TypeVar("Form", bound=BaseForm)


class AccountSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ("id", "username", "name", "role")
        read_only_fields = ("username", "role")

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        instance.name = validated_data.get("name", instance.name)
        instance.save(update_fields=["name"])  # The rest may have been changed by an admin.
        return instance


class TokenSerializer(serializers.ModelSerializer[Token]):
    class Meta:
        model = Token
        fields: tuple[str, ...] = ("id", "name", "scope", "created_at", "last_used_at")
        read_only_fields = ("last_used_at",)


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="The secret. It is shown only once.")

    class Meta(TokenSerializer.Meta):
        fields = (*TokenSerializer.Meta.fields, "token")


class PasswordSerializer(serializers.Serializer[None]):
    password = serializers.CharField(trim_whitespace=False)


class LoginSerializer(PasswordSerializer):
    username = serializers.CharField()


class PasswordChangeSerializer(PasswordSerializer):
    old_password = serializers.CharField(trim_whitespace=False)


class JoinSerializer(PasswordSerializer):
    secret = serializers.CharField(help_text="The last part of the link.")
    username = serializers.CharField(required=False, help_text="Needed for an invitation.")
    name = serializers.CharField(required=False, allow_blank=True)


class AccountView(generics.RetrieveUpdateAPIView[User]):
    """Your own account."""

    permission_classes = [IsMember]
    serializer_class = AccountSerializer
    http_method_names = ["get", "patch", "head", "options"]

    def get_object(self) -> User:
        return signed_in(self.request)


class FormView(generics.GenericAPIView):
    """The serializer checks the types. The rules are those of the page's form."""

    def values(self) -> dict[str, Any]:
        serializer = self.get_serializer(data=self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def valid(self, form: Form) -> Form:
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        return form


class LoginView(FormView):
    authentication_classes = []
    permission_classes = [AllowAny]
    serializer_class = LoginSerializer

    @extend_schema(tags=["account"], responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Trade a username and password for a token. To log out, revoke the token."""
        user = self.valid(forms.LoginForm(request, self.values())).get_user()
        return _new_token(user, "Login")


class JoinView(FormView):
    authentication_classes = []
    permission_classes = [AllowAny]
    serializer_class = JoinSerializer
    throttle_scope = "account_link"

    @extend_schema(tags=["account"], responses=AccountSerializer)
    def post(self, request: Request) -> Response:
        """Use an invitation or a password reset link."""
        values = self.values()
        link = links.find_link(values["secret"])
        user = self.valid(forms.form_for_link(link, values)).user_with_password()
        links.redeem(link, user)
        return Response(AccountSerializer(user).data)


class PasswordView(FormView):
    permission_classes = [IsMember]
    serializer_class = PasswordChangeSerializer

    @extend_schema(responses={204: None})
    def post(self, request: Request) -> Response:
        """Change your password."""
        form = self.valid(forms.PasswordChangeForm(self.values(), instance=signed_in(request)))
        form.user_with_password().save(update_fields=["password"])
        if SESSION_KEY in request.session:
            update_session_auth_hash(request, form.instance)
        return Response(status=204)


class TokenViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Token]):
    """Your API tokens."""

    permission_classes = [IsMember]
    serializer_class = TokenSerializer
    queryset = Token.objects.none()

    def get_queryset(self) -> QuerySet[Token]:
        return signed_in(self.request).tokens.all()

    @extend_schema(responses={201: NewTokenSerializer})
    def create(self, request: Request) -> Response:
        serializer = TokenSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        return _new_token(signed_in(request), **serializer.validated_data)


def _new_token(user: User, name: str, scope: str = Token.Scope.FULL) -> Response:
    token, secret = create_token(user, name, scope)
    return Response({**TokenSerializer(token).data, "token": secret}, status=201)
