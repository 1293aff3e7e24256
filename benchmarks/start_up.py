"""From the command to the first set served, and the memory of the two processes at rest."""

import statistics
import tempfile
import time
from contextlib import closing

import psutil

from tests.installation import Installation


def seconds_to_serve(fawazeer: Installation) -> float:
    began = time.perf_counter()
    assert fawazeer.serve().client()("Today", site="ar")["site"]["today"]["questions"]
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder)) as fawazeer:
        print(f"First start: {seconds_to_serve(fawazeer):.1f} s")
        later = []
        for _ in range(5):
            fawazeer.stop()
            later.append(seconds_to_serve(fawazeer))
        print(f"Later starts: {statistics.median(later):.1f} s (median of 5, slowest {max(later):.1f} s)")
        time.sleep(6)
        web = psutil.Process(fawazeer.server.pid)
        for name, process in [("Web process", web), ("Worker", web.children()[0])]:
            print(f"{name}: {process.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
