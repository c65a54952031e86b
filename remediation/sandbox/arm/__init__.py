"""Azure Resource Manager, as far as network resources, their events and their Activity Log go.

It follows traffic recorded against Azure and knows nothing of the bot, so the two cannot share a
mistake by sharing code. docs/sandbox-arm.md lists where it is unlike the real thing.
"""

from remediation.sandbox.arm.callers import Caller
from remediation.sandbox.arm.errors import ArmError
from remediation.sandbox.arm.faults import Fault
from remediation.sandbox.arm.server import Arm, Call

__all__ = ["Arm", "ArmError", "Call", "Caller", "Fault"]
