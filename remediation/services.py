"""The settings and the ways to the outside, put together from the environment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Self

from remediation.azure.arm import Arm
from remediation.azure.event_topic import EventTopic
from remediation.azure.identity import default_credential, holder_of
from remediation.azure.teams_webhook import Webhook, channels_in
from remediation.clock import Clock
from remediation.errors import BadInputError
from remediation.model.policy import Policy
from remediation.settings import DecisionSettings, Settings
from remediation.store import Store
from remediation.store.account import Account
from remediation.store.control import Installation

NAME = "rulekeeper"
_TEAMS = "RULEKEEPER_TEAMS_WEBHOOK"
_credential = cache(default_credential)


@dataclass(frozen=True)
class Services:
    clock: Clock
    arm: Arm
    store: Store
    webhook: Webhook | None
    installation: Installation
    channels: Mapping[str, Webhook] = field(default_factory=dict)
    """The policy's, by name. `webhook` is the default one."""
    topic: EventTopic | None = None
    """Only the Function publishes."""

    @property
    def settings(self) -> DecisionSettings:
        return self.installation.settings

    def policy(self) -> Policy:
        """Read anew each time, so ask once for one piece of work. Damage is raised."""
        return Policy(self.settings, self.store.policies.current())

    @classmethod
    def for_function(cls, environ: Mapping[str, str], clock: Clock) -> Self:
        """Decides by its own settings, and stores them for the CLI."""
        # A Key Vault reference that the platform can't read arrives as it was written. That must
        # stop no restore, so the cards wait in the outbox.
        is_unread = environ.get(_TEAMS, "").startswith("@Microsoft.KeyVault(")
        settings = Settings.read({**environ, _TEAMS: ""} if is_unread else environ)
        account = Account.of_function(environ, _credential) or _named_account(settings)
        installation = Installation(
            settings=settings.over(DecisionSettings()),
            app_id=environ.get("AZURE_CLIENT_ID", "").lower() or None,
            has_teams=is_unread or settings.teams_webhook is not None,
            console_url=settings.console_url,
            network_api_version=settings.network_api_version,
            channels=tuple(sorted(channels := channels_in(environ))),
            has_topic=settings.event_topic is not None,
            subscriptions=_ids(environ, "WATCHED_SUBSCRIPTIONS"),
            management_group=environ.get("RULEKEEPER_MANAGEMENT_GROUP") or None,
            passed_over=_ids(environ, "PASSED_OVER_SUBSCRIPTIONS"),
            lifecycle_days=environ.get("LIFECYCLE_POLICY_DAYS", ""),
        )
        store = Store(account, clock)
        store.control.set_installation(installation)
        store.policies.note_if_none()
        topic = EventTopic(settings.event_topic, _credential) if settings.event_topic else None
        arm = arm_for(settings, clock)
        return cls(clock, arm, store, _webhook(settings), installation, channels, topic)

    @classmethod
    def for_command(cls, environ: Mapping[str, str], clock: Clock) -> Self:
        """Decides by the Function's settings, but for those in its own environment."""
        settings = Settings.read(environ)
        store = Store(_named_account(settings), clock)
        stored = store.control.installation()
        installation = Installation(
            settings=settings.over(stored.settings),
            app_id=stored.app_id,
            has_teams=stored.has_teams or settings.teams_webhook is not None,
            console_url=settings.console_url or stored.console_url,
            reads_format=stored.reads_format,
            network_api_version=settings.network_api_version or stored.network_api_version,
            channels=tuple(sorted({*stored.channels, *(channels := channels_in(environ))})),
            has_topic=stored.has_topic,
        )
        arm = arm_for(settings, clock, stored.network_api_version)
        return cls(clock, arm, store, _webhook(settings), installation, channels)


def arm_for(settings: Settings, clock: Clock, stored_version: str | None = None) -> Arm:
    version = settings.network_api_version or stored_version
    return Arm(settings.arm_endpoint, _credential, clock, version)


def signed_in_as(environ: Mapping[str, str]) -> str | None:
    """Whom the command's token for storage names. Storage refuses the order if that is untrue."""
    settings = Settings.read(environ)
    if settings.storage is None or not settings.storage.get_secret_value().lower().startswith(
        "http"
    ):
        return None
    who = holder_of(_named_account(settings).token())
    return who.name if who else None


def _ids(environ: Mapping[str, str], name: str) -> tuple[str, ...]:
    """As the template writes them."""
    return tuple(filter(None, environ.get(name, "").split(",")))


def _named_account(settings: Settings) -> Account:
    if settings.storage is None:
        raise BadInputError(
            "RULEKEEPER_STORAGE is not set; give it the Function app's storage, as a connection "
            "string or an account URL"
        )
    return Account.open(settings.storage.get_secret_value(), _credential)


def _webhook(settings: Settings) -> Webhook | None:
    return Webhook(settings.teams_webhook) if settings.teams_webhook else None
