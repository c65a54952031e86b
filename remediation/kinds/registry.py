"""The kinds that can be protected. A new kind is one more entry here."""

from remediation.kinds.ip_group import IpGroup
from remediation.kinds.kind import Kind
from remediation.kinds.nsg import Nsg
from remediation.kinds.route_table import RouteTable
from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.kinds.subnet import Subnet

KINDS: dict[str, Kind] = {
    kind.root_type.lower(): kind
    for kind in [Nsg(), RouteTable(), IpGroup(), Subnet(), RuleCollectionGroup()]
}
"""By the type that their ids begin with."""
