"""Each folder in released/ was made by scripts/freeze_release.py, and never changes."""

import json
import lzma
import zipfile

import graphql
import pytest

from backend.schema.root import schema
from tests.operations import PASSWORD, ROOT

RELEASES = sorted((ROOT / "tests" / "released").iterdir())
# These have an admin, two weeks of play, a quiz, a game and a wheel, all simulated.
SIGN_IN = f"from django.contrib.auth import authenticate; print(authenticate(username='demo', password={PASSWORD!r}))"

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def tables(backup):
    with zipfile.ZipFile(backup) as archive:
        return {
            name: [
                dict(zip(about["columns"], json.loads(line), strict=True))
                for line in archive.read(f"tables/{name}.jsonl").splitlines()
            ]
            for name, about in json.loads(archive.read("manifest.json"))["tables"].items()
        }


def assert_whole(installation, release):
    """Later migrations may add tables, columns and rows. One that moves data must be followed here."""
    installation.run("backup", installation.folder / "now.zip")
    then, now = tables(release / "backup.zip"), tables(installation.folder / "now.zip")
    assert len(then["points_ledgerentry"]) > 1000
    for name, rows in then.items():
        kept = {json.dumps([row[column] for column in rows[0]], sort_keys=True) for row in now[name] if rows}
        assert {json.dumps([*row.values()], sort_keys=True) for row in rows} <= kept, name
    assert installation.python(SIGN_IN).strip() == "demo"


def test_nothing_in_the_schema_breaks_a_program(release):
    released = graphql.build_schema((release / "schema.graphql").read_text(encoding="utf-8"))
    changes = graphql.find_breaking_changes(released, graphql.build_schema(schema.as_str()))
    assert [change.description for change in changes] == []


def test_its_database_opens_whole(release, installation):
    installation.environment["DATABASE_URL"] = ""
    installation.data.mkdir()
    database = lzma.decompress((release / "fawazeer.sqlite3.xz").read_bytes())
    (installation.data / "fawazeer.sqlite3").write_bytes(database)
    assert_whole(installation, release)


def test_its_backup_restores_whole(release, installation):
    installation.run("restore", release / "backup.zip")
    assert_whole(installation, release)
