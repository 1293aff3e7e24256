"""One run's work, a short step at a time. A step stores all of its result or none, so it can be taken again."""

import time
from collections.abc import Sequence
from functools import cached_property

from django.db import connection
from django.utils import timezone

from backend.content_pipeline.checks.stages import CodeStages
from backend.content_pipeline.drafts import draft_review_withhold, draft_settle, drafts_admit, drafts_save
from backend.content_pipeline.leases import lease_renew
from backend.content_pipeline.models import Draft, DraftStatus, Run, RunState, Step
from backend.content_pipeline.reasons import Note, Reason
from backend.core.transactions import SHORTEST_PAUSE_S, writing

BATCH_SIZE = 200


class Steps:
    def __init__(self, run: Run) -> None:
        self.run = run

    @cached_property
    def code_stages(self) -> CodeStages:
        return CodeStages(self.run.site)

    def take_next(self) -> bool:
        """False once the run has ended."""
        waiting = self.run.checked_drafts.filter(step=Step.CODE).prefetch_related("passage").order_by("pk")
        if drafts := [*waiting[:BATCH_SIZE]]:
            self.code_stages.judge(drafts)
            for draft in drafts:
                draft_review_withhold(draft, Note(Reason.NO_MODEL))
                draft_settle(draft)
            self._store(drafts)
            return True
        self.run.finish(now=timezone.now(), state=RunState.DONE)
        return False

    def _store(self, drafts: Sequence[Draft]) -> None:
        with writing():
            lease_renew(self.run)
            if self.run.approves_clean:
                clean = [draft for draft in drafts if draft.status == DraftStatus.CLEAN]
                drafts_admit(site=self.run.site, drafts=clean, now=timezone.now())
            drafts_save(drafts)
        if connection.vendor == "sqlite":
            time.sleep(SHORTEST_PAUSE_S)
