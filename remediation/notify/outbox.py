"""Into the outbox at once, for each destination that is to hear of it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from remediation.azure.teams_webhook import channel_setting
from remediation.errors import DamagedError
from remediation.model.notice import Notice, Tone
from remediation.model.plan import Severity
from remediation.model.policy import Policy
from remediation.model.ranking import Rank
from remediation.model.snapshots import digest
from remediation.model.steps import Step
from remediation.services import Services
from remediation.store.outbox import TEAMS, TOPIC
from remediation.telemetry.logs import Log

log = Log(__name__)


@dataclass(frozen=True)
class Routes:
    """Where news of one resource or scope can go."""

    channel: str | None
    known: frozenset[str]

    def of(self, place: Rank, also: Iterable[str] = ()) -> frozenset[str]:
        """`also` have heard of the matter. The default channel stands in for an unknown one."""
        wanted = {_destination(self.channel), *also} - {TOPIC}
        if place[0] == Severity.OPEN_TO_THE_WORLD.rank:
            wanted.add(TEAMS)
        return self.known & {TOPIC, *(each if each in self.known else TEAMS for each in wanted)}


def route(services: Services, subject: str, policy: Policy | None = None) -> Routes:
    """`policy` is the one that the caller has just read."""
    channel = None
    with suppress(DamagedError):  # the default channel then hears of that
        channel = (policy or services.policy()).at(subject).channel
    return Routes(channel, destinations(services))


def notify(
    services: Services, notice: Notice, also: Iterable[str] = (), routes: Routes | None = None
) -> None:
    routes = routes or route(services, notice.subject)
    if routes.channel and _destination(routes.channel) not in routes.known:
        notice = replace(notice, text=(*notice.text, _unknown(routes.channel)))
    for destination in sorted(routes.of(notice.place, also)):
        services.store.outbox.to(destination).add(notice)
        services.store.queues.wake_sender(destination=destination)


def alert(services: Services, title: str, subject: str, text: str, *steps: Step) -> None:
    """For what no incident can hold, such as a damaged state. The same is told once a day."""
    now, outbox = services.clock.now(), services.store.outbox
    id_ = digest(title.lower(), subject.lower())
    log.warning("alert", title=title, subject=subject)  # not the text: ARM's messages name callers
    if not outbox.was_told(now.date(), id_):
        notice = Notice(id_, now, Tone.URGENT, title, subject, (text,), steps=steps)
        notify(services, notice, [TEAMS])  # whoever runs Rulekeeper must hear of it
        outbox.mark_told(now.date(), id_)


def destinations(services: Services) -> frozenset[str]:
    """Those that the installation has."""
    installation = services.installation
    named = map(_destination, installation.channels)
    return frozenset([*named, *[TEAMS] * installation.has_teams, *[TOPIC] * installation.has_topic])


def problems(services: Services, but: str | None = None) -> list[str]:
    """What keeps cards or events from where they should go, `but` for one destination."""
    found = []
    for destination in sorted(services.store.outbox.counts().keys() - {but}):
        if problem := services.store.outbox.to(destination).sending().problem:
            what = {TEAMS: "Cards", TOPIC: "Events"}.get(destination)
            what = what or f"Cards for the channel {destination.removeprefix(f'{TEAMS}-')}"
            found.append(f"{what} are waiting because {problem}.")
    with suppress(DamagedError):  # which is a problem of its own
        stored = services.store.policies.current()
        named = {scope.channel for scope in (stored.document.scopes if stored else ())}
        unknown = filter(None, named - set(services.installation.channels))
        found += map(_unknown, sorted(unknown))
    return found


def _destination(channel: str | None) -> str:
    return f"{TEAMS}-{channel}" if channel else TEAMS


def _unknown(channel: str) -> str:
    return (
        f"The policy's channel {channel} has no usable URL in {channel_setting(channel)}, so its "
        "cards go to the default channel."
    )
