import argparse
from typing import Any

from django.core.management import BaseCommand, CommandParser

from simplifier.site.jobs import broker
from simplifier.site.models import Queue
from simplifier.site.operations.processes.worker import QueueWorker


class Command(BaseCommand):
    help = "Run one worker for one queue."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=Queue.values)
        parser.add_argument("--supervised", action="store_true", help=argparse.SUPPRESS)

    def handle(self, *args: Any, queue: str, supervised: bool, **options: Any) -> None:
        broker.prepare()
        QueueWorker(Queue(queue)).run(supervised=supervised)
