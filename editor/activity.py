"""What an open page asks every second or so: who is here, and what has been saved."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from editor.models import Document, Presence
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User

MOST_REVISIONS = 200
RENEWED_AFTER = timedelta(seconds=20)
GONE_AFTER = timedelta(seconds=90)
"""A browser lets a hidden tab ask only once a minute."""


def revisions_after(document: Document, user: User, number: int) -> list[dict[str, Any]]:
    """The next revisions, with the ``client`` and ``key`` of those that this user saved."""
    if number > document.revision:
        raise Conflict("The server has an older copy of this document. Load it again.")
    if number == document.revision:
        return []
    found = document.revisions.filter(number__range=(number + 1, number + MOST_REVISIONS))
    return [
        row if row.pop("author") == user.pk else row | {"client": "", "key": ""}
        for row in map(dict, found.values("number", "author", "client", "key", "operations"))
    ]


def attend(document: Document, user: User, client: str) -> list[User]:
    """Count a tab as open, if it has a name. Return the user of each other tab."""
    now, tabs = timezone.now(), Presence.objects.filter(document=document)
    present = tabs.filter(seen_at__gt=now - GONE_AFTER).select_related("user").order_by("id")
    by_name = {(tab.user_id, tab.client): tab for tab in present}
    own = by_name.pop((user.pk, client), None)
    if own and now - own.seen_at > RENEWED_AFTER:
        _tab(document, user, client).update(seen_at=now)
    elif client and not own:
        tabs.filter(seen_at__lte=now - GONE_AFTER).delete()
        arrival = Presence(document=document, user=user, client=client, seen_at=now)
        Presence.objects.bulk_create([arrival], ignore_conflicts=True)
    return [tab.user for tab in by_name.values()]


def leave(document: Document, user: User, client: str) -> None:
    _tab(document, user, client).delete()


def _tab(document: Document, user: User, client: str) -> QuerySet[Presence]:
    return Presence.objects.filter(document=document, user=user, client=client)
