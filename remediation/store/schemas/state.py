"""The stored form of a resource's state."""

from datetime import datetime

from pydantic import Field

from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.model.state import (
    ArmFailure,
    PendingWrite,
    Phase,
    Refusals,
    Retry,
    RetryAction,
    State,
    VerifiedWrite,
)
from remediation.settings import Mode
from remediation.store.item_table import ItemSetNumber
from remediation.store.schemas.base import Schema
from remediation.store.schemas.common import (
    ChangeSchema,
    ObservationSchema,
    OrderSchema,
    ReasonSchema,
    ResultSchema,
    TrafficEffectSchema,
    WipeSchema,
)
from remediation.store.schemas.history import (
    ApprovalSchema,
    ClosureSchema,
    HistorySchema,
    PinSchema,
    WriterRolesSchema,
)
from remediation.store.schemas.notices import EpisodeSchema


class ArmFailureSchema(Schema):
    of = ArmFailure
    action: RetryAction
    code: str
    message: str
    retry_after: float
    may_be_an_items: bool = False


class RetrySchema(Schema):
    of = Retry
    tries: int
    failure: ArmFailureSchema
    retry_at: datetime | None
    given_up_on: str
    since: datetime | None = None
    again_at: datetime | None = None


class RefusalsSchema(Schema):
    of = Refusals
    since: datetime
    again_at: datetime
    version: int
    code: str
    items: dict[str, str]
    suspects: frozenset[str]
    doubted: frozenset[str]
    misses: int
    took_others: bool


class PendingWriteSchema(Schema):
    of = PendingWrite
    id: str
    phase: Phase
    at: datetime
    etag: str
    ordered_by: str | None
    changes: tuple[ChangeSchema, ...]
    expected: str
    wipe: WipeSchema | None
    put: ItemSetNumber
    operation: str | None
    failure: ArmFailureSchema | None


class VerifiedWriteSchema(Schema):
    of = VerifiedWrite
    changes: tuple[ChangeSchema, ...]
    wipe: WipeSchema | None
    ordered_by: str | None
    is_last_try: bool


class StateSchema(Schema):
    of = State
    resource: ResourceId
    protected: bool
    enrolling: bool = False
    still_since: datetime | None = None
    enrolled_at: datetime | None = None
    mode: Mode | None
    roles: WriterRolesSchema | None = None
    version: int
    approved: frozenset[str]
    retired: frozenset[str]
    base_body: Json | None
    observation: ObservationSchema | None
    recorded: str = ""
    moved_at: datetime | None
    items_moved_at: datetime | None
    unsettled_since: datetime | None
    history: HistorySchema
    only_denies_use: bool
    accepted: dict[str, ClosureSchema]
    not_in_code: dict[str, ApprovalSchema] = Field({})
    released: dict[str, ApprovalSchema] = Field({})
    replaced_at: datetime | None = None
    pins: dict[str, PinSchema]
    always: dict[str, frozenset[str]]
    last_restore: dict[str, str]
    restores: tuple[datetime, ...]
    read_back: str = ""
    ordered_at: datetime | None
    log_read_at: datetime | None
    log_reached: datetime | None = None
    order: OrderSchema | None
    queued_since: datetime | None
    absent: frozenset[str]
    retry: RetrySchema | None
    refusals: RefusalsSchema | None = None
    pending_write: PendingWriteSchema | None
    failed_write: PendingWriteSchema | None
    unanswered_on: str | None
    warning: ReasonSchema | None
    verified_write: VerifiedWriteSchema | None
    last_wipe: WipeSchema | None = None
    incident: EpisodeSchema | None
    told_at: datetime | None
    effects: tuple[TrafficEffectSchema, ...] = ()
    result: ResultSchema | None
    due: datetime | None
