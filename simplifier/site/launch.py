"""The two ways into the site from a command line."""

import os
from collections.abc import Sequence

from django.core.management import execute_from_command_line

SETTINGS = "simplifier.site.settings"


def manage(args: Sequence[str]) -> None:
    """Run a management command."""
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    execute_from_command_line(["simplifier manage", *args])


def serve(host: str = "127.0.0.1", port: int = 8000) -> None:
    """Set up, then run the web server and the workers until interrupted."""
    manage(["serve", "--host", host, "--port", str(port)])
