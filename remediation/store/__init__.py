"""Everything that is stored, in one storage account. docs/architecture.md has the layout."""

from remediation.clock import Clock
from remediation.model.episode import CountedWipe
from remediation.model.journal import Entry
from remediation.model.write_event import WriteEvent
from remediation.store.account import Account
from remediation.store.allows import Allows
from remediation.store.baselines import Baselines
from remediation.store.control import Control
from remediation.store.incidents import Incidents
from remediation.store.index import Index
from remediation.store.intents import StoredIntents
from remediation.store.logs import Log
from remediation.store.messages import Queues
from remediation.store.observations import Observations
from remediation.store.outbox import Outbox
from remediation.store.parent_locks import ParentLocks
from remediation.store.policies import Policies
from remediation.store.queued_orders import QueuedOrders
from remediation.store.requirements import Requirements
from remediation.store.states import States

DEAD_LETTERS = "rulekeeper-dead-letters"


class Store:
    def __init__(self, account: Account, clock: Clock) -> None:
        control = account.container("rulekeeper-control")
        self.allows = Allows(control)
        self.baselines = Baselines(account.container("rulekeeper-baselines"), self.allows)
        self.index = Index(account)
        self.states = States(account.container("rulekeeper-state"), self.index, clock)
        self.writes = Log(account.container("rulekeeper-writes"), WriteEvent)
        self.journal = Log(account.container("rulekeeper-journal"), Entry)
        self.observations = Observations(account.container("rulekeeper-observations"))
        self.outbox = Outbox(account.container("rulekeeper-outbox"))
        self.incidents = Incidents(account.container("rulekeeper-incidents"))
        self.wipes = Log(account.container("rulekeeper-wipes"), CountedWipe)
        self.control = Control(control)
        self.policies = Policies(control)
        self.intents = StoredIntents(control)
        self.parent_locks = ParentLocks(control)
        self.requirements = Requirements(control)
        self.orders = QueuedOrders(account.container("rulekeeper-replays"))
        self.dead_letters = account.container(DEAD_LETTERS)
        self.queues = Queues(account.queue, clock)
