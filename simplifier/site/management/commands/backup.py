from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from simplifier.site.operations.backups import back_up


class Command(BaseCommand):
    help = "Write the database and all stored files to one archive. The server may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> str:
        return f"Saved {back_up(file)} in {file}."
