import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from simplifier.adapt.imports import KINDS, import_resource
from simplifier.errors import SimplifierError
from simplifier.home import home
from simplifier.site.operations.versions import (
    activate,
    active_version,
    create_version,
    local_folder,
)


class Command(BaseCommand):
    help = "Import rules, a corpus, vectors or a language model as a new model version, and use it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        takes = "; ".join(f"{name} takes {kind.takes}" for name, kind in KINDS.items())
        parser.add_argument("kind", choices=list(KINDS), help=takes)
        parser.add_argument("sources", nargs="+", type=Path, metavar="PATH")

    def handle(self, *args: Any, kind: str, sources: list[Path], **options: Any) -> None:
        base, self._shown = active_version(), -1
        # The system's temporary folder may be in memory, and a rule store can take gigabytes.
        with tempfile.TemporaryDirectory(prefix=".import-", dir=home()) as scratch:
            folder = Path(scratch, "model")
            try:
                counts = import_resource(kind, sources, folder, local_folder(base), self._report)
            except SimplifierError as error:
                raise CommandError(f"{error} The model in use has not changed.") from error
            name = f"Imported {kind}: {sources[0].resolve().name}"[:200]
            version = create_version(folder, name=name, based_on=base)
        activate(version)
        summary = ", ".join(f"{what}: {count:,}" for what, count in counts.items())
        self.stdout.write(f"Model version {version.pk} is now in use ({summary}).")
        self.stdout.write(f"Its folder, for --model: {local_folder(version)}")

    def _report(self, share: float, message: str) -> None:
        if (percent := int(share * 100)) != self._shown:
            self._shown = percent
            self.stderr.write(f"{percent:3}% {message}", style_func=str)
