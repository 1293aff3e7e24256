import sys
from datetime import timedelta
from typing import Annotated

import typer

from backend.cli.start_up import CommandError, messages, start_up

admin = typer.Typer(help="Manage admins.", no_args_is_help=True)
token = typer.Typer(help="Manage API tokens.", no_args_is_help=True)


@admin.command("create")
def admin_create(
    name: Annotated[str, typer.Argument(help="The username.")],
    email: Annotated[str, typer.Option(help="It counts as confirmed.")],
    password_stdin: Annotated[bool, typer.Option("--password-stdin", help="Read the password from a pipe.")] = False,
) -> None:
    """Create an admin."""
    start_up()
    from backend.accounts import services

    if password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    services.admin_create(username=name, email=email, password=password)
    messages.print(f"Created the admin {name}.")


Username = Annotated[str, typer.Argument(help="The username of the account that the token acts as.")]


@token.command("create")
def token_create(
    name: Username,
    label: Annotated[str, typer.Option(help="What the token is for.")] = "Command line",
    scope: Annotated[
        list[str] | None, typer.Option(help="read, play, host, edit or admin. Repeat it for several. Default: all.")
    ] = None,
    days: Annotated[int | None, typer.Option(min=1, max=36_500, help="Until it expires. Default: never.")] = None,
) -> None:
    """Print a new API token with an account's rights."""
    start_up()
    from django.utils import timezone

    from backend.accounts import selectors, tokens
    from backend.accounts.models import Scope

    wanted = {word.lower() for one in scope or Scope.values for word in one.replace(",", " ").split()}
    if unknown := wanted - {*Scope.values}:
        raise CommandError(f"There is no scope {min(unknown)!r}. Choose from {', '.join(Scope.values)}.")
    now = timezone.now()
    _token, secret = tokens.api_token_create(
        user=selectors.user_named(name),
        name=label,
        scopes=[*map(Scope, wanted)],
        expires_at=now + timedelta(days=days) if days else None,
        now=now,
    )
    print(secret)


@token.command("list")
def token_list(name: Username) -> None:
    """Show an account's tokens."""
    start_up()
    from rich.console import Console
    from rich.table import Table

    from backend.accounts import selectors, tokens

    table = Table("Id", "Label", "Scopes", "Last used (UTC)", "Expires (UTC)")
    for one in tokens.tokens_of(selectors.user_named(name)):
        moments = (f"{moment:%Y-%m-%d %H:%M}" if moment else "never" for moment in (one.last_used_at, one.expires_at))
        table.add_row(str(one.pk), one.name, " ".join(one.scopes), *moments)
    Console(markup=False, emoji=False).print(table)


@token.command("revoke")
def token_revoke(name: Username, id: Annotated[str, typer.Argument(help="From `token list`.")]) -> None:
    """Delete a token."""
    start_up()
    from backend.accounts import selectors, tokens
    from backend.core.ids import row_id

    tokens.api_token_revoke(user=selectors.user_named(name), token_id=row_id(id))
    messages.print("Revoked.")
