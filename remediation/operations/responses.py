"""The JSON that the commands print and the HTTP API returns. Fields may be added, never removed.

The models' docstrings and field descriptions are published in the OpenAPI document.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from operator import not_
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, PlainSerializer, WithJsonSchema

from remediation.kinds.kind import Json
from remediation.model.history import Pin
from remediation.model.orders import Pause
from remediation.model.plan import Action, Change, ChangeKind, Outcome, Result, Severity
from remediation.model.resource_id import ResourceId
from remediation.notify import wording
from remediation.operations.baseline_editor import Revision
from remediation.operations.pins import Pinning
from remediation.operations.status import ResourceStatus, Status
from remediation.operations.undo import Undoing
from remediation.settings import Mode

T = TypeVar("T")
OmitEmpty = Annotated[T, Field(exclude_if=not_)]
# The offset is written as +00:00, where pydantic would write Z.
Time = Annotated[
    datetime,
    PlainSerializer(datetime.isoformat),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
Next = Annotated[
    OmitEmpty[str | None], Field(description="If there is another page, give this as `after`.")
]
Effect = Annotated[OmitEmpty[tuple[str, ...]], Field(description="What it means for traffic.")]


class Response(BaseModel, from_attributes=True):
    def to_json(self) -> Json:
        return self.model_dump(mode="json")


class DifferenceResponse(Response):
    kind: ChangeKind
    name: str
    reason: str


class ChangeResponse(DifferenceResponse):
    action: Action
    reason_code: str = Field(
        description="The reason, as a name that does not change with its words."
    )
    by: str | None = Field(description="The writer that the reason is about, if it is known.")
    at: Time | None = Field(description="When that writer wrote, or the change was first seen.")
    severity: Severity


class ResultResponse(Response):
    resource: str
    outcome: Outcome | Literal["unchecked"] = Field(
        description="Only the status has `unchecked`, for a baseline that has had no look yet."
    )
    changes: list[ChangeResponse]
    cause: OmitEmpty[str] = Field("", description="Who wiped it, and when.")
    message: OmitEmpty[str] = ""
    plan: OmitEmpty[str] = Field(
        "", description="Names the baseline and live items that were seen."
    )
    effect: Effect = ()
    severity: OmitEmpty[Severity | None] = Field(None, description="Of the worst that is open.")


class ResourceStatusResponse(ResultResponse):
    version: int = Field(description="The baseline's version, or 0 if there is none.")
    mode: Mode
    last_look: Time | None


class RevisionResponse(Response):
    resource: str
    outcome: Literal["revised", "would_revise", "unchanged"]
    version: int = Field(description="The newest version that exists.")
    items: int = Field(description="How many items the baseline holds, or would hold.")
    changes: list[DifferenceResponse]
    notes: tuple[str, ...]
    effect: Effect = ()
    plan: OmitEmpty[str] = ""
    answers: OmitEmpty[tuple[ChangeResponse, ...]] = Field(
        (), description="The findings that an accept ends without any change to the baseline."
    )
    left: OmitEmpty[tuple[ChangeResponse, ...]] = Field(
        (), description="What an application's accept leaves open, as not known to be its own."
    )
    live: OmitEmpty[ResultResponse | None] = None


class UndoResponse(ResultResponse):
    baseline: RevisionResponse
    protective: OmitEmpty[tuple[str, ...]] = Field(
        (), description="The items whose removal can open access. With any, it needs `plan`."
    )


class PinResponse(Response):
    resource: str
    name: str
    form: str | None = Field(description="How the item is kept, or null if it is kept out.")
    until: Time
    by: str
    reason: str


class PinningResponse(Response):
    resource: str
    pins: list[PinResponse] = Field(description="Those that the order makes, or ends.")
    plan: str
    undone: OmitEmpty[tuple[str, ...]] = Field(
        (), description="The closures that are not in force now, and will be applied again."
    )
    effect: Effect = ()
    message: OmitEmpty[str] = ""


class PauseResponse(Response):
    scope: str
    until: Time = Field(validation_alias="end")
    by: str
    reason: str


class RequirementResponse(Response):
    scope: str
    items: tuple[str, ...]
    by: str
    reason: str


class NotInCodeResponse(Response):
    resource: str
    name: str
    removed: bool
    by: str = Field(description="Who accepted it.")
    at: Time


class StatusResponse(Response):
    results: list[ResourceStatusResponse] = Field(description="What needs a person comes first.")
    pauses: list[PauseResponse]
    pins: list[PinResponse]
    requirements: list[RequirementResponse]
    last_event: Time | None
    last_sweep: Time | None
    cards_waiting: int
    problems: list[str]
    not_in_code: list[NotInCodeResponse] = Field(description="A deployment would undo these.")
    enrolling: int = Field(description="How many resources get a baseline once they are still.")
    unprotected: int = Field(description="How many others the watched subscriptions have.")
    protected: int = Field(description="How many resources are protected, on all pages together.")
    next: Next = None


class PausedResponse(Response):
    pause: PauseResponse
    covers: int = Field(description="How many protected resources it covers. 0 may mean a typo.")


class ResumedResponse(Response):
    resumed: str | None = Field(description="The scope, or null if it was not paused.")
    still_paused: OmitEmpty[tuple[PauseResponse, ...]] = Field(
        (), description="The pauses that go on, on a wider scope or on a part of this one."
    )
    results: list[ResultResponse]


class ReplayResponse(Response):
    results: list[ResultResponse]
    ignored: OmitEmpty[int] = Field(0, description="Failed, unrelated or Rulekeeper's own events.")
    problems: OmitEmpty[tuple[str, ...]] = ()


def change_response(change: Change) -> ChangeResponse:
    reason, about = change.reason, change.reason.about_a_write
    return ChangeResponse(
        kind=change.kind,
        name=change.name,
        action=change.action,
        reason=wording.reason(reason),
        reason_code=reason.code,
        by=about.by or None,
        at=about.at,
        severity=change.severity,
    )


def result_response(result: Result) -> ResultResponse:
    return ResultResponse(
        resource=result.resource.text,
        outcome=result.outcome,
        changes=[change_response(change) for change in result.changes],
        cause=wording.reason(result.cause),
        message=wording.notes(result.notes),
        plan=result.plan_id,
        severity=result.severity,
        effect=wording.traffic(result.traffic),
    )


def resource_status_response(status: ResourceStatus) -> ResourceStatusResponse:
    result = dict(result_response(status.result)) | (
        {} if status.checked else {"outcome": "unchecked"}
    )
    return ResourceStatusResponse(
        **result, version=status.version, mode=status.mode, last_look=status.looked_at
    )


def status_response(status: Status) -> StatusResponse:
    results = [resource_status_response(each) for each in status.resources]
    pins = [pin_response(*each) for each in status.pins]
    not_in_code = [
        NotInCodeResponse(**vars(each), resource=resource.text, removed=each.after is None)
        for resource, each in status.not_in_code
    ]
    lists = {"results": results, "pins": pins, "not_in_code": not_in_code}
    return StatusResponse(**vars(status) | lists)


def revision_response(revision: Revision) -> RevisionResponse:
    return RevisionResponse(
        resource=revision.resource.text,
        outcome="revised" if revision.made else "would_revise" if revision.changes else "unchanged",
        version=revision.version,
        items=revision.size,
        changes=[
            DifferenceResponse(kind=c.kind, name=c.name, reason=wording.reason(c.reason))
            for c in revision.changes
        ],
        notes=revision.notes + revision.intents,
        effect=wording.traffic(revision.effect),
        plan=revision.plan_id,
        answers=tuple(map(change_response, revision.answers)),
        left=tuple(map(change_response, revision.left)),
        live=result_response(revision.result) if revision.result else None,
    )


def undo_response(undoing: Undoing) -> UndoResponse:
    return UndoResponse(
        **dict(result_response(undoing.result)),
        baseline=revision_response(undoing.revision),
        protective=undoing.protective,
    )


def pin_response(resource: ResourceId, pin: Pin) -> PinResponse:
    form = pin.item and " ".join(resource.kind.columns(pin.item))
    return PinResponse(**vars(pin), resource=resource.text, form=form)


def pinning_response(pinning: Pinning) -> PinningResponse:
    return PinningResponse(
        resource=pinning.resource.text,
        pins=[pin_response(pinning.resource, each) for each in pinning.pins],
        plan=pinning.plan_id,
        undone=pinning.undone,
        effect=wording.traffic(pinning.effect),
        message=wording.notes(pinning.notes),
    )


def results_json(results: Iterable[Result], ignored: int = 0, problems: Sequence[str] = ()) -> Json:
    listed = list(map(result_response, results))
    return ReplayResponse(results=listed, ignored=ignored, problems=tuple(problems)).to_json()


def status_json(status: Status) -> Json:
    return status_response(status).to_json()


def revision_json(revision: Revision) -> Json:
    return revision_response(revision).to_json()


def paused_json(pause: Pause, covers: int) -> Json:
    return PausedResponse(pause=PauseResponse.model_validate(pause), covers=covers).to_json()


def resumed_json(scope: str | None, results: Iterable[Result], others: Iterable[Pause]) -> Json:
    listed, paused = list(map(result_response, results)), map(PauseResponse.model_validate, others)
    return ResumedResponse(resumed=scope, results=listed, still_paused=tuple(paused)).to_json()
