"""Short stories for the pure planner. Ten minutes pass before each step, and a plan follows it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from remediation.kinds.ip_group import IpGroup
from remediation.kinds.nsg.rule import to_item
from remediation.kinds.route_table import RouteTable
from remediation.model.history import Pin, WriterRoles
from remediation.model.orders import Order, Pause
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import by_key
from remediation.model.write_event import Verb, Writer
from remediation.sandbox import example_network as net
from remediation.sandbox.example import NSG, RULES, rule
from remediation.settings import Mode
from tests.planning.bench import Bench
from tests.world import ALLOW_METRICS, DENY_INCIDENT, edited

GAP = timedelta(minutes=10)
PERSON, COLLEAGUE = Writer("ana@example.com"), Writer("ben@example.com")
PIPELINE, OTHER, WIPER = (Writer(None, name) for name in ("pipeline", "other", "wiper"))
PLAYBOOK = Writer(None, "logic app", is_logic_app=True)


def changed(item, name=None, **fields):
    return to_item(edited(item.body, **fields) | {"name": name or item.name})


def route(*arguments):
    return RouteTable().items(net.resource(routes=[net.route(*arguments)]))[0]


def address(text):
    return IpGroup().items(net.resource(ipAddresses=[text]))[0]


LAB, WEB, OPS, REST = ITEMS = tuple(map(to_item, RULES))
BUT_OPS, BUT_LAB = (LAB, WEB, REST), (WEB, OPS, REST)
INCIDENT, METRICS = to_item(DENY_INCIDENT), to_item(ALLOW_METRICS)
RDP = to_item(rule("allow-rdp", 310, "Allow", "*", "3389"))
NARROW_OPS, WIDE_OPS, MOVED_OPS = (
    changed(OPS, sourceAddressPrefix=it) for it in ("10.40.0.0/25", "10.40.0.0/16", "10.41.0.0/24")
)
NARROW_LAB, WIDE_LAB = (
    changed(LAB, sourceAddressPrefix=it) for it in ("10.20.9.0/25", "10.20.8.0/23")
)
NARROWER_OPS = changed(OPS, sourceAddressPrefix="10.40.0.0/26")
BLOCK_OPS = changed(OPS, "deny-ops", access="Deny", priority=350)
SSH = changed(OPS, "allow-ssh")
AKS_ALLOW = to_item(rule("k8s-azure-lb_allow", 500, "Allow", "10.60.0.0/24", "80"))
JIT_DENY = to_item(rule("securitycenter-jitrule_deny", 1000, "Deny", "*", "3389"))
DEFAULT, FAILED_OVER = route(), route("default", "0.0.0.0/0", "10.0.0.5")
LOCAL = route("local", "10.30.0.0/16", "VnetLocal")
(NO_BGP,) = RouteTable().items(net.route_table())


class Story(Bench):
    def __init__(self, items=ITEMS, resource=NSG):
        self.late, self.order, self.fields = [], None, {}
        self.is_gone, self.properties = False, {"resourceGuid": "first"}
        super().__init__(items, resource=ResourceId.parse(resource))

    def body(self):
        return None if self.is_gone else super().body() | {"properties": self.properties}

    def inputs(self, **fields):
        return replace(super().inputs(**fields), **self.fields)

    def hear(self, *writes):
        by_time = {write.at: write for write in (*self.writes, *writes)}
        self.writes = tuple(by_time[at] for at in sorted(by_time))

    def play(self, steps, gap=GAP):
        for step in steps:
            self.now, self.order = self.now + getattr(step, "gap", gap), None
            step(self)
            self.last_plan = self.plan(self.order)
        return self

    def change_of(self, item):
        return next((it for it in self.last_plan.changes if it.key == item.key), None)

    def says_of(self, item):
        """Such as `hold closure_undone + deleted_by_name, urgently`, or `nothing`."""
        if (change := self.change_of(item)) is None:
            return "nothing"
        reasons = " + ".join(each.code for each in (change.reason, *change.reason.also))
        return f"{change.action} {reasons}" + ", urgently" * change.urgent


def played(*steps, gap=GAP):
    return Story().play(steps, gap)


def rows(table):
    """By title: the steps, then an item, and then what the last plan says of it."""
    cases = [(row[:-2], *row[-2:]) for row in table.values()]
    return pytest.mark.parametrize(("steps", "item", "expected"), cases, ids=table)


# How it begins


def approved(*items, resource=NSG):
    return lambda story: story.__init__(items, resource)


def routes(*items):
    return approved(*items, resource=net.ROUTE_TABLE)


def addresses(*items, only_denies_use=False):
    return together(
        approved(*items, resource=net.IP_GROUP), with_state(only_denies_use=only_denies_use)
    )


def with_state(**fields):
    return lambda story: setattr(story, "state", replace(story.state, **fields))


def with_input(**fields):
    return lambda story: story.fields.update(fields)


def with_properties(**fields):
    return lambda story: setattr(story, "properties", story.properties | fields)


def trusted(*writers):
    ids = frozenset(each.id for each in writers)
    return with_state(roles=WriterRoles(trusted=ids, from_code=ids))


from_code = with_state(roles=WriterRoles(from_code=frozenset({PIPELINE.id})))
enforced = with_state(mode=Mode.ENFORCE)


# Others' writes


def _write(items_of, writer, child=None, *, heard="event", trails=0, **fields):
    """It is heard by its `event`, from the `log` with its body, `late`, or `never`."""

    def step(story):
        write = story.change(by_key(items_of(story)), writer, child)
        write = replace(write, at=write.at + timedelta(seconds=trails), **fields)
        if heard == "late":
            story.late.append(write)
        elif heard != "never":
            story.hear(write if heard == "log" else replace(write, started=None, body=None))

    return step


def put(writer, *items, **how):
    return _write(lambda _: items, writer, **how)


def release(*items, **how):
    return put(PIPELINE, *items, **how)


def add(writer, item, **how):
    return _write(lambda story: (*story.items.values(), item), writer, item.key, **how)


def delete(writer, item, **how):
    def rest(story):
        return (each for each in story.items.values() if each.key != item.key)

    return _write(rest, writer, item.key, **how)


def destroy(writer, **how):
    gone = put(writer, **{"verb": Verb.DELETE} | how)
    return together(gone, lambda story: setattr(story, "is_gone", True))


def made_anew(writer, *items, deletion="event"):
    """The resource is deleted and made again, with no observation in between."""
    gone = put(writer, verb=Verb.DELETE, heard=deletion)
    return together(gone, put(writer, *items), with_properties(resourceGuid="second"))


def fails_to_add(writer, item, **how):
    how |= {"verb": Verb.WRITE, "failed": True}
    return _write(lambda story: story.items.values(), writer, item.key, **how)


def template(writer, *items, run="run"):
    """It empties the resource, and then writes each item by name."""
    children = (add(writer, each, correlation=run) for each in items)
    return together(put(writer, correlation=run), *children)


def the_events_come(story):
    story.hear(*(replace(write, started=None, body=None) for write in story.late))


def the_log_is_read(story):
    story.hear(*story.late)
    story.late = []


def buried(*writes):
    return together(*writes, put(WIPER))


def wrongly(write):
    """The steps in which a wipe is undone, and only then an earlier write comes to light."""
    return buried(write), restored, the_log_is_read


# Time


def together(*steps):
    """With no observation between them."""
    return lambda story: [step(story) for step in steps]


def after(step=None, **time):
    timed = together(*filter(None, [step]))
    timed.gap = timedelta(**time)
    return timed


# Rulekeeper, and what people tell it


def restored(story):
    story.apply(story.plan())


def ordered(*items, **fields):
    """Only planned."""
    order = Order("on call", items=frozenset(each.key for each in items), **fields)
    return lambda story: setattr(story, "order", order)


def carried_out(*items, **fields):
    order = Order("on call", items=frozenset(each.key for each in items), **fields)
    return lambda story: story.apply(story.plan(order), order.by)


always = carried_out(always=True)


def accept(*items):
    return lambda story: story.accept({each.key for each in items})


def imported(*items):
    return lambda story: story.approve(by_key(items))


def pin(item):
    """As it is now, for a day."""

    def step(story):
        live, until = story.items.get(item.key), story.now + timedelta(days=1)
        pins = {item.key: Pin(item.name, live, "on call", "incident", story.now, until)}
        story.state = replace(story.state, pins=story.state.pins | pins)

    return step


def paused(minutes):
    def step(story):
        end = story.now + timedelta(minutes=minutes)
        pause = Pause(NSG, story.now, end, "on call", "migration")
        story.fields["pauses"] = (*story.fields.get("pauses", ()), pause)

    return step
