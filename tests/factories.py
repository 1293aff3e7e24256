"""Rows for tests, made through the services."""

import itertools
from datetime import UTC, datetime

from allauth.account.models import EmailAddress
from django.utils import timezone

from backend.accounts.models import Scope, User
from backend.accounts.tokens import api_token_create
from backend.questions.content import Content, Kind, Option
from backend.questions.models import Question
from backend.questions.services import category_named, question_build
from tests.operations import PASSWORD

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
_numbers = itertools.count(1)


def make_user(username=None, *, confirmed=True, edits=(), **fields):
    username = username or f"player{next(_numbers)}"
    user = User.objects.create_user(username, f"{username}@example.org", PASSWORD, **fields)
    EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=confirmed)
    user.edited_sites.set(edits)
    return user


def make_token(user, *scopes, name="A script", **more):
    """The secret of a token with these scopes, or with all."""
    return api_token_create(user=user, name=name, scopes=scopes or Scope, now=timezone.now(), **more)[1]


def make_content(**fields):
    """A single-choice question whose key comes first and starts with "Right"."""
    number = next(_numbers)
    options = (Option(f"Right {number}", True), *(Option(f"Wrong {number}{letter}") for letter in "abc"))
    usual = {"kind": Kind.SINGLE_CHOICE, "text": f"Question {number}?", "explanation": f"Because of {number}."}
    return Content(**usual | {"options": options} | fields)


def make_questions(site, count, *, category=None, approved_at=LONG_AGO, **fields):
    category = category and category_named(site=site, name=category)
    return Question.objects.bulk_create(
        question_build(site=site, content=make_content(**fields), category=category, now=approved_at)
        for _ in range(count)
    )
