import socket
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from simplifier.errors import InputError
from simplifier.site.accounts.links import first_admin_path
from simplifier.site.jobs import broker
from simplifier.site.operations.processes.web import address_of, listen, run_web


class Command(BaseCommand):
    help = "Run the web server alone. Migrations and workers are run apart from it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = listen(host, port)
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            raise InputError("The database is not up to date. Run `simplifier manage migrate`.")
        broker.prepare()
        self.open(listener)

    def open(self, listener: socket.socket) -> None:
        address = address_of(listener)
        if path := first_admin_path():
            self.stdout.write(f"Create the admin account with this one-time link: {address}{path}")
        self.stdout.write(f"Simplifier is running at {address}/ (Ctrl-C stops it)")
        self.stdout.flush()
        run_web(listener)
