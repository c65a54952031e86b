"""The record of one resource: who wrote, what the bot did and why, and its baseline versions."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from remediation.decision.plan import describe
from remediation.decision.snapshots import Baseline, Items
from remediation.decision.writes import Verb, Write, distinct
from remediation.errors import BadInputError, DamagedError
from remediation.kinds.resource_id import ResourceId
from remediation.store.logs import Entry
from remediation.words import count
from remediation.workflows.bot import NAME, Bot
from remediation.workflows.journal import noted


def history(bot: Bot, resource: ResourceId, since: datetime | None = None) -> list[Entry]:
    """Oldest first. Versions come from their own blobs, which outlast the journal."""
    periods = [(since, bot.clock.now())] if since else None
    entries: dict[str, Entry] = {}
    for entry in (*_versions(bot, resource), *bot.store.journal.read(resource, periods)):
        entries.setdefault(entry.id, entry)
    writes = map(_as_entry, distinct(bot.store.writes.read(resource, periods)))
    everything = (*entries.values(), *writes)
    return sorted((e for e in everything if not since or e.at >= since), key=lambda e: e.at)


def between_versions(bot: Bot, resource: ResourceId, old: int, new: int) -> Entry:
    if unknown := {old, new} - set(bot.store.baselines.versions(resource)):
        raise BadInputError(f"{resource.label} has no baseline version {min(unknown)}")
    read = bot.store.baselines.read
    entry = _version_entry(read(resource, new), read(resource, old).items)
    return replace(entry, text=f"{entry.text}; against version {old}")


def _versions(bot: Bot, resource: ResourceId) -> Iterator[Entry]:
    before: Items = {}
    for version in bot.store.baselines.versions(resource):
        try:
            baseline = bot.store.baselines.read(resource, version)
        except DamagedError as error:
            yield Entry(f"damage {version}", resource, bot.clock.now(), NAME, "damage", str(error))
        else:
            yield _version_entry(baseline, before)
            before = baseline.items


def _version_entry(baseline: Baseline, before: Items) -> Entry:
    resource, version = baseline.resource, baseline.version
    text = f"baseline version {version}, {count(len(baseline.items), resource.kind.item_noun)}"
    text += f" ({baseline.reason})" if baseline.reason else ""
    changes = noted(describe(resource.kind, before, baseline.items))
    items = tuple(replace(item, action="") for item in changes)
    return Entry(
        f"version {version}", resource, baseline.at, baseline.author, baseline.order, text, items
    )


def _as_entry(write: Write) -> Entry:
    kind = write.resource.kind
    target = f"{kind.item_noun} {write.child}" if write.child else f"the whole {kind.noun}"
    what = "deleted" if write.verb is Verb.DELETE else "wrote"
    what += ", which failed" if write.failed else ""
    return Entry(write.correlation, write.resource, write.at, write.who, what, target)
