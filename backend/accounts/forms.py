from django import forms
from django.http import HttpRequest

from backend.accounts.models import User
from backend.accounts.services import display_name_clean
from backend.core.errors import DomainError


class SignUpForm(forms.Form):
    """What sign-up asks beyond allauth's own fields."""

    display_name = forms.CharField(required=False)

    def clean_display_name(self) -> str:
        name = self.cleaned_data["display_name"]
        try:
            return display_name_clean(name) if name else ""
        except DomainError as error:
            raise forms.ValidationError(error.message, code="invalid") from error

    def signup(self, request: HttpRequest, user: User) -> None:
        user.display_name = self.cleaned_data["display_name"]
        user.save(update_fields=["display_name"])
