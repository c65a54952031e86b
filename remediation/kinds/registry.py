"""The kinds that can be protected. A new kind is one more entry here."""

from remediation.kinds.kind import Kind
from remediation.kinds.nsg import Nsg

KINDS: dict[str, Kind] = {kind.arm_type.lower(): kind for kind in [Nsg()]}
