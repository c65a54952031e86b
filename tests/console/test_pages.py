import re
from html import unescape
from urllib.parse import parse_qsl

from remediation.operations.status import status
from remediation.sandbox import example_network as net
from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.example import ALLOW_WEB, GROUP, NSG, RESPONDER, RULES, SUBSCRIPTION, rule
from remediation.web.console import listing, overview
from tests.console.visitor import Visitor, hold
from tests.world import ALLOW_METRICS, DENY_INCIDENT, HOUR, MINUTE, edited, sibling

HOSTILE = '<script>alert("x")</script>{{7*7}}\u202e'


def names_on(seen):
    return re.findall(r'/api/console/resource\?id=[^"]+">([^<]+)</a>', seen.html)


def test_what_needs_a_person_comes_first_and_the_rest_is_searched_and_paged(empty, monkeypatch):
    monkeypatch.setattr(listing, "_ROWS", 2)
    monkeypatch.setattr(overview, "_MAX_OPEN", 1)
    reader = Visitor(empty, "reader")
    assert "Nothing is protected yet" in reader.get().text
    for name in ("nsg-a", "nsg-app", "nsg-b", "nsg-z"):
        empty.create(*RULES, id_=sibling(name))
    empty.cli("protect", "--subscription", SUBSCRIPTION)
    assert "may be out of date" in reader.get().text
    empty.sweep()
    assert re.search("Nothing needs a person.*Last sweep 30 s ago Times", reader.get().text)
    empty.run(10 * MINUTE)
    empty.rewrite(ALLOW_WEB, id_=sibling("nsg-z"), by=Caller.user("a@example.com"))
    hold(empty)

    seen = reader.get()
    assert "2 resources need a person" in seen.text
    assert names_on(seen) == ["nsg-z"]  # the urgent one
    assert names_on(reader.get("resources")) == ["nsg-z", "nsg-app"]
    assert names_on(reader.get("resources", page=99)) == ["nsg-a", "nsg-b"]
    assert names_on(reader.get("resources", q="RG-NET  nsg-a")) == ["nsg-app", "nsg-a"]
    assert names_on(reader.get("resources", q="nsg-a", open="yes")) == ["nsg-app"]
    assert "resources?q=nsg&amp;page=2" in reader.get("resources", q="nsg").html
    assert "No resource matches" in reader.get("resources", q="route").text


def test_the_baseline_stands_beside_live_with_the_effect_on_traffic(world):
    world.put_rule(edited(ALLOW_WEB, destinationPortRange="8443"))
    world.put_rule(rule("k8s-azure-lb_allow", 500, "Allow", "*", "80"))
    hold(world)
    text = Visitor(world).get("resource", id=NSG.upper()).text.partition("Baseline beside live")[2]
    assert re.search(r"allow-web Changed 200 .*:443 200 .*:8443", text)
    assert re.search(r"allow-ops Missing 300 .*:22 Not there", text)
    assert "k8s-azure-lb_allow A service's" in text
    effect = text.partition("Baseline, version 1")[0]
    assert re.search(r"closed.*10\.40\.0\.0/24", effect)
    assert not re.search(r"\b80\b", effect)


def test_every_kind_has_its_pages(network):
    for id_ in (net.ROUTE_TABLE, net.SUBNET, net.IP_GROUP, net.RULE_GROUP):
        texts = [Visitor(network).get(path, id=id_).text for path in ("resource", "version")]
        assert ("The same" in texts[0], "Version 1" in texts[1]) == (True, True)


def test_trouble_with_azure_or_storage_is_named_and_the_rest_is_shown(world):
    hold(world)
    operator = Visitor(world)
    world.arm.inject(Fault.refuse(403, "AuthorizationFailed"), method="GET")
    text = operator.get("resource", id=NSG).text
    assert ("AuthorizationFailed" in text, "deleted it" in text) == (True, True)

    world.blobs("baselines")[0].upload_blob(b"{", overwrite=True)
    for path in ("", "resource", "versions", "history"):
        assert "cut short or damaged" in operator.get(path, id=NSG).text
    for query in ({"id": "nsg-app"}, {"id": NSG, "page": "x"}, {"id": NSG, "incident": "none"}):
        assert operator.get("incident", **query).status == 400


def test_an_incidents_timeline_has_its_cause_and_its_end_and_nothing_of_the_next(world):
    hold(world)
    first = world.state().incident.id
    world.cli("restore", NSG, "--apply", "--by", "the team")
    world.run(HOUR)
    world.put_rule(ALLOW_METRICS)
    world.run(MINUTE)
    world.cli("accept", NSG, "--reason", "for monitoring")

    operator = Visitor(world)
    timeline = operator.get("incident", id=NSG, incident=first)
    steps = re.findall(r"<b>([^<]+)</b>", timeline.html)
    assert steps[:5] == ["Deleted", "Incident opened", "Restore", "Writing", "Restored"]
    assert "allow-metrics" not in timeline.text
    versions = operator.get("versions", id=NSG).text
    assert re.search(r"Version 2.*for monitoring.*allow-metrics.*open.*9100.*Version 1", versions)


def test_an_hourly_wipe_is_plotted_an_hour_apart_and_an_order_is_no_wipe(world):
    hold(world)
    world.cli("restore", NSG, "--apply")
    world.run(HOUR)
    for mode in ("restore", "restore", "restore", "observe"):
        world.restart(RULEKEEPER_MODE=mode)
        world.wipe()
        world.run(HOUR)

    for path in ("", "wipes", "resource"):
        seen = Visitor(world).get(path, id=NSG)
        marks = re.findall(r'<line class="(undone|left)" x1="([\d.]+)%"', seen.html)
        hours = [round((float(x) - float(marks[0][1])) * 0.24, 1) for _, x in marks]
        assert hours == [0, 1, 2, 3]
        assert [kind for kind, _ in marks] == ["undone"] * 3 + ["left"]
        assert "the 4th time, every 60 min" in seen.text


def test_an_order_that_brings_an_unapproved_deny_back_is_no_wipe_either(world):
    world.put_rule(DENY_INCIDENT)
    world.run(HOUR)
    world.rewrite(*RULES[:2], by=Caller.user("a@example.com"))
    world.run(MINUTE)
    world.cli("restore", NSG, "--apply")
    assert "deny-incident" in world.names()
    assert 'class="undone"' not in Visitor(world).get("resource", id=NSG).html


def test_other_peoples_text_stays_text(world):
    operator = Visitor(world)
    world.delete_rule("allow-ops", by=Caller.user(f"{HOSTILE}@example.com"))
    world.run(3 * MINUTE)
    incident = world.state().incident.id
    shown = [operator.get(path, id=NSG) for path in ("", "resource", "restore", "history")]
    shown += [
        operator.get("incident", id=NSG, incident=incident),
        operator.get("resource", id=HOSTILE),
    ]
    operator.order("accept", id=NSG, reason=HOSTILE)
    shown += [operator.get("versions", id=NSG), operator.get("resources", q=HOSTILE)]
    shown += [operator.order("pause", id=NSG, scope=GROUP, reason=HOSTILE)]
    for seen in shown:
        assert "&lt;script&gt;alert(&#34;x&#34;)&lt;/script&gt;{{7*7}}" in seen.html
        assert ("<script" in seen.html, "\u202e" in seen.html) == (False, False)


def test_what_is_urgent_comes_before_an_ordinary_hold(world):
    world.create(*RULES, id_=(opened := sibling("nsg-opened")))
    world.cli("protect", opened)
    world.rewrite(*RULES, rule("temp-rdp", 110, "Allow", "*", "3389"), id_=opened, by=RESPONDER)
    hold(world)
    text = Visitor(world).get().text
    assert text.index("open to the world") < text.index("allow-ops")


def as_the_last_release_wrote_them(world):
    for blob in world.blobs("state"):
        metadata = blob.get_blob_properties().metadata
        old = {key: value for key, value in metadata.items() if key not in ("severity", "only")}
        blob.upload_blob(blob.download_blob().readall(), overwrite=True, metadata=old)


def test_every_list_ranks_by_severity(world, monkeypatch):
    for name in ("nsg-a", "nsg-x", "nsg-z"):
        world.create(*RULES, id_=sibling(name))
        world.cli("protect", sibling(name))
    for name, extra in {
        "nsg-a": DENY_INCIDENT,
        "nsg-x": ALLOW_METRICS,
        "nsg-z": rule("temp-rdp", 110, "Allow", "*", "3389"),
    }.items():
        world.rewrite(*RULES, extra, id_=sibling(name), by=Caller.user(f"{name}@example.com"))
    hold(world)

    def orders():
        ranked = [each.result.resource.name for each in status(world.services).resources]
        return [ranked, *(names_on(Visitor(world).get(path)) for path in ("", "resources"))]

    assert orders() == [["nsg-z", "nsg-x", "nsg-app", "nsg-a"]] * 3
    with monkeypatch.context() as patch:
        patch.setattr(overview, "_MAX_OPEN", 1)
        assert names_on(Visitor(world).get()) == ["nsg-z"]
    as_the_last_release_wrote_them(world)
    assert [set(order[:2]) for order in orders()] == [{"nsg-z", "nsg-x"}] * 3


def test_a_recurring_wipe_is_listed_once_and_is_not_called_unapproved(world):
    for _ in range(3):
        world.run(HOUR)
        world.wipe()
    world.run(MINUTE)
    reader = Visitor(world, "reader")
    for _ in range(2):
        assert names_on(reader.get()) == ["nsg-app"]
        assert "Unapproved" not in reader.get().text
        for path in ("resources", "resource"):
            assert "Recurring wipe" in reader.get(path, id=NSG).text
        as_the_last_release_wrote_them(world)


def test_traffic_that_is_cut_short_leads_to_the_rest(world):
    ports = [str(port) for port in range(8001, 8012, 2)]
    opened = (rule(f"allow-{port}", int(port) - 7500, "Allow", "*", port) for port in ports)
    world.rewrite(
        *RULES,
        *(edited(it, destinationAddressPrefix=f"10.9.{n}.0/24") for n, it in enumerate(opened)),
    )
    world.run(MINUTE)
    operator = Visitor(world)

    def rest(seen):
        assert "more besides" in seen.text
        page, query = re.search(r'/(\w+)\?([^"]*traffic=all[^"]*)"', seen.html).groups()
        return operator.get(page, **dict(parse_qsl(unescape(query)))).text

    wholes = [rest(operator.get()), rest(operator.get("accept", id=NSG))]
    world.order("accept")
    for text in (*wholes, rest(operator.get("versions", id=NSG))):
        assert (sorted(re.findall(r"on tcp (80\d\d)", text)), "more besides" in text) == (
            ports,
            False,
        )
