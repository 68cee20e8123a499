"""``Authorization: Token ...``"""

from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied

from simplifier.site.accounts.tokens import find_token
from simplifier.site.models import Token, User


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        if (token := find_token(key)) is None:
            raise AuthenticationFailed("This token is wrong or was revoked.")
        if token.scope != Token.Scope.FULL:
            raise PermissionDenied(
                "This token is only for LanguageTool clients. Make a full one on your account page."
            )
        return token.user, None
