"""Rate limits, counted in the database so that they hold across processes."""

import hashlib
import ipaddress
import math
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from simplifier.site.environment import rate
from simplifier.site.http.errors import RateLimited
from simplifier.site.models import RateWindow

SHARES = 60


def limit(scope: str, who: object) -> None:
    """Count one use of ``settings.RATES[scope]`` by ``who``; past the rate, raise RateLimited.

    A process draws a sixtieth of a generous rate at a time, so most requests write nothing.
    """
    allowed, period = rate(settings.RATES[scope])
    key = hashlib.sha256(f"{scope} {who!r}".encode()).hexdigest()
    with suppress(ValueError):  # This process has drawn nothing yet.
        if cache.decr(key) >= 0:
            return
    share, now = max(1, allowed // SHARES), timezone.now()
    fresh = {"used": 0, "ends_at": now + period}
    with transaction.atomic():
        window, _ = RateWindow.objects.get_or_create(key=key, defaults=fresh)
        windows = RateWindow.objects.filter(key=key)
        if windows.filter(ends_at__lte=now).update(**fresh):
            window.ends_at = now + period
        drawn = windows.filter(used__lt=allowed).update(used=F("used") + share)
    seconds = max(1, math.ceil((window.ends_at - now).total_seconds()))
    if not drawn:
        raise RateLimited(seconds)
    cache.set(key, share - 1, timeout=seconds)


def client_address(request: HttpRequest) -> str:
    """Return the client's address; for IPv6 its network, since one client holds all of that."""
    address: str = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        if not ipaddress.IPv6Address(address).ipv4_mapped:
            return str(ipaddress.IPv6Network((address, 64), strict=False))
    return address
