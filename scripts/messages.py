"""Keeps each backend package's translation catalogues in step with its source.

python scripts/messages.py [--language ar] [PACKAGE ...]

A folder with its own `locale/` keeps its texts there, apart from its parent's.
"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

BACKEND = Path(__file__).parent.parent / "backend"
KEYWORDS = DEFAULT_KEYWORDS | {"gettext_lazy": None, "gettext_noop": None, "ngettext_lazy": (1, 2)}


def packages() -> list[Path]:
    top = [*BACKEND.glob("*/__init__.py")]
    return sorted({path.parent for path in [*top, *BACKEND.glob("*/*/locale")]})


def sources(package: Path) -> Iterator[bytes]:
    nested = [path.parent for path in package.glob("*/locale")]
    for path in sorted(package.rglob("*")):
        if path.is_dir() or any(path.is_relative_to(folder) for folder in nested):
            continue
        if path.suffix == ".py":
            yield path.read_bytes()
        elif "templates" in path.relative_to(package).parts:
            lines = templatize(path.read_text(encoding="utf-8")).splitlines()
            yield "\n".join(line.strip() for line in lines).encode()


def texts(package: Path) -> Catalog:
    template = Catalog()
    for source in sources(package):
        for _, message, _, context in extract("python", io.BytesIO(source), KEYWORDS):
            template.add(message, context=context)
    return template


def catalogue_path(package: Path, language: str) -> Path:
    return package / "locale" / language / "LC_MESSAGES" / "django.po"


def updated_catalogue(package: Path, language: str) -> Catalog:
    path = catalogue_path(package, language)
    if path.exists():
        catalogue = read_po(io.BytesIO(path.read_bytes()), locale=language)
    else:
        catalogue = Catalog(locale=language, project="Fawazeer", version="", header_comment="", fuzzy=False)
    catalogue.update(texts(package), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="ar")
    parser.add_argument("packages", nargs="*")
    arguments = parser.parse_args()
    for package in [BACKEND / name for name in arguments.packages] or packages():
        catalogue = updated_catalogue(package, arguments.language)
        if len(catalogue):
            path = catalogue_path(package, arguments.language)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                write_po(file, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    main()
