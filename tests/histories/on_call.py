"""Someone who answers what is half an hour old, as its writer meant it.

They answer only what `status` lists, and Rulekeeper's own mistaken restores, which it can't list.
What an order refuses they do by hand, and the refusal is counted.
"""

from tests.histories.ledger import HALF_HOUR
from tests.histories.writers import ON_CALL, PIPELINE, Act, by_name

_STILL_AT_WORK = ("wait", "restore", "remove")


class OnCall:
    def __init__(self, history, dice):
        self._history, self._ledger, self._dice = history, history.ledger, dice

    def answer(self, now, wrong, unapproved, status):
        ledger = self._ledger
        self._dismiss(now, status)
        listed = {name for name, each in status.items() if each.action not in _STILL_AT_WORK}
        # A finding that names a person's write but no rule is followed up with that person.
        asked = {status[name].by for name in listed if name not in ledger.intents}
        listed |= {name for name in wrong if ledger.intents[name].by in asked}
        wrong = [name for name in wrong if name in listed or name in ledger.restored]
        lost = [name for name in wrong if name not in ledger.live]
        for name in wrong:
            if name not in lost:
                self._close_again(name)
        self._bring_back(lost)
        self._accept(
            [
                name
                for name in wrong + [name for name in unapproved if name in listed]
                if ledger.live.get(name) == ledger.intents[name].rule != ledger.approved.get(name)
            ]
        )

    def _dismiss(self, now, status):
        """Findings about a rule that is, and has long been, just as it was meant and approved."""
        ledger = self._ledger
        self._accept(
            [
                name
                for name, finding in status.items()
                if finding.action not in _STILL_AT_WORK and name in ledger.live
                if ledger.live[name] == ledger.intents[name].rule == ledger.approved.get(name)
                if now - ledger.changed_at[name] >= HALF_HOUR
            ]
        )

    def _close_again(self, name):
        ledger, intent = self._ledger, self._ledger.intents[name]
        command = None
        if name in ledger.restored:
            command = None if intent.rule else "undo"
        elif intent.closes and name not in ledger.pinned and self._dice.random() < 0.5:
            command = "pin"
        if not (command and self._history.order(command, [name])):
            self._by_hand(name)

    def _bring_back(self, names):
        ledger, order = self._ledger, self._history.order
        approved = [n for n in names if ledger.approved.get(n) == ledger.intents[n].rule]
        teams = [n for n in approved if self._is_another_teams(n)]
        if teams and order("restore --always", teams):
            approved = [name for name in approved if name not in teams]
        if approved and not order("restore", approved):
            for name in approved:
                self._by_hand(name)
        for name in names:
            if name not in ledger.approved:
                command = "restore --always" if self._is_another_teams(name) else "restore"
                if not order(command, [name]):
                    self._by_hand(name)
            elif ledger.approved[name] != ledger.intents[name].rule:
                self._by_hand(name)  # the baseline has it as it was before

    def _is_another_teams(self, name):
        dropped_by = self._ledger.changed_by.get(name)
        return dropped_by == PIPELINE and name in self._history.writers.team_code

    def _accept(self, names):
        if names and not self._history.order("accept", names):
            status = self._history.backend.status()
            self._ledger.approve(name for name in names if name not in status)

    def _by_hand(self, name):
        rule = self._ledger.intents[name].rule
        if self._ledger.live.get(name) != rule:
            self._history.perform(Act(ON_CALL, "mends it by hand", by_name(name, rule), {}))
