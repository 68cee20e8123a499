import subprocess
import sys
from typing import Any

from django.core.management import call_command

from simplifier.site.jobs import broker
from simplifier.site.management.commands import web
from simplifier.site.operations.processes.supervisor import MANAGE, supervised_workers
from simplifier.site.operations.processes.web import listen


class Command(web.Command):
    help = "Fetch the models if needed, migrate, and run the web server with its workers."

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = listen(host, port)
        # In a process of its own, so that the web server does not keep the memory it takes.
        if status := subprocess.call([*MANAGE, "prepare_encoder"]):
            sys.exit(status)
        call_command("migrate", verbosity=0)
        broker.prepare()
        with supervised_workers():
            self.open(listener)
