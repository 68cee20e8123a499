import pytest
from django.core.cache import cache
from django.utils import timezone

from simplifier.site.http.errors import RateLimited
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import RateWindow

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("allowed", [1, 7, 120])
def test_exactly_the_rate_is_allowed_to_each_client(settings, allowed):
    settings.RATES = {"test": f"{allowed}/hour"}
    for _ in range(allowed):
        limit("test", "one")
    with pytest.raises(RateLimited):
        limit("test", "one")
    limit("test", "another")


def test_a_rate_holds_in_another_process_until_its_window_ends(settings):
    settings.RATES = {"test": "1/hour"}
    limit("test", "one")
    cache.clear()
    with pytest.raises(RateLimited):
        limit("test", "one")
    RateWindow.objects.update(ends_at=timezone.now())
    limit("test", "one")


def test_the_api_says_when_to_come_back(api, owner, settings):
    settings.RATES = {"api": "1/minute"}
    api(owner).get("/api/v1/account/")
    answer = api(owner).get("/api/v1/account/")
    assert (answer.status_code, answer.json()["error"]["code"]) == (429, "rate_limited")
    assert 0 < int(answer["Retry-After"]) <= 60


def test_one_ipv6_network_is_one_client(rf):
    def address(ip):
        return client_address(rf.get("/", REMOTE_ADDR=ip))

    assert address("2001:db8::1") == address("2001:db8::2") != address("2001:db8:1::1")
    assert address("::ffff:192.0.2.1") != address("::ffff:192.0.2.2")
