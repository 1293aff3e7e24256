from django.utils import timezone
from huey import crontab
from huey.contrib.djhuey import db_periodic_task, on_startup

from backend.operations.clean_up import clean_up
from backend.operations.health import worker_beat


@db_periodic_task(crontab(), priority=30, expires=60)
def heartbeat() -> None:
    worker_beat(now=timezone.now())


@on_startup()
def heartbeat_start() -> None:
    heartbeat()


@db_periodic_task(crontab(minute="41"), expires=3600)
def old_rows_clean_up() -> None:
    clean_up(now=timezone.now())


@db_periodic_task(crontab(minute="7,22,37,52"), expires=600)
def daily_backup() -> None:
    from backend.operations.backups.automatic import daily_backup_keep

    daily_backup_keep(now=timezone.now())
