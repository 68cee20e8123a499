"""The links at the top of every page."""

from typing import Any

from django.http import HttpRequest

from simplifier.site.models import Role

EDITORS = (Role.EDITOR, Role.ADMIN)
LINKS = [
    ("Documents", "/documents/", EDITORS),
    ("Glossaries", "/glossaries/", EDITORS),
    ("Annotate", "/annotate/", tuple(Role)),
    ("Studies", "/studies/", (Role.ADMIN,)),
    ("Models", "/models/", (Role.ADMIN,)),
    ("Rewrites", "/admin/language-model/", (Role.ADMIN,)),
    ("People", "/admin/users/", (Role.ADMIN,)),
    ("Jobs", "/admin/jobs/", (Role.ADMIN,)),
]


def navigation(request: HttpRequest) -> dict[str, Any]:
    user = request.user
    role = user.role if user.is_authenticated and not user.is_guest else None
    return {
        "navigation": [
            {"label": label, "path": path, "current": request.path.startswith(path)}
            for label, path, roles in LINKS
            if role in roles
        ]
    }
