"""The questions that a new installation starts with. They take the same road as any other file."""

from datetime import datetime
from pathlib import Path

from backend.sites.models import Site


def starter_pool_load(*, site: Site, now: datetime) -> None:
    """Approve the starter questions of the site's language, if there are any. A second call adds nothing."""
    from backend.content_pipeline import importers
    from backend.content_pipeline.intake import intake_start
    from backend.content_pipeline.models import Source
    from backend.content_pipeline.runner import run_wait

    path = Path(__file__).with_name(f"{site.language}.csv")
    if not path.exists():
        return
    entries = importers.read(path.read_bytes(), name=path.name, language=site.language, trusted=True).entries
    intake_start(site=site, entries=entries, title="", now=now, approves_clean=True, source=Source.STARTER)
    # Also a run that an interrupted first call left behind.
    for run in site.runs.filter(source=Source.STARTER, finished_at=None):
        run_wait(run)
