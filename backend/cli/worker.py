import os
from typing import Annotated

import typer

from backend.cli.children import when_parent_ends
from backend.cli.start_up import messages, redis_require, start_up


def worker(supervised: Annotated[bool, typer.Option("--supervised", hidden=True)] = False) -> None:
    """Run the worker alone. It goes with `serve --no-worker`."""
    if supervised:
        # Unfinished jobs are rows, and resume later.
        when_parent_ends(lambda: os._exit(0))
    start_up()
    from django.core.management import call_command

    if not supervised:
        redis_require()
        messages.print("The worker is running. Ctrl-C stops it.")
    call_command("run_huey", skip_checks=True)
