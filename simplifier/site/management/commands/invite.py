from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from simplifier.site.accounts.links import invite
from simplifier.site.models import Role


class Command(BaseCommand):
    help = "Print a one-time link that creates an account."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--role", choices=Role.values, default=Role.EDITOR)

    def handle(self, *args: Any, role: str, **options: Any) -> str:
        return (settings.PUBLIC_URL or "http://127.0.0.1:8000") + invite(role)[1]
