import re

import pytest
from django.core.management import call_command

from scripts import messages

PLACEHOLDER = re.compile(r"%\(\w+\)")


@pytest.mark.parametrize("package", messages.packages(), ids=lambda package: package.name)
def test_every_server_text_has_its_arabic(package):
    for message in messages.updated_catalogue(package, "ar"):
        if message.id:
            forms = message.string if message.pluralizable else [message.string]
            assert all(forms), f"Run `make messages` and translate: {message.id}"
            assert set(PLACEHOLDER.findall(str(forms))) <= set(PLACEHOLDER.findall(str(message.id))), message.id


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run")
