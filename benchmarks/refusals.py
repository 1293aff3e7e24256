"""How quickly outsized queries are refused, by a web process whose memory is capped. No two are the same text."""

import tempfile
import time
from contextlib import closing

import psutil

from tests.installation import Installation

CAP_MB = 50
ROUNDS = 5
PAGE = "standings(first: 100) { edges { node { " + "rank " * 260 + "} } }"
QUERIES = {
    "deep": "{ a " * 600 + "}" * 600,
    "wide": "{ " + "now " * 1990 + "}",
    "aliased": "{ " + " ".join(f"a{n}: now" for n in range(600)) + " }",
    "cyclic": "{ ...a } fragment a on Query { ...b } fragment b on Query { ...a }",
    "doubling fragments": "{ ...f0 } fragment f150 on Query { now }"
    + "".join(f" fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(150)),
    "costly": f'{{ site(slug: "en") {{ leaderboard(period: WEEK) {{ {PAGE} }} }} }}',
    "long": "{ now }" + " " * 900_000,
    "20 MB": "{ now }" + " " * 20_000_000,
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder)) as fawazeer:
        fawazeer.run("init", "--empty")
        api = fawazeer.serve("--no-worker").client()
        api("{ now }")
        web = psutil.Process(fawazeer.server.pid)
        before = web.memory_info()
        web.rlimit(psutil.RLIMIT_DATA, (before.data + CAP_MB * 10**6,) * 2)
        for name, query in QUERIES.items():
            times = []
            for number in range(ROUNDS):
                request = api.http.build_request("POST", "/graphql", json={"query": f"{query} # {number}"})
                began = time.perf_counter()
                [error, *_more] = api.http.send(request).json()["errors"]
                times.append((time.perf_counter() - began) * 1000)
            print(f"{name:20} slowest of {ROUNDS}: {max(times):4.0f} ms  {error['message'][:70]}")
        print(f"Memory grew by {(web.memory_info().rss - before.rss) / 1e6:.0f} MB, of {CAP_MB} allowed")


if __name__ == "__main__":
    main()
