"""From a reconcile's findings to its incidents, the journal and the outbox."""

from dataclasses import replace
from datetime import datetime

from remediation.model.episode import ALARM, Episode
from remediation.model.history import Authorship
from remediation.model.journal import Event
from remediation.model.notice import Notice, Tone
from remediation.model.plan import Change, ChangeKind, Outcome, Result, Wipe
from remediation.model.ranking import rank
from remediation.model.reasons import Why
from remediation.model.snapshots import digest
from remediation.notify import wording
from remediation.notify.linking import Causes, link
from remediation.notify.news import Findings, News, Update, follow
from remediation.notify.notices import notice_of
from remediation.notify.outbox import notify, route
from remediation.notify.parts import Touched, touched_parts
from remediation.notify.summary import by_importance
from remediation.planning.plan_input import PlanInput
from remediation.reconciler import journal
from remediation.reconciler.reconciliation import Reconciliation


def announce(
    run: Reconciliation, result: Result, findings: Findings, inputs: PlanInput | None, now: datetime
) -> Result:
    services, state, store = run.services, run.state, run.services.store.incidents
    # Made from the stored state alone, so that a repeat after a crash makes the same card again.
    id_ = digest(run.resource.key, state.version, state.told_at and state.told_at.isoformat())
    before = state.incident or Episode()
    news = follow(before, findings, now)
    if not (state.incident or news.update):
        return result
    if findings.wipe:
        result = replace(result, cause=news.episode.series[-1].cause)
    if news.update:
        run.lease.keep()  # a worker that has been overtaken has only stale news
    linked = link(store, news, result, findings, _causes(inputs, result, findings.wipe, id_, now))
    touched = touched_parts(store, before, linked, result, now, whole=findings.whole)
    if not news.update and any(each.has_ended and each.part.destinations for each in touched):
        news = replace(news, update=Update.RESOLVED)
    episode, told = linked.episode, _told_of(touched, news)
    routes = route(services, run.resource.text, inputs.policy if inputs else None) if told else None
    for each in touched:
        part = each.part
        if routes and each in told:
            part = replace(part, destinations=routes.of(part.rank, part.destinations))
        if part != each.stored:
            store.put(part)

    if news.update:
        lead = told[0] if told else None
        episode = replace(episode, id=lead.part.incident if lead else episode.id)
        worst = next(iter(by_importance(result)), None)
        link_ = (dict(linked.written) | episode.links).get(worst.key if worst else ALARM)
        by = link_.by if link_ else None
        notice = notice_of(result, news, by, id_=id_, now=now, warning=state.warning)
        journal.add(
            services,
            run.resource,
            Event.INCIDENT,
            " ".join([f"{notice.title}.", *notice.text, *wording.traffic(notice.traffic)]),
            argument=_label(lead, news.update),
            id_=id_,
            changes=[change for change in result.changes if not result.was_written(change)],
            incident=episode.id,
        )
        for each in told:
            notify(
                services,
                _for_its_incident(notice, each, each is lead),
                each.part.destinations,
                routes,
            )
        if not told:
            notify(services, notice)
        run.update(told_at=now, warning=None)
    is_over = not (episode.series or episode.links or episode.awaited or episode.unrestored)
    run.update(incident=None if is_over else episode)
    return result


def _told_of(touched: list[Touched], news: News) -> list[Touched]:
    """The incidents that the news is about."""
    moved = [each for each in touched if each.grew or each.has_ended or each.was_written]
    return (moved or touched[:1]) if news.update else []


def _for_its_incident(notice: Notice, touched: Touched, is_lead: bool) -> Notice:
    part, is_urgent = touched.part, notice.tone is Tone.URGENT
    return replace(
        notice,
        incident=part.incident,
        rank=part.rank if part.is_open else rank(Outcome.RESTORED, urgent=is_urgent),
        is_worse=notice.is_worse and (is_lead or touched.grew),
    )


def _label(lead: Touched | None, update: Update) -> str:
    if lead and lead.is_new:
        return "opened"
    if lead and lead.has_ended:
        return "closed" if update is Update.STOPPED else "resolved"
    return "changed"


def _causes(
    inputs: PlanInput | None, result: Result, wipe: Wipe | None, seed: str, now: datetime
) -> Causes:
    authors = {c.key: by for c in result.changes if inputs and (by := _author(inputs, c))}
    if wipe is None:
        return Causes(authors, None, seed, now)
    writes = inputs.writes if inputs else ()
    deployment = next((write.correlation for write in writes if write.at == wipe.at), "")
    return Causes(authors, Authorship(wipe.writer, wipe.at, correlation=deployment), seed, now)


def _author(inputs: PlanInput, change: Change) -> Authorship | None:
    ledger, key = inputs.ledger, change.key
    if change.kind is ChangeKind.UNSEEN:
        return unseen.overwritten_by if (unseen := ledger.unseen.get(change.name)) else None
    if change.kind in (ChangeKind.MISSING, ChangeKind.REVIVED):
        return loss.by if (loss := inputs.losses.get(key)) else None
    closure = inputs.closure(key) if change.reason.code is Why.CLOSURE_UNDONE else None
    return (closure and closure.undone_by) or ledger.origins.get(key)
