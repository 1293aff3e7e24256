"""The huey worker, and the supervisor with which `serve` keeps one alive."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from backend.cli.start_up import FAWAZEER, messages, start_up

RESTART_DELAY_S = 1.0


def worker(supervised: Annotated[bool, typer.Option("--supervised", hidden=True)] = False) -> None:
    """Run the worker alone. It goes with `serve --no-worker`."""
    if supervised:
        threading.Thread(target=_stop_with_parent, daemon=True).start()
    start_up()
    from django.core.management import call_command

    if not supervised:
        messages.print("The worker is running. Ctrl-C stops it.")
    call_command("run_huey", skip_checks=True)


def _stop_with_parent() -> None:
    # The pipe closes however the parent ends, SIGKILL included. Unfinished jobs are rows, and resume later.
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


@contextmanager
def supervised_worker() -> Iterator[None]:
    stopping = threading.Event()
    child_end, parent_end = os.pipe()

    def keep_alive() -> None:
        # The first wait lets the web app start first.
        while not stopping.wait(RESTART_DELAY_S):
            # In a session of its own, so that Ctrl-C reaches it only through us.
            status = subprocess.call([*FAWAZEER, "worker", "--supervised"], stdin=child_end, start_new_session=True)
            if not stopping.is_set():
                messages.print(f"The worker ended with status {status}. Starting it again.")

    supervisor = threading.Thread(target=keep_alive, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        os.close(parent_end)
        supervisor.join(timeout=10)
