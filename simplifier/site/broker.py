"""The Celery app. A message carries only a job's id, so losing or repeating one does no harm."""

from celery import Celery
from django.conf import settings

RUN_JOB = "simplifier.run_job"
EMBEDDED = settings.BROKER_URL.startswith("sqla+")

app = Celery("simplifier", broker=settings.BROKER_URL, fixups=[])
app.conf.update(
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    broker_connection_timeout=2,
    broker_transport_options=(
        {"connect_args": {"timeout": 30}}
        if EMBEDDED
        else {"socket_connect_timeout": 2, "socket_timeout": 5}
    ),
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=1,
)


def publish(job_id: int, queue: str) -> None:
    """Send one message, or raise at once if the broker is down."""
    with app.pool.acquire(block=True) as connection:
        try:
            connection.ensure_connection(max_retries=0)
            app.send_task(RUN_JOB, (job_id,), queue=queue, connection=connection, retry=False)
        except Exception:
            connection.collect()
            raise
