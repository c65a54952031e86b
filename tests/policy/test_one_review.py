from collections import Counter
from sys import setprofile

from remediation.sandbox.example import RULES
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
