"""Real Terraform with azurerm, signed in as automation.

What azurerm sends matters to the decision in four ways:

- An apply with nothing to change writes nothing, so it does not show which rules Terraform carries.
- The writes of one run share a correlation id, and the next run has another.
- A rule is replaced by a delete and then a create, and so is an NSG.
- An update of only the tags sends the rules that are live, and not those in the code.

The clock is virtual and operations end at once. So these tests show what the client sends, and not
what Azure answers.
"""

import json

import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, DENY_LAB, NSG, RESPONDER, RULES
from tests.world import (
    ALLOW_METRICS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    OTHER_TEAM,
    PIPELINE,
    as_written,
)

UPDATE = {"azurerm_network_security_group.app": ["update"]}


def protect(world):
    assert world.cli("protect", NSG).status == 0
    world.rest()


def deploy(world, terraform, **variables):
    terraform.edit(**variables)
    terraform.apply()
    world.run(HOUR)


def names_sent(call):
    return {each["name"] for each in json.loads(call.body)["properties"]["securityRules"]}


@pytest.mark.parametrize(
    ("seen_before", "code"), [(True, "dropped_own"), (False, "dropped_and_kept_others")]
)
def test_an_inline_allow_that_is_removed_on_purpose_stays_out(empty, terraform, seen_before, code):
    terraform.create("inline_rules.tf")
    protect(empty)
    deploy(empty, terraform)
    assert empty.others_writes == [], "an apply with nothing to change shows Rulekeeper nothing"
    if seen_before:
        deploy(empty, terraform, release="2")

    deploy(empty, terraform, rules=["allow-web"])
    assert (empty.puts, empty.standing().codes) == ([], {"allow-ops": code})
    (card,) = empty.cards
    assert "1 rule held" in card
    assert PIPELINE.app_id[:8] in card

    empty.wipe()
    empty.run(HOUR)
    assert empty.rules() == as_written(ALLOW_WEB)


@pytest.mark.parametrize("seen_before", [True, False])
def test_an_inline_deny_stays_out_only_if_terraform_was_seen_to_carry_it(
    empty, terraform, seen_before
):
    terraform.create("inline_rules.tf", rules=["deny-lab", "allow-web"])
    protect(empty)
    if seen_before:
        deploy(empty, terraform, release="2")

    deploy(empty, terraform, rules=["allow-web"])
    if seen_before:
        assert (empty.puts, empty.standing().codes) == ([], {"deny-lab": "dropped_own"})
    else:
        assert empty.rules() == as_written(DENY_LAB, ALLOW_WEB)
        assert "rulekeeper undo" in empty.cards[-1]
        empty.order("undo", "--apply", "--plan", empty.order("undo").result["plan"])
        empty.run(HOUR)
    assert terraform.plan() == {}


def test_another_teams_allow_is_held_and_after_one_always_returns_by_itself(
    empty, terraform, other_terraform
):
    terraform.create("inline_rules.tf")
    other_terraform.create("separate_rule.tf")
    protect(empty)

    deploy(empty, terraform)
    assert empty.puts == []
    assert empty.standing().codes == {"allow-metrics": "dropped_and_kept_others"}
    assert "--always" in empty.cards[-1]
    empty.order("restore", "--always", "--apply")

    for restores in (2, 3):
        empty.run(DAY)
        terraform.apply()
        assert empty.rules() == as_written(ALLOW_WEB, ALLOW_OPS)
        empty.run(15)
        assert empty.rules() == as_written(ALLOW_WEB, ALLOW_OPS, ALLOW_METRICS)
        assert (len(empty.puts), empty.standing().result["outcome"]) == (restores, "in_sync")
    assert other_terraform.plan() == {}

    # One write now holds a decision and a wipe.
    empty.run(DAY)
    deploy(empty, terraform, rules=["allow-web"])
    assert empty.rules() == as_written(ALLOW_WEB, ALLOW_METRICS)
    assert empty.standing().codes == {"allow-ops": "dropped_own"}


def test_the_last_inline_rule_stays_out(empty, terraform):
    terraform.create("inline_rules.tf", rules=["allow-ops"])
    protect(empty)
    deploy(empty, terraform, release="2")

    deploy(empty, terraform, rules=[])
    assert (empty.puts, empty.standing().codes) == ([], {"allow-ops": "emptied_on_purpose"})


def test_the_last_inline_rule_stays_out_beside_another_teams(empty, terraform):
    terraform.create("inline_rules.tf", rules=["allow-ops"])
    empty.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    protect(empty)
    deploy(empty, terraform)
    empty.order("restore", "--always", "--apply")
    empty.run(DAY)

    deploy(empty, terraform, rules=[])
    assert empty.rules() == as_written(ALLOW_METRICS)


def test_an_apply_that_undoes_a_responders_delete_is_urgent_and_names_both(empty, terraform):
    terraform.create("inline_rules.tf")
    protect(empty)
    empty.delete_rule("allow-ops")
    empty.run(HOUR)

    deploy(empty, terraform)
    assert (empty.puts, empty.standing().codes) == ([], {"allow-ops": "closure_undone"})
    for words in ("Urgent", RESPONDER.upn, PIPELINE.app_id):
        assert words in empty.cards[-1]


def contain_between_plan_and_apply(world, terraform):
    terraform.create("inline_rules.tf")
    protect(world)
    terraform.edit(release="2")
    assert terraform.plan() == UPDATE
    world.put_rule(DENY_INCIDENT)
    world.run(5 * MINUTE)
    terraform.apply("tfplan")
    world.run(HOUR)


def test_a_plan_that_changes_only_tags_sends_rules_that_are_not_in_the_code(empty, terraform):
    contain_between_plan_and_apply(empty, terraform)
    (put,) = empty.others_writes
    assert names_sent(put) == {"deny-incident", "allow-web", "allow-ops"}

    deploy(empty, terraform)
    assert empty.rules() == as_written(DENY_INCIDENT, ALLOW_WEB, ALLOW_OPS)


def test_an_accepted_deny_returns_though_such_a_plan_once_sent_it(empty, terraform):
    contain_between_plan_and_apply(empty, terraform)
    empty.order("accept")

    deploy(empty, terraform)
    assert "deny-incident" in empty.names(), empty.standing().codes


def test_one_run_has_one_correlation_id_and_its_removal_still_stays_out(empty, terraform):
    terraform.create("inline_rules.tf")
    protect(empty)
    deploy(empty, terraform, release="2")

    deploy(empty, terraform, rules=["allow-web"], standalone=["allow-metrics"])
    earlier, of_nsg, of_rule = (
        call.headers["x-ms-correlation-request-id"] for call in empty.others_writes
    )
    assert earlier != of_nsg == of_rule
    assert empty.rules() == as_written(ALLOW_WEB, ALLOW_METRICS)
    assert (empty.puts, empty.standing().codes["allow-ops"]) == ([], "dropped_own")


def test_replacing_the_nsg_holds_what_was_not_in_the_code(empty, terraform):
    terraform.create("inline_rules.tf")
    empty.put_rule(DENY_LAB)
    protect(empty)

    terraform.apply("-replace azurerm_network_security_group.app")
    empty.run(HOUR)
    assert [call.method for call in empty.others_writes] == ["DELETE", "PUT"]
    assert (empty.puts, empty.standing().codes) == ([], {"deny-lab": "resource_deleted"})
    assert empty.cards[-1].startswith("Urgent")


def test_inline_rules_drop_somebody_elses_deny_and_it_returns(empty, terraform):
    terraform.create("inline_rules.tf")
    empty.put_rule(DENY_LAB)
    protect(empty)

    terraform.apply()
    assert empty.rules() == as_written(ALLOW_WEB, ALLOW_OPS)

    empty.run(HOUR)
    assert empty.rules() == as_written(DENY_LAB, ALLOW_WEB, ALLOW_OPS)
    assert (len(empty.puts), empty.standing().result["outcome"]) == (1, "in_sync")
    (card,) = empty.cards
    assert "1 rule restored" in card
    assert PIPELINE.app_id[:8] in card
    assert terraform.plan() == UPDATE, "the next apply drops it again"
    warned = empty.cli("preflight", terraform.home / "plan.json")
    assert (warned.status, "deny-lab" in warned.out) == (1, True), warned.out


def replace_rule(world, terraform, options):
    """The bot gets a minute between the delete and the create, in which it could do harm."""
    terraform.create("separate_rule.tf")
    protect(world)
    meanwhile = []

    def let_the_bot_work():
        world.run(MINUTE)
        meanwhile.append((world.rules(), world.standing().actions))

    world.arm.inject(Fault.before(let_the_bot_work), path="/securityRules/")
    terraform.apply(options)
    world.run(HOUR)
    delete, create = world.others_writes
    assert (delete.method, create.method) == ("DELETE", "PUT")
    assert meanwhile == [(as_written(*RULES), {"allow-metrics": "hold"})]


def test_replacing_a_rule_is_not_disturbed(world, terraform):
    replace_rule(world, terraform, "-replace azurerm_network_security_rule.metrics")

    assert world.rules() == as_written(*RULES, ALLOW_METRICS)
    assert (world.puts, world.cards, world.standing().result["outcome"]) == ([], [], "in_sync")
    assert terraform.plan() == {}


def test_replacing_a_rule_under_a_new_name_is_not_disturbed(world, terraform):
    replace_rule(world, terraform, "-var name=allow-scrape")

    assert world.rules() == as_written(*RULES, ALLOW_METRICS | {"name": "allow-scrape"})
    assert (world.puts, world.standing().result["outcome"]) == ([], "reported")
    (card,) = world.cards
    assert "it is now named allow-scrape" in card
    assert "rulekeeper accept" in card
    assert terraform.plan("-var name=allow-scrape") == {}


@pytest.mark.parametrize("imported", ["plan.json", "terraform.tfstate"])
def test_inside_pause_import_and_resume_an_apply_leaves_an_empty_plan(empty, terraform, imported):
    terraform.create("inline_rules.tf")
    protect(empty)
    terraform.edit(rules=["allow-web", "allow-metrics"])
    assert terraform.plan() == UPDATE

    assert empty.cli("pause", NSG, "--for", "30m", "--reason", "deploying").status == 0
    terraform.apply("tfplan")
    empty.run(5 * MINUTE)  # with no pause, allow-ops would have a card by now
    assert not any("held" in card for card in empty.cards)
    assert empty.cli("import", terraform.home / imported, "--into", NSG).status == 0
    assert empty.cli("resume", NSG).status == 0
    empty.run(HOUR)

    assert empty.rules() == as_written(ALLOW_WEB, ALLOW_METRICS)
    assert (empty.puts, empty.standing().result["outcome"]) == ([], "in_sync")
    assert terraform.plan() == {}

    # What was imported is what a restore writes, so Terraform must find no fault with that either.
    empty.rewrite(tags={"release": "1"})
    empty.run(MINUTE)
    assert empty.rules() == as_written(ALLOW_WEB, ALLOW_METRICS)
    assert terraform.plan() == {}


def test_a_plan_tells_the_codes_own_rule_from_one_that_came_since(empty, terraform):
    def judged():
        terraform.plan()
        ran = empty.cli("preflight", terraform.home / "plan.json", "--json", RULEKEEPER_STORAGE="")
        return [(each["check"], *each["items"]) for each in ran.json["findings"]]

    terraform.create("inline_rules.tf")
    terraform.edit(rules=["allow-web"])
    assert judged() == []
    empty.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    assert judged() == [("drop", "allow-metrics")]
