"""Firewall policies. A PUT of one leaves its rule collection groups alone."""

from remediation.sandbox.arm.kinds import Kind
from remediation.sandbox.arm.rule_collection_group import RULE_COLLECTION_GROUP

FIREWALL_POLICY = Kind(
    segment="firewallPolicies",
    title="Firewall Policy",
    defaults={
        "sku": {"tier": "Standard"},
        "threatIntelMode": "Alert",
        "childPolicies": [],
        "ruleCollectionGroups": [],
        "firewalls": [],
    },
    read_only=frozenset({"childPolicies", "ruleCollectionGroups", "firewalls", "size"}),
    in_use_code="InUseFirewallPolicyCannotBeDeleted",
    children=RULE_COLLECTION_GROUP,
    nfv=True,
    keeps_etag=True,
)
