"""The real settings, in a home that is thrown away. ``DATABASE_URL`` is still honoured."""

import os
import tempfile

_home = tempfile.TemporaryDirectory(prefix="simplifier-tests-", ignore_cleanup_errors=True)
os.environ["SIMPLIFIER_HOME"] = _home.name
# Playwright leaves an event loop in the main thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from simplifier.site.settings import *  # noqa: E402, F403
from simplifier.site.settings import DATABASES, HOME  # noqa: E402

JOBS_IN_PROCESS = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Spares each test client a walk through the static files.

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads meet the same locks as in production.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
