"""An NSG's rule with an unknown value is set aside, so that the others are still judged."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from remediation.iac.preflight.families import entries_in
from remediation.iac.preflight.finding import Finding, Note
from remediation.iac.readers.deployment import Declared, Deployment, Unknown, dig, leaves
from remediation.kinds.extent import address_span, extent
from remediation.kinds.kind import Json
from remediation.kinds.nsg import Nsg

_RULES = "securityRules"


def set_aside(
    deployment: Deployment, but: Collection[str] = ()
) -> tuple[Deployment, dict[str, list[Declared]]]:
    """The deployment without those rules; and by each NSG's key, each as if it stood alone."""
    kept: list[Declared] = []
    aside: dict[str, list[Declared]] = defaultdict(list)
    for each in deployment.resources:
        if not isinstance(each.kind, Nsg) or each.parent_id.lower() in but:
            kept.append(each)
        elif each.children_key:
            aside[each.key] += (it for it in rules_in(each) if _unknown_in(it.body))
            kept.append(
                replace(each, body=_known(each.body), before=each.before and _known(each.before))
            )
        elif _unknown_in({"name": each.name, "properties": each.get()}) and "{" not in each.name:
            aside[each.parent_id.lower()].append(each)
        else:
            kept.append(each)
    return replace(deployment, resources=tuple(kept)), dict(aside)


def rules_in(nsg: Declared) -> Iterator[Declared]:
    for entry in entries_in(nsg.body, _RULES):
        if isinstance(name := dig(entry, "name"), str):
            yield replace(
                nsg, type=f"{nsg.type}/{_RULES}", id=f"{nsg.id}/{_RULES}/{name}", body=entry
            )


def doubt_about(rule: Declared) -> Finding | Note:
    """A source that is a secret, or an address yet to be made, is hardly the whole world."""
    unknown = _unknown_in({"name": rule.name, "properties": rule.get()})
    assert unknown
    sources = leaves([rule.get("sourceAddressPrefix"), rule.get("sourceAddressPrefixes")])
    is_wide = extent((it for it in sources if isinstance(it, str)), address_span).is_the_world()
    words = (str(rule.get("access")).lower(), str(rule.get("direction")).lower())
    if is_wide and "deny" not in words and "outbound" not in words:
        return Finding.unread_in(rule, "What it opens to the world", unknown.why)
    return Note(f"{'/'.join(rule.names)} was not judged, since {unknown.why.rstrip('.')}.")


def _known(body: Json) -> Json:
    if not (rules := entries_in(body, _RULES)):
        return body
    return {"properties": {_RULES: [each for each in rules if not _unknown_in(each)]}}


def _unknown_in(rule: Any) -> Unknown | None:
    """None also if its name is not known: it may be any rule, so the whole NSG is in doubt."""
    fields = dig(rule, "properties")
    if not isinstance(dig(rule, "name"), str) or not isinstance(fields, dict):
        return None
    values = leaves([value for key, value in fields.items() if key.lower() != "description"])
    return next((it for it in values if isinstance(it, Unknown) and not it.is_relative), None)
