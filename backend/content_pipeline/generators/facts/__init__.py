"""Questions made from tables of facts, with no model."""

from backend.content_pipeline.generators.facts.entries import FACT_LANGUAGES, FactEntry, fact_categories, fact_entries

__all__ = ["FACT_LANGUAGES", "FactEntry", "fact_categories", "fact_entries"]
