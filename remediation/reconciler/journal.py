"""Putting on record what was done, by whom and why."""

import uuid
from collections.abc import Sequence

from remediation.model.journal import Entry, EntryItem, Event
from remediation.model.plan import Change
from remediation.model.resource_id import ResourceId
from remediation.reconciler.load import check_the_function_can_read
from remediation.services import NAME, Services


def add(
    services: Services,
    resource: ResourceId,
    event: Event,
    text: str,
    *,
    argument: str = "",
    by: str = NAME,
    id_: str = "",
    changes: Sequence[Change] = (),
    incident: str = "",
) -> None:
    check_the_function_can_read(services)
    id_ = id_ or str(uuid.uuid4())
    now, items = services.clock.now(), noted(changes)
    entry = Entry(id_, resource, now, by, event, text, items, incident, argument)
    services.store.journal.add([entry])


def noted(changes: Sequence[Change]) -> tuple[EntryItem, ...]:
    return tuple(EntryItem(c.name, c.kind.value, c.action.value, c.reason) for c in changes)
