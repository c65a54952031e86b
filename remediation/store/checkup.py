"""What only `doctor` asks of storage: whether it works, and a record of each drill under way."""

from dataclasses import dataclass
from datetime import datetime

from remediation.errors import DamagedError
from remediation.model.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Account
from remediation.store.incidents import Incidents
from remediation.store.index import Index
from remediation.store.messages import OUTBOX_QUEUE, SWEEP_QUEUE, WORK_QUEUE
from remediation.store.rows import Row

SCRATCH_PREFIX = "rulekeeper-drill-"
_POISON = tuple(f"{name}-poison" for name in (WORK_QUEUE, SWEEP_QUEUE, OUTBOX_QUEUE))


@dataclass(frozen=True)
class Drill:
    """Stored before its NSG is made and removed after it is gone, so that none is lost."""

    resource: ResourceId
    mark: str
    """The value of the tag that proves the NSG to be this drill's."""
    by: str
    alive_at: datetime


class Checkup:
    def __init__(self, account: Account) -> None:
        self.account_name = account.name
        self._account = account
        self._control = account.container("rulekeeper-control")

    def has_settings(self) -> bool:
        return self._control.metadata("settings.json") is not None

    def try_writing(self) -> None:
        self._control.write("doctor.txt", b"")
        self._control.delete("doctor.txt")

    def try_the_index(self) -> None:
        table, key = self._account.table("rulekeepertotals"), ("doctor", "doctor")
        table.write(key, {})
        table.delete(key)

    def poison(self) -> dict[str, int]:
        """The queues that hold any, and how many."""
        return {name: number for name in _POISON if (number := self._account.queue(name).count())}

    def note(self, drill: Drill) -> None:
        self._control.write(_name(drill), codec.encode(drill))

    def drills(self) -> list[Drill]:
        found = []
        for blob in self._control.list("drills/"):
            if (data := self._control.read(blob.name)) is not None:
                drill = codec.decode(Drill, data, blob.name)
                # What a record names is erased, so it must never name a real resource.
                if _name(drill) != blob.name or not drill.resource.name.startswith(SCRATCH_PREFIX):
                    raise DamagedError(f"{blob.name} is damaged")
                found.append(drill)
        return found

    def erase_resource(self, drill: Drill) -> None:
        """The state comes after the baselines: a baseline with no state counts as damage."""
        key = drill.resource.key[1:]
        places = [(name, "") for name in ("baselines", "writes", "journal", "wipes")]
        for name, folder in (*places, ("observations", "changes/"), ("observations", "items/")):
            container = self._account.container(f"rulekeeper-{name}")
            for blob in list(container.list(f"{folder}{key}/")):
                container.delete(blob.name)
        Incidents(self._account.container("rulekeeper-incidents")).erase(drill.resource)
        self._account.container("rulekeeper-state").delete(f"{key}.json")
        Index(self._account).put(Row(drill.resource))

    def forget(self, drill: Drill) -> None:
        self._control.delete(_name(drill))


def _name(drill: Drill) -> str:
    return f"drills/{drill.resource.name}.json"
