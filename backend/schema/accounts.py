from typing import cast

import strawberry
import strawberry_django

from backend.accounts import selectors, services
from backend.accounts.models import User
from backend.accounts.viewer import Viewer
from backend.schema.context import Info
from backend.schema.errors import Payload
from backend.schema.fields import Access, described, mutation

Root = strawberry.Parent[User]


@strawberry_django.type(User, description="An account. Only its owner and admins can read it.")
class Account:
    id: strawberry.ID = described("The account's id.")
    username: str = described("The name to sign in with.")
    email: str = described("The account's email.")
    is_banned: bool = described("A banned account can look, but not play, host or stand on a board.")
    is_editor: bool = described("Whether the account edits any site.")

    @strawberry.field(description="The name that others see: the username until another is chosen.")
    @staticmethod
    def display_name(user: Root) -> str:
        return user.name

    @strawberry.field(description="An admin edits every site and changes settings.")
    @staticmethod
    def is_admin(user: Root) -> bool:
        return user.is_superuser

    @strawberry.field(description="Whether the account may host games and use the stage tools.")
    @staticmethod
    def can_host(user: Root) -> bool:
        return Viewer(user=user).can_host

    @strawberry.field(description="Whether the email is confirmed.")
    @staticmethod
    def is_email_confirmed(user: Root) -> bool:
        return selectors.email_is_confirmed(user)

    @strawberry.field(description="Whether confirmation is on and this account still lacks it.")
    @staticmethod
    def needs_email_confirmation(user: Root) -> bool:
        return selectors.needs_email_confirmation(user)


@strawberry.input(description="The first admin's account.")
class AdminCreateInput:
    token: str = described("From the link that the server prints while there is no admin.")
    username: str = described("The name to sign in with.")
    email: str = described("It counts as confirmed.")
    password: str = described("At least 8 characters, and not a common one.")


@strawberry.type(description="The result of `adminCreate`.")
class AdminCreatePayload(Payload):
    pass


@strawberry.type
class AccountQuery:
    @strawberry.field(description="The signed-in account, or null for a guest.")
    def viewer(self, info: Info) -> Account | None:
        return cast("Account | None", info.context.viewer.user)


@strawberry.type
class AccountMutation:
    @mutation(Access.ANYONE, "Creates the first admin. The token works once.")
    def admin_create(self, info: Info, input: AdminCreateInput) -> AdminCreatePayload:
        services.first_admin_create(
            secret=input.token, username=input.username, email=input.email, password=input.password
        )
        return AdminCreatePayload()
