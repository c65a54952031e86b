"""The policy, storing a new one, and the writers that it could name."""

from remediation.errors import BadInputError, DamagedPolicyError
from remediation.model.orders import Order
from remediation.model.policy import OWN, Policy
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.model.snapshots import digest
from remediation.operations.policy import in_words, store_policy
from remediation.operations.writers import writers as read_writers
from remediation.settings import Mode
from remediation.times import parse_since
from remediation.web.console.exchange import Page, PageRequest, Redirect, url
from remediation.web.console.form_signature import signed_form
from remediation.words import LONGEST_REASON

_ROWS = 50


def policy(request: PageRequest) -> Page:
    try:
        found, problem = request.services.policy(), ""
    except DamagedPolicyError as error:
        found, problem = Policy(request.services.settings), f"Nothing is written while {error}"
    paged = request.paged(found.document.scopes, _ROWS)
    values = {
        "policy": found,
        "paged": paged,
        "scopes": {each.scope: settings_of(found, each.scope) for each in paged.rows},
        "problem": problem,
        "form": signed_form(request, "policy", {}),
    }
    return Page("policy", values)


def store(request: PageRequest) -> Page | Redirect:
    """A file is too long for a link, so its preview is a POST too. Only what that showed counts."""
    text, reason = request.text("file"), request.text("reason")[:LONGEST_REASON]
    confirmed = request.text("precondition") == digest(text)
    order = Order(request.who.name, reason, plan_id=request.text("plan") if confirmed else None)
    try:
        change = store_policy(request.services, text, order, apply=confirmed)
    except BadInputError as error:
        values = {"change": None, "problem": str(error), "form": signed_form(request, "policy", {})}
        return Page("policy_preview", values, 400)
    if confirmed:
        return Redirect(url("policy", stored=change.version))
    form = signed_form(request, "policy", {"plan": change.plan_id, "precondition": digest(text)})
    return Page("policy_preview", {"change": change, "problem": "", "form": form})


def writers(request: PageRequest) -> Page:
    scope, since = request.text("scope"), request.text("since")
    try:
        start = parse_since(since, request.services.clock.now()) if since else None
        found = read_writers(
            request.services, parse_scope(scope) if scope else "", start, in_a_request=True
        )
    except BadInputError as error:
        return Page("writers", {"found": None, "problem": str(error)}, 400)
    paged = request.paged(found.activities, _ROWS)
    return Page("writers", {"found": found, "paged": paged, "problem": ""})


def settings_of(
    policy: Policy, target: ResourceId | str, own_mode: Mode | None = None
) -> dict[str, tuple[str, tuple[str, ...]]]:
    """By each key that is set for it: the value in words, and where that comes from."""
    scope = policy.at(target)
    words = in_words(policy, scope)
    found = {key: (words[key], scope.sources[key]) for key in words if key in scope.sources}
    return found | ({"mode": (own_mode, (OWN,))} if own_mode else {})
