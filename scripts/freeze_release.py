"""Keeps what every later release must still accept: this one's schema, and a database and a backup made by it.

python -m scripts.freeze_release
"""

import lzma
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.installation import Installation
from tests.operations import PASSWORD, ROOT

FILL = f"""
from backend.cli.start_up import django_load
django_load()
from django.utils import timezone
from backend.operations.demo import demo_fill
demo_fill(password={PASSWORD!r}, now=timezone.now())
"""


def main() -> None:
    release = ROOT / "tests" / "released" / version("fawazeer")
    release.mkdir(parents=True)
    shutil.copy(ROOT / "backend" / "schema" / "schema.graphql", release)
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder, DATABASE_URL="")) as fawazeer:
        subprocess.run([sys.executable, "-c", FILL], env=fawazeer.environment, check=True)
        fawazeer.run("backup", release / "backup.zip")
        with closing(sqlite3.connect(fawazeer.data / "fawazeer.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/small"])
        (release / "fawazeer.sqlite3.xz").write_bytes(lzma.compress(Path(folder, "small").read_bytes()))


if __name__ == "__main__":
    main()
