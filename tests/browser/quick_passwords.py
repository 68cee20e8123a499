"""The real server, but for the slow hash of passwords: most tests here make several accounts."""

import sys

from simplifier.site import settings
from simplifier.site.launch import manage

if __name__ == "__main__":
    vars(settings)["PASSWORD_HASHERS"] = [
        "django.contrib.auth.hashers.MD5PasswordHasher",
        "django.contrib.auth.hashers.PBKDF2PasswordHasher",
    ]
    manage(sys.argv[1:])
