"""Whether the parts that Simplifier needs are there."""

import shutil
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache

from simplifier.site.jobs import broker
from simplifier.site.models import LanguageModel, Queue, Worker

LOW_DISK_BYTES = 200 * 2**20


@dataclass(frozen=True)
class Health:
    """A degraded server still saves edits. ``problems`` says what is wrong, for an admin."""

    problems: list[str]

    @property
    def status(self) -> str:
        return "degraded" if self.problems else "ok"


def check_health() -> Health:
    """Look at the workers, the broker and the disk. Without a database, this raises."""
    ready = set(Worker.objects.alive().filter(is_ready=True).values_list("queue", flat=True))
    needed = [q for q in Queue if q != Queue.REWRITES or LanguageModel.current().enabled]
    problems = [f"No {queue} worker is ready." for queue in needed if queue not in ready]
    if not cache.get_or_set("broker-is-reachable", broker.is_reachable, timeout=2):
        problems.append("The broker does not answer. Jobs wait until it is back.")
    if shutil.disk_usage(settings.HOME).free < LOW_DISK_BYTES:
        problems.append("The disk is nearly full.")
    return Health(problems)
