from allauth.account.models import EmailAddress
from django.utils.translation import gettext as _

from backend.accounts.models import User
from backend.core.errors import DomainError, ErrorCode
from backend.sites.selectors import installation_get


def user_named(username: str) -> User:
    user = User.objects.filter(username__iexact=username).first()
    if user is None:
        raise DomainError(ErrorCode.NOT_FOUND, _("No account has this username."), field="username")
    return user


def email_is_confirmed(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, verified=True).exists())


def needs_email_confirmation(user: User) -> bool:
    return user.has_usable_password() and installation_get().confirmation_is_on and not email_is_confirmed(user)
