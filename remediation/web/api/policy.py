"""The handlers for the policy and its writers."""

from pydantic import Field

from remediation.model.resource_id import parse_scope
from remediation.operations import policy_responses as responses
from remediation.operations.policy import store_policy
from remediation.operations.writers import writers as read_writers
from remediation.times import parse_since
from remediation.web.api.bodies import PlannedBody
from remediation.web.api.routes import Call


class PolicyBody(PlannedBody):
    text: str = Field(description="The policy file, in YAML or JSON.")


def read(call: Call) -> responses.PolicyResponse:
    """Returns the stored policy."""
    return responses.policy_response(call.services.store.policies.current())


def store(call: Call, body: PolicyBody) -> responses.PolicyChangeResponse:
    """Stores a new version of the policy, and says what that changes. It takes an administrator."""
    change = store_policy(call.services, body.text, body.order(call.by), apply=call.apply)
    return responses.change_response(change)


def writers(call: Call) -> responses.WritersResponse:
    """Lists who has written to protected resources, and suggests lines for the policy."""
    scope, since = (call.request.params.get(name) for name in ("scope", "since"))
    start = parse_since(since, call.services.clock.now()) if since else None
    found = read_writers(
        call.services, parse_scope(scope) if scope else "", start, in_a_request=True
    )
    return responses.writers_response(found)
