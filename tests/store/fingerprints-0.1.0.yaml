resources:
- id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  body:
    location: westeurope
    properties:
      securityRules:
      - name: allow-web
        properties: {priority: 200, access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: 10.20.0.0/16,
          sourcePortRange: '*', destinationAddressPrefix: 10.30.1.0/24, destinationPortRange: '443'}
      - name: deny-rest
        properties: {priority: 4000, access: Deny, direction: Inbound, protocol: '*', sourceAddressPrefix: '*',
          sourcePortRange: '*', destinationAddressPrefix: '*', destinationPortRange: '*'}
      - name: ipv6
        properties: {priority: 110, access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: '2001:DB8::/32',
          sourcePortRange: '*', destinationAddressPrefix: '::/0', destinationPortRange: 1000-2000}
      - name: tags
        properties: {priority: 120, access: Deny, direction: Outbound, protocol: Icmp, sourceAddressPrefix: Storage.WestEurope,
          sourcePortRange: '*', destinationAddressPrefix: VirtualNetwork, destinationPortRange: '*'}
      - name: asgs
        properties:
          priority: 130
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourcePortRange: '*'
          destinationPortRange: '22'
          sourceApplicationSecurityGroups:
          - {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/applicationSecurityGroups/Web}
          - {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/applicationSecurityGroups/größe}
          - {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/applicationSecurityGroups/api}
          destinationApplicationSecurityGroups:
          - {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/applicationSecurityGroups/db}
      - name: lists
        properties:
          priority: 140
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          sourceAddressPrefixes: [10.0.1.0/24, 10.0.0.0/24, 192.0.2.7]
          destinationPortRanges: ['443', '80', 81-90]
      - name: it's "größe"
        properties: {priority: 160, access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: Tag's"\日本,
          sourcePortRange: '*', destinationAddressPrefix: 10.30.1.0/24, destinationPortRange: 0-65535,
          description: ignored}
  fingerprints: {allow-web: 6dfdc69dd46ceef9, deny-rest: c6e0c15c9d3541f4, ipv6: 2382e80b55865625, tags: b27e8094407472bb,
    asgs: 7ae4014d7ba8b104, lists: 069585de129aa3c2, it's "größe": 061b30ab60948d2f}
  content: 7e4f9acceed3
- id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
  body:
    location: westeurope
    properties:
      routes:
      - name: default
        properties: {addressPrefix: 0.0.0.0/0, nextHopType: VirtualAppliance, nextHopIpAddress: 10.0.0.4}
      - name: ipv6
        properties: {addressPrefix: '2001:db8::/48', nextHopType: VirtualAppliance, nextHopIpAddress: '2001:db8::4'}
      - name: tag
        properties: {addressPrefix: AzureCloud.WestEurope, nextHopType: Internet}
      - name: l'été
        properties: {addressPrefix: 10.9.0.0/16, nextHopType: None}
      - name: ecmp
        properties:
          addressPrefix: 10.8.0.0/16
          nextHopType: VirtualApplianceEcmp
          nextHop:
            nextHopIpAddresses: [10.0.0.5, 10.0.0.4]
      disableBgpRoutePropagation: true
  fingerprints: {default: 0d212b167d55669c, ipv6: 30b0d692b366c0dd, tag: 737477acc1ad5aab, l'été: 49566dc10e1a77ea,
    ecmp: aa4dd719088f1b54, disablebgproutepropagation: 0c41d01f266c482b}
  content: f7adb87e3a9f
- id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
  body:
    name: snet-app
    properties:
      addressPrefix: 10.30.1.0/24
      networkSecurityGroup: {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app}
      routeTable: {id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/Größe's}
  fingerprints: {networksecuritygroup: c0210e320f8cd7fe, routetable: 4a38cb420fffaaab}
  content: 785774b2d4b2
- id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  body:
    location: westeurope
    properties:
      ipAddresses: [192.0.2.0/25, 198.51.100.7, 10.0.0.1-10.0.0.9, '2001:DB8::/32', 0.0.0.0/0, no address's]
  fingerprints: {192.0.2.0/25: f46c67a15ca7c96b, 198.51.100.7: edca67a221388ef3, 10.0.0.1-10.0.0.9: 64913e104bfbd64f,
    '2001:db8::/32': 272382a54c7efa3e, 0.0.0.0/0: ba305ba3374fe51a, no address's: d2527e7a5d12e0d9}
  content: e620cbf11390
- id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  body:
    properties:
      priority: 200
      ruleCollections:
      - ruleCollectionType: FirewallPolicyFilterRuleCollection
        name: allow-in
        priority: 200
        action: {type: Allow}
        rules:
        - ruleType: NetworkRule
          name: partners
          ipProtocols: [TCP]
          sourceIpGroups: [/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners]
          destinationAddresses: [10.30.1.0/24]
          destinationPorts: ['443']
        - ruleType: NetworkRule
          name: office
          ipProtocols: [UDP, TCP]
          sourceIpGroups: []
          destinationAddresses: [10.30.1.0/24]
          destinationPorts: ['80', 8000-8080]
          sourceAddresses: [203.0.113.0/24, '2001:db8::/32', 10.0.0.1-10.0.0.9]
        - ruleType: NetworkRule
          name: office
          ipProtocols: [UDP, TCP]
          sourceIpGroups: []
          destinationAddresses: [AzureMonitor, '*']
          destinationPorts: ['80', 8000-8080]
          sourceAddresses: [203.0.113.0/24, '2001:db8::/32', 10.0.0.1-10.0.0.9]
        - ruleType: NetworkRule
          name: fqdn
          ipProtocols: [TCP]
          sourceIpGroups: []
          destinationAddresses: []
          destinationPorts: ['443']
          destinationFqdns: [Bücher.example]
      - ruleCollectionType: FirewallPolicyFilterRuleCollection
        name: l'été "x"
        priority: 300
        action: {type: Deny}
        rules:
        - ruleType: ApplicationRule
          name: sites
          sourceAddresses: ['*']
          protocols:
          - {protocolType: Https, port: 443}
          - {protocolType: Http, port: 80}
          targetFqdns: ['*.B.example.com', 日本.example]
          targetUrls: ['a.example/it''s?q="x"\']
          terminateTLS: true
          webCategories: [Gambling]
          httpHeadersToInsert:
          - {headerName: X-A, headerValue: é}
      - ruleCollectionType: FirewallPolicyNatRuleCollection
        name: nat
        priority: 100
        action: {type: Dnat}
        rules:
        - ruleType: NatRule
          name: jump
          ipProtocols: [UDP, TCP]
          sourceIpGroups: []
          destinationAddresses: [10.30.1.0/24]
          destinationPorts: ['80', 8000-8080]
          sourceAddresses: [203.0.113.0/24, '2001:db8::/32', 10.0.0.1-10.0.0.9]
          translatedAddress: 10.30.1.4
          translatedPort: '22'
      - name: bare
        rules:
        - {name: empty}
  fingerprints: {allow-in/partners: 311b4755a4c2797c, allow-in/office: 68d1e107e2d58afd, allow-in/office#2: 34accd0b716cd40f,
    allow-in/fqdn: 1df94284a56daedc, l'été "x"/sites: c1df44e7dd861ffa, nat/jump: a42830da268ac151, bare/empty: 3ab6d773dc7b41fc}
  content: 88d2f66a0914
digests:
- parts: []
  digest: 2e38e77b22c3
- parts: [/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app]
  digest: b4edb8c4ff71
- parts: [/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app,
    3, null]
  digest: b22768fc518f
- parts: [it's, '"x"', '\

      ', größe 日本 🙂]
  digest: 43093a8e5519
- parts:
  - []
  - [a]
  - [a, 1]
  digest: b0a6b58a81b9
