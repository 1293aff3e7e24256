"""The text of a source file. It is parsed in a child process, as a small file can unpack to gigabytes."""

import subprocess
import sys
from pathlib import PurePath

from django.utils.translation import gettext as _

from backend.content_pipeline.generators import document_text
from backend.content_pipeline.generators.passages import LONGEST_SOURCE, source_length_check
from backend.core.errors import DomainError, ErrorCode

LARGEST_SOURCE_MB = 20
PARSING_TIME_S = 60


def source_read(data: bytes, *, name: str) -> str:
    suffix = PurePath(name).suffix.lower()
    if suffix not in document_text.READERS:
        raise _refusal(_("A source is a txt, md, html, docx or pdf file."))
    if len(data) > LARGEST_SOURCE_MB * 2**20:
        raise _refusal(_("The source is too large: the limit is 20 MB."))
    if not data.strip():
        raise _refusal(_("The source is empty, or too short to ask about."))
    command = [sys.executable, "-P", "-m", document_text.__name__, suffix, str(LONGEST_SOURCE)]
    try:
        parsed = subprocess.run(command, input=data, capture_output=True, timeout=PARSING_TIME_S, check=True)
    except subprocess.SubprocessError as error:
        message = _("This cannot be read as a %(kind)s file. It may be damaged, locked by a password or too complex.")
        raise _refusal(message % {"kind": suffix[1:]}) from error
    text = parsed.stdout.decode()
    source_length_check(len(text))
    if not text.strip() and suffix == ".pdf":
        raise _refusal(_("This PDF has no text, so it is probably scanned. Run it through OCR first."))
    if not text.strip():
        raise _refusal(_("The source is empty, or too short to ask about."))
    return text.strip()


def _refusal(message: str) -> DomainError:
    return DomainError(ErrorCode.INVALID, message, field="source_text")
