"""The one schema, gathered from a module per feature."""

import graphql
import strawberry
from graphql import GraphQLError
from strawberry.types import ExecutionContext

from backend.schema.accounts import AccountMutation, AccountQuery
from backend.schema.administration import AdministrationMutation, AdministrationQuery
from backend.schema.bank_changes import BankMutation
from backend.schema.calendar import CalendarMutation
from backend.schema.categories import CategoryMutation
from backend.schema.corrections import CorrectionMutation
from backend.schema.daily import DailyMutation
from backend.schema.draft_decisions import DraftMutation
from backend.schema.errors import error_present
from backend.schema.games.roots import GamesMutation, GamesQuery, GamesSubscription
from backend.schema.imports import UploadMutation, UploadQuery
from backend.schema.invites import InviteMutation
from backend.schema.model_state import ModelMutation, ModelQuery
from backend.schema.notifications import NotificationMutation
from backend.schema.prize_editing import PrizeEditingMutation
from backend.schema.prizes import PrizeMutation
from backend.schema.reports import ReportMutation
from backend.schema.runs import RunMutation
from backend.schema.runway import AutopilotMutation
from backend.schema.sites import SiteMutation, SiteQuery
from backend.schema.stage import StageQuery, StageSubscription
from backend.schema.stage_actions import StageMutation
from backend.schema.stage_audience import AudienceMutation, AudienceQuery, AudienceSubscription
from backend.schema.stage_presets import PresetMutation
from backend.schema.study import StudyMutation
from backend.schema.tokens import TokenMutation, TokenQuery
from backend.schema.transport.documents import DocumentCache
from backend.schema.used_questions import UsedQuestionQuery
from backend.schema.webhooks import WebhookMutation, WebhookQuery
from backend.schema.writer import WriterMutation, WriterQuery


@strawberry.type(description="Everything that can be read.")
class Query(
    AccountQuery,
    GamesQuery,
    ModelQuery,
    AdministrationQuery,
    SiteQuery,
    StageQuery,
    AudienceQuery,
    TokenQuery,
    UploadQuery,
    UsedQuestionQuery,
    WebhookQuery,
    WriterQuery,
):
    pass


@strawberry.type(description="Everything that can be changed. An expected refusal comes in the payload's `errors`.")
class Mutation(
    AccountMutation,
    AutopilotMutation,
    BankMutation,
    CalendarMutation,
    CategoryMutation,
    CorrectionMutation,
    AdministrationMutation,
    DailyMutation,
    GamesMutation,
    InviteMutation,
    PrizeEditingMutation,
    PrizeMutation,
    ReportMutation,
    DraftMutation,
    ModelMutation,
    RunMutation,
    NotificationMutation,
    SiteMutation,
    StageMutation,
    PresetMutation,
    AudienceMutation,
    StudyMutation,
    TokenMutation,
    UploadMutation,
    WebhookMutation,
    WriterMutation,
):
    pass


@strawberry.type(description="Everything that can be watched. Each event is a whole snapshot.")
class Subscription(GamesSubscription, StageSubscription, AudienceSubscription):
    pass


class Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None) -> None:
        for error in errors:
            error_present(error)

    def as_str(self) -> str:
        """Sorted, so that the committed file changes only where the API does."""
        return graphql.print_schema(graphql.lexicographic_sort_schema(self._schema))


schema = Schema(Query, Mutation, Subscription, extensions=[DocumentCache])
