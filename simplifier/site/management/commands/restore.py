from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from simplifier.site.operations.backups import restore


class Command(BaseCommand):
    help = "Read a backup into an installation that has no accounts yet."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> str:
        return f"Restored {restore(file)}."
