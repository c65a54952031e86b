"""How often a trusted writer's release is reviewed."""

from collections import Counter
from sys import setprofile

from remediation.sandbox.example import RULES, rule
from tests.policy.estate import approved, release, with_a_trusted_pipeline
from tests.world import ALL, ALLOW_METRICS


def test_a_release_is_reviewed_once_for_each_plan(world):
    with_a_trusted_pipeline(world)
    calls = Counter()

    def count(frame, event, _):
        calls[frame.f_globals.get("__name__"), frame.f_code.co_name] += event == "call"

    setprofile(count)
    try:
        release(world, *RULES, ALLOW_METRICS)
    finally:
        setprofile(None)

    assert approved(world) == ALL | {"allow-metrics"}
    plans = calls["remediation.planning.planner", "make_plan"]
    assert calls["remediation.planning.trust", "review"] == plans >= 2


def test_what_one_approval_makes_safe_is_approved_by_the_same_reconcile(world, tmp_path):
    with_a_trusted_pipeline(world)
    flow = {"name": "mail", "expect": "deny", "from": "10.61.0.0/24", "to": "10.30.1.0/24"}
    flow |= {"protocol": "tcp", "ports": [25], "enters": "nsg-app"}
    (tmp_path / "intents.yaml").write_text(str({"flows": [flow]}))
    world.order("intents", "--store", tmp_path / "intents.yaml")
    safe_behind_the_deny = rule("allow-mail", 600, "Allow", "10.60.0.0/15", "25")
    deny = rule("deny-mail", 500, "Deny", "10.61.0.0/24", "25")
    violation = rule("open-mail", 400, "Allow", "10.61.0.0/24", "25")

    release(world, *RULES, safe_behind_the_deny, deny, violation)

    assert approved(world) == ALL | {"allow-mail", "deny-mail"}
    assert world.standing().actions.keys() == {"open-mail"}
