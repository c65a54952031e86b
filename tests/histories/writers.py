"""Who writes to the NSG, what each of them sends, and what each means by it.

A writer looks only at its own code and, if it reads before it writes, at the live rules.
"""

from typing import NamedTuple

from tests.histories.backend import Rule, Writer

PIPELINE = Writer("pipeline", "b1b1b1b1-0000-4000-8000-000000000001")
TEAM = Writer("second team", "c2c2c2c2-0000-4000-8000-000000000002")
PLAYBOOK = Writer("playbook", "d3d3d3d3-0000-4000-8000-000000000003")
OPERATOR = Writer("operator", "e4e4e4e4-0000-4000-8000-000000000004")
TAGGER = Writer("tagger", "f5f5f5f5-0000-4000-8000-000000000005")
RESPONDERS = (Writer("responder", "ana@example.com"), Writer("responder", "ben@example.com"))
ON_CALL = Writer("on call", "on-call@example.com")

TEMPLATE_SHARE = 1 / 3
"""Of the histories, in which the pipeline writes the NSG empty and then its child rules."""


class Act(NamedTuple):
    """One deployment or edit."""

    writer: Writer
    what: str
    steps: tuple
    """Its writes: each the name of a backend's method, and what to send."""
    means: dict
    """The changes that its writer intends: by name, the new rule or None."""
    code: frozenset = frozenset()
    """The names that it writes from code, whatever is live."""
    closes: bool = False
    """It is containment, which the owner of the code knows nothing of."""


def by_name(name, rule):
    return (("put_rule", rule),) if rule else (("delete_rule", name),)


def by_rewrite(live, name, rule):
    rules = (each for each in (live | {name: rule}).values() if each)
    return (("put_whole", tuple(rules)),)


def network(rule):
    """Each Allow has a /24 of its own, and a Deny blocks one host in one of those."""
    return rule.source.rpartition(".")[0]


class Writers:
    def __init__(self, dice, shared=""):
        """`shared` is the role, "tagger" or "playbook", that runs as the pipeline's identity."""
        self._dice, self._serial = dice, 0
        self._tagger, self._playbook = (
            each._replace(identity=PIPELINE.identity) if each.role == shared else each
            for each in (TAGGER, PLAYBOOK)
        )
        self.uses_template = dice.random() < TEMPLATE_SHARE
        allows = [self._new_allow("app") for _ in range(4)]
        denies = [self._new_deny("app", allows[0]), Rule("deny-rest", 4000, "Deny", "*", "*")]
        self.code = {rule.name: rule for rule in allows + denies}
        self.team_code = {rule.name: rule for rule in [self._new_allow("team")]}
        self._contained = {}
        """By name: who closed it, and the rule as it was before."""
        # The weights are a guess at a busy NSG, not a sample of real ones.
        self._weights, self._choices = zip(
            (2.5, self._redeploy),
            (1.0, self._add_to_code),
            (0.7, self._change_code),
            (1.3, self._remove_from_code),
            (0.6, self._team_adds),
            (0.4, self._team_redeploys),
            (0.3, self._team_removes),
            (0.8, self._playbook_strips),
            (0.6, self._playbook_denies),
            (3.0, self._empty),
            (1.0, self._tag_by_put),
            (0.7, self._tag_by_patch),
            (0.6, self._delete),
            (0.4, self._narrow),
            (0.3, self._flip),
            (0.6, self._deny),
            (0.4, self._remove_by_rewrite),
            (0.4, self._lift),
            strict=True,
        )

    def next_act(self, live):
        while True:
            if act := self._dice.choices(self._choices, self._weights)[0](live):
                return act

    def racing_act(self, live):
        """A single write, which would be lost under a PUT made from an earlier read."""
        choose = self._dice.choice([self._tag_by_patch, self._team_adds, self._deny])
        return choose(live) or self._tag_by_patch(live)

    # The pipeline

    def _redeploy(self, live):
        return self._deploy("deploys unchanged code", {})

    def _add_to_code(self, live):
        allow = self._any_allow(self.code)
        denies = allow and self._dice.random() < 0.2
        rule = self._new_deny("app", allow) if denies else self._new_allow("app")
        return self._deploy("adds to its code", {rule.name: rule})

    def _change_code(self, live):
        rule = self._any_allow(self.code)
        if not rule or rule.name in self._contained:
            return None
        changed = rule._replace(port=str(int(rule.port) + 1))
        return self._deploy("changes its code", {rule.name: changed})

    def _remove_from_code(self, live):
        if len(self.code) <= 2:
            return None
        name = self._dice.choice([name for name in self.code if name != "deny-rest"])
        self._contained.pop(name, None)
        return self._deploy("removes from its code", {name: None})

    def _deploy(self, what, means):
        self.code = {name: rule for name, rule in (self.code | means).items() if rule}
        rules = tuple(self.code.values())
        steps = (("put_whole", rules),)
        if self.uses_template:
            steps = (("put_whole", ()), *(("put_rule", rule) for rule in rules))
        return Act(PIPELINE, what, steps, means, frozenset(self.code))

    # The second team, whose rules are resources of their own

    def _team_adds(self, live):
        rule = self._new_allow("team")
        self.team_code[rule.name] = rule
        return Act(TEAM, "adds a rule", by_name(rule.name, rule), {rule.name: rule})

    def _team_redeploys(self, live):
        steps = tuple(("put_rule", rule) for rule in self.team_code.values())
        return steps and Act(TEAM, "deploys unchanged code", steps, {}, frozenset(self.team_code))

    def _team_removes(self, live):
        rule = self._any_allow(self.team_code)
        if not rule or rule.name not in live:
            return None
        del self.team_code[rule.name]
        self._contained.pop(rule.name, None)
        return Act(TEAM, "removes a rule", by_name(rule.name, None), {rule.name: None})

    # Automation that has no code

    def _playbook_strips(self, live):
        rule = self._any_allow(live)
        return rule and self._close(self._playbook, "strips an Allow", live, rule.name, None, 1)

    def _playbook_denies(self, live):
        return self._add_deny(self._playbook, live, 0.5)

    def _empty(self, live):
        return Act(OPERATOR, "empties it", (("put_whole", ()),), {})

    def _tag_by_put(self, live):
        return Act(self._tagger, "tags it", (("put_whole", tuple(live.values())),), {})

    def _tag_by_patch(self, live):
        return Act(self._tagger, "tags it", (("patch",),), {})

    # Responders

    def _delete(self, live):
        return self._respond("deletes an Allow", live, lambda rule: None)

    def _remove_by_rewrite(self, live):
        return self._respond("removes an Allow", live, lambda rule: None, rewrites=1)

    def _narrow(self, live):
        def narrowed(rule):
            return rule._replace(source=f"{network(rule)}.0/28")

        return self._respond("narrows an Allow", live, narrowed)

    def _flip(self, live):
        return self._respond("flips an Allow", live, lambda rule: rule._replace(access="Deny"))

    def _deny(self, live):
        return self._add_deny(self._dice.choice(RESPONDERS), live, 0.25)

    def _lift(self, live):
        own = [
            (name, writer, rule)
            for name, (writer, rule) in self._contained.items()
            if writer.is_person and live.get(name) != rule
        ]
        if not own:
            return None
        name, writer, rule = self._dice.choice(own)
        del self._contained[name]
        return Act(writer, "lifts a closure", self._edit(live, name, rule, 0.25), {name: rule})

    def _respond(self, what, live, change, rewrites=0):
        rule = self._any_allow(live)
        if not rule or change(rule) == rule:
            return None
        writer = self._dice.choice(RESPONDERS)
        return self._close(writer, what, live, rule.name, change(rule), rewrites)

    # Shared by several

    def _add_deny(self, writer, live, rewrites):
        if not (allow := self._any_allow(live)):
            return None
        rule = self._new_deny(writer.role, allow)
        return self._close(writer, "adds a Deny", live, rule.name, rule, rewrites)

    def _close(self, writer, what, live, name, rule, rewrites):
        self._contained[name] = writer, self.code.get(name) or self.team_code.get(name)
        return Act(writer, what, self._edit(live, name, rule, rewrites), {name: rule}, closes=True)

    def _edit(self, live, name, rule, rewrites):
        """`rewrites` is the chance that it is done by a write of the whole."""
        if self._dice.random() < rewrites:
            return by_rewrite(live, name, rule)
        return by_name(name, rule)

    def _any_allow(self, rules):
        allows = sorted(rule for rule in rules.values() if rule.access == "Allow")
        return self._dice.choice(allows) if allows else None

    def _new_allow(self, owner):
        number = self._serial = self._serial + 1
        source = f"10.{100 + number // 250}.{number % 250}.0/24"
        return Rule(f"allow-{owner}-{number}", 2000 + number, "Allow", source, "8000")

    def _new_deny(self, owner, allow):
        number = self._serial = self._serial + 1
        source = f"{network(allow)}.{1 + number % 14}"
        return Rule(f"deny-{owner}-{number}", 100 + number, "Deny", source, "*")
