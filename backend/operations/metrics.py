"""Figures for Prometheus."""

import os
from collections.abc import Iterator

from django.apps import apps
from django.utils import timezone
from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from backend.core.jobs import Job
from backend.daily.models import DailyAnswer
from backend.daily.open_sets import open_set
from backend.daily.planning import runway
from backend.operations.health import worker_seen_at
from backend.sites.models import Site

REQUEST_SECONDS = Histogram(
    "fawazeer_request_seconds",
    "The time to answer an HTTP request.",
    ["route", "status"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=None,
)


def metrics_text() -> bytes:
    """Requests are those of this machine's web processes. The rest is read from the database."""
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)
    else:
        registry.register(REQUEST_SECONDS)
    registry.register(_FromDatabase())
    return generate_latest(registry)


class _FromDatabase(Collector):
    def collect(self) -> Iterator[Metric]:
        now, seen_at = timezone.now(), worker_seen_at()
        yield GaugeMetricFamily(
            "fawazeer_worker_seen_timestamp_seconds", "The worker's last beat.", seen_at.timestamp() if seen_at else 0
        )
        jobs = GaugeMetricFamily("fawazeer_unfinished_jobs", "Work that waits or runs.", labels=["kind"])
        for model in apps.get_models():
            if issubclass(model, Job):
                jobs.add_metric([model._meta.label_lower], model._base_manager.filter(finished_at=None).count())
        yield jobs
        days = GaugeMetricFamily("fawazeer_runway_days", "Whole sets that the pool can still fill.", labels=["site"])
        answers = GaugeMetricFamily("fawazeer_open_set_answers", "Answers to the open set.", labels=["site"])
        for site in Site.objects.all():
            days.add_metric([site.slug], runway(site=site, now=now).days)
            questions = open_set(site=site, now=now).questions
            answers.add_metric([site.slug], DailyAnswer.objects.filter(question_id__in=questions).count())
        yield from (days, answers)
