"""The two ways into the site from a command line."""

import os
import sys
from collections.abc import Sequence

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from simplifier.errors import SimplifierError

SETTINGS = "simplifier.site.settings"


def manage(args: Sequence[str]) -> None:
    """Run a management command. A fault that the user can mend ends it with one line."""
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    try:
        django.setup()
        execute_from_command_line(["simplifier manage", *args])
    except (SimplifierError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Error: {error}")
    except OperationalError as error:
        advice = " Run `simplifier manage migrate` first." if "no such table" in str(error) else ""
        sys.exit(f"Error: The database cannot be used: {error}.{advice}")
    except KeyboardInterrupt:
        sys.exit(130)


def serve(host: str = "127.0.0.1", port: int = 8000) -> None:
    """Set up, then run the web server and the workers until interrupted."""
    manage(["serve", "--host", host, "--port", str(port)])
