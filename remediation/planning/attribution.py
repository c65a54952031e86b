"""What the known writes say about one loss."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from remediation.kinds.kind import Effect, Item
from remediation.model.orders import Pause
from remediation.model.state import Loss
from remediation.model.write_event import TRAIL, Verb, WriteEvent
from remediation.planning.diff import pair
from remediation.planning.plan_input import PlanInput

# A person who empties a resource again this soon after row 9 undid it evidently means it.
BLANKET_REPEAT = timedelta(hours=1)


@dataclass(frozen=True)
class Attribution:
    inputs: PlanInput
    loss: Loss

    @cached_property
    def deletes(self) -> dict[str, WriteEvent]:
        """Child deletes, by key. A later one counts too: the item may have come and gone unseen."""
        return {
            write.child: write
            for write in self.inputs.writes
            if write.child and write.verb is Verb.DELETE and write.at > self.loss.window.start
        }

    @cached_property
    def unapproved_denies(self) -> list[Item]:
        """Those that the loss took, but for any with a delete of its own."""
        before = self.loss.before.items
        approved = {item.key for item in pair(self.inputs.desired, before).values()}
        keys = sorted(self.loss.keys - approved - self.deletes.keys())
        return [before[key] for key in keys if before[key].effect is Effect.DENY]

    @cached_property
    def rewrites(self) -> list[WriteEvent]:
        return self.loss.window.rewrites(self.inputs.writes)

    @cached_property
    def resource_delete(self) -> WriteEvent | None:
        return next((write for write in self.rewrites if write.verb is Verb.DELETE), None)

    @cached_property
    def only_automation(self) -> bool:
        policy = self.inputs.policy
        return bool(self.rewrites) and all(w.by_automation(policy) for w in self.rewrites)

    @cached_property
    def persons_rewrite(self) -> WriteEvent | None:
        return next((w for w in reversed(self.rewrites) if w.by_person(self.inputs.policy)), None)

    @cached_property
    def persons_write(self) -> WriteEvent | None:
        """Any write of a person's in the stretch. It may have been an edit that no look saw."""
        writes = self.loss.window.during(self.inputs.writes) + self.rewrites
        return next((w for w in reversed(writes) if w.by_person(self.inputs.policy)), None)

    @cached_property
    def is_blanket(self) -> bool:
        """Row 9: all went at once, two or more, a Deny among them, and no new Deny came."""
        inputs, loss = self.inputs, self.loss
        if inputs.state.blanket_at and inputs.now < inputs.state.blanket_at + BLANKET_REPEAT:
            return False
        if not self.rewrites and self.deletes.keys() & loss.keys:
            return False  # they are going one by one, and some events are still on their way
        at_once = [
            seen
            for its_loss, seen in inputs.lost.values()
            if its_loss is loss and seen.key not in self.deletes
        ]
        old = {item.normalized for item in loss.before.items.values()}
        return (
            loss.total
            and len({item.part or item.key for item in at_once}) >= 2
            and any(item.effect is Effect.DENY for item in at_once)
            and all(
                it.normalized in old for it in inputs.present.values() if it.effect is Effect.DENY
            )
        )

    @cached_property
    def pause_across(self) -> Pause | None:
        """The latest pause that ended after the items were last seen."""
        ended = (p for p in self.inputs.pauses if self.loss.window.start < p.end <= self.inputs.now)
        return max(ended, key=lambda pause: pause.end, default=None)

    @cached_property
    def went_before_the_pause_ended(self) -> bool:
        if (pause := self.pause_across) is None:
            return False
        times = [self.loss.window.seen, *(write.at for write in self.rewrites)]
        return min(times) <= pause.end + TRAIL


def attribution_by_loss(inputs: PlanInput) -> dict[int, Attribution]:
    """By the `id` of each open loss, which holds a look and so has no hash."""
    return {id(loss): Attribution(inputs, loss) for loss in inputs.state.losses}
