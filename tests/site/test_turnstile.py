import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from simplifier.site.http import turnstile

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It serves SQLite only.")


def meets_another(patience):
    """Send two requests at once, and say whether they were ever inside together."""
    barrier = threading.Barrier(2, timeout=patience)

    def view(request):
        try:
            barrier.wait()
        except threading.BrokenBarrierError:
            return False
        return True

    with ThreadPoolExecutor(2) as pool:
        return any(pool.map(turnstile.TurnstileMiddleware(view), range(2)))


def test_requests_take_turns(monkeypatch):
    monkeypatch.setattr(turnstile, "TURN_SECONDS", 60)
    assert not meets_another(patience=0.2)


def test_a_slow_request_does_not_keep_the_next_one_out():
    assert meets_another(patience=60)
