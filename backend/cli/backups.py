from pathlib import Path
from typing import Annotated

import typer

from backend.cli.start_up import django_load, messages, start_up


def backup(file: Annotated[Path, typer.Argument(help="Where to write it, such as fawazeer.zip.")]) -> None:
    """Write the database, the uploads and the keys to one file. People can go on playing."""
    django_load()
    from django.utils import timezone

    from backend.operations.backups.writing import backup_write
    from backend.operations.keys import keys_share
    from backend.operations.locks import use_declare
    from backend.operations.set_up import database_is_new

    use_declare()
    # An older database is saved as it is: an older release may still be serving it.
    if database_is_new():
        start_up()
    keys_share()
    backup_write(file, now=timezone.now())
    messages.print(f"Wrote {file}. It holds the secret keys and everyone's data, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite an installation that holds data.")] = False,
) -> None:
    """Make this installation the one in a backup, on SQLite or PostgreSQL."""
    django_load()
    from django.utils import timezone

    from backend.operations.backups.restoring import backup_restore

    restored = backup_restore(file, may_replace=replace, now=timezone.now())
    start_up()
    messages.print(f"Restored {file}.")
    if restored.earlier_data:
        messages.print(f"What it replaced is in {restored.earlier_data}.")
    for variable in restored.overruling_variables:
        messages.print(f"Warning: {variable} is not the backup's key. Sign-ins or reminders that used that key end.")
