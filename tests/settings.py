"""The real settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["FAWAZEER_DATA_DIR"] = tempfile.mkdtemp(prefix="fawazeer-tests-")
atexit.register(shutil.rmtree, os.environ["FAWAZEER_DATA_DIR"], ignore_errors=True)
for name in ("FAWAZEER_URL", "EMAIL_URL", "REDIS_URL", "FAWAZEER_MODEL", "FAWAZEER_REVIEW_MODEL", "DATABASE_URL"):
    os.environ.pop(name, None)
# Never DATABASE_URL, which may name a real installation.
if os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]

from backend.config.settings import *  # noqa: E402, F403
from backend.config.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, as in production: threads share an in-memory database under other locking rules.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
else:
    # Named for this run, so that runs can share a server.
    DATABASES["default"]["TEST"] = {"NAME": f"fawazeer_test_{os.getpid()}"}
