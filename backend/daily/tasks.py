from django.utils import timezone
from huey import crontab
from huey.contrib.djhuey import db_periodic_task

from backend.daily.draw import set_draw
from backend.sites.models import Site


@db_periodic_task(crontab(), priority=10, expires=60)
def sets_draw() -> None:
    for site in Site.objects.all():
        set_draw(site=site, now=timezone.now())
