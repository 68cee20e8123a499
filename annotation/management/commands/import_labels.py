from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from annotation.exchange.importing import import_file
from annotation.models import Study
from simplifier.errors import InputError


class Command(BaseCommand):
    help = "Import labels or answers, from JSON Lines or from MTurk batch results."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--study", type=int, metavar="ID", help="the study that they answer")

    def handle(self, *args: Any, file: Path, study: int | None, **options: Any) -> str:
        target = None if study is None else Study.objects.filter(pk=study).first()
        if study is not None and target is None:
            raise InputError(f"There is no study {study}.")
        return str(import_file(file.read_bytes(), study=target))
