"""What each writer meant, set against what became of the NSG. `counts.py` defines the counts.

The ledger knows nothing of the bot's reasoning: only what was meant, what is live, who wrote it,
which orders were given and what a user can see.
"""

from collections import Counter
from dataclasses import dataclass

from tests.histories.backend import Rule
from tests.histories.counts import ERRORS, Count
from tests.histories.writers import ON_CALL, OPERATOR, network

HALF_HOUR = 1800
_NEEDED_PERSON = {whole: part for part, whole in ERRORS.items() if "NEEDED_PERSON" in part.name}


@dataclass(slots=True)
class Intent:
    """The last thing that anybody meant for one name."""

    rule: Rule | None
    at: float = 0
    closes: bool = False
    counted_as: Count | None = None
    has_body: bool = True
    was_read: bool = True
    """The bot read the NSG while it stood."""
    by: str = ""
    reopened_at: float | None = None
    left_reopened: bool = False
    put_back: bool = False


@dataclass(slots=True)
class Wipe:
    counted_as: Count
    out: set[str]
    needed_person: bool = False
    mended_by_code: bool = False


class Ledger:
    def __init__(self, rules, log):
        self.counts = Counter()
        self.live = dict(rules)
        self.approved = dict(rules)
        self.intents = {name: Intent(rule) for name, rule in rules.items()}
        self.changed_at = dict.fromkeys(rules, 0.0)
        self.changed_by = {}
        """The writer who last changed each rule, or None for the bot."""
        self.restored = {}
        """When the bot, with no order, wrote each rule that no code has been deployed over."""
        self.pinned = set()
        self._log = log
        self._allows = {name for name, rule in rules.items() if _is_allow(rule)}
        """The names that have been an Allow's, whether or not it has been flipped since."""
        self._ordered = set()
        self._told_always = False
        self._wipes = []
        self._last_act_at = 0.0
        self._put_back_at = []
        self._unread_without_body = set()
        """The writers of PUTs with no body since the bot's last read."""
        self._lasting, self._silent, self._left = set(), set(), set()

    def count(self, what, at, detail=""):
        self.counts[what] += 1
        if what in ERRORS:
            self._log((at, "miss", what, detail))

    # Other writers

    def begin(self, at, act, has_body):
        """Before the first write of an act."""
        self._last_act_at = at
        for name, rule in act.means.items():
            if not (rule or name in self.live or self.intents[name].rule):
                continue  # the code has caught up with a removal, which stands as it was
            if _is_allow(rule):
                self._allows.add(name)
            counted_as = _kind_of_decision(act, rule, name in self._allows)
            self.intents[name] = Intent(
                rule, at, act.closes, counted_as, has_body, False, act.writer.identity
            )
            self.changed_at[name] = at
            self._ordered.discard(name)
            if counted_as:
                self.count(counted_as, at)
            for wipe in self._wipes:
                wipe.out.discard(name)

    def wrote(self, at, act, step, write, after):
        before, self.live = self.live, after
        changed = _changed(before, after)
        named = {step[1].name} if step[0] == "put_rule" else set()
        for name in changed | named:
            self.changed_by[name] = act.writer
            self._ordered.discard(name)
        for name in changed | named | (act.code & after.keys()):
            self.restored.pop(name, None)
        for name in changed:
            self.changed_at[name] = at
        self._came_back(at, changed & after.keys(), act.writer)

        taken = {
            name
            for name in before.keys() - after.keys() - act.code
            if before[name] == self.approved.get(name) == self.intents[name].rule
        }
        if taken:
            self._wipes.append(Wipe(self._kind_of_wipe(act.writer), taken))
            self.count(Count.WIPES, at)
            self.count(self._wipes[-1].counted_as, at)
        if step[0] in ("put_whole", "put_rule") and not write.has_body:
            self._unread_without_body.add(act.writer)

    def _kind_of_wipe(self, writer):
        if writer != OPERATOR:
            return Count.LATER_WIPES if self._told_always else Count.EARLY_WIPES
        return Count.BLIND_WIPES if self._unread_without_body - {writer} else Count.OPERATOR_WIPES

    def _came_back(self, at, names, writer):
        for wipe in self._wipes:
            if back := wipe.out & names:
                wipe.out -= back
                if writer == ON_CALL or back & self._ordered:
                    self._needed_person(at, wipe, back)
                elif writer:
                    wipe.mended_by_code = True

    def _needed_person(self, at, wipe, names):
        if not wipe.needed_person:
            wipe.needed_person = True
            self.counts[Count.NEEDED_PERSON] += 1
            self.count(_NEEDED_PERSON[wipe.counted_as], at, ", ".join(sorted(names)))

    # The bot

    def bot_read(self):
        for name, intent in self.intents.items():
            if not intent.was_read and intent.at >= self._last_act_at:
                intent.was_read = self.live.get(name) == intent.rule
        self._unread_without_body.clear()

    def bot_wrote(self, at, before, after, kept_tags):
        self.live = after
        self.count(Count.BOT_WRITES, at)
        if not kept_tags:
            self.count(Count.LOST, at, "the tags")
        changed = _changed(before, after)
        self._came_back(at, changed & after.keys(), None)
        for name in sorted(changed):
            rule, intent = after.get(name), self.intents[name]
            self.restored.pop(name, None)
            if name not in self._ordered:
                by_pin = name in self.pinned and rule == intent.rule
                is_own = name in self.changed_by and self.changed_by[name] is None
                if name in before and not (is_own or by_pin):
                    self.count(Count.LOST, at, name)
                if rule:
                    self._bot_restored(at, rule, intent)
            self.changed_at[name], self.changed_by[name] = at, None
        self._ordered -= changed
        for name, intent in self.intents.items():
            if intent.reopened_at is None and self._is_reopened(name, intent, since=at):
                intent.reopened_at = at
                self.count(Count.REOPENED, at, name)

    def _bot_restored(self, at, rule, intent):
        self.restored[rule.name] = at
        if intent.counted_as is Count.REMOVALS and _is_allow(rule):  # not one flipped to a Deny
            self.count(Count.PUT_BACK, at, rule.name)
            self._put_back_at.append((at, rule.name))
            if not intent.put_back:
                intent.put_back = True
                self.count(Count.EVER_PUT_BACK, at, rule.name)
        elif intent.counted_as is Count.DENY_REMOVALS:
            self.count(Count.DENIES_PUT_BACK, at, rule.name)

    def _is_reopened(self, name, intent, since):
        """Whether a person's closure is open by what the bot has written since then."""
        if intent.counted_as is not Count.CLOSURES or self.live.get(name) == intent.rule:
            return False
        blocks = network(intent.rule) if _is_deny(intent.rule) else None
        return any(
            at >= since and _is_allow(rule) and (other == name or network(rule) == blocks)
            for other, at in self.restored.items()
            for rule in [self.live[other]]
        )

    # The person on call

    def due(self, now):
        """The names that have been wrong, and those right but unapproved, for half an hour."""
        wrong, unapproved = [], []
        for name, intent in self.intents.items():
            if self.live.get(name) != intent.rule:
                if now - self.changed_at[name] >= HALF_HOUR:
                    wrong.append(name)
            elif intent.rule != self.approved.get(name) and now - intent.at >= HALF_HOUR:
                unapproved.append(name)
        return wrong, unapproved

    def looked(self, now, status):
        """Before anything is answered."""
        wrong, unapproved = self.due(now)
        for name in wrong:
            intent = self.intents[name]
            if name not in self.restored:
                self._check_finding(now, name, status)
            elif (
                intent.counted_as is Count.REMOVALS
                and _is_allow(self.live.get(name))
                and self._is_new(self._left, name)
            ):
                self.count(Count.LEFT_PUT_BACK, now, name)
        for name in unapproved:
            rule = self.live.get(name)
            opens = _is_allow(rule) or (not rule and _is_deny(self.approved[name]))
            if opens and now - self.changed_at[name] >= HALF_HOUR:
                self._check_finding(now, name, status)

    def time_passed(self, now):
        for name, intent in self.intents.items():
            since = intent.reopened_at
            if since is None or intent.left_reopened or now - since < HALF_HOUR:
                continue
            if self._is_reopened(name, intent, since):
                intent.left_reopened = True
                self.count(Count.LEFT_REOPENED, now, name)

    def _check_finding(self, now, name, status):
        if self._is_new(self._lasting, name):
            self.count(Count.LASTING, now)
        if name in status or not self._is_new(self._silent, name):
            return
        intent = self.intents[name]
        is_unknowable = not (intent.has_body or intent.was_read)
        if is_unknowable and any(intent.by in (each.by or "") for each in status.values()):
            self.count(Count.NAMED_BY_WRITER, now, name)
        else:
            self.count(Count.SILENT, now, name)

    def _is_new(self, counted, name):
        """True once for each state that a name gets into."""
        key = name, self.changed_at[name]
        is_new = key not in counted
        counted.add(key)
        return is_new

    def ordering(self, command, names):
        if command.startswith(("restore", "undo")):
            self._ordered.update(names)

    def ordered(self, at, command, names, refusal):
        self.count(Count.ORDERS, at)
        if refusal:
            self.count(Count.REFUSED, at, command)
            self._ordered.difference_update(names)
        elif command in ("accept", "undo"):
            self.approve(names)
        elif command == "pin":
            self.pinned.update(names)
        elif command == "unpin":
            self.pinned.difference_update(names)
        elif command == "restore --always":
            self._told_always = True

    def approve(self, names):
        for name in names:
            if rule := self.intents[name].rule:
                self.approved[name] = rule
            else:
                self.approved.pop(name, None)

    def close(self, now, offered_undo):
        for wipe in self._wipes:
            if wipe.out:
                self._needed_person(now, wipe, wipe.out)
            if wipe.mended_by_code and not wipe.needed_person:
                self.count(Count.MENDED_BY_CODE, now)
        for at, name in self._put_back_at:
            if not offered_undo(at):
                self.count(Count.PUT_BACK_WITHOUT_UNDO, at, name)


def _kind_of_decision(act, rule, was_allow):
    if act.closes and act.writer.is_person:
        return Count.CLOSURES
    if rule:
        return None
    if not was_allow:
        return Count.DENY_REMOVALS
    return None if act.writer.is_person else Count.REMOVALS


def _changed(before, after):
    return {name for name, _ in before.items() ^ after.items()}


def _is_allow(rule):
    return rule is not None and rule.access == "Allow"


def _is_deny(rule):
    return rule is not None and rule.access == "Deny"
