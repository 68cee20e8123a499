from typing import Any

from django.core.management import BaseCommand

from simplifier.models.encoder.files import prepare_encoder


class Command(BaseCommand):
    help = "Fetch and convert the encoder, unless that has been done."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_encoder()
