"""The RULEKEEPER_* settings, parsed once. `make docs` lists them in docs/settings.md."""

import hashlib
import ipaddress
import re
from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)

from remediation.errors import BadInputError

PREFIX = "RULEKEEPER_"


class Mode(StrEnum):
    OBSERVE = "observe"
    RESTORE = "restore"
    ENFORCE = "enforce"


def lower_if_text(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _split(value: object) -> object:
    return re.findall(r"[^\s,;]+", value.lower()) if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_split)]


class DecisionSettings(BaseModel):
    """The settings that decide. The Function stores its own, so that the CLI decides alike."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    mode: Annotated[Mode, BeforeValidator(lower_if_text)] = Field(
        Mode.RESTORE,
        description="This is the mode wherever neither the policy nor the resource sets one. The "
        "template deploys `observe` unless you choose another.",
    )
    settle_seconds: float = Field(
        10,
        ge=0,
        le=240,
        description="A resource's items must stand still for this long before Rulekeeper decides.",
    )
    enrol_seconds: float = Field(
        600,
        ge=0,
        le=86400,
        description="A new resource's items must stand still for this long before it is enrolled.",
    )
    retry_seconds: float = Field(5, ge=0, le=300, description="The first retry waits this long.")
    retry_attempts: int = Field(
        8, ge=1, le=100, description="After this many attempts, a restore is tried only hourly."
    )
    deliberate_writers: Names = Field(
        (),
        description="These object ids or application ids count as people, as a responder's "
        "playbook should. A Logic App's own identity always does.",
    )
    service_prefixes: Names = Field(
        (
            "k8s-azure-lb_",
            "microsoftdefenderforcloud-jitrule",
            "securitycenter-jitrule",
            "microsoft.databricks-workspaces_useonly_",
            "microsoft.sql-managedinstances_useonly_",
        ),
        description="An item whose name begins with one of these belongs to an Azure service. Your "
        "list replaces the default one.",
    )
    resource_breaker: int = Field(
        3,
        ge=0,
        le=100,
        description="After this many restores in a row, each undone within 30 seconds, Rulekeeper "
        "leaves the resource alone for an hour. For IP Groups and firewall rules, it is "
        "the most restores in an hour. 0 means no limit.",
    )
    estate_breaker: int = Field(
        500,  # half of the writes that the network provider takes
        ge=0,
        description="At most this many resources are restored in one subscription in 5 minutes. 0 "
        "means no limit.",
    )
    retention_days: int = Field(
        400,  # a year, and the weeks until its audit
        ge=1,
        le=36500,
        description="The audit record is kept for this many days. Change it only by deploying.",
    )

    @property
    def memory(self) -> timedelta:
        """How long a wipe or a closure bears on decisions. A longer record does not lengthen it."""
        return timedelta(days=min(self.retention_days, 90))

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]


class Settings(DecisionSettings):
    """Those, and where the outside is."""

    storage: SecretStr | None = Field(
        None,
        description="The command finds the Function app's storage here. Give "
        "`https://NAME.blob.core.windows.net` or a connection string. The app itself "
        "uses `AzureWebJobsStorage`.",
    )
    arm_endpoint: str = Field(
        "https://management.azure.com",
        description="Azure Resource Manager is called here. Plain `http` is allowed only on "
        "loopback.",
    )
    teams_webhook: SecretStr | None = Field(
        None,
        description="Cards are posted to this Teams Workflows URL. It is a secret, and is never "
        "logged. A command without it leaves its cards for the app to send.",
    )
    console_url: str | None = Field(
        None,
        description="The buttons on cards lead here, and without it there are none. The template "
        "sets it to `https://HOST/api/console`.",
    )
    network_api_version: str | None = Field(
        None,
        description="Use this version of Azure's network API if your regions lack the default, "
        "2026-05-01. Choose the newest that they have, because a write with an older version can "
        "erase newer properties.",
    )
    key_routes: bool = Field(
        True, description="`false` removes the two HTTP routes that take a function key."
    )
    event_topic: str | None = Field(
        None, description="Incidents are published to the Event Grid topic with this endpoint."
    )

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> Self:
        """An empty value counts as unset, as app settings and pipeline variables often are."""
        given = {name: environ.get(PREFIX + name.upper(), "").strip() for name in cls.model_fields}
        try:
            return cls.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            faults = (
                f"{PREFIX}{str(fault['loc'][0]).upper()}: "
                + fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
                for fault in error.errors()
            )
            raise BadInputError("; ".join(faults)) from None  # the cause would show the value

    def over(self, stored: DecisionSettings) -> DecisionSettings:
        """The stored ones, but for what this environment sets."""
        own = self.model_fields_set & DecisionSettings.model_fields.keys()
        return stored.model_copy(update={name: getattr(self, name) for name in own})

    @field_validator("network_api_version")
    @classmethod
    def _check_version(cls, version: str) -> str:
        if not re.fullmatch(r"20\d\d-\d\d-\d\d(-preview)?", version, re.ASCII):
            raise ValueError("must be a version such as 2026-03-01")
        return version

    @field_validator("arm_endpoint", "teams_webhook", "console_url", "event_topic", mode="before")
    @classmethod
    def _check_url(cls, url: str) -> str:
        if not is_safe_url(url):
            raise ValueError("must be an https URL; plain http is for loopback alone")
        return url


def is_safe_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or not re.fullmatch(r"[!-~]+", url):
            return False
        return parts.scheme == "https" or (
            parts.scheme == "http"
            and (parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname).is_loopback)
        )
    except ValueError:
        return False
