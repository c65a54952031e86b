"""Finding, before a wipe does, what the deployment has yet to catch up with.

That is a mode that lacks its right to write, a subscription that has joined the management
group, and a new retention. Only a deployment can mend these.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from functools import partial

from remediation.azure.errors import ArmError
from remediation.kinds.kind import Json
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.notify.outbox import alert
from remediation.parallel import parallel_map
from remediation.reconciler.survey import Survey
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.summary import Summary
from remediation.store.sweeps import SubscriptionSweep
from remediation.words import count, some

GRANT = (
    "Run `azd provision`, which grants the right to write wherever the policy restores. It can "
    "take 10 minutes to work. A resource's own mode earns no right, so give its group that mode "
    "in the policy."
)
_GIVE_THE_ROLE = "`azd up` gives the role for that, which can take 10 minutes to work."
_AUTHORIZATION, _MANAGEMENT = "2022-04-01", "2023-04-01"


def permits(permission: Json, action: str) -> bool:
    """`permission` is one of a role's."""

    def lists(key: str) -> bool:
        return any(fnmatchcase(action.lower(), each.lower()) for each in permission.get(key) or ())

    return lists("actions") and not lists("notActions")


def check_rights(
    services: Services, found: Survey, before: SubscriptionSweep | None
) -> tuple[tuple[str, ...], datetime | None]:
    """The problems in one subscription, or else when its rights were last found in order.

    It looks each hour, after a new policy, and while there are problems.
    """
    # With a damaged policy nothing is written, which each reconcile says.
    if not services.installation.subscriptions or (policy := found.policy) is None:
        return (), None
    last, stored = before.rights_checked_at if before else None, policy.stored
    if last and last >= _start_of_hour(found.at) and not (stored and stored.at > last):
        return (), last
    problems = _told(services, _lacking_rights(services, policy, found.summaries))
    return problems, None if problems else found.at


def check_subscriptions(services: Services) -> tuple[str, ...]:
    """The management group's problems. It looks each hour, and while there are any."""
    if not services.installation.management_group:
        return ()
    last = services.store.control.sweeps.last()
    if last and not last.problems and last.at >= _start_of_hour(services.clock.now()):
        return ()
    return _told(services, _unwatched(services))


def check_retention(services: Services) -> tuple[str, ...]:
    """Storage does the deleting, and knows nothing of a setting that is changed on the app."""
    deployed, days = services.installation.lifecycle_days, services.settings.retention_days
    if deployed in ("", str(days)):
        return ()
    text = (
        f"RULEKEEPER_RETENTION_DAYS is {days}, but storage still deletes the record after "
        f"{deployed} days. Run `azd env set RULEKEEPER_RETENTION_DAYS {days}` and `azd provision`."
    )
    return _told(services, [("The retention was changed without a deployment", "retention", text)])


def _start_of_hour(at: datetime) -> datetime:
    return at.replace(minute=0, second=0, microsecond=0)


def _told(services: Services, alerts: Iterable[tuple[str, str, str]]) -> tuple[str, ...]:
    found = list(alerts)
    for title, subject, text in found:
        alert(services, title, subject, text)
    return tuple(text for *_, text in found)


def _lacking_rights(
    services: Services, policy: Policy, summaries: Iterable[Summary]
) -> Iterator[tuple[str, str, str]]:
    groups: dict[str, list[ResourceId]] = {}
    for each in summaries:
        if each.protected and policy.mode_of(each.resource, each.mode) is not Mode.OBSERVE:
            groups.setdefault("/".join(each.resource.key.split("/")[:5]), []).append(each.resource)
    answers = parallel_map(partial(_unwritable, services), groups.items())
    if lacking := [resource for answer in answers for resource in answer]:
        names = some(sorted({resource.group for resource in lacking}))
        text = (
            f"Rulekeeper is to restore {count(len(lacking), 'resource')} in {names}, and has no "
            f"right to write there. {GRANT}"
        )
        scope = f"{names} in subscription {lacking[0].subscription}"
        yield "A mode lacks its right to write", scope, text


def _unwritable(services: Services, of_group: tuple[str, Sequence[ResourceId]]) -> list[ResourceId]:
    group, resources = of_group
    path = f"{group}/providers/Microsoft.Authorization/permissions"
    try:
        held = list(services.arm.read_all(path, _AUTHORIZATION))
    except ArmError as error:
        if error.status != 403:  # the group is gone, or the next hour will tell
            return []
        held = []
    actions = {kind: f"{kind.arm_type}/write" for kind in {each.kind for each in resources}}
    refused = {
        kind for kind, action in actions.items() if not any(permits(p, action) for p in held)
    }
    return [resource for resource in resources if resource.kind in refused]


def _unwatched(services: Services) -> Iterator[tuple[str, str, str]]:
    installation = services.installation
    group = str(installation.management_group)
    path = f"/providers/Microsoft.Management/managementGroups/{group}/descendants"
    try:
        below = list(services.arm.read_all(path, _MANAGEMENT))
    except ArmError as error:
        if error.status in (403, 404):
            text = f"A subscription that joins {group} will go unnoticed. {error} {_GIVE_THE_ROLE}"
            yield "The management group can't be read", group, text
        return
    members = {each["name"].lower() for each in below if each["type"].endswith("/subscriptions")}
    if new := sorted(members - {*installation.subscriptions, *installation.passed_over}):
        text = f"Nothing is watched in {some(new)}, which joined {group}. Run `azd up`."
        yield "A subscription is not watched yet", some(new), text
