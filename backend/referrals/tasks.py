from django.utils import timezone
from huey import crontab
from huey.contrib.djhuey import db_periodic_task

from backend.referrals.services import invites_settle
from backend.sites.models import Site


@db_periodic_task(crontab(), expires=60)
def invites_sweep() -> None:
    for site in Site.objects.all():
        invites_settle(site_id=site.pk, now=timezone.now())
