"""The stored form of writes, baselines, orders and results."""

from datetime import datetime, timedelta

from remediation.kinds.kind import Json
from remediation.model.history import (
    Authorship,
)
from remediation.model.observed_change import ObservedChange
from remediation.model.orders import Order, Pause
from remediation.model.plan import Action, Change, ChangeKind, Outcome, Result, Severity, Wipe
from remediation.model.policy import PolicyDocument, PolicyVersion
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Observation
from remediation.model.traffic_change import Tense, TrafficChange, TrafficEffect
from remediation.model.write_event import Verb, WriteEvent, Writer
from remediation.store.schemas.base import Schema


class ReasonSchema(Schema):
    of = Reason
    code: Why
    by: str = ""
    at: datetime | None = None
    noun: str = ""
    detail: str = ""
    number: int = 0
    period: timedelta | None = None
    also: tuple["ReasonSchema", ...] = ()


class TrafficChangeSchema(Schema):
    of = TrafficChange
    tense: Tense
    opened: bool | None
    direction: str
    flow: str
    service: str = ""
    depends_on: str = ""


class TrafficEffectSchema(Schema):
    of = TrafficEffect
    changes: tuple[TrafficChangeSchema, ...]
    pair: str


class WriterSchema(Schema):
    of = Writer
    user: str | None
    object_id: str | None
    app_id: str | None
    is_logic_app: bool = False
    identity: str = ""
    unverified: bool = False
    name: str = ""
    alias: str | None = None


class WriteEventSchema(Schema):
    of = WriteEvent
    resource: ResourceId
    child: str | None
    verb: Verb
    at: datetime
    writer: WriterSchema | None
    correlation: str
    failed: bool = False
    via_parent: bool = False
    is_patch: bool = False
    started: datetime | None = None
    body: Json | None = None


class BaselineSchema(Schema):
    of = Baseline
    resource: ResourceId
    version: int
    order: str
    author: str
    at: datetime
    reason: str
    body: Json


class PolicyVersionSchema(Schema):
    of = PolicyVersion
    version: int
    author: str
    at: datetime
    reason: str
    text: str
    document: PolicyDocument


class PauseSchema(Schema):
    of = Pause
    scope: str
    start: datetime
    end: datetime
    by: str
    reason: str


class OrderSchema(Schema):
    of = Order
    by: str
    reason: str
    items: frozenset[str]
    plan_id: str | None
    pinned: dict[str, str] | None
    despite_intents: bool
    always: bool
    prune: bool = False
    undo: bool
    replace: bool
    stored_at: datetime | None
    id: str = ""


class ObservationSchema(Schema):
    of = Observation
    resource: ResourceId
    at: datetime
    body: Json | None


class ObservedChangeSchema(Schema):
    of = ObservedChange
    resource: ResourceId
    at: datetime
    content: str
    since: datetime | None = None
    own: frozenset[str] = frozenset()
    ordered_by: str = ""


class ChangeSchema(Schema):
    of = Change
    kind: ChangeKind
    name: str
    action: Action
    reason: ReasonSchema
    severity: Severity
    urgent: bool
    columns: tuple[str, ...]
    fingerprint: str
    tell_at: datetime | None


class ResultSchema(Schema):
    of = Result
    resource: ResourceId
    outcome: Outcome
    changes: tuple[ChangeSchema, ...]
    written: frozenset[str]
    cause: ReasonSchema | None
    notes: tuple[ReasonSchema, ...]
    plan_id: str
    gone: bool
    observed: bool
    due: datetime | None
    finished: bool
    effect: tuple[TrafficChangeSchema, ...]
    undone: tuple[TrafficChangeSchema, ...]


class WipeSchema(Schema):
    of = Wipe
    at: datetime
    writer: WriterSchema | None
    since: datetime


class AuthorshipSchema(Schema):
    of = Authorship
    writer: WriterSchema | None
    at: datetime
    by_name: bool
    correlation: str = ""
    doubted: bool = False
    unfinished: bool = False
