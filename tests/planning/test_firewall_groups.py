"""Firewall rules and IP Groups, whose effect depends on the rest of a policy."""

import pytest

from remediation.model.policy import Policy, PolicyDocument, PolicyVersion
from remediation.model.snapshots import by_key
from remediation.model.write_event import Writer
from remediation.sandbox.example_network import FIREWALL, POLICY, RULE_GROUP, collection
from remediation.traffic.firewall import Surroundings
from tests.planning.bench import START
from tests.planning.steps import (
    PERSON,
    PIPELINE,
    WIPER,
    address,
    addresses,
    approved,
    played,
    put,
    rows,
    together,
    trusted,
    with_input,
    with_properties,
)
from tests.traffic.firewalls import application, group, group_id, network

BLOCK = collection("block", 100, "Deny", network("bad", "192.0.2.7"))
ALLOW = collection("allow", 200, "Allow", network("web", "192.0.2.0/24"))
MORE = collection("more", 300, "Allow", network("ssh", "10.1.0.0/24", ports="22"))
SECURITY, TRUST = group_id("security"), trusted(PIPELINE)
MOVES, RESTORED = "hold would_move_traffic, urgently", "restore left_nothing"


def rule_in(*collections):
    return next(item for item in group(*collections) if not item.is_setting)


BAD, WEB_RULE = rule_in(BLOCK), rule_in(ALLOW)
(PRIORITY,) = group()


def beside(*collections, priority=150):
    """The policy's only other group."""
    others = {SECURITY: group(*collections, priority=priority)}
    return with_input(surroundings=Surroundings(others, {}))


def rules(*collections, **priority):
    return together(approved(*group(*collections, **priority), resource=RULE_GROUP), beside())


def sends(writer, *collections, **priority):
    return put(writer, *group(*collections, **priority))


LOST_BESIDE = with_input(lost_beside={SECURITY: by_key([BAD])})


@rows({
    "a wipe is undone": (rules(BLOCK, ALLOW), sends(WIPER), WEB_RULE, RESTORED),
    "an Allow waits for a Deny whose priority is taken": (
        rules(BLOCK, ALLOW), sends(WIPER), sends(PERSON, MORE | {"priority": 100}),
        WEB_RULE, MOVES),
    "an empty collection takes a priority too": (
        rules(BLOCK, ALLOW), sends(WIPER),
        with_properties(ruleCollections=[collection("empty", 100, "Allow")]),
        BAD, "hold slot_taken, urgently"),
    "an Allow waits for a Deny that an earlier group has lost": (
        rules(ALLOW), LOST_BESIDE, sends(WIPER), WEB_RULE, MOVES),
    "but not a later group": (
        rules(ALLOW), beside(priority=900), LOST_BESIDE, sends(WIPER), WEB_RULE, RESTORED),
    "an Allow waits if the wipe moved its group ahead of another's Deny": (
        rules(ALLOW), beside(BLOCK), sends(WIPER, priority=100), WEB_RULE, MOVES),
    "two Denies of one collection are no blanket loss, since they are deleted as one": (
        rules(BLOCK | {"rules": [*BLOCK["rules"], network("worse", "192.0.2.8")]}), sends(PERSON),
        BAD, "hold rewritten_by_person, urgently"),
})  # fmt: skip
def test_a_firewall_rule_returns_only_where_it_opens_nothing(steps, item, expected):
    assert played(*steps).says_of(item) == expected


LATE_BLOCK = BLOCK | {"priority": 250}
SITES = collection("allow", 200, "Allow", application("web", "a.example", "192.0.2.0/24"))


@rows({
    "an Allow ahead of a person's Deny": (
        rules(MORE), TRUST, sends(PERSON, MORE, LATE_BLOCK),
        sends(PIPELINE, MORE, LATE_BLOCK, ALLOW),
        WEB_RULE, "keep unapproved_allow + passes_a_closure, urgently"),
    "behind it, it is approved": (
        rules(MORE), TRUST, sends(PERSON, MORE, BLOCK), sends(PIPELINE, MORE, BLOCK, ALLOW),
        WEB_RULE, "wait trusted"),
    "as is an application rule, which comes after every network rule": (
        rules(MORE), TRUST, sends(PERSON, MORE, LATE_BLOCK),
        sends(PIPELINE, MORE, LATE_BLOCK, SITES), WEB_RULE, "wait trusted"),
    "a Deny may move while it passes no Allow": (
        rules(BLOCK, ALLOW), TRUST, sends(PIPELINE, BLOCK | {"priority": 150}, ALLOW),
        BAD, "wait trusted"),
    "the group's priority may not change": (
        rules(ALLOW), TRUST, sends(PIPELINE, ALLOW, priority=100),
        PRIORITY, "hold changed + loses_protection"),
})  # fmt: skip
def test_a_trusted_writers_firewall_rules(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_a_priority_that_the_baseline_does_not_state_is_not_released():
    story = played(rules(ALLOW, priority=None), TRUST, sends(PIPELINE, ALLOW, priority=100))
    assert story.last_plan.release.forms == {}


@pytest.mark.parametrize(("field", "user"), [("firewallPolicies", POLICY), ("firewalls", FIREWALL)])
@pytest.mark.parametrize("is_trusted_there", [True, False])
def test_an_ip_group_is_released_only_by_a_writer_trusted_wherever_it_is_used(
    field, user, is_trusted_there
):
    writer, new = Writer(None, "b1b1b1b1-0000-4000-8000-000000000002"), address("192.0.2.9")
    scopes = [
        {"scope": user.partition("/providers")[0], "trusted_writers": [writer.id]}
    ] * is_trusted_there
    version = PolicyVersion(1, "", START, "", "", PolicyDocument(scopes=scopes))
    story = played(
        addresses(), trusted(writer), with_input(policy=Policy(stored=version)),
        with_properties(**{field: [{"id": user}]}), put(writer, new),
    )  # fmt: skip
    if is_trusted_there:
        assert story.says_of(new) == "wait trusted"
    else:
        (objection,) = story.change_of(new).reason.also
        assert (objection.code, objection.detail) == ("used_elsewhere", user.split("/")[-1])
