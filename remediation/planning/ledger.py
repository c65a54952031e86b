"""Following a resource's history edit by edit, to learn what is lost, why, and what was closed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from remediation.kinds.kind import Effect, Item
from remediation.model.history import (
    Authorship,
    ChangeWindow,
    Closure,
    History,
    Ledger,
    Loss,
    OwnWrite,
    UnseenWrite,
    Verdict,
)
from remediation.model.reasons import Reason, Why
from remediation.model.snapshots import Items
from remediation.model.write_event import TRAIL, Verb, WriteEvent, Writer
from remediation.planning.attribution import attribute, differing, time_of, unfinished
from remediation.planning.buried import doubt_about, is_harmless
from remediation.planning.closures import close, follow_closure
from remediation.planning.context import Context
from remediation.planning.edits import Edit, authorship, carrier, others_edits, own_edit
from remediation.planning.renaming import by_meaning, by_the_keys_of, renamed
from remediation.planning.table import Removal

# Terraform replaces a rule by deleting it and then creating it.
REPLACEMENT_TIME = timedelta(minutes=2)


def follow(
    context: Context, history: History, writes: Sequence[WriteEvent], windows: int | None = None
) -> Ledger:
    """The ledger after so many of the history's windows, or after all."""
    follower = _Follower(context, history.ledger, writes)
    attributed = zip(history.windows, attribute(context, history, writes), strict=True)
    for window, its_writes in list(attributed)[:windows]:
        follower.take_window(window, its_writes)
    follower.enter(context_after(context, history, windows))
    return follower.ledger


def context_after(today: Context, history: History, windows: int | None) -> Context:
    """That of the next window, if there is one."""
    rest = () if windows is None else history.windows[windows:]
    return today.during(rest[0]) if rest else today


def without(ledger: Ledger, answered: Iterable[str]) -> Ledger:
    """A person's answer ends all that was open about an item."""
    keys = set(answered)
    return replace(
        ledger,
        losses={key: each for key, each in ledger.losses.items() if key not in keys},
        closures={key: each for key, each in ledger.closures.items() if key not in keys},
        unseen={key: each for key, each in ledger.unseen.items() if key.lower() not in keys},
    )


class _Follower:
    def __init__(self, context: Context, ledger: Ledger, writes: Sequence[WriteEvent]) -> None:
        self.context = context
        # The maps are this follower's own, and change in place.
        self.ledger = replace(
            without(ledger, ()), origins=dict(ledger.origins), carried=dict(ledger.carried)
        )
        self._answered: frozenset[str] = frozenset()
        self._undone: dict[str, Loss] = {}
        """Losses that were rightly restored. One that was taken back on a doubt is lost again."""
        self._rewrites = {write.correlation for write in writes if write.child is None} - {""}
        self._unfinished = unfinished(writes)
        self._deployments: dict[str, list[WriteEvent]] = {}
        for write in writes:
            if write.child and write.verb is Verb.WRITE and write.correlation:
                self._deployments.setdefault(write.correlation, []).append(write)

    def enter(self, context: Context) -> None:
        """An answer may have been given by the keys of either baseline."""
        self.context, self.ledger = context, by_the_keys_of(context, self.ledger)
        if self._answered:
            self.ledger = without(self.ledger, self._answered)

    def take_window(self, window: ChangeWindow, writes: list[WriteEvent]) -> None:
        self.enter(self.context.during(window))
        if window.own:
            self._take_own(window.own, own_edit(self.ledger.items, window, writes), window)
        for edit in others_edits(self.context.kind, self.ledger.items, window, writes):
            self._take_edit(edit, window)
        self.ledger = replace(self.ledger, items=window.items)
        self._answered = window.answered
        if window.answered:
            self.ledger = without(self.ledger, window.answered)

    # Other writers

    def _take_edit(self, edit: Edit, window: ChangeWindow) -> None:
        context, write = self.context, edit.write
        by = authorship(write, window)
        if by.correlation in self._unfinished:
            by = replace(by, unfinished=True)
        before, after = context.keyed(self.ledger.items), context.keyed(edit.after)
        changed = differing(before, after)
        arrived = {key: after[key] for key in changed if key in after}
        new = {item.fingerprint: key for key, item in arrived.items() if key not in before}
        gone = {key: before[key] for key in changed if key not in after}
        lost = {key: item for key, item in gone.items() if item.fingerprint not in new}
        moved = gone.keys() - lost.keys() - context.desired.keys()
        if new_keys := {key: new[gone[key].fingerprint] for key in moved}:
            self.ledger = renamed(self.ledger, new_keys)
            before = {new_keys.get(key, key): item for key, item in before.items()}
        if new:
            known = context.desired | before | after
            self.ledger = replace(self.ledger, closures=by_meaning(self.ledger.closures, known))
        if write and write.child:
            self._take_no_change(write, by, changed, lost, arrived, after)
        for each in edit.buried:  # a child's event can be dated before its deployment's first
            if write and each.child in after and each.shares_a_deployment_with(write):
                self._take_no_change(each, by, changed, lost, arrived, after)

        added_later = self._added_later(write) if edit.contained is not None else frozenset()
        buried = [
            each
            for each in edit.buried
            if not is_harmless(self.context, self.ledger, each, edit, by)
        ]
        if context.is_trusted(by.writer):
            others = (each.writer for each in (*buried, *edit.rewritten_by))
            by = replace(by, doubted=by.doubted or not all(map(context.is_trusted, others)))
        if edit.contained is not None and by.writer and not context.is_a_persons(by):
            self._learn_of_code(by.writer, before, arrived, added_later)
        if lost:
            self._take_losses(edit, window, by, lost, added_later, buried)
        self._reconsider_wiped(edit, window, by, arrived, added_later)
        for key, item in arrived.items():
            self._take_arrival(key, item, before.get(key), by)
        for key in before.keys() & after.keys() - changed if context.roles.trusted else ():
            if before[key].key != after[key].key:
                self.ledger.origins[key] = by
        for each in buried:
            if (its := authorship(each, window)).writer_id != by.writer_id:
                name = each.child or f"write at {each.at:%Y-%m-%dT%H:%M:%S}"
                self.ledger.unseen[name] = UnseenWrite(its, by, window.seen)
        if write and edit.contained is not None and by.writer and not context.is_a_persons(by):
            self._learn_carried(carrier(write), context.keyed(edit.contained), added_later)
        self.ledger = replace(self.ledger, items=edit.after)

    def _take_no_change(
        self,
        write: WriteEvent,
        by: Authorship,
        changed: set[str],
        lost: Items,
        arrived: Items,
        after: Items,
    ) -> None:
        """A write by name says what its writer wants, even where that is so already."""
        key = write.child or ""
        if self.context.is_a_persons(by):
            self.ledger.unseen.pop(key, None)
        if key in changed or (loss := self.ledger.losses.get(key)) is None:
            return
        if key in after:
            arrived[key] = after[key]
        elif write.verb is Verb.DELETE and loss.item and loss.verdict is not Verdict.DECISION:
            lost[key] = loss.item

    def _take_losses(
        self,
        edit: Edit,
        window: ChangeWindow,
        by: Authorship,
        lost: Items,
        added_later: frozenset[str],
        buried: list[WriteEvent],
    ) -> None:
        context, ledger = self.context, self.ledger
        removal = self._removal(edit, by, lost, added_later)
        tell_at = window.seen + REPLACEMENT_TIME * by.by_name
        # How a trusted writer deploys is not known until it has been seen to.
        is_new = context.is_trusted(by.writer) and carrier(edit.write) not in ledger.carried
        is_a_template = by.writer_id in ledger.templates or (is_new and removal.left_nothing)
        halfway = not by.by_name and is_a_template
        reasons: dict[Why, Reason] = {}
        for key, item in lost.items():
            if context.is_a_services(item) and not context.is_protective(item):
                continue
            if item.key in added_later or (
                item.key in window.taken_for_wiped and not (by.by_name or context.is_a_persons(by))
            ):
                verdict, why = Verdict.WIPE, Why.DROPPED_BY_DEPLOYMENT
            else:
                verdict, why = removal.judge(key, item)
            reason = (
                reasons[why] if why in reasons else reasons.setdefault(why, removal.reason(why))
            )
            doubt = doubt_about(self.context, self.ledger, item, buried, window)
            loss = Loss(
                item, verdict, reason, by, window.start, tell_at, ledger.items, doubt, halfway
            )
            # Code that never had an item closes nothing by leaving it out.
            is_not_in_code = verdict is Verdict.UNKNOWN and by.writer_id in ledger.deployers
            self._take_loss(
                key, loss, item, may_close=not (edit.deletes_resource or is_not_in_code)
            )

        if Why.LEFT_NOTHING in reasons and by.writer_id and not buried:
            self.ledger = replace(self.ledger, wipers=ledger.wipers | {by.writer_id})
        if Why.BLANKET_LOSS in reasons:
            self.ledger = replace(self.ledger, blanket_at=by.at)

    def _reconsider_wiped(
        self,
        edit: Edit,
        window: ChangeWindow,
        by: Authorship,
        arrived: Items,
        added_later: frozenset[str],
    ) -> None:
        """Code can drop an item while a wipe has it out, and then there is no loss to see."""
        context, ledger, write = self.context, self.ledger, edit.write
        brings_back = any(key in ledger.losses for key in (*arrived, *added_later))
        wiped = {
            key: loss.item
            for key, loss in ledger.losses.items()
            if loss.verdict is Verdict.WIPE and loss.item and not loss.revived
            if key not in arrived and key not in added_later and loss.by is not by
        }
        if write is None or (write.child and self._may_follow_an_unheard_write(write)):
            for key, item in wiped.items() if brings_back else ():
                if not context.is_protective(item):
                    reason = Reason(Why.UNEXPLAINED)
                    unexplained = Authorship(None, window.seen)
                    ledger.losses[key] = replace(
                        ledger.losses[key],
                        verdict=Verdict.UNEXPLAINED,
                        reason=reason,
                        by=unexplained,
                    )
        elif wiped and edit.contained is not None and by.writer_id in ledger.deployers:
            removal = self._removal(edit, by, wiped, added_later)
            for key, item in wiped.items():
                verdict, why = removal.judge(key, item)
                may_be_its_own = brings_back and not removal.carried
                if why is Why.DROPPED_OWN or (verdict is Verdict.UNKNOWN and may_be_its_own):
                    loss = replace(
                        ledger.losses[key],
                        verdict=verdict,
                        reason=removal.reason(why),
                        by=by,
                        mid_deployment=by.writer_id in ledger.templates,
                    )
                    self._take_loss(key, loss, item, may_close=verdict is Verdict.DECISION)

    def _learn_of_code(
        self, by: Writer, before: Items, arrived: Items, added_later: frozenset[str]
    ) -> None:
        """One that reads before it writes brings nothing back, and a playbook opens nothing."""
        ledger, writer = self.ledger, by.id
        is_from_code = (
            added_later
            or by.is_among(self.context.roles.from_code)
            or any(
                key in ledger.losses or not self.context.honours(item, before.get(key))
                for key, item in arrived.items()
            )
        )
        if is_from_code and writer not in ledger.deployers:
            self.ledger = replace(self.ledger, deployers=ledger.deployers | {writer})
        if added_later and writer not in ledger.templates:
            self.ledger = replace(self.ledger, templates=ledger.templates | {writer})

    def _may_follow_an_unheard_write(self, write: WriteEvent) -> bool:
        """A template writes the whole and then its children, whose events can come first."""
        is_a_persons = write.by_person(self.context.roles.deliberate)
        return not (is_a_persons or write.started or write.correlation in self._rewrites)

    def _removal(
        self, edit: Edit, by: Authorship, lost: Items, added_later: frozenset[str]
    ) -> Removal:
        context, ledger = self.context, self.ledger
        return Removal(
            context,
            ledger,
            by,
            carried=ledger.carried.get(carrier(edit.write), frozenset()),
            before=context.keyed(ledger.items),
            lost=lost,
            kept=context.keyed(
                edit.contained if edit.write and edit.contained is not None else edit.after
            ),
            adds_more=bool(added_later),
            deletes_resource=edit.deletes_resource,
        )

    def _take_loss(self, key: str, loss: Loss, item: Item, *, may_close: bool) -> None:
        losses, is_wipe = self.ledger.losses, loss.verdict is Verdict.WIPE
        if (earlier := losses.get(key)) and earlier.revived and not loss.by.by_name:
            # It was there only by Rulekeeper's mistake, so what was known of it still holds.
            if earlier.verdict is not Verdict.WIPE:
                losses[key] = replace(earlier, revived=False)
                return
            loss = replace(loss, item=earlier.item, buried=loss.buried or earlier.buried)
        losses[key] = loss
        if self.context.is_protective(item):
            follow_closure(self.context, self.ledger, key, None, loss.by, on_purpose=not is_wipe)
        elif may_close and loss.verdict in (Verdict.DECISION, Verdict.UNKNOWN):
            if loss.buried and key in self.ledger.closures:
                return  # who took it is in doubt, and the closure that is known is not
            close(
                self.context,
                self.ledger,
                key,
                Closure(None, loss.by, loss.reason, removed=item.fingerprint),
            )

    def _take_arrival(self, key: str, item: Item, old: Item | None, by: Authorship) -> None:
        context, ledger = self.context, self.ledger
        loss = ledger.losses.pop(key, None)
        last = loss.item if loss else old
        follow_closure(self.context, self.ledger, key, item, by, on_purpose=True)
        if last and last.fingerprint == item.fingerprint and key in ledger.origins:
            # It has only come back. A trusted writer answers for what it sends anew, though.
            is_anew = key not in context.desired or item.key != last.key
            if is_anew and context.is_trusted(by.writer):
                ledger.origins[key] = by
            return

        ledger.origins[key] = by if last is None else replace(by, by_name=self._made_it(key, by))
        if context.is_a_services(item) and by.writer_id and not context.is_a_persons(by):
            self.ledger = replace(ledger, services=ledger.services | {by.writer_id})
        if context.is_protective(item):
            closes = last is None or last.fingerprint != item.fingerprint
        else:
            closes = (
                last is not None
                and last.effect is Effect.ALLOW
                and not context.is_within(last, item)
            )
        closure = ledger.closures.get(key)
        if closes and (context.is_a_persons(by) or not (closure and closure.undone_by)):
            close(
                self.context,
                self.ledger,
                key,
                Closure(item, by, Reason(Why.CLOSED_BY, by.who, by.at)),
            )

    def _made_it(self, key: str, by: Authorship) -> bool:
        origin = self.ledger.origins.get(key)
        return by.by_name and (origin is None or origin.writer_id == by.writer_id)

    def _learn_carried(self, writer: str, items: Items, added_later: frozenset[str]) -> None:
        known = {*items, *added_later, *(item.fingerprint for item in items.values())}
        self.ledger.carried[writer] = self.ledger.carried.get(writer, frozenset()) | known

    def _added_later(self, write: WriteEvent | None) -> frozenset[str]:
        """Writes that share a correlation id are one deployment, judged by its net result."""
        if write is None:
            return frozenset()
        rest = self._deployments.get(write.correlation, ())
        since = write.started or write.at - TRAIL  # an event can be dated after the next write's
        return frozenset(each.child or "" for each in rest if time_of(each) >= since)

    # Rulekeeper

    def _take_own(self, own: OwnWrite, items: Items, window: ChangeWindow) -> None:
        context, ledger = self.context, self.ledger
        before, after = context.keyed(ledger.items), context.keyed(items)
        for key in differing(before, after):
            item, loss, closure = after.get(key), ledger.losses.get(key), ledger.closures.get(key)
            is_ordered = (item or before[key]).key in own.ordered
            if closure and context.honours(item, closure.item):
                ledger.closures[key] = replace(closure, undone_by=None)
            elif closure and is_ordered:
                del ledger.closures[key]
                closure = None

            if item is None and (loss := loss or (None if is_ordered else self._undone.get(key))):
                ledger.losses[key] = replace(loss, revived=False)
            elif item is None and closure:
                start, seen, old = window.start, window.seen, ledger.items
                ledger.losses[key] = Loss(
                    before[key], Verdict.DECISION, closure.reason, closure.by, start, seen, old
                )
            elif item and loss and not is_ordered and self._was_a_mistake(key, item, loss):
                ledger.losses[key] = replace(loss, revived=True)
            elif loss:
                self._undone[key] = ledger.losses.pop(key)
        self.ledger = replace(ledger, items=items)

    def _was_a_mistake(self, key: str, item: Item, loss: Loss) -> bool:
        """To take out what is protective opens access, so that takes a decision that is certain."""
        context, closure = self.context, self.ledger.closures.get(key)
        if loss.verdict is Verdict.UNEXPLAINED:  # a person's replay asked for it
            return False
        if loss.item and not context.is_within(item, loss.item):
            return True
        if context.is_protective(item):
            if loss.verdict is Verdict.WIPE:  # it was to return as it was last seen
                return loss.item is not None and loss.item.fingerprint != item.fingerprint
            return loss.verdict is Verdict.DECISION and (loss.by.by_name or not loss.buried)
        is_closed = closure is not None and not context.honours(item, closure.item)
        return loss.verdict is not Verdict.WIPE or loss.buried is not None or is_closed
