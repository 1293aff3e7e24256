import sys
from typing import Annotated

import typer

from backend.cli.start_up import messages, start_up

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


@token.command("create")
def token_create(name: Annotated[str, typer.Argument(help="The username of the account to act as.")]) -> None:
    """Print a new API token with an account's rights."""
    start_up()
    from backend.accounts import selectors, services

    print(services.api_token_create(user=selectors.user_named(name), name="Command line"))
