import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import (
    ALLOW_WEB,
    NSG,
    RULES,
    SUBSCRIPTION,
)
from remediation.store.baselines import Baselines
from tests.world import (
    ALLOW_METRICS,
    MINUTE,
    sibling,
)

EVERYTHING = ("protect", "--subscription", SUBSCRIPTION)


def protected(world):
    return {
        r["resource"].rpartition("/")[2]: r["version"] for r in world.standing().json["results"]
    }


def test_a_subscription_by_group_or_tag(empty):
    empty.create(*RULES, id_=sibling("a"), tags={"Env": "prod"})
    empty.create(*RULES, id_=sibling("b"), tags={"env": "test"})
    empty.create(*RULES, id_=sibling("c").replace("rg-net", "rg-other"), tags={"env": "PROD"})

    empty.cli(*EVERYTHING, "--resource-group", "RG-NET", "--tag", "env=prod")
    assert protected(empty).keys() == {"a"}
    empty.cli(*EVERYTHING, "--tag", "env=prod")
    assert protected(empty).keys() == {"a", "c"}
    assert "1 protected, 2 already protected, 0 failed" in empty.cli(*EVERYTHING).out


def test_500_nsgs_with_an_interruption(empty, monkeypatch):
    for number in range(500):
        empty.create(ALLOW_WEB, id_=sibling(f"nsg-{number:03}"))
    add = Baselines.add

    def interrupted(self, baseline):
        add(self, baseline)
        if baseline.resource.name == "nsg-100":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Baselines, "add", interrupted)
        assert empty.cli(*EVERYTHING, "--kind", "NSG").status == 130
    assert 100 <= len(protected(empty)) < 500

    assert empty.cli(*EVERYTHING, "--kind", "NSG").status == 0
    assert len(protected(empty)) == 500
    assert len(empty.arm.calls) == 2 * 5


def test_a_baseline_is_replaced_from_a_listing_only_when_asked(world):
    world.rewrite(ALLOW_METRICS)
    world.cli(*EVERYTHING)
    assert protected(world) == {"nsg-app": 1}
    world.cli(*EVERYTHING, "--replace")
    world.run(MINUTE)
    assert (protected(world), world.puts) == ({"nsg-app": 2}, [])


def test_protecting_again_takes_additions_but_never_a_wipe(world):
    world.cli("protect", NSG)
    assert protected(world) == {"nsg-app": 1}
    world.put_rule(ALLOW_METRICS)
    world.cli("protect", NSG)
    assert protected(world) == {"nsg-app": 2}

    world.wipe()
    ran = world.cli("protect", NSG)
    assert (ran.status, "would lose deny-lab" in ran.err) == (1, True)
    assert protected(world) == {"nsg-app": 2}


@pytest.mark.parametrize("state", ["does not exist", "is Updating"])
def test_one_that_cannot_be_taken_stops_no_other(empty, state):
    empty.create(*RULES, id_=sibling("fine"))
    if state == "is Updating":
        empty.arm.operation_seconds = 60
        empty.create(*RULES)
    ran = empty.cli("protect", NSG, sibling("fine"))
    assert (ran.status, state in ran.err, protected(empty)) == (1, True, {"fine": 1})


def test_missing_rights_are_named(empty):
    empty.arm.inject(Fault.refuse(403, "AuthorizationFailed", "no read action"), method="GET")
    assert "no read action" in empty.cli(*EVERYTHING).refusal


def test_protect_subscription_leaves_a_retired_nsg(world):
    world.cli("retire", NSG)
    world.cli("protect", "--subscription", SUBSCRIPTION)
    assert not world.state().protected
