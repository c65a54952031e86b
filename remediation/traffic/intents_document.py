"""The document that states intents, as it is stored. docs/formats.md has the format."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations
from typing import Any

from remediation.errors import BadInputError, TooLargeError
from remediation.kinds import bodies
from remediation.kinds.extent import Extent, address_span, extent, merged, port_span
from remediation.kinds.kind import Json
from remediation.traffic.intents import Flow, Intents
from remediation.traffic.rules import (
    ANY_PORT,
    ANYWHERE,
    TCP,
    UDP,
    Direction,
    Match,
    Service,
    Spans,
    protocol_number,
    services,
    union,
    without,
)
from remediation.words import quoted, some

MAX_FLOWS = 1000
MAX_NAMES = 20  # at one end of a flow, and under `apart`

_TOP_KEYS = ("flows", "given", "sets", "apart", "name", "description")
_FLOW_KEYS = (
    *("name", "description", "expect", "from", "to", "protocol", "ports", "source_ports"),
    *("ip_version", "apart", "leaves", "enters"),
)
_SYNONYMS = {"port": "ports", "source_port": "source_ports", "protocols": "protocol"}
_NAME = re.compile(r"[A-Za-z/][\w./@{}$()-]*")
_PRIVATE = extent(
    ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"), address_span
).spans
_SPECIAL = extent(
    ("0.0.0.0/8", "127.0.0.0/8", "168.63.129.16", "169.254.0.0/16", "224.0.0.0/3"), address_span
).spans
_UNICAST = extent(("0.0.0.0/0", "2000::/3"), address_span).spans
_KEYWORDS = {
    **dict.fromkeys(("*", "any", "all"), ANYWHERE.spans),
    "private": _PRIVATE,
    "public": without(_UNICAST, union(_PRIVATE, _SPECIAL)),
}


def split_given(document: Any) -> tuple[Json, Json]:
    """A document as people write it, without the values under `given`; and those."""
    try:
        top = _fields({"flows": document} if isinstance(document, list) else document, _TOP_KEYS)
        return top, _mapping(top.pop("given", {}), "given")
    except ValueError as error:
        raise BadInputError(str(error)) from None


def read_intents(top: Json) -> Intents:
    """Every fault is named at once, with its place."""
    faults: list[str] = []
    labels: dict[str, str] = {}

    def attempt(place: str, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except ValueError as error:
            faults.append(f"{place}: {error}")

    if not isinstance(entries := top.get("flows"), list) or not entries:
        raise BadInputError("it has no list of flows")
    if len(entries) > MAX_FLOWS:
        raise TooLargeError(f"it has {len(entries):,} flows, and the limit is {MAX_FLOWS:,}")
    contents = attempt("sets", lambda: _contents(top.get("sets", {}), labels)) or {}
    apart = attempt("apart", lambda: _apart(top.get("apart"), contents, labels))
    flows = [
        attempt(_place(number, entry), partial(_flow, entry, number, contents, labels))
        for number, entry in enumerate(entries, start=1)
    ]
    if faults:
        raise BadInputError(some(faults, 10, "; "))
    return Intents(tuple(flows), contents, apart, labels)


def _place(number: int, entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    return f"flow {number}" + (f" ({quoted(name)})" if name else "")


def _flow(entry: Any, number: int, contents: Mapping[str, Spans], labels: dict[str, str]) -> Flow:
    fields = _fields(entry, _FLOW_KEYS)
    if (expect := str(fields.get("expect")).lower()) not in ("allow", "deny"):
        raise ValueError(f"expect is {quoted(fields.get('expect'))}, not allow or deny")
    groups = {
        direction: _text(fields[key], key)
        for direction, key in ((Direction.OUTBOUND, "leaves"), (Direction.INBOUND, "enters"))
        if fields.get(key, "") != ""
    }
    if not groups:
        raise ValueError("it needs leaves, enters or both, to name the groups that it meets")
    if (version := str(fields.get("ip_version", "any")).lower()) not in ("4", "6", "any"):
        raise ValueError(f"ip_version is {quoted(fields['ip_version'])}, not 4, 6 or any")
    source, destination = (_extent(fields.get(key, "any"), key, labels) for key in ("from", "to"))
    return Flow(
        name=_text(fields.get("name", f"flow {number}"), "name"),
        must_pass=expect == "allow",
        match=Match(source, destination, _services(fields)),
        groups=groups,
        ip_version=None if version == "any" else int(version),
        apart=_apart(fields.get("apart"), contents, labels),
    )


def _services(fields: Json) -> tuple[Service, ...]:
    ports, source_ports = (_ports(fields.get(k, "any"), k) for k in ("ports", "source_ports"))
    found: list[Service] = []
    for text in _list(fields.get("protocol", "any"), "protocol"):
        protocol = protocol_number(text)
        if protocol not in (None, TCP, UDP) and (ports, source_ports) != (ANY_PORT, ANY_PORT):
            raise ValueError(f"it names ports, and {text} has none")
        found += services(protocol, ports, source_ports)
    return tuple(each for service in found for each in _without_port_0(service))


def _without_port_0(service: Service) -> Iterator[Service]:
    """No connection has it, so a rule for 1-65535 does for a flow on any port."""
    usable = [
        ((1, 65535),) if its == ANY_PORT else its for its in (service.ports, service.source_ports)
    ]
    ported = tuple((n, n) for n in (TCP, UDP) if service.protocols[0] <= n <= service.protocols[1])
    yield from map(Service, without((service.protocols,), ported))
    yield from (Service(span, *usable) for span in ported)


def _ports(value: Any, key: str) -> Spans:
    spans = []
    for text in _list(value, key):
        if not (span := port_span("*" if text.lower() in ("any", "all") else text)):
            raise ValueError(f"{key} has {quoted(text)}, which is not 0 to 65535, a range or any")
        spans.append(span)
    return merged(spans).spans


def _extent(value: Any, key: str, labels: dict[str, str]) -> Extent:
    texts = _list(value, key)
    found = extent((text for text in texts if text.lower() not in _KEYWORDS), address_span)
    names = set(found.names)
    for text in texts:
        if text.lower() in names:
            if not _NAME.fullmatch(text):
                raise ValueError(
                    f"{key} has {quoted(text)}, which is not an address, a CIDR, a tag or an id"
                )
            labels[text.lower()] = text.rpartition("/")[2]
    if len(found.names) > MAX_NAMES:
        raise ValueError(f"{key} has more than the limit of {MAX_NAMES} named sets")
    keywords = (_KEYWORDS[text.lower()] for text in texts if text.lower() in _KEYWORDS)
    return Extent(union(found.spans, *keywords), found.names)


def _contents(value: Any, labels: dict[str, str]) -> dict[str, Spans]:
    contents = {}
    for name, entries in _mapping(value, "it").items():
        if (found := _extent(entries, name, {})).names:
            raise ValueError(f"{name} has {quoted(found.names[0])}, which is not an address")
        contents[name.lower()], labels[name.lower()] = found.spans, name
    return contents


def _apart(value: Any, contents: Mapping[str, Spans], labels: dict[str, str]) -> tuple[str, ...]:
    if value is None:
        return ()
    if (found := _extent(value, "apart", labels)).spans:
        raise ValueError("apart takes the names of sets, not addresses")
    for one, other in combinations(sorted(contents.keys() & set(found.names)), 2):
        if without(contents[one], contents[other]) != contents[one]:
            raise ValueError(f"{labels[one]} and {labels[other]} share addresses under sets")
    return found.names


def _fields(entry: Any, keys: tuple[str, ...]) -> Json:
    """A key that is not known is refused: a misspelt `ports` would otherwise mean all of them."""
    fields = {}
    for written, value in _mapping(entry, "it").items():
        key = re.sub(r"[- ]|(?<=[a-z])(?=[A-Z])", "_", written.strip()).lower()
        if (key := _SYNONYMS.get(key, key)) not in keys:
            raise ValueError(f"{quoted(written)} is not one of {', '.join(keys)}")
        if key in fields:
            raise ValueError(f"{key} is there twice")
        fields[key] = value
    return fields


def _mapping(value: Any, key: str) -> Json:
    if not isinstance(value, dict):
        raise ValueError(f"{key} is {quoted(value)}, not a mapping")
    return dict(value)


def _list(value: Any, key: str) -> list[str]:
    """A list, or one text with commas, semicolons or spaces."""
    entries = value if isinstance(value, list) else [value]
    flat = (inner for each in entries for inner in (each if isinstance(each, list) else [each]))
    tidy = (re.sub(" ?[-\u2013] ?", "-", " ".join(_text(each, key).split())) for each in flat)
    if not (texts := [text for each in tidy for text in re.findall(r"[^\s,;]+", each)]):
        raise ValueError(f"{key} is empty")
    return texts


def _text(value: Any, key: str) -> str:
    if value is None:
        raise ValueError(f"{key} is empty")
    return bodies.text(value, key)
