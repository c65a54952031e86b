"""Putting on record what was done, by whom and why."""

import uuid
from collections.abc import Sequence

from remediation.model.plan import Change
from remediation.model.resource_id import ResourceId
from remediation.services import NAME, Services
from remediation.store.logs import Entry, EntryItem


def record(
    services: Services,
    resource: ResourceId,
    what: str,
    text: str,
    *,
    by: str = NAME,
    id_: str = "",
    changes: Sequence[Change] = (),
    incident: str = "",
) -> None:
    id_ = id_ or str(uuid.uuid4())
    entry = Entry(id_, resource, services.clock.now(), by, what, text, noted(changes), incident)
    services.store.journal.add([entry])


def noted(changes: Sequence[Change]) -> tuple[EntryItem, ...]:
    return tuple(EntryItem(c.name, c.kind.value, c.action.value, c.reason) for c in changes)
