"""Storing the policy: what it says it changes, what it refuses, and what it then decides."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from remediation.sandbox.example import GROUP, NSG, RULES
from tests.policy.estate import EVERYWHERE, release
from tests.world import ALL, BUT_OPS, HOUR, MINUTE, OTHER_TEAM, PIPELINE, PLAYBOOK, sibling

DOCS = Path(__file__).parents[2] / "docs"
POLICY = f"""\
# The estate
writers:
  - id: {PIPELINE.app_id}
    name: shop pipeline
scopes:
  - scope: {EVERYWHERE}
    protect: true
    mode: observe
  - scope: {GROUP}
    trusted_writers: [shop pipeline]
"""


@pytest.fixture
def store(empty, tmp_path):
    def store(text, *options, encoding="utf-8"):
        (tmp_path / "policy.yaml").write_bytes(text.encode(encoding))
        return empty.cli("policy", tmp_path / "policy.yaml", *options)

    return store


def stored(world):
    return world.cli("policy", "--json").json


def test_a_preview_says_what_would_change_and_stores_nothing(world, store):
    world.create(*RULES, id_=sibling("nsg-new"))
    before = world.everything_stored()
    out = store(POLICY, "--dry-run").out
    for words in ("nobody → shop pipeline", "once still: 1 NSG", "restore to observe: 1 protected"):
        assert words in out
    assert world.everything_stored() == before


def test_each_policy_is_a_version_that_prints_as_it_was_written(empty, store):
    assert stored(empty)["version"] == 0
    for text in (POLICY, POLICY, POLICY.replace("observe", "restore")):
        assert store(text, "--reason", "go live").status == 0
    assert (stored(empty)["version"], stored(empty)["reason"]) == (2, "go live")
    assert empty.cli("policy", "--version", 1).out == POLICY
    assert empty.cli("history", EVERYWHERE).out.count("go live") == 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "    protect:",
            "    protekt:",
            "line 7: there is no key 'protekt' here; did you mean protect?",
        ),
        ("writers:\n  -", "riters:\n  -", "line 2: there is no key 'riters'"),
        (PIPELINE.app_id, "b1b1", "line 3: 'b1b1' is not an object id"),
        (PIPELINE.app_id, "[]", "line 3: id"),
        ("    name: shop pipeline\n", "", "line 3: name is missing"),
        (GROUP, "rg-net", "line 9: 'rg-net' is not the id of"),
        (GROUP, "/subscriptions/prod", "line 9: 'prod' is not the id of a subscription"),
        (GROUP, EVERYWHERE.upper() + "/", "line 9: the scope '/SUBSCRIPTIONS"),
        ("[shop pipeline]", "[shop]", "line 10: 'shop' is neither an id nor a name"),
        ("trusted_writers: [shop pipeline]", "operators: [a@example.com]", "line 10: 'a@example"),
        ("observe", "watch", "line 8: mode: it must be 'observe', 'restore' or 'enforce'"),
        ("protect: true", "protect: {kinds: [nsgs]}", "line 7: there is no kind 'nsgs'"),
        (
            "protect: true",
            "protect: {tag: {}}",
            "line 7: there is no key 'tag' here; did you mean tags",
        ),
        ("protect: true", "protect: [nsg]", "line 7: protect must be true or false"),
        ("protect: true", "mode: restore", "line 8, column 5: 'mode' is there twice"),
        (PIPELINE.app_id, str([PIPELINE.app_id] * 21), "id has 21 entries, and the limit is 20"),
        ("[shop pipeline]", str(["shop pipeline"] * 201), "201 entries, and the limit is 200"),
        (POLICY, "".join(f"k{n}: 1\n" for n in range(200)), "and 95 more at least"),
        (POLICY, "- a", "line 1: the policy must be a mapping"),
        (POLICY, "[]", "line 1: the policy must be a mapping"),
        (POLICY, "''", "line 1: the policy must be a mapping"),
        (POLICY, "# nothing", "it is empty"),
        (POLICY, "#" * 2**21, "larger than the limit of 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_policy_is_refused_with_its_line_and_the_old_one_stays(empty, store, old, new, words):
    store(POLICY)
    assert words in store(POLICY.replace(old, new)).refusal
    assert stored(empty)["version"] == 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (POLICY.replace("\n", "\r\n"), "utf-8-sig"),
        (POLICY, "utf-16"),
        (json.dumps(yaml.safe_load(POLICY), indent="\t"), "utf-8"),
        (POLICY.replace("observe", "Observe").replace("true", "yes"), "utf-8"),
        (POLICY.replace(PIPELINE.app_id, PIPELINE.app_id.upper()), "utf-8"),
        (POLICY.replace("[shop pipeline]", "shop pipeline"), "utf-8"),
        (POLICY.replace("name: shop pipeline", "name: shop\u00a0pipeline"), "utf-8"),
    ],
    ids=["windows", "utf-16", "json", "words", "id", "no list", "pasted space"],
)
def test_a_file_as_people_save_it_is_the_same_policy(empty, store, text, encoding):
    store(POLICY)
    clean = stored(empty)["policy"]
    assert store(text, encoding=encoding).status == 0
    assert stored(empty)["policy"] == clean


def test_the_shipped_schema_is_the_models_and_takes_the_manuals_example(empty, store):
    schema = json.loads((DOCS / "policy.schema.json").read_text("utf-8"))
    assert schema == empty.cli("policy", "--schema").json, "rulekeeper policy --schema writes it"
    example = re.search(r"```yaml\n(.*?)```", (DOCS / "onboarding.md").read_text("utf-8"), re.S)[1]
    jsonschema.validate(yaml.safe_load(example), schema)
    assert store(example).status == 0
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(example.replace("channel", "chanel")), schema)


def mode(world):
    return world.standing().result["mode"]


def test_the_mode_comes_from_the_resource_or_the_narrowest_scope_or_the_settings(world):
    world.restart(RULEKEEPER_MODE="enforce")
    assert mode(world) == "enforce"
    world.store_policy({"scope": EVERYWHERE, "mode": "observe"}, {"scope": GROUP, "protect": True})
    world.wipe()
    world.run(HOUR)
    assert (mode(world), world.names()) == ("observe", set())

    world.order("protect", "--mode", "restore")
    world.run(MINUTE)
    assert (mode(world), world.names()) == ("restore", ALL)
    world.order("protect", "--mode", "inherit")
    assert mode(world) == "observe"


def test_going_from_observe_to_restore_undoes_the_wipe_that_waits(world):
    world.store_policy({"scope": GROUP, "mode": "observe"})
    world.wipe()
    world.run(HOUR)
    world.store_policy({"scope": GROUP, "mode": "restore"})
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize("writer", [PLAYBOOK, OTHER_TEAM], ids=["policy", "setting"])
def test_deliberate_writers_come_from_the_policy_and_the_setting(world, writer):
    world.restart(RULEKEEPER_DELIBERATE_WRITERS=OTHER_TEAM.app_id)
    world.store_policy(writers=[{"id": PLAYBOOK.object_id, "name": "playbook", "deliberate": True}])
    release(world, *BUT_OPS, by=writer)
    assert world.standing().codes == {"allow-ops": "rewritten_by_person"}


def test_a_damaged_policy_stops_writes_says_so_and_is_mended_by_storing_it(world, store):
    store(POLICY.replace("observe", "restore"))
    (blob,) = (each for each in world.blobs("control") if each.blob_name == "policy.json")
    blob.upload_blob(b'{"format":1,"vers', overwrite=True)
    world.wipe()
    world.run(MINUTE)
    world.sweep()
    status = world.standing()
    assert (world.puts, status.status) == ([], 1)
    assert ["stored policy is cut short" in each for each in status.json["problems"]] == [True]
    assert ["rulekeeper policy FILE" in card for card in world.cards] == [True]
    assert world.cli("restore", NSG, "--apply").status == 1

    assert store(POLICY.replace("observe", "restore")).status == 0
    world.sweep()
    assert (world.names(), stored(world)["version"]) == (ALL, 2)


def test_a_lost_copy_of_the_policy_is_not_taken_for_no_policy(world, store):
    store(POLICY)
    (blob,) = (each for each in world.blobs("control") if each.blob_name == "policy.json")
    blob.delete_blob()
    world.wipe()
    world.run(MINUTE)
    assert world.puts == []
