"""The Celery app. A message carries only a job's id, so losing or repeating one does no harm."""

import sqlite3
from contextlib import closing

from celery import Celery
from django.conf import settings

from simplifier.site.models import Queue

RUN_JOB = "simplifier.run_job"
IS_EMBEDDED = settings.BROKER_URL.endswith(f"sqlite:///{settings.BROKER_FILE}")

app = Celery("simplifier", fixups=[])
app.conf.update(
    # Not broker_url, which gives way to the environment variable as it was typed.
    broker_read_url=settings.BROKER_URL,
    broker_write_url=settings.BROKER_URL,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    broker_connection_timeout=2,
    broker_transport_options=(
        {"connect_args": {"timeout": 10}}
        if IS_EMBEDDED
        else {"socket_connect_timeout": 2, "socket_timeout": 5}
    ),
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
)


def publish(job_id: int, queue: str) -> None:
    """Send one message, or raise at once if the broker is down."""
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        app.send_task(RUN_JOB, (job_id,), queue=queue, connection=connection, retry=False)


def is_reachable() -> bool:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except Exception:  # Each transport has errors of its own.
        return False
    return True


def prepare() -> None:
    """Make the embedded broker's tables, which processes that start together would race to do."""
    if IS_EMBEDDED:
        _execute("PRAGMA journal_mode=WAL")
        with app.connection_for_write() as connection:
            for queue in Queue.values:
                connection.default_channel.queue_declare(queue)


def delete_delivered() -> None:
    """The embedded broker never deletes a message by itself."""
    if IS_EMBEDDED:
        _execute("DELETE FROM kombu_message WHERE NOT visible")


def _execute(statement: str) -> None:
    with closing(sqlite3.connect(settings.BROKER_FILE, timeout=10)) as database, database:
        database.execute(statement)
