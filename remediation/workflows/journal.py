"""Putting on record what was done, by whom and why."""

import uuid
from collections.abc import Sequence

from remediation.decision.plan import Change
from remediation.kinds.resource_id import ResourceId
from remediation.store.logs import Entry, Noted
from remediation.workflows.bot import NAME, Bot


def record(
    bot: Bot,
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
    entry = Entry(id_, resource, bot.clock.now(), by, what, text, noted(changes), incident)
    bot.store.journal.add([entry])


def noted(changes: Sequence[Change]) -> tuple[Noted, ...]:
    return tuple(Noted(c.name, c.kind.value, c.action.value, c.reason) for c in changes)
