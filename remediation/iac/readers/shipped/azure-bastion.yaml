# What the NSG of AzureBastionSubnet must let through.
# Ports and tags are from https://learn.microsoft.com/azure/bastion/bastion-nsg
given:
  nsg: this
  users: Internet          # or the public addresses that they come from
  bastion: VirtualNetwork  # or the subnet's range
  targets: VirtualNetwork  # or the machines' addresses

# GatewayManager and AzureCloud are public addresses, so Internet may hold them. A flow that is
# apart from GatewayManager leaves those addresses to the control plane's flow.
apart: [Internet, AzureLoadBalancer, VirtualNetwork]

flows:
  - {name: users reach Bastion, expect: allow, enters: $nsg,
     from: $users, to: $bastion, protocol: tcp, ports: 443, apart: [Internet, GatewayManager]}
  - {name: the control plane reaches Bastion, expect: allow, enters: $nsg,
     from: GatewayManager, to: $bastion, protocol: tcp, ports: 443,
     apart: [AzureLoadBalancer, GatewayManager]}
  - {name: health probes reach Bastion, expect: allow, enters: $nsg,
     from: AzureLoadBalancer, to: $bastion, protocol: tcp, ports: 443,
     apart: [AzureLoadBalancer, GatewayManager]}
  - {name: Bastion's hosts reach each other, expect: allow, leaves: $nsg, enters: $nsg,
     from: $bastion, to: $bastion, ports: [5701, 8080]}
  - {name: Bastion reaches SSH and RDP, expect: allow, leaves: $nsg,
     from: $bastion, to: $targets, protocol: tcp, ports: [22, 3389]}
  - {name: Bastion reaches Azure's services, expect: allow, leaves: $nsg,
     from: $bastion, to: AzureCloud, protocol: tcp, ports: 443}
  - {name: Bastion validates sessions and certificates, expect: allow, leaves: $nsg,
     from: $bastion, to: Internet, protocol: tcp, ports: 80}
