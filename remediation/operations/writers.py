"""Who has written where, how often and with what result, and the policy lines that follow."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice

from remediation.errors import TooLargeError
from remediation.model.journal import Event
from remediation.model.plan import Severity
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import WriteEvent, Writer, distinct
from remediation.operations.status import status
from remediation.parallel import parallel_map
from remediation.services import Services
from remediation.settings import Mode
from remediation.words import count

USUAL_PERIOD = timedelta(days=14)
MAX_IN_A_REQUEST = 2000


@dataclass
class Activity:
    """One writer's, in one resource group."""

    writer: Writer
    group: str
    role: str
    last: datetime
    resources: set[ResourceId] = field(default_factory=set)
    writes: int = 0
    wipes: int = 0
    releases: int = 0
    """Baseline versions that were made on trust."""
    findings: int = 0
    """Those that are open now."""
    opens_to_the_world: bool = False
    """One of those findings does."""

    @property
    def results(self) -> str:
        counts = ((self.wipes, "wipe"), (self.releases, "release"), (self.findings, "open finding"))
        return ", ".join(count(*each) for each in counts if each[0]) or "nothing to report"


@dataclass(frozen=True)
class Writers:
    since: datetime
    activities: list[Activity]
    """Each writer's together. Those that wipe come first, and then the busiest."""
    suggestion: str
    """Lines for the policy file, or nothing."""


def writers(
    services: Services,
    scope: str = "",
    since: datetime | None = None,
    *,
    in_a_request: bool = False,
) -> Writers:
    """It reads each resource's record, so a request can't wait for a whole large estate."""
    store, now, policy = services.store, services.clock.now(), services.policy()
    start = since or now - USUAL_PERIOD
    period = [(start, now)]
    listed = (it.resource for it in store.states.summaries(scope.lower()[1:]))
    most = MAX_IN_A_REQUEST + 1 if in_a_request else None
    resources = list(islice((each for each in listed if each.is_in(scope)), most))
    if len(resources) == most:
        raise TooLargeError(
            f"that is more than {MAX_IN_A_REQUEST:,} resources; name a subscription or a resource "
            "group as the scope, or use the command"
        )

    def of_resource(resource: ResourceId) -> tuple[list[WriteEvent], Counter[str], Counter[str]]:
        writes = [it for it in distinct(store.writes.read(resource, period)) if it.at >= start]
        counted = (each.wipe for each in store.wipes.read(resource, period) if each.at >= start)
        wipers = {wipe.since: policy.named(wipe.writer).id for wipe in counted if wipe.writer}
        entries = store.journal.read(resource, period) if writes else []
        released = (it.by for it in entries if it.event is Event.RELEASE and it.at >= start)
        return writes, Counter(wipers.values()), Counter(released)

    findings: defaultdict[tuple[ResourceId, str], list[Severity]] = defaultdict(list)
    for result in (each.result for each in status(services, scope).resources):
        for change in result.changes:
            findings[result.resource, change.reason.about_a_write.by].append(change.severity)
    found: dict[tuple[str, str], Activity] = {}
    for resource, (writes, wipes, releases) in zip(
        resources, parallel_map(of_resource, resources), strict=True
    ):
        group = "/".join(resource.text.split("/")[:5])
        for write in writes:
            if write.writer is None or write.is_own(services.installation.app_id):
                continue
            writer = policy.named(write.writer)
            new = Activity(writer, group, _role(policy, writer, resource), write.at)
            activity = found.setdefault((writer.id, group.lower()), new)
            activity.writes, activity.last = activity.writes + 1, max(activity.last, write.at)
            if resource not in activity.resources:
                activity.resources.add(resource)
                activity.wipes += wipes[writer.id]
                activity.releases += releases[str(writer)]
                its = [it for by in {str(writer), write.who} for it in findings[resource, by]]
                activity.findings += len(its)
                activity.opens_to_the_world |= Severity.OPEN_TO_THE_WORLD in its

    wiped, written = Counter[str](), Counter[str]()
    for each in found.values():
        wiped[each.writer.id] += each.wipes
        written[each.writer.id] += each.writes
    order = sorted(found, key=lambda key: (-wiped[key[0]], -written[key[0]], key))
    activities = [found[key] for key in order]
    return Writers(start, activities, "\n".join(_suggestion(policy, activities)))


def _role(policy: Policy, writer: Writer, resource: ResourceId) -> str:
    scope = policy.at(resource)
    if writer.is_among(scope.trusted_writers):
        return "trusted"
    if writer.is_among(scope.deploy_from_code):
        return "deploys from code"
    return "person" if writer.is_person(policy.deliberate_writers) else "automation"


def _suggestion(policy: Policy, activities: list[Activity]) -> Iterator[str]:
    """Names are quoted as JSON, which YAML reads too, since they come from tokens."""
    unsafe = {each.writer.id for each in activities if each.opens_to_the_world}
    automation = [it for it in activities if it.role == "automation" and it.writer.id not in unsafe]
    names: dict[str, str] = {}
    for writer in (each.writer for each in activities if not each.writer.user):
        if not writer.name and writer.id not in names:
            name = (writer.identity or f"application {(writer.app_id or writer.id)[:8]}")[:70]
            is_taken = policy.writer(name) or name in names.values()
            names[writer.id] = f"{name} {writer.id[:8]}" if is_taken else name
    if names:
        yield "writers:  # add `deliberate: true` to a playbook"
        for id_, name in names.items():
            yield from (f"  - id: {json.dumps(id_)}", f"    name: {json.dumps(name)}")

    lines = []
    for key, group in sorted({it.group.lower(): it.group for it in activities}.items()):
        scope, keys = policy.at(group), []
        sound = [it.writer for it in automation if it.group.lower() == key and not it.wipes]
        if scope.mode is Mode.OBSERVE:
            wipes = sum(each.wipes for each in activities if each.group.lower() == key)
            keys.append(f"    mode: restore  # it would have undone {count(wipes, 'wipe')}")
        if sound:
            trusted = sorted({*map(policy.name_of, scope.trusted_writers)})
            listed = json.dumps([*trusted, *(it.name or names[it.id] for it in sound)])
            keys.append(
                f"    trusted_writers: {listed}  # keep only those that deploy reviewed code"
            )
        lines += [f"  - scope: {json.dumps(group)}", *keys] if keys else []
    if lines:
        yield from ("scopes:", *lines)
