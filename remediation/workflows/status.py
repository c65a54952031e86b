"""What is protected and what is open, from storage alone."""

from dataclasses import dataclass, replace
from datetime import datetime

from remediation.decision.case import Pause
from remediation.decision.plan import Outcome, Result
from remediation.errors import DamagedError
from remediation.kinds.resource_id import ResourceId
from remediation.settings import Mode
from remediation.store.baselines import version_in
from remediation.store.requirements import Requirement
from remediation.store.states import Summary
from remediation.workflows import require
from remediation.workflows.bot import Bot, side_by_side
from remediation.workflows.dossier import open_dossier
from remediation.workflows.sweep import without_state

_FIRST_TO_LAST = [
    Outcome.FAILED,
    Outcome.HELD,
    Outcome.WOULD_RESTORE,
    Outcome.WAITING,
    Outcome.REPORTED,
]


@dataclass(frozen=True)
class Standing:
    result: Result
    """Of the last look."""
    version: int
    mode: Mode
    looked_at: datetime | None
    checked: bool = True
    """False if no look has been taken since the baseline was made."""

    @property
    def is_open(self) -> bool:
        return self.result.outcome in _FIRST_TO_LAST


@dataclass(frozen=True)
class Status:
    standings: list[Standing]
    """What needs a person comes first."""
    pauses: list[Pause]
    requirements: list[Requirement]
    last_event: datetime | None
    last_sweep: datetime | None
    cards_waiting: int
    problems: list[str]


def status(bot: Bot) -> Status:
    store, now = bot.store, bot.clock.now()
    stamps, summaries = store.baselines.stamps(), list(store.states.summaries())

    def standing(summary: Summary) -> Standing:
        resource, stamp = summary.resource, stamps.get(summary.resource.key, "")
        known = Standing(
            Result(resource, Outcome.IN_SYNC),
            version_in(stamp),
            Mode(summary.mode or bot.policy.mode),
            summary.looked_at,
        )
        if summary.outcome == Outcome.IN_SYNC and stamp and stamp == summary.baseline:
            return known
        return _opened(bot, resource, known)

    standings = list(side_by_side(standing, (s for s in summaries if s.protected)))
    standings += (
        _opened(bot, id_, Standing(Result(id_, Outcome.FAILED), 0, bot.policy.mode, None))
        for id_ in without_state(stamps, summaries)
    )

    last_sweep, waiting = store.control.last("sweep"), store.outbox.count()
    problems = list(last_sweep.problems if last_sweep else ())
    if waiting and (problem := store.outbox.sending().problem):
        problems.append(f"Cards are waiting because {problem}.")
    try:
        pauses = [pause for pause in store.control.pauses() if pause.end > now]
    except DamagedError as error:
        pauses = []
        problems.append(f"Nothing is written while {error}.")
    try:
        requirements = list(store.requirements.all())
        lacking = {result.resource: result for result in require.last_found(bot)}
    except DamagedError as error:
        requirements, lacking = [], {}
        problems.append(f"No requirement is checked while {error}.")
    standings = [
        replace(each, result=require.joined(each.result, lacking.pop(each.result.resource, None)))
        for each in standings
    ]
    standings += (Standing(result, 0, bot.policy.mode, None) for result in lacking.values())
    standings.sort(key=_rank)
    seen = [sign.at if sign else None for sign in (store.control.last("event"), last_sweep)]
    return Status(
        standings, pauses, requirements, seen[0], seen[1], waiting, list(dict.fromkeys(problems))
    )


def _opened(bot: Bot, resource: ResourceId, known: Standing) -> Standing:
    try:
        dossier = open_dossier(bot, resource)
    except DamagedError as error:
        note = f"Nothing is written while {error}."
        return replace(known, result=Result(resource, Outcome.FAILED, note=note))
    if dossier and dossier.state.result:
        return replace(known, result=dossier.state.result)
    return replace(known, checked=False)


def _rank(standing: Standing) -> tuple[int, bool, ResourceId]:
    result = standing.result
    place = _FIRST_TO_LAST.index(result.outcome) if standing.is_open else len(_FIRST_TO_LAST)
    return place, not any(change.urgent for change in result.changes), result.resource
