"""The opening rush against one web process and against two, on PostgreSQL and Redis."""

import asyncio
import tempfile
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

from benchmarks.answers import report
from benchmarks.baseline.load import rush
from tests.installation import Installation
from tests.servers import PostgreSQL, Redis


def main() -> None:
    with ExitStack() as stack:
        database, redis = stack.enter_context(closing(PostgreSQL())), Redis()
        stack.callback(redis.kill)
        variables = {"DATABASE_URL": database.url, "REDIS_URL": redis.url, "FAWAZEER_RATE_LIMITS": "off"}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        fawazeer = stack.enter_context(closing(Installation(folder, **variables)))
        for workers in (1, 2):
            port = urlsplit(fawazeer.serve("--workers", str(workers)).url).port
            asyncio.run(rush(port, 16, 12))  # The other processes start meanwhile.
            report(f"Web processes: {workers}, 16 guests", asyncio.run(rush(port, 16, 10)))
            fawazeer.stop()


if __name__ == "__main__":
    main()
