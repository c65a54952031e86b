"""Writes that update one firewall policy must go one at a time, or end in IpGroupsUpdateFailed.

A write of an IP Group updates every policy whose rules use it, though no file says so.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice, pairwise

from remediation.iac.preflight.facts import Facts
from remediation.iac.preflight.families import entries_in, name_of_child
from remediation.iac.preflight.finding import Check, Finding, Note
from remediation.iac.readers.deployment import (
    Action,
    Declared,
    Deployment,
    Unknown,
    dig,
    leaves,
    text_of,
)
from remediation.words import some

IP_GROUP = "Microsoft.Network/ipGroups"
POLICY = "Microsoft.Network/firewallPolicies"
RULE_GROUP = f"{POLICY}/ruleCollectionGroups"
# In the order in which they are best written.
_NOUNS = {
    IP_GROUP.lower(): "IP Group",
    f"{IP_GROUP}/ipAddresses".lower(): "address",
    POLICY.lower(): "policy",
    RULE_GROUP.lower(): "rule collection group",
}
_MAX_LINES = 10


def check(deployment: Deployment, facts: Facts) -> Iterator[Finding | Note]:
    writes = [
        each
        for each in deployment.resources
        if each.type.lower() in _NOUNS and each.action is Action.WRITE
    ]
    groups, doubts = _groups_by_policy(deployment, facts)
    policies = {it.parent_id.lower(): it.parent_id for it in writes if _is_of_a_policy(it)}
    places = defaultdict(list)
    for place, each in enumerate(writes):
        places[each.parent_id.lower()].append(place)
    for key, id_ in (
        policies | {key: key for key in sorted(groups.keys() - policies.keys())}
    ).items():
        members = {key, *groups.get(key, ())}
        sure = [writes[n] for n in sorted(n for member in members for n in places[member])]
        if deployment.order is None:
            if sure[1:] and (sure[2:] or not all(map(_is_of_a_policy, sure))):
                yield Note(
                    f"The file does not say in which order the {len(sure)} writes that update "
                    f"{id_.rpartition('/')[2]} go, so their race was not looked for."
                )
        elif found := _race(id_, sure, deployment):
            yield found
        elif key in doubts:
            maybe = [it for it in writes if it.parent_id.lower() == key or not _is_of_a_policy(it)]
            if found := _race(id_, maybe, deployment):
                yield found.unless(doubts[key])


def _groups_by_policy(
    deployment: Deployment, facts: Facts
) -> tuple[dict[str, set[str]], dict[str, Unknown]]:
    """The keys of the IP Groups that each policy uses, and why it may use more."""
    groups, doubts = defaultdict(set), {}
    own = {each.key for each in deployment.of_type(IP_GROUP)}
    for each in deployment.of_type(RULE_GROUP):
        # Terraform writes a group before the rule that first uses it, and then leaves it alone.
        body = each.before if deployment.format == "terraform" else each.body
        policy = each.parent_id.lower()
        for value in _group_references(dig(body, "properties", "ruleCollections")):
            text = text_of(value).lower()
            if "/ipgroups/" in text or text in own:
                groups[policy].add(text)
            elif isinstance(value, Unknown) and deployment.format != "terraform":
                doubts[policy] = value
    for each in deployment.resources:
        if each.type.lower().startswith(IP_GROUP.lower()):
            for body in (each.before, facts.live.get(each.parent_id.lower())):
                for policy in _policies_of(body):
                    groups[policy].add(each.parent_id.lower())
    return groups, doubts


def _group_references(value: object) -> Iterator[object]:
    """In a list of collections. An `Unknown` in place of a list, a collection or a rule is one."""
    if isinstance(value, Unknown):
        yield value
    elif isinstance(value, list):
        for inner in value:
            yield from _group_references(inner)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key.lower() == "rules":
                yield from _group_references(inner)
            elif key.lower().endswith("ipgroups"):
                yield from leaves(inner)


def _policies_of(group: dict[str, object] | None) -> set[str]:
    return {text_of(dig(it, "id")).lower() for it in entries_in(group, "firewallPolicies")}


def _race(policy: str, writes: list[Declared], deployment: Deployment) -> Finding | None:
    awaited = {each.step: deployment.awaited(each) for each in writes}
    locks = {each.step: _locks(each, deployment) for each in writes}

    def is_open(a: Declared, b: Declared) -> bool:
        is_ordered = a.step in awaited[b.step] or b.step in awaited[a.step]
        return not is_ordered and not locks[a.step] & locks[b.step]

    chain = _in_a_good_order(writes, awaited)
    pairs = (pair for pair in combinations(chain, 2) if is_open(*pair))
    certain = (pair for pair in combinations(chain, 2) if not any(it.doubt for it in pair))
    shown = list(islice((pair for pair in certain if is_open(*pair)), _MAX_LINES + 1))
    if not (shown := shown or list(islice(pairs, _MAX_LINES + 1))):
        # A loop of unknown length stands in the file as one turn, which races with the others.
        turns = Counter(each.loop for each in chain)
        loop = next((it for it in chain if it.loop and it.doubt and turns[it.loop] == 1), None)
        if loop and loop.doubt:
            what = f"Whether the turns of the loop {loop.loop} go one at a time"
            return Finding.unread_in(loop, what, loop.doubt.why)
        return None

    first, second = shown[0]
    why = (
        f"The {_label(first)} and the {_label(second)} can be written at the same time"
        f"{', as can others' if shown[1:] else ''}, and both update this policy. Azure then fails "
        "one, as with IpGroupsUpdateFailed, though a first deployment may well succeed."
    )
    # Locks give no order, so in a plan a chain does not reach past a pair that shares one.
    links = shown if any(locks.values()) else [pair for pair in pairwise(chain) if is_open(*pair)]
    steps = list(dict.fromkeys(_step(a, b, deployment.format) for a, b in links))
    names = list(dict.fromkeys(name_of_child(each) for pair in shown + links for each in pair))
    place = (next((it for it in writes if it.is_a(POLICY)), None) or second).place
    mend = f"Put them in one order: {some(steps, _MAX_LINES)}."
    if deployment.format == "terraform":
        mend += " Or apply with -parallelism=1, and waive this."
    found = Finding(Check.RACE, policy.rpartition("/")[2], policy, place, why, mend, tuple(names))
    details = [f"{_label(a)} and {_label(b)}" for a, b in shown[:_MAX_LINES] if shown[1:]]
    return replace(found, details=tuple(details)).unless(first.doubt, second.doubt)


def _in_a_good_order(writes: list[Declared], awaited: dict[str, set[str]]) -> list[Declared]:
    """One that keeps the order that there is, so that the mend can't make a circle."""
    left = sorted(writes, key=lambda each: list(_NOUNS).index(each.type.lower()))
    steps, chain = {each.step for each in left}, []
    while left:
        ready = (n for n, each in enumerate(left) if steps.isdisjoint(awaited[each.step]))
        chain.append(left.pop(next(ready, 0)))
        steps.discard(chain[-1].step)
    return chain


def _locks(write: Declared, deployment: Deployment) -> set[str]:
    """azurerm locks a group's policies to write the group, but not to write one of its addresses.

    Versions that don't lock them also don't list them in the group's `firewall_policy_ids`.
    """
    if deployment.format != "terraform":
        return set()
    return {write.parent_id.lower(), *_policies_of(write.before)}


def _step(first: Declared, then: Declared, format_: str) -> str:
    if format_ == "terraform":
        return f"make {then.place.path} wait for {first.place.path} with depends_on"
    if first.loop and first.place == then.place:
        how = "@batchSize(1)" if format_ == "bicep" else '"mode": "serial" and a batchSize of 1'
        return f"make the loop {first.loop} serial with {how}"
    return f"make {_name(then)} wait for {_name(first)} with dependsOn"


def _is_of_a_policy(write: Declared) -> bool:
    return write.is_a(POLICY) or write.is_a(RULE_GROUP)


def _label(write: Declared) -> str:
    return f"{_NOUNS[write.type.lower()]} {_name(write)}"


def _name(write: Declared) -> str:
    """Its place reads better than a name with stand-ins, but a loop's turns all have one place."""
    return write.place.path if "{" in write.name and not write.loop else name_of_child(write)
