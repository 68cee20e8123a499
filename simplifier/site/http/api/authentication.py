"""``Authorization: Token ...``"""

from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from simplifier.site.accounts.tokens import user_of_token
from simplifier.site.models import User


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        if user := user_of_token(key):
            return user, None
        raise AuthenticationFailed("This token is wrong or was revoked.")
