"""Network interfaces, only as far as they put a subnet or an NSG in use."""

from remediation.sandbox.arm import fields
from remediation.sandbox.arm.kinds import Children, Kind

NIC = Kind(
    segment="networkInterfaces",
    title="Network Interface",
    parse=lambda name, sent: sent | fields.references(sent, "networkSecurityGroup"),
    links=lambda nic: fields.link(
        nic, "networkSecurityGroup", "networkSecurityGroups", "networkInterfaces"
    ),
    children=Children(
        segment="ipConfigurations",
        title="IP Configuration",
        parse=lambda name, sent: sent | fields.references(sent, "subnet"),
        links=lambda configuration: fields.link(
            configuration, "subnet", "virtualNetworks/subnets", "ipConfigurations"
        ),
    ),
)
