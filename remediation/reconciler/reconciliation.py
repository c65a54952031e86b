"""One worker's time with one resource, under its lease: looking, writing and reading back."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from remediation.azure.errors import ArmError
from remediation.model.orders import Order, overriding
from remediation.model.plan import Action, Change, Outcome
from remediation.model.snapshots import Observation, by_key, content_digest
from remediation.model.state import ArmFailure, PendingWrite, RetryAction
from remediation.model.write_event import own_correlation_id
from remediation.planning import transitions
from remediation.reconciler.assess import Assessment, assess
from remediation.reconciler.journal import record
from remediation.reconciler.load import LEASE_WAIT, ProtectedResource
from remediation.services import NAME, Services
from remediation.store.states import StateLease
from remediation.telemetry import signals
from remediation.telemetry.logs import Log
from remediation.words import count

log = Log(__name__)

# After this, the resource's own state is a better guide than its operation.
OPERATION_DEADLINE = timedelta(minutes=30)
_RENEW_EVERY = timedelta(seconds=15)
_NOT_THERE = ArmFailure(
    RetryAction.PLAN_AGAIN,
    "NotReadBack",
    "Azure accepted the write, but the resource does not show it. Another writer, or a policy "
    "with a modify effect, may be undoing it.",
)


@dataclass(frozen=True)
class WaitBudget:
    """How long a caller will wait in place. Past that, the work is broken off and goes on later."""

    one_wait: timedelta
    in_all: timedelta
    for_lease: timedelta


FOREGROUND = WaitBudget(timedelta(minutes=15), timedelta(hours=1), LEASE_WAIT)
IN_FUNCTION = WaitBudget(timedelta(seconds=5), timedelta(seconds=45), timedelta())
# For a visit inside another, whose lease is not renewed meanwhile.
IN_PASSING = WaitBudget(timedelta(seconds=5), timedelta(seconds=15), timedelta())


class Requeue(Exception):  # noqa: N818 - not an error
    def __init__(self, until: datetime) -> None:
        self.until = until


class Reconciliation:
    def __init__(
        self,
        services: Services,
        turn: StateLease,
        loaded: ProtectedResource,
        order: Order | None,
        patience: WaitBudget,
    ) -> None:
        self.services, self.order = services, order
        self.state, self.baseline = loaded.state, loaded.baseline
        self.resource = loaded.state.resource
        self.latest: Assessment | None = None
        self.landed: tuple[Change, ...] = ()
        """What an order has written and read back."""
        self.note = ""
        """What it is waiting for, or what it did on the way."""
        self._unanswered_on: str | None = None
        self._operation_is_stored = True
        self._turn, self._stamp, self._patience = turn, loaded.stamp, patience
        self._began = self._renewed = services.clock.now()

    def save(self, **changes: Any) -> None:
        """Unless a due time is given, the state is left due, so that a crash loses nothing."""
        self.state = replace(self.state, **{"due": self.services.clock.now(), **changes})
        self.keep_lease()
        self._turn.save(self.state, baseline=self._stamp, policy=self.services.policy.digest)
        self._operation_is_stored = True

    def wait_until(self, moment: datetime) -> None:
        clock, patience = self.services.clock, self._patience
        now = clock.now()
        if moment > now and moment > min(now + patience.one_wait, self._began + patience.in_all):
            raise Requeue(moment)
        while (now := clock.now()) < moment:
            clock.sleep_until(min(moment, now + _RENEW_EVERY))
            self.keep_lease()

    def settled_assessment(self) -> Assessment:
        """See any write of the bot's to its end, then look until the resource is at rest."""
        self._follow_operation()
        while True:
            self.keep_lease()
            with signals.span("look"):
                look = self.services.arm.observe(self.resource)
            found = self.assess(look)
            if found.plan.stance is not Outcome.WAITING:
                self.state = replace(self.state, unsettled_since=None)
            if not (found.plan.settling and found.plan.due):
                return found
            self.save(unsettled_since=self.state.unsettled_since or found.case.now)
            self.wait_until(found.plan.due)

    def assess(self, look: Observation, *, preview: bool = False) -> Assessment:
        """Take in a look. Raises `ArmError` if it shows that the bot's last PUT did not hold."""
        self._end_empty_claim()
        self.state = transitions.reclaim(self.state, look)
        shown, look = look, transitions.as_in_force(look, self.state)
        self.state = transitions.observe(self.state, self.baseline, look, self.services.policy)
        # Siblings share their parent's etag, and the bot's write of one is no reason to wait.
        if self.resource.kind.in_parents_body and self.services.store.lanes.left_by_the_bot(
            look.etag, look.at
        ):
            self.state = replace(self.state, moved_at=None)
        claim = self.state.claim
        setback = self._conclude(claim, look, shown) if claim and not look.in_flux else None
        # If this was the last try, the card must say what is left to restore, settled or not.
        at_once = preview or setback is not None
        found = assess(self.services, self.state, self.baseline, look, self.order, preview=at_once)
        self.services.store.writes.add(found.learned)
        self.state, self.latest = found.case.state, found
        if setback and (found.plan.writes or not preview):  # an order may have accepted the loss
            raise ArmError(setback)
        return found

    def write(self, found: Assessment) -> None:
        """One conditional PUT of the fresh read plus the plan, after the journal and the claim."""
        plan, look, kind = found.plan, found.case.live, self.resource.kind
        base = found.case.frame if look.body is None else look.body
        if base is None or not look.etag:
            message = "Azure gave no etag, so no write can be made safely."
            raise ArmError(ArmFailure(RetryAction.STOP, "NoEtag", message))
        body = kind.merge(base, plan.put, plan.remove)
        kept = {key: item for key, item in look.items.items() if key not in plan.remove}
        order = overriding(self.order)
        claim = PendingWrite(
            id=own_correlation_id(),
            at=self.services.clock.now(),
            etag=look.etag,
            holder=order.by if order else NAME,
            ordered=order is not None,
            changes=tuple(change for change in plan.changes if change.writes),
            expected=content_digest(kept | by_key(plan.put)),
            wipe=plan.wipe,
            watches=found.watches,
        )
        what = (
            count(len(plan.put) + len(plan.remove), kind.item_noun)
            if plan.put or plan.remove
            else "it as it is"
        )
        text = f"one PUT for {what}, correlation id {claim.id}"
        # A claim of nothing comes first, so that whoever follows a crash can end the entry.
        self.save(claim=replace(claim, changes=(), watches=()))
        record(self.services, self.resource, "writing", text, id_=claim.id, changes=claim.changes)
        self.state = transitions.remember(self.state, plan)
        # This fails if the lease is lost. After a crash, nobody knows if the PUT was sent.
        self.save(claim=replace(claim, unanswered=True), queued_since=None)
        try:
            if not kind.honours_if_match:
                self._read_again(look)
            etag = None if look.body is None else look.etag
            with signals.span("write", correlation=claim.id, items=len(claim.changes)):
                operation = self.services.arm.put(
                    self.resource, body, etag=etag, correlation=claim.id
                )
        except ArmError as error:
            # An earlier PUT that got no answer may have landed late, and so be what came first.
            late = (
                error.setback.remedy is RetryAction.PLAN_AGAIN and look.etag == self._unanswered_on
            )
            if error.refused and not late:
                record(
                    self.services, self.resource, "not written", str(error), id_=f"{claim.id} end"
                )
                self.save(claim=None)
            raise
        # It is stored while the operation runs, when that delays nothing.
        self.state = replace(self.state, claim=replace(claim, operation=operation))
        self._operation_is_stored = False

    def _end_empty_claim(self) -> None:
        if (claim := self.state.claim) and not claim.changes:
            text = "the worker stopped before it sent the PUT"
            record(self.services, self.resource, "not written", text, id_=f"{claim.id} end")
            self.save(claim=None)

    def _read_again(self, look: Observation) -> None:
        """Azure may ignore If-Match here. This leaves one round trip to lose a write in."""
        try:
            moved = self.services.arm.observe(self.resource).etag != look.etag
        except ArmError as error:
            raise ArmError(error.setback, refused=True) from None
        if moved:
            raise ArmError(
                ArmFailure(RetryAction.PLAN_AGAIN, "EtagMoved", "Another write came first."),
                refused=True,
            )

    def _follow_operation(self) -> None:
        while (claim := self.state.claim) and claim.operation:
            ended = replace(claim, operation=None)
            if self.services.clock.now() < claim.at + OPERATION_DEADLINE:
                self.keep_lease()
                try:
                    progress = self.services.arm.poll(claim.operation)
                except ArmError as error:
                    # The right to write does not include the right to poll. A look tells as much.
                    if error.setback.remedy is not RetryAction.STOP:
                        raise
                else:
                    if not progress.done:
                        self._wait_for_operation(progress.retry_after or 1)
                        continue
                    ended = replace(ended, setback=progress.setback)
            self.state = replace(self.state, claim=ended)

    def _wait_for_operation(self, seconds: float) -> None:
        until = self.services.clock.now() + timedelta(seconds=seconds)
        if not self._operation_is_stored:
            self.save()
        self.wait_until(until)

    def _conclude(
        self, claim: PendingWrite, look: Observation, shown: Observation
    ) -> ArmFailure | None:
        """Only the look says what was restored, whatever the PUT or its operation answered."""
        landed = transitions.read_back(claim, look)
        setback = None if len(landed) == len(claim.changes) else claim.setback or _NOT_THERE
        if landed:
            what = "restored" if any(c.action is Action.RESTORE for c in landed) else "taken back"
            text = f"read back {len(landed):,} of {len(claim.changes):,}"
        else:
            what = "not written"
            text = setback.message if setback and not claim.unanswered else "it got no answer"
        if landed or claim.etag:  # one that is taken up again has had its failure recorded
            record(self.services, self.resource, what, text, id_=f"{claim.id} end", changes=landed)
        self._unanswered_on = claim.etag if claim.unanswered else None
        self._measure(claim, look, len(landed))
        self.landed += landed if claim.ordered else ()
        on_show = any(change.key in shown.items for change in claim.changes)
        self.state = transitions.conclude(
            self.state, claim, look, self.services.policy, on_show=on_show
        )
        self.save()
        if setback is None and self.order and not self.order.items:
            self.order = None  # it has been carried out, and says nothing of what is written next
        return None if claim.unanswered else setback

    def _measure(self, claim: PendingWrite, look: Observation, landed: int) -> None:
        log.info("read back", resource=self.resource.key, correlation=claim.id, landed=landed)
        if landed:
            # With no writer, a wipe's time is only when it was found.
            took = look.at - claim.wipe.at if claim.wipe and claim.wipe.writer else None
            signals.count_restore(self.resource.kind.name, ordered=claim.ordered, took=took)

    def keep_lease(self) -> None:
        if self.services.clock.now() - self._renewed >= _RENEW_EVERY:
            self.renew_lease()

    def renew_lease(self) -> None:
        """Fails if another worker has taken over."""
        now = self.services.clock.now()
        self._turn.renew()
        self._renewed = now
