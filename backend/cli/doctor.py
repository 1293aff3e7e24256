import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from backend.cli.start_up import start_up

COLOURS = {"ok": "green", "warning": "yellow", "fault": "bold red"}


def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False) -> None:
    """Check the settings, database, mail, model, worker, runway and disk. A fault makes it exit with 1."""
    start_up()
    from django.utils import timezone

    from backend.operations.doctor import Level, findings

    found = [*findings(now=timezone.now())]
    if as_json:
        print(json.dumps({"findings": [finding._asdict() for finding in found]}, ensure_ascii=False))
    else:
        table = Table.grid(padding=(0, 2))
        for subject, level, message in found:
            table.add_row(Text(level, COLOURS[level]), subject, Text(message, overflow="fold"))
        Console().print(table)
    if any(finding.level is Level.FAULT for finding in found):
        raise typer.Exit(1)
