"""What every command does first. Commands import the apps only after it, inside their functions."""

import os

from rich.console import Console

# Standard output carries a command's result alone.
messages = Console(stderr=True, markup=False, highlight=False, soft_wrap=True, emoji=False)


class CommandError(Exception):
    """A failure whose message is all that the user needs."""


def start_up(*, with_starter_pool: bool = True) -> bool:
    """Load Django and bring the data folder up to date. True if the installation is new."""
    import django
    from django.utils import timezone

    os.environ["DJANGO_SETTINGS_MODULE"] = "backend.config.settings"
    django.setup()

    from backend.workflows.set_up import installation_set_up

    return installation_set_up(with_starter_pool=with_starter_pool, now=timezone.now())
