"""huey only wakes the work. The modules that do it are loaded by the worker, never by the web process."""

from django.db import transaction
from huey import crontab
from huey.contrib.djhuey import db_periodic_task, db_task, on_startup


def runs_wake() -> None:
    transaction.on_commit(runs_work, robust=True)


@db_task()
def runs_work() -> None:
    from backend.content_pipeline.runner import runs_serve

    runs_serve()


@db_periodic_task(crontab())
def runs_sweep() -> None:
    from backend.content_pipeline.models import Run

    if Run.objects.filter(finished_at=None).exists():
        runs_work()


@on_startup()
def runs_resume() -> None:
    runs_sweep.call_local()
