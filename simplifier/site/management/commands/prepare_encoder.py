from typing import Any

from django.core.management import BaseCommand

from simplifier.checks.meaning.entailment import model_folder
from simplifier.models.encoder.files import prepare_encoder


class Command(BaseCommand):
    help = "Fetch the encoder and the model that checks meaning, unless that has been done."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_encoder()
        model_folder()
