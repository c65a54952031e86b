"""Each sort of blob that is stored: where it is, and the type that the product reads it as."""

import re

from remediation.model.episode import CountedWipe
from remediation.model.incident import Part
from remediation.model.journal import Entry
from remediation.model.notice import Notice
from remediation.model.observed_change import ObservedChange
from remediation.model.policy import PolicyVersion
from remediation.model.queued_orders import QueuedOrder, Report
from remediation.model.snapshots import Baseline, Observation
from remediation.model.state import State
from remediation.model.write_event import WriteEvent
from remediation.store.allows import _Allows
from remediation.store.checkup import Drill
from remediation.store.control import Heartbeat, Installation, _Pauses
from remediation.store.incidents import Cause, Told
from remediation.store.intents import IntentsRecord
from remediation.store.outbox import SenderState
from remediation.store.parent_locks import _Locks
from remediation.store.requirements import Inspection, _All
from remediation.store.sweeps import Round, SubscriptionSweep
from remediation.store.turns import _Slots

SORTS = {
    "policy": (r"control/polic(y|ies/\d+)\.json", PolicyVersion),
    "baseline": (r"baselines/.+/\d{6}\.json", Baseline),
    "state": (r"state/.+\.json", State),
    "writes": (r"writes/.+\.jsonl", WriteEvent),
    "journal": (r"journal/.+\.jsonl", Entry),
    "wipes": (r"wipes/.+\.jsonl", CountedWipe),
    "part": (r"incidents/[\w-]+/parts/\w+\.json", Part),
    "heard": (r"incidents/[\w-]+/told/[\w-]+\.json", Told),
    "cause": (r"incidents/writers/\w+\.json", Cause),
    "observed-changes": (r"observations/changes/.+\.jsonl", ObservedChange),
    "observation": (r"observations/items/.+\.json", Observation),
    "card": (r"outbox/waiting(-for/[\w-]+)?/\w+\.json", Notice),
    "sending": (r"outbox/sending(/[\w-]+)?\.json", SenderState),
    "settings": (r"control/settings\.json", Installation),
    "pauses": (r"control/pauses\.json", _Pauses),
    "turns": (r"control/turns(/[\w-]+/\d+)?\.json", _Slots),
    "lanes": (r"control/lanes(/.+)?\.json", _Locks),
    "allows": (r"control/allows\.json", _Allows),
    "requirements": (r"control/requirements\.json", _All),
    "inspected": (r"control/inspected/.+\.json", Inspection),
    "intents": (r"control/intents/.+\.json", IntentsRecord),
    "drill": (r"control/drills/.+\.json", Drill),
    "last-event": (r"control/last-event\.json", Heartbeat),
    "last-sweep": (r"control/last-sweep\.json", Round),
    "sweep": (r"control/sweeps/.+\.json", SubscriptionSweep),
    "last-retention": (r"control/last-retention\.json", Heartbeat),
    "replay": (r"replays/\w+\.json", QueuedOrder),
    "replay-result": (r"replays/\w+/\w+\.json", Report),
    # These have no format number.
    "console-key": (r"control/console\.key", None),
    "told": (r"outbox/told/[\d-]+/\w+", None),
    "unreadable-card": (r"outbox/unreadable/.+", None),
    "dead-letter": (r"dead-letters/.+", None),
}
# What an earlier release left, and nothing reads.
UNUSED = {"last-retention"}


def sort_of(path):
    found = [sort for sort, (name, _) in SORTS.items() if re.fullmatch(f"rulekeeper-{name}", path)]
    assert len(found) == 1, f"{path} is of no known sort; add it to sorts.py and to the story"
    return found[0]
