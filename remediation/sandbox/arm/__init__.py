"""Azure Resource Manager, as far as network resources, their events and their Activity Log go.

It follows traffic recorded against Azure and knows nothing of the bot, so the two cannot share a
mistake by sharing code. tests/sandbox/test_recordings.py replays 22 recordings against it.
`server.py` says how to use it, and each kind's module says what is modelled.

Where it differs from Azure:

- It has no authentication, deny assignments, locks or policies, and throttles only if `throttles`
  is set. The 429 on overlapping writes of rules or routes, and `ReferencedResourceNotProvisioned`,
  come only from an injected fault.
- Two IP Group writes on one firewall always collide, as was documented in 2023. Azure now documents
  20 at once.
- A refused request raises no event and is not logged. Events and log entries come once and in
  order.
- Only a delete's event has `httpRequest`, which Azure documents for updates too. So only the log
  shows that a write was a PATCH.
- The log's bodies are cut short or masked only on request, while Azure masks what looks secret.
- A resource group exists from its own PUT or that of its first resource, and is never deleted. Its
  `managedBy` can change. Every subscription is in every management group.
- NAT gateways, peerings and base policies are stored unchecked. There are no classic firewall rules
  or intent policies. The only special subnet is `GatewaySubnet`, which takes no NSG.
- Any word passes as a service tag, and a CIDR may have host bits. A firewall rule's fields are not
  checked, nor are two groups' priorities against each other.
- Answers have the defaults of API 2025-03-01 on every `api-version`. Error messages, a group's
  `size`, and some defaults of service endpoints and delegations are made up.

What no recording shows, and is therefore assumed (`doctor --drill` tests the first two, for NSGs):

- A PUT that drops children raises only the parent's event.
- `If-Match` is honoured beyond NSGs and route tables, and so is `If-None-Match: *`.
- Azure refuses the same invalid bodies, with the same codes.
- Firewalls' writes collide as documentation and reports say. The busy refusal may be a 409.
- An IP Group's `firewalls` lists those behind its policies, and an etag stays as it is when
  back-references change.
- A subnet in use can't change its range, and a VNet's PUT cancels a running subnet write.
- A failed operation leaves what it wrote on show, and a write to a resource that is being deleted
  gets 409.
- The log has bodies for subnets, IP Groups and rule collection groups.
- A PUT that changes nothing moves an NSG's or a route table's etag. Recordings show that for a
  subnet, and for PUTs that change only tags.
- A query of the log is slower the further back it reaches, is cut off at 30 seconds unless it asks
  for longer, and is throttled by the minute.
- An application security group can't be deleted while a rule names it.
- Identities, roles and event subscriptions behave as `records.py` has them.
"""

from remediation.sandbox.arm.callers import Caller
from remediation.sandbox.arm.errors import ArmError
from remediation.sandbox.arm.faults import Fault
from remediation.sandbox.arm.server import Arm, Call

__all__ = ["Arm", "ArmError", "Call", "Caller", "Fault"]
