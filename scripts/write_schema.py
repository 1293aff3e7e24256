"""Writes the committed schema. Unlike `fawazeer schema`, it sets up no installation."""

import os
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
django.setup()

from backend.schema.root import schema  # noqa: E402

Path("backend/schema/schema.graphql").write_text(schema.as_str() + "\n", encoding="utf-8")
