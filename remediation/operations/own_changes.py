"""Which of the open changes an application may accept without naming them: those that it made."""

from datetime import timedelta

from remediation.model.history import Authorship
from remediation.planning.accepting import open_keys
from remediation.planning.plan_input import PlanInput

# A pipeline accepts right after it deploys, which may be before its events have come.
EVENT_WAIT = timedelta(seconds=45)


def own_keys(inputs: PlanInput, application: frozenset[str]) -> set[str]:
    """`application` has its object id and its application id, in lower case."""

    def is_its(by: Authorship | None) -> bool:
        writer = by.writer if by else None
        if writer is None or writer.user:  # a user's token also names the tool that they used
            return False
        return any(id_ and id_.lower() in application for id_ in (writer.object_id, writer.app_id))

    def undoes_anothers_closure(key: str) -> bool:
        closure = inputs.closure(key)
        if closure is None or inputs.context.honours(inputs.present.get(key), closure.item):
            return False
        return not is_its(closure.by)

    return {
        key
        for key in open_keys(inputs)
        if is_its(_author(inputs, key)) and not undoes_anothers_closure(key)
    }


def awaits_events(inputs: PlanInput) -> bool:
    authors = filter(None, (_author(inputs, key) for key in open_keys(inputs)))
    return any(by.writer is None and inputs.now < by.at + EVENT_WAIT for by in authors)


def _author(inputs: PlanInput, key: str) -> Authorship | None:
    if key in inputs.present:
        return inputs.ledger.origins.get(key)
    loss = inputs.losses.get(key)
    return loss.by if loss else None
