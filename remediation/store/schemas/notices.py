"""The stored form of incidents, journal entries and cards."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from remediation.model.episode import CountedWipe, Episode, Link, Series
from remediation.model.incident import Part
from remediation.model.journal import Entry, EntryItem, Event
from remediation.model.notice import Line, Notice, Tone
from remediation.model.resource_id import ResourceId
from remediation.model.steps import Purpose, Step
from remediation.store.schemas.base import Schema
from remediation.store.schemas.common import (
    AuthorshipSchema,
    ChangeSchema,
    ReasonSchema,
    ResultSchema,
    TrafficChangeSchema,
    WipeSchema,
    WriterSchema,
)


class CountedWipeSchema(Schema):
    of = CountedWipe
    resource: ResourceId
    wipe: WipeSchema


class SeriesSchema(Schema):
    of = Series
    wipes: Annotated[tuple[WipeSchema, ...], Field(min_length=1)]
    count: int
    incident: str


class LinkSchema(Schema):
    of = Link
    incident: str
    by: AuthorshipSchema


class EpisodeSchema(Schema):
    of = Episode
    id: str
    series: tuple[SeriesSchema, ...] = ()
    links: dict[str, LinkSchema] = Field({})
    told: frozenset[str]
    awaited: frozenset[str]
    told_at: datetime | None
    unrestored: bool


class PartSchema(Schema):
    of = Part
    incident: str
    result: ResultSchema
    writer: WriterSchema | None
    began: datetime
    noticed: datetime
    ended: datetime | None
    restored: tuple[ChangeSchema, ...]
    settled: tuple[ChangeSchema, ...]
    destinations: frozenset[str]
    open_on: date | None = None


class EntryItemSchema(Schema):
    of = EntryItem
    name: str
    kind: str
    action: str
    reason: ReasonSchema
    detail: str = ""


class EntrySchema(Schema):
    of = Entry
    id: str
    resource: ResourceId
    at: datetime
    by: str
    event: Event
    text: str
    items: tuple[EntryItemSchema, ...]
    incident: str
    argument: str


class LineSchema(Schema):
    of = Line
    status: str
    name: str
    detail: str
    reason: str


class StepSchema(Schema):
    of = Step
    purpose: Purpose
    target: str
    plan_id: str
    items: tuple[str, ...] = ()
    incident: str = ""


class NoticeSchema(Schema):
    of = Notice
    id: str
    at: datetime
    tone: Tone
    title: str
    subject: str
    text: tuple[str, ...]
    lines: tuple[LineSchema, ...]
    lines_left_out: int
    steps: tuple[StepSchema, ...]
    incident: str
    traffic: tuple[TrafficChangeSchema, ...]
    recurring: bool
    summary: tuple[str, ...] = ()
    rank: tuple[int, ...] = ()
    is_worse: bool = True
