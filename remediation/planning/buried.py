"""What a write that was overwritten before any observation puts in doubt."""

from remediation.kinds.kind import Item
from remediation.model.history import Authorship, ChangeWindow, Ledger
from remediation.model.reasons import Reason, Why
from remediation.model.write_event import WriteEvent
from remediation.planning.context import Context
from remediation.planning.edits import Edit, authorship, carrier


def is_harmless(
    context: Context, ledger: Ledger, buried: WriteEvent, edit: Edit, by: Authorship
) -> bool:
    """Whether it is sure enough that an unread write closed nothing that the next one undid."""
    if buried.writer is None:
        return False
    if buried.failed and context.is_trusted(buried.writer):
        return True
    is_same = buried.writer.id == by.writer_id
    if buried.child:
        return is_same and not (buried.child in ledger.items and ledger.items[buried.child].moves)
    if is_same and edit.write and buried.shares_a_deployment_with(edit.write):
        return True
    if buried.by_person(context.roles.deliberate) or ledger.carried.get(carrier(buried)):
        return False
    # It has never been seen to send an item, and has been seen to send none.
    return buried.writer.id in ledger.wipers or (is_same and not edit.after)


def doubt_about(
    context: Context, ledger: Ledger, item: Item, buried: list[WriteEvent], window: ChangeWindow
) -> Reason | None:
    """A write of one Allow puts only that in doubt. Any other may have made a new Deny."""
    for write in buried:
        named = ledger.items.get(write.child or "")
        if named is None or named is item or context.is_protective(named):
            return Reason(Why.AWAITS_BODY, write.who, authorship(write, window).at)
    return _overwritten(ledger, item)


def _overwritten(ledger: Ledger, item: Item) -> Reason | None:
    """An item that an unseen write may have closed stays in doubt until it is answered."""
    unseen = ledger.unseen.get(item.key)
    return Reason(Why.AWAITS_BODY, unseen.by.who, unseen.by.at) if unseen else None
