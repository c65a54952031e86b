"""Commands and requests that need a store, of a given size in one respect, for `limits`.

Each prepares an in-memory world in the current folder, and gives what is then to be timed.
python -m benchmarks.large_requests NAME SIZE
"""

import json
import resource
import sys
import time
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.large_files import resource_of, template_of
from benchmarks.rule_sets import realistic
from remediation.sandbox.example import GROUP, NSG, RESPONDER, RULES, SUBSCRIPTION
from remediation.sandbox.loopback import Request
from remediation.sandbox.sign_in import ACCOUNTS, Account
from tests.iac.plans import block
from tests.world import BUT_OPS, HOUR, MINUTE, World, many_rules, sibling

SECONDS = 60  # of the processor, after the preparation
EVERYTHING = f"/subscriptions/{SUBSCRIPTION}"
EVER = "0001-01-01"


def _command(world, *arguments):
    def run():
        ran = world.cli(*arguments)
        return ran.status, ran.out + ran.err

    return run


def _request(world, path, body=None, account="administrator", **query):
    """Its status is given as a command's would be."""
    headers = {"host": "localhost", "authorization": f"Bearer {account}"}
    data = body if isinstance(body, bytes) else json.dumps(body).encode() * (body is not None)
    url = f"/api/{path}?{urlencode(query)}"

    def run():
        answer = world.host.serve(Request.to("POST" if data else "GET", url, headers, data))
        return {2: 0, 4: 2}.get(answer.status // 100, 3), answer.body.decode()

    return run


def _one(world, *rules):
    world.create(*(rules or RULES))
    assert world.cli("protect", NSG).status == 0


def _many(world, number):
    ids = [sibling(f"nsg-{n:04}") for n in range(number)]
    for id_ in ids:
        world.create(*RULES, id_=id_)
    assert world.cli("protect", "--subscription", SUBSCRIPTION).status == 0
    return ids


def _guid(number):
    return f"{number:08}-0000-4000-8000-000000000000"


# The policy


def _policy(world, text):
    _one(world)
    Path("policy.yaml").write_text(text)
    return _command(world, "policy", "policy.yaml")


def _writers(number):
    return "writers:\n" + "".join(f"- {{id: {_guid(n)}, name: w{n}}}\n" for n in range(number))


def _scopes(number, keys="mode: observe"):
    return "".join(f"- {{scope: {GROUP}{n}, {keys}}}\n" for n in range(number))


def policy_bytes(world, size):
    return _policy(world, _writers(10).ljust(size))


def policy_writers(world, number):
    return _policy(world, _writers(number))


def policy_scopes(world, number):
    """Each inherits its trust in a hundred writers."""
    trusted = ", ".join(f"w{n}" for n in range(100))
    widest = f"scopes:\n- {{scope: {EVERYTHING}, trusted_writers: [{trusted}]}}\n"
    return _policy(world, _writers(100) + widest + _scopes(number - 1))


def policy_ids(world, number):
    """One writer has them all, and every scope trusts it."""
    ids = ", ".join(map(_guid, range(number)))
    scopes = _scopes(2000, "trusted_writers: [w]")
    return _policy(world, f"writers: [{{name: w, id: [{ids}]}}]\nscopes:\n{scopes}")


def policy_operators(world, number):
    """Every scope inherits them."""
    widest = f"- {{scope: {EVERYTHING}, operators: [{', '.join(map(_guid, range(number)))}]}}\n"
    return _policy(world, f"scopes:\n{widest}{_scopes(2000)}")


def policy_mistakes(world, number):
    return _policy(world, "".join(f"k{n}: 1\n" for n in range(number)))


def groups_in_a_token(world, number):
    """Entra ID puts at most 200 there."""
    _one(world)
    world.store_policy({"scope": GROUP, "operators": [_guid(number - 1)]})
    ACCOUNTS["many"] = Account(RESPONDER, "Rulekeeper.Reader", tuple(map(_guid, range(number))))
    body = {"scope": NSG, "for": "1h", "reason": "a release"}
    return _request(world, "v1/pause", body, "many", apply="true")


# Orders


def _changed(world, number):
    for id_ in _many(world, number):
        with world.events_lost():
            world.rewrite(*BUT_OPS, by=RESPONDER, id_=id_)
    world.clock.sleep(HOUR)


def order_in_a_request(world, number):
    _changed(world, number)
    return _request(world, "v1/restore", {"scope": GROUP}, apply="true")


def order_by_the_command(world, number):
    _changed(world, number)
    return _command(world, "restore", GROUP, "--apply")


def order_bytes(world, size):
    _one(world)
    body = {"scope": GROUP, "items": [f"rule-{n}" for n in range(size // 16)]}
    return _request(world, "v1/restore", json.dumps(body).ljust(size).encode())


def form_bytes(world, size):
    return _request(world, "console/restore", b"a=" + b"b" * (size - 2))


def pin_days(world, days):
    _one(world)
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)
    return _command(world, "pin", GROUP, "--for", f"{days}d", "--reason", "an incident")


# The record and the lists


def _wiped_daily(world, days):
    _one(world)
    for _ in range(days):
        world.wipe()
        world.run(24 * HOUR)


def audit_of_all_time(world, days):
    _wiped_daily(world, days)
    return _request(world, "console/download", scope=GROUP, since=EVER, until="9999-12-31")


def audit_of_many(world, number):
    _many(world, number)
    return _command(world, "history", EVERYTHING, "--since", EVER, "--csv")


def incidents_of_all_time(world, days):
    _wiped_daily(world, days)
    return _request(world, "v1/incidents", since=EVER)


def writers_in_a_request(world, number):
    """Only the limit is counted, so most are copies of one stored state."""
    _wiped_daily(world, 3)
    (blob,) = world.blobs("state")
    stored = blob.download_blob()
    data, metadata = stored.readall(), stored.properties.metadata
    for name in (f"n{n:06}" for n in range(number - 1)):
        world.azurite.blobs.get_container_client(blob.container_name).upload_blob(
            blob.blob_name.replace("nsg-app", name),
            data.replace(b"nsg-app", name.encode()),
            metadata={key: text.replace("nsg-app", name) for key, text in metadata.items()},
        )
    return _request(world, "v1/writers", since=EVER)


def page_size(world, number):
    _many(world, 20)
    return _request(world, "v1/status", limit=number)


def page_number(world, number):
    _many(world, 20)
    return _request(world, "console/resources", page=number)


def search_words(world, number):
    _many(world, 20)
    return _request(world, "console/resources", q=" ".join(f"n{n}" for n in range(number)))


# Patch and preflight


def _terraform(rules, name="nsg-app"):
    blocks = (
        "".join(f"    {key} = {json.dumps(value)}\n" for key, value in block(each).items())
        for each in rules
    )
    return (
        f'resource "azurerm_network_security_group" "{name}" {{\n  name = "{name}"\n'
        '  resource_group_name = "rg-net"\n'
        + "".join(f"  security_rule {{\n{each}  }}\n" for each in blocks)
        + "}\n"
    )


def _patch(world, rules, files):
    """A responder has deleted every tenth rule, and that was accepted."""
    _one(world, *rules)
    world.rewrite(*(it for n, it in enumerate(rules) if n % 10), by=RESPONDER)
    world.run(MINUTE)
    assert world.cli("accept", NSG).status == 0
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    return _command(world, "patch", *(["."] if len(files) > 1 else files), "--from", NSG)


def patch_rules(world, number):
    rules = many_rules(number)
    return _patch(world, rules, {"main.tf": _terraform(rules)})


def patch_files(world, number):
    rules = many_rules(20)
    others = {f"m{n // 10}/{n}.tf": _terraform(rules, f"nsg-{n}") for n in range(number - 1)}
    return _patch(world, rules, {"main.tf": _terraform(rules), **others})


def patch_bytes(world, size):
    rules = many_rules(20)
    text = _terraform(rules)
    others = (_terraform(rules, f"n{n:06}") for n in range(size // len(text) - 1))
    return _patch(world, rules, {"main.tf": (text + "".join(others)).ljust(size)})


def patch_levels(world, depth):
    rules = many_rules(20)
    nested = f"locals {{\n  a = {'[' * depth}{']' * depth}\n}}\n"
    return _patch(world, rules, {"main.tf": _terraform(rules) + nested})


def preflight_rules(world, number):
    """With the baseline, the live NSG and the older code, from which every tenth rule goes."""
    rules = realistic(number)["properties"]["securityRules"]
    _one(world, *rules)
    kept = [it for n, it in enumerate(rules) if n % 10]
    for name, own in {"old.json": rules, "new.json": kept}.items():
        nsg = resource_of("networkSecurityGroups", "nsg-app", {"securityRules": own})
        Path(name).write_text(json.dumps(template_of(nsg)))
    return _command(
        world, "preflight", "new.json", "--base", "old.json", "--scope", GROUP, "--live"
    )


def main(name, size):
    with World.in_memory() as world:
        run = globals()[name](world, int(size))
        began = time.process_time()
        resource.setrlimit(resource.RLIMIT_CPU, (int(began) + SECONDS, int(began) + SECONDS + 1))
        status, said = run()
        print(said, f"The processor's seconds: {time.process_time() - began:.2f}", sep="\n")
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
