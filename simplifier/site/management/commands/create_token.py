from typing import Any

from django.core.management import BaseCommand, CommandParser

from simplifier.site.accounts.members import member_named
from simplifier.site.accounts.tokens import create_token


class Command(BaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("user")
        parser.add_argument("--name", default="Command line", help="what the token is for")

    def handle(self, *args: Any, user: str, name: str, **options: Any) -> str:
        return create_token(member_named(user), name[:100])[1]
