"""Azure Firewalls, only as far as they have a policy and a provisioning state."""

from remediation.sandbox.arm import fields
from remediation.sandbox.arm.kinds import Kind

FIREWALL = Kind(
    segment="azureFirewalls",
    title="Azure Firewall",
    parse=lambda name, sent: sent | fields.references(sent, "firewallPolicy"),
    links=lambda firewall: fields.link(firewall, "firewallPolicy", "firewallPolicies", "firewalls"),
)
