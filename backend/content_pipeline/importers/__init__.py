"""Question files of many formats, read into one shape."""

import csv
import html
import io
import json
import re
from urllib.parse import unquote

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from backend.content_pipeline.importers.reading import Entry, Format, Reading, ReadOptions, Skipped
from backend.core.errors import DomainError, ErrorCode
from backend.questions.content import Content, Kind, Option

__all__ = ["Entry", "Format", "ReadOptions", "Reading", "Skipped", "read"]


def read(data: bytes, *, name: str, language: str, options: ReadOptions | None = None) -> Reading:
    """The questions in a file. Raises `DomainError` if it cannot be read at all."""
    text = "\n".join(_text(line) for line in data.splitlines()).strip()
    if not text:
        raise DomainError(ErrorCode.INVALID, _("The file is empty."))
    if text.startswith("{"):
        reading = Reading(format=Format.OPENTDB)
        for number, item in enumerate(json.loads(text)["results"], 1):
            texts = [item["question"], item["correct_answer"], *item["incorrect_answers"]]
            stem, key, *wrong = (html.unescape(unquote(one)) for one in texts)
            _add(reading, f"question {number}", stem, [key, *wrong], key)
    elif text.startswith("#Q"):
        reading = Reading(format=Format.OPENTRIVIAQA)
        for number, block in enumerate(re.split(r"(?m)^#Q ", text)[1:], 1):
            stem, _mark, rest = block.partition("\n^ ")
            key, *lines = rest.strip().split("\n")
            _add(reading, f"question {number}", stem, [line[2:].strip() for line in lines], key.strip())
    else:
        reading = Reading(format=Format.CSV)
        for number, row in enumerate(csv.DictReader(io.StringIO(text)), 2):
            key, wrong = row["correct answer"], [cell for name, cell in row.items() if "wrong" in name and cell]
            details = {name: row.get(name, "") for name in ("category", "difficulty", "explanation")}
            _add(reading, f"row {number}", row["question"], [key, *wrong], key, **details)
    return reading


def _text(data: bytes) -> str:
    return str(from_bytes(data, cp_isolation=["utf_8", "cp1252"]).best() or "")


def _add(
    reading: Reading, where: str, text: str, options: list[str], key: str, explanation: str = "", **details: str
) -> None:
    kind = Kind.SINGLE_CHOICE
    for pair in (["True", "False"], ["صح", "خطأ"]):
        if sorted(options) == sorted(pair):
            kind, options = Kind.TRUE_FALSE, pair
    choices = tuple(Option(option, option == key) for option in options)
    content = Content(kind=kind, text=text.strip(), options=choices, explanation=explanation)
    category, difficulty = details.get("category", ""), details.get("difficulty", "")
    reading.entries.append(Entry(where=where, content=content, category=category, difficulty=difficulty))
