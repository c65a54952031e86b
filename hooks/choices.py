"""What to deploy: what the azd environment says and, where it is silent, what is deployed now.

The template replaces every setting, so a fresh clone would otherwise put a working installation
back in observe, with no Teams and one subscription.
"""

import ipaddress
import json
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from hooks.azd import Azd, HookError, say
from hooks.installation import Installation
from hooks.rest import Json

MODE, TEAMS = "RULEKEEPER_MODE", "RULEKEEPER_TEAMS_WEBHOOK"
MORE, CLIENT_ID = "RULEKEEPER_MORE_SUBSCRIPTIONS", "RULEKEEPER_SIGN_IN_CLIENT_ID"
GROUP, DEFAULT_GROUP = "AZURE_RESOURCE_GROUP", "rulekeeper"
MANAGEMENT_GROUP, EVENT_TOPIC_ID = "RULEKEEPER_MANAGEMENT_GROUP", "RULEKEEPER_EVENT_TOPIC_ID"
NETWORK, RANGES = "RULEKEEPER_NETWORK", "RULEKEEPER_ALLOWED_RANGES"
IMMUTABLE_DAYS = "RULEKEEPER_JOURNAL_IMMUTABLE_DAYS"
_SWITCHES = "RULEKEEPER_PROTECT", "RULEKEEPER_SIGN_IN", "RULEKEEPER_ALWAYS_READY"
_FORMS = {
    MODE: ("observe|restore|enforce", "observe, restore or enforce"),
    NETWORK: ("private|public", "private or public"),
    IMMUTABLE_DAYS: ("[0-9]{1,5}", "a number of days"),
    "RULEKEEPER_RETENTION_DAYS": ("[1-9][0-9]{0,4}", "a number of days"),
    MANAGEMENT_GROUP: (r"(?a)[\w().-]{1,90}", "the id of a management group, not its display name"),
    EVENT_TOPIC_ID: (
        r"(?a)/subscriptions/[\w-]+/resourcegroups/[\w().-]+/providers/microsoft.eventgrid/topics/[\w-]+",
        "the resource id of an Event Grid topic",
    ),
}
_PARAMETERS = Path(__file__).parent.parent / "infra" / "main.parameters.json"
_GUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def carry_over(azd: Azd, installed: Installation) -> None:
    further = json.loads(_PARAMETERS.read_text())["parameters"]["settings"]["value"]
    chosen = (name for name, value in further.items() if value.startswith("${RULEKEEPER_"))
    names = MODE, "RULEKEEPER_DELIBERATE_WRITERS", *chosen
    # With a management group, not all that is watched was named.
    by_name = installed.settings.get(MORE, "")
    deployed = {name: installed.settings.get(name, "") for name in names} | {
        MORE: by_name
        if installed.settings.get(MANAGEMENT_GROUP)
        else ",".join(installed.watched[1:]),
        CLIENT_ID: installed.sign_in_client_id(),
        "RULEKEEPER_ALERT_EMAILS": ",".join(installed.alert_emails()),
    }
    for name, value in deployed.items():
        if value and name not in azd.environ:
            say(f"Keeping {name}={value}.")
            azd.set(name, value)
        elif value and azd.get(name).lower() != value.lower():
            say(f"Changing {name} from {value} to {azd.get(name) or 'nothing'}.")

    if deployed[NETWORK] == "private" and not azd.get(NETWORK):
        raise HookError(f"the installation is private; set {NETWORK} to private or to public")

    url = installed.settings.get(TEAMS)
    if url and TEAMS not in azd.environ and not installed.has_teams_in_vault:
        say("Moving the Teams URL from the app's settings to Key Vault.")
        azd.set(TEAMS, url)
    if azd.get("AZURE_LOCATION") != installed.location:
        say(f"Keeping the region {installed.location}.")
        azd.set("AZURE_LOCATION", installed.location)


def check(azd: Azd) -> None:
    """Refuse what the template would fail on halfway, and spell the rest as it takes them."""
    azd.set(MODE, azd.get(MODE).lower() or "observe")
    # What is unset stays so, or this clone would later clear what another has deployed.
    if network := azd.get(NETWORK):
        azd.set(NETWORK, network.lower())
    if group := azd.get(MANAGEMENT_GROUP):
        azd.set(MANAGEMENT_GROUP, group.rstrip("/").rpartition("/")[2])
    for name, (pattern, what) in _FORMS.items():
        if (value := azd.get(name)) and not re.fullmatch(pattern, value.lower()):
            raise HookError(f"{name} is {value!r}; it must be {what}")
    if azd.get("RULEKEEPER_EVENT_TOPIC") and not azd.get(EVENT_TOPIC_ID):
        raise HookError(f"the app needs a role on the topic, so give its id as {EVENT_TOPIC_ID}")
    for name in _SWITCHES:
        azd.is_on(name)
    for channel, url in channels(azd.environ).items():
        if not re.fullmatch("[a-z][a-z0-9-]{0,39}", channel) or url[:8] not in ("", "https://"):
            raise HookError(
                f"the channel {channel!r} needs a name that a policy takes, and an https URL"
            )
    ranges = [_public_range(text) for text in azd.get_list(RANGES)]
    if azd.get(NETWORK) == "private" and not ranges:
        raise HookError(f"nobody could publish the code; set {RANGES} to where you deploy from")
    if ranges:
        azd.set_list(RANGES, ranges)


def _public_range(text: str) -> str:
    try:
        range_ = ipaddress.IPv4Network(text)
    except ValueError as error:
        raise HookError(f"{RANGES} takes IPv4 addresses and ranges: {error}") from None
    private = map(ipaddress.IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"))
    if range_.prefixlen == 31 or any(map(range_.subnet_of, private)):
        raise HookError(f"{RANGES} has {text}; storage takes no private range, and no /31")
    return str(range_)


def channels(variables: Mapping[str, str]) -> dict[str, str]:
    """By the name that the policy uses."""
    return {
        name.removeprefix(f"{TEAMS}_").lower().replace("_", "-"): value.strip()
        for name, value in variables.items()
        if name.startswith(f"{TEAMS}_")
    }


def settle_region(azd: Azd) -> None:
    """azd asks for none, since the template has a default, yet can't deploy without one."""
    region = azd.get("AZURE_LOCATION")
    if not region and sys.stdin.isatty():
        with suppress(EOFError):
            region = input("  Which region? It must offer Flex Consumption, as westeurope does: ")
    if not (region := region.lower().replace(" ", "")):
        raise HookError("no region is chosen; run `azd env set AZURE_LOCATION REGION`")
    azd.set("AZURE_LOCATION", region)


def refuse_the_sandboxs(azd: Azd) -> None:
    """azd reads the shell, where what `rulekeeper sandbox` printed may have been pasted."""
    for name in (TEAMS, "RULEKEEPER_ARM_ENDPOINT"):
        if azd.get(name).lower().startswith("http://"):
            raise HookError(
                f"{name} is plain http, as the sandbox's is; unset it or use a new shell"
            )


def refuse_a_stray_group(azd: Azd, held: Sequence[Json]) -> None:
    """For a first deployment, since `azd down` deletes the group whole. `held` is in it now."""
    group = azd.get(GROUP)  # other tools set this too
    if group.lower() not in ("", DEFAULT_GROUP) and not azd.is_stored(GROUP):
        raise HookError(
            f"this shell sets {GROUP} to {group}, which holds no Rulekeeper; unset it or, to "
            f"install there, run `azd env set {GROUP} {group}`"
        )
    # One that stopped halfway has its identity, which is made first.
    if held and not any("/userassignedidentities/rulekeeper-" in it["id"].lower() for it in held):
        raise HookError(
            f"the group {group or DEFAULT_GROUP} holds {held[0]['name']}, which `azd down` would "
            f"delete too; run `azd env set {GROUP} NAME` with a group of its own"
        )


def subscriptions(azd: Azd) -> list[str]:
    """Those to watch, the app's own first."""
    ids = [azd.subscription, *azd.get_list(MORE)]
    for id_ in ids:
        if not _GUID.fullmatch(id_):
            raise HookError(f"{id_!r} is no subscription id; {MORE} takes ids, not names")
    return list(dict.fromkeys(ids))
