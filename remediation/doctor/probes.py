"""What Azure's documentation leaves open and a scratch NSG can answer. None of it is a fault."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.doctor.findings import Finding, Level
from remediation.doctor.scratch import RULES, Scratch, deny
from remediation.kinds.bodies import properties
from remediation.kinds.kind import Json
from remediation.words import count, duration

_HOST_BITS = "203.0.113.68/27"


def count_events(scratch: Scratch, listened: timedelta) -> Finding:
    """The drill's other writes and the Function's are the bot's own, which are never stored."""
    writes = scratch.services.store.writes.read(scratch.resource)
    of_rules = sum(write.child is not None for write in writes)
    text = (
        f"Within {duration(listened)}, the wipe raised {count(len(writes) - of_rules, 'event')} "
        f"for the NSG and {of_rules or 'none'} for its rules."
    )
    if of_rules:
        advice = (
            "Rulekeeper takes those for decisions, and holds. Stay in observe, and report this."
        )
        return Finding("azure", Level.WARNING, text, advice)
    return Finding("azure", Level.FOUND, text)


def try_writes(scratch: Scratch, *, stale: str) -> Iterator[Finding]:
    """The NSG is no longer protected. `stale` is an etag that it once had."""
    rule, absent = RULES[0], {"If-None-Match": "*"}
    path = f"/securityRules/{rule['name']}"
    scratch.write(path, rule, {})  # a wipe that was not undone has left none
    for what, below, body, condition in (
        ("A stale If-Match on a rule", path, rule, {"If-Match": stale}),
        ("If-None-Match: * on a rule that exists", path, rule, absent),
        ("If-None-Match: * on an NSG that exists", "", scratch.body(*RULES), absent),
    ):
        refusal = _refusal(scratch, below, body, condition)
        yield Finding("azure", Level.FOUND, f"{what} is {refusal or 'ignored'}.")

    path = "/securityRules/host-bits"
    if not (answer := _refusal(scratch, path, deny("host-bits", 200, _HOST_BITS), {})):
        stored = properties(scratch.services.arm.read(f"{scratch.resource}{path}") or {})
        answer = f"stored as {stored.get('sourceAddressPrefix')}"
    yield Finding(
        "azure", Level.FOUND, f"A rule's prefix with host bits, {_HOST_BITS}, is {answer}."
    )


def _refusal(scratch: Scratch, below: str, body: Json, condition: Mapping[str, str]) -> str | None:
    try:
        scratch.write(below, body, condition)
    except ArmError as error:
        if error.status not in (400, 412):  # being busy or throttled says nothing of the question
            raise
        return f"refused with {error.status} {error.failure.code}"
    return None
