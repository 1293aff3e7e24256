from datetime import datetime

from django.utils.translation import gettext as _

from backend.core import sql
from backend.core.errors import DomainError, ErrorCode
from backend.sites.models import Installation, Site, Week
from backend.sites.rules import ONE_DAY

_sites: dict[str, Site] = {}


def site_find(slug: str) -> Site | None:
    """The site as it is now, at the cost of reading its revision. Threads share the result: do not change it."""
    rows = sql.run("SELECT revision FROM sites_site WHERE slug = %s", slug) if slug.isprintable() else ()
    if not rows:
        return None
    site = _sites.get(slug)
    if site is None or site.revision != rows[0][0]:
        site = _sites[slug] = Site.objects.get(slug=slug)
    return site


def site_get(slug: str) -> Site:
    site = site_find(slug)
    if site is None:
        raise DomainError(
            ErrorCode.NOT_FOUND, _("There is no site called %(slug)s.") % {"slug": slug[:40]}, field="site"
        )
    return site


def installation_get() -> Installation:
    return Installation.objects.first() or Installation(pk=1)


def week_closes_at(week: Week) -> datetime:
    last_day = week.days.filter(date=week.ends_on).first()
    return last_day.closes_at if last_day else week.site.schedule.opening(week.ends_on + ONE_DAY)
