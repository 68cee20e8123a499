from typing import Any

from django.core.management import BaseCommand, CommandParser

from simplifier.site.accounts.members import member_named
from simplifier.site.accounts.tokens import create_token
from simplifier.site.models import Token


class Command(BaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user")
        parser.add_argument("--name", default="Command line", help="what the token is for")
        parser.add_argument(
            "--scope",
            choices=Token.Scope.values,
            default=Token.Scope.FULL,
            help="check makes one for a LanguageTool address, which can do nothing else",
        )

    def handle(self, *args: Any, user: str, name: str, scope: str, **options: Any) -> str:
        return create_token(member_named(user), name[:100], scope)[1]
