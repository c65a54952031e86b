"""Valid baselines of every kind, with text in them that each language would like to run."""

from datetime import UTC, datetime

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from remediation.iac.export.subject import Subject
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline
from remediation.sandbox.example import NSG
from remediation.sandbox.example_network import IP_GROUP, ROUTE_TABLE, collection, id_of

PIECES = [
    *("${x}", "%{ if x }", "$", "%", "{", "}", "[", "]", "[concat('a')]", "=1+1", "+", "-", "@"),
    *("'", "'''", '"', "\\", "\\n", "\n", "\r\n", "\t", "\x1b", "\u2028", "//", "/*", "#"),
    *(",", ";", " ", "ß", "語", "🔥", "web", "null", "n/a"),
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
NAME = st.from_regex(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,8}[A-Za-z0-9]", fullmatch=True)


def some_of(*values, least=1):
    return st.lists(st.sampled_from(values), min_size=least, max_size=3, unique=True)


def fields(*alternatives):
    """One of several sets of fields."""
    return st.one_of(*map(st.fixed_dictionaries, alternatives))


def merged(*parts):
    return st.tuples(*parts).map(lambda each: {k: v for part in each for k, v in part.items()})


def named(bodies, least=0):
    lists = st.lists(
        st.tuples(NAME, bodies), min_size=least, max_size=3, unique_by=lambda it: it[0].lower()
    )
    return lists.map(lambda found: [{"name": name, **body} for name, body in found])


PREFIXES = some_of("10.0.0.0/8", "192.0.2.7", "198.51.100.0/25", "203.0.113.9/32")
PORTS = some_of("22", "443", "1-12", "8000-8080", "3389")
GROUPS = some_of(*(id_of(f"applicationSecurityGroups/asg-{n}") for n in "ab"))
DESCRIBED = st.fixed_dictionaries({}, optional={"description": TEXT})


def side(name):
    return merged(
        fields(
            {f"{name}AddressPrefix": st.sampled_from(["*", "Storage.WestEurope", "10.1.0.0/16"])},
            {f"{name}AddressPrefixes": PREFIXES},
            {f"{name}ApplicationSecurityGroups": GROUPS.map(lambda ids: [{"id": i} for i in ids])},
        ),
        fields(
            {f"{name}PortRange": st.sampled_from(["*", "80", "0-1023"])},
            {f"{name}PortRanges": PORTS},
        ),
    )


SECURITY_RULE = merged(
    side("source"),
    side("destination"),
    DESCRIBED,
    fields(
        {
            "direction": st.sampled_from(["Inbound", "Outbound"]),
            "access": st.sampled_from(["Allow", "Deny", "deny"]),
            "protocol": st.sampled_from(["Tcp", "TCP", "Udp", "Icmp", "Esp", "Ah", "*"]),
        }
    ),
)
HOP = fields(
    {"nextHopType": st.sampled_from(["None", "Internet", "VnetLocal", "VirtualNetworkGateway"])},
    {"nextHopType": st.just("VirtualAppliance"), "nextHopIpAddress": st.just("10.0.0.4")},
)
SOURCE = fields({"sourceAddresses": PREFIXES}, {"sourceIpGroups": st.just([IP_GROUP])})
NETWORK_RULE = merged(
    fields(
        {
            "ruleType": st.just("NetworkRule"),
            "ipProtocols": some_of("TCP", "UDP", "Any"),
            "destinationPorts": PORTS,
        }
    ),
    fields(
        {"destinationAddresses": some_of("*", "AzureMonitor", "10.0.0.1-10.0.0.9")},
        {"destinationIpGroups": st.just([IP_GROUP])},
        {"destinationFqdns": some_of("a.example.com", "b.example.com")},
    ),
)
WEB = some_of(("Http", 80), ("Https", 443), ("Mssql", 1433))
APPLICATION_RULE = merged(
    fields(
        {
            "ruleType": st.just("ApplicationRule"),
            "protocols": WEB.map(lambda all_: [{"protocolType": t, "port": p} for t, p in all_]),
            "terminateTLS": st.booleans(),
        }
    ),
    fields(
        {"targetFqdns": some_of("*.example.com", "example.org")},
        {"targetUrls": some_of("example.com/a,b;c", "example.com/${x}", "example.com/1 2")},
        {"fqdnTags": some_of("WindowsUpdate")},
        {"webCategories": some_of("Business", "Education")},
    ),
)
NAT_RULE = merged(
    st.just({"ruleType": "NatRule", "ipProtocols": ["TCP"], "translatedPort": "22"}),
    st.just({"destinationAddresses": ["203.0.113.1"], "destinationPorts": ["2222"]}),
    fields({"translatedAddress": st.just("10.0.0.5")}, {"translatedFqdn": st.just("a.example")}),
)
COLLECTION = st.one_of(
    fields({"action": st.sampled_from(actions), "rules": named(merged(rule, SOURCE, DESCRIBED), 1)})
    for actions, rule in [
        (["Allow", "Deny"], NETWORK_RULE),
        (["Allow", "Deny"], APPLICATION_RULE),
        (["Dnat"], NAT_RULE),
    ]
)


def children(bodies, key, values):
    """Each gets the next of the values that no two may share."""
    return named(bodies).map(
        lambda found: [
            {"name": each.pop("name"), "properties": each | {key: value}}
            for each, value in zip(found, values, strict=False)
        ]
    )


PROPERTIES = {
    "networkSecurityGroups/nsg-": fields(
        {"securityRules": children(SECURITY_RULE, "priority", [100, 1000, 4096])}
    ),
    "routeTables/rt-": fields(
        {
            "routes": children(HOP, "addressPrefix", ["0.0.0.0/0", "AzureCloud", "fd00::/8"]),
            "disableBgpRoutePropagation": st.booleans(),
        }
    ),
    "ipGroups/ipg-": fields(
        {"ipAddresses": some_of("192.0.2.0/25", "198.51.100.7", "10.0.0.1-10.0.0.9", least=0)}
    ),
    "virtualNetworks/vnet/subnets/snet-": st.fixed_dictionaries(
        {"addressPrefix": st.just("10.30.1.0/24"), "networkSecurityGroup": st.just({"id": NSG})},
        optional={"routeTable": st.just({"id": ROUTE_TABLE})},
    ),
    "firewallPolicies/fwp/ruleCollectionGroups/rcg-": named(COLLECTION).map(
        lambda found: {
            "priority": 200,
            "ruleCollections": [
                collection(it["name"], 100 * n, it["action"], *it["rules"])
                for n, it in enumerate(found, start=1)
            ],
        }
    ),
}


def subject(id_, properties, *, seen=True, tags=None):
    resource, body = ResourceId.parse(id_), {"properties": properties}
    baseline = Baseline(resource, 1, "protect", "operator", datetime.now(UTC), "", body)
    return Subject(baseline, body | {"location": "westeurope", "tags": tags} if seen else {})


def subjects(number):
    """So many of each kind, each with a name of its own, for a program that is slow to start."""
    found = []
    for path, properties in PROPERTIES.items():

        @settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=number,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.just(path), properties, st.dictionaries(TEXT.filter(str.strip), TEXT, max_size=2))
        def keep(path, properties, tags):
            found.append(subject(id_of(f"{path}{len(found)}"), properties, tags=tags))

        keep()
    return found
