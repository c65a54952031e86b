at: '2026-03-03T11:16:50.000425+00:00'
replays:
  done: 202603037290799c661842e8bf226d2d7f7c5bb3
  running: 20260303e1aaad998035478f96dae2cd8336ab07
queues:
  rulekeeper-outbox:
  - teams
  rulekeeper-sweeps:
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","asked_at":"2026-03-03T11:16:50.000418Z"}'
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-03T11:16:50.000414Z","rewritten_at":null}'
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","heard_at":"2026-03-03T11:16:50.000419Z"}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":"2026-03-03T11:16:50.000420Z","due":null,"rewritten_at":null}'
  - '{"format":1,"order":"20260303e1aaad998035478f96dae2cd8336ab07","resource":null,"due":"2026-03-03T11:16:50.000423Z"}'
blobs:
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:00:00.000063+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub",
       "name": "rcg-hub",
       "type": "Microsoft.Network/firewallPolicies/ruleCollectionGroups",
       "properties": {
        "priority": 200,
        "ruleCollections": [
         {
          "ruleCollectionType": "FirewallPolicyFilterRuleCollection",
          "name": "allow-in",
          "priority": 200,
          "action": {
           "type": "Allow"
          },
          "rules": [
           {
            "ipv6Rule": false,
            "ruleType": "NetworkRule",
            "name": "partners",
            "ipProtocols": [
             "TCP"
            ],
            "sourceIpGroups": [
             "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"
            ],
            "destinationAddresses": [
             "10.30.1.0/24"
            ],
            "destinationPorts": [
             "443"
            ],
            "sourceAddresses": [],
            "destinationIpGroups": [],
            "destinationFqdns": []
           }
          ]
         }
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:00:00.000061+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners",
       "name": "ipg-partners",
       "type": "Microsoft.Network/ipGroups",
       "properties": {
        "ipAddresses": [
         "192.0.2.0/25",
         "198.51.100.7"
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:00:00.000064+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app",
       "name": "nsg-app",
       "type": "Microsoft.Network/networkSecurityGroups",
       "properties": {
        "securityRules": [
         {
          "name": "deny-lab",
          "properties": {
           "priority": 150,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.9.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-web",
          "properties": {
           "priority": 200,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.0.0/16",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-ops",
          "properties": {
           "priority": 300,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.40.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "22",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "deny-rest",
          "properties": {
           "priority": 4000,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "*",
           "sourceAddressPrefix": "*",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "*",
           "destinationPortRange": "*",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         }
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/000002.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 2,
       "order": "accept",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:01:00.000134+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app",
       "name": "nsg-app",
       "type": "Microsoft.Network/networkSecurityGroups",
       "properties": {
        "securityRules": [
         {
          "name": "deny-lab",
          "properties": {
           "priority": 150,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.9.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-web",
          "properties": {
           "priority": 200,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.0.0/16",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-ops",
          "properties": {
           "priority": 300,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.40.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "22",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "deny-rest",
          "properties": {
           "priority": 4000,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "*",
           "sourceAddressPrefix": "*",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "*",
           "destinationPortRange": "*",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-metrics",
          "properties": {
           "priority": 400,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.50.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "9100",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         }
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:01:00.000156+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful",
       "name": "nsg-eventful",
       "type": "Microsoft.Network/networkSecurityGroups",
       "properties": {
        "securityRules": [
         {
          "name": "deny-lab",
          "properties": {
           "priority": 150,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.9.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-web",
          "properties": {
           "priority": 200,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.0.0/16",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-ops",
          "properties": {
           "priority": 300,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.40.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "22",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "deny-rest",
          "properties": {
           "priority": 4000,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "*",
           "sourceAddressPrefix": "*",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "*",
           "destinationPortRange": "*",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-old",
          "properties": {
           "priority": 600,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.70.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "1",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-theirs",
          "properties": {
           "priority": 601,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.70.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "2",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-late",
          "properties": {
           "priority": 602,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.70.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "3",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         }
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/000002.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 2,
       "order": "accept",
       "author": "lead (unverified)",
       "at": "2026-03-03T11:07:00.000256+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful",
       "name": "nsg-eventful",
       "type": "Microsoft.Network/networkSecurityGroups",
       "properties": {
        "securityRules": [
         {
          "name": "deny-lab",
          "properties": {
           "priority": 150,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.9.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-web",
          "properties": {
           "priority": 200,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.20.0.0/16",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "443",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-ops",
          "properties": {
           "priority": 300,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.40.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "22",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "deny-rest",
          "properties": {
           "priority": 4000,
           "access": "Deny",
           "direction": "Inbound",
           "protocol": "*",
           "sourceAddressPrefix": "*",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "*",
           "destinationPortRange": "*",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-theirs",
          "properties": {
           "priority": 601,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.70.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "2",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         },
         {
          "name": "allow-late",
          "properties": {
           "priority": 602,
           "access": "Allow",
           "direction": "Inbound",
           "protocol": "Tcp",
           "sourceAddressPrefix": "10.70.0.0/24",
           "sourcePortRange": "*",
           "sourceAddressPrefixes": [],
           "sourcePortRanges": [],
           "destinationAddressPrefix": "10.30.1.0/24",
           "destinationPortRange": "3",
           "destinationAddressPrefixes": [],
           "destinationPortRanges": []
          }
         }
        ]
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:00:00.000062+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app",
       "name": "rt-app",
       "type": "Microsoft.Network/routeTables",
       "properties": {
        "routes": [
         {
          "name": "default",
          "properties": {
           "addressPrefix": "0.0.0.0/0",
           "nextHopType": "VirtualAppliance",
           "nextHopIpAddress": "10.0.0.4"
          }
         }
        ],
        "disableBgpRoutePropagation": true
       }
      }
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead (unverified)",
       "at": "2026-03-02T09:00:00.000060+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app",
       "name": "snet-app",
       "type": "Microsoft.Network/virtualNetworks/subnets",
       "properties": {
        "privateEndpointNetworkPolicies": "Disabled",
        "privateLinkServiceNetworkPolicies": "Enabled",
        "addressPrefix": "10.30.1.0/24",
        "delegations": [],
        "networkSecurityGroup": {
         "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"
        },
        "routeTable": {
         "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"
        }
       }
      }
  rulekeeper-control/console.key:
    type: BlockBlob
    metadata: {}
    text: made-up-for-this-fixture-and-no-secret
  rulekeeper-control/drills/rulekeeper-drill-325f5010a67d.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/rulekeeper-drill-325f5010a67d","mark":"325f5010a67d4df19a81a3271e103750","by":"lead","alive_at":"2026-03-03T11:14:30.000320Z"}'
  rulekeeper-control/inspected/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000333Z","lacks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","items":["networkSecurityGroup"]}]}'
  ? rulekeeper-control/intents/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"document":{"flows":[{"name":"web","expect":"allow","from":"10.20.1.0/24","to":"10.30.1.0/24","protocol":"tcp","ports":[443],"enters":"nsg-app"}]},"others":[],"by":"lead (unverified)","at":"2026-03-02T09:00:00.000117Z","reason":"for the fixture"}'
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000396Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000396Z","etag":""}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:30.000355Z","problems":[]}'
  rulekeeper-control/last-retention.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000310Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:50.000418Z","problems":[],"subscriptions":{"00000000-0000-0000-0000-000000000000":{"asked_at":"2026-03-03T11:16:50.000418Z","swept_at":"2026-03-03T11:14:00.000314Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}}}}}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","start":"2026-03-03T11:14:30.000315Z","end":"2026-03-03T13:14:30.000315Z","by":"lead (unverified)","reason":"for the fixture"}]}'
  rulekeeper-control/policies/000001.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"version":1,"author":"admin@example.com","at":"2026-03-02T09:00:00.000110Z","reason":"","text":"scopes:\n- operators:\n  - b1b1b1b1-0000-4000-8000-000000000002\n  scope: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net\nwriters: []\n","document":{"scopes":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","operators":["b1b1b1b1-0000-4000-8000-000000000002"]}]}}'
  rulekeeper-control/policy.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"version":1,"author":"admin@example.com","at":"2026-03-02T09:00:00.000110Z","reason":"","text":"scopes:\n- operators:\n  - b1b1b1b1-0000-4000-8000-000000000002\n  scope: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net\nwriters: []\n","document":{"scopes":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","operators":["b1b1b1b1-0000-4000-8000-000000000002"]}]}}'
  rulekeeper-control/requirements.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"requirements":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","items":["networkSecurityGroup"],"by":"lead (unverified)","at":"2026-03-02T09:00:00.000112Z","reason":"for the fixture"}]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"enrol_seconds":600.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":500,"retention_days":400},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:58397/api/console","subscriptions":[],"reads_format":2,"network_api_version":null,"channels":[],"has_topic":false,"management_group":null,"passed_over":[]}'
  rulekeeper-control/sweeps/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata:
      at: '2026-03-03T11:14:00.000314+00:00'
    text: '{"format":1,"at":"2026-03-03T11:14:00.000314Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}},"unreadable":false,"rights_checked_at":null,"unconfirmed":{"b5e6ce63cd2e":null}}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-03T11:12:10.000317Z","e871e9f03c0a":"2026-03-03T11:13:10.000344Z","fbb8d0ae0bfb":"2026-03-03T11:16:40.000377Z"},"waiting":{}}'
  rulekeeper-dead-letters/rulekeeper/2026/3/2/9/letter.json:
    type: BlockBlob
    metadata: {}
    text: '[{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-03T11:12:00.0002860Z", "id": "62bd40eb-6c36-4c97-92b8-1849a3b014f0", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "action": "Microsoft.Network/networkSecurityGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "0a5e0a5e-0000-4000-8000-000000000001", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "ver": "1.0", "idtyp": "app"}, "correlationId": "6874ecf8-3ce7-4af2-b6e8-100c77a431cb", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "operationName": "Microsoft.Network/networkSecurityGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000", "deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}]'
  rulekeeper-incidents/20260302-4a7773/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-02T09:07:10.000272+00:00'
    text: '{"format":1,"incident":"20260302-4a7773","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000256Z"},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000271Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"52a556bc421a","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp","service":"tcp","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:07:00.000229Z","noticed":"2026-03-02T09:07:10.000272Z","ended":null,"restored":[{"kind":"missing","name":"deny-incident","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"settled":[{"kind":"missing","name":"allow-old","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["600","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:1"],"fingerprint":"4d779418c6913e22","tell_at":"2026-03-02T09:09:00.000256Z"}],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-4a7773/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:00:10.000166+00:00'
    text: '{"format":1,"incident":"20260302-4a7773","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:00:00.000119Z","noticed":"2026-03-02T09:00:10.000166Z","ended":"2026-03-02T09:01:00.000139Z","restored":[],"settled":[{"kind":"extra","name":"allow-metrics","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000119Z"},"severity":"access_opened","urgent":true,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-4a7773/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:09:00.000282Z","rank":[2,1,1,1,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/20260302-eb403c/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:01:10.000197+00:00'
    text: '{"format":1,"incident":"20260302-eb403c","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2"}]},"writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"began":"2026-03-02T09:01:00.000164Z","noticed":"2026-03-02T09:01:10.000197Z","ended":"2026-03-02T09:02:00.000207Z","restored":[{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-eb403c/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:02:00.000215Z","rank":[4,1],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/20260303-040d5f/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:09:00.000324+00:00'
    text: '{"format":1,"incident":"20260303-040d5f","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000309Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000338Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"ff0f2f4cdc1f","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-03T11:07:00.000278Z","noticed":"2026-03-03T11:09:00.000324Z","ended":null,"restored":[],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-040d5f/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:09:00.000334Z","rank":[2,1,1,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app","was_gathered":false}'
  rulekeeper-incidents/20260303-0f37b7/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-03'
      noticed: '2026-03-03T11:12:10.000345+00:00'
    text: '{"format":1,"incident":"20260303-0f37b7","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","number":1},"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:12:00.000286Z","noticed":"2026-03-03T11:12:10.000345Z","ended":"2026-03-03T11:12:10.000345Z","restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-metrics","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-0f37b7/parts/e871e9f03c0a.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:13:10.000360+00:00'
    text: '{"format":1,"incident":"20260303-0f37b7","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000446Z"}],"plan_id":"8cae1165e569","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:13:00.000302Z","noticed":"2026-03-03T11:13:10.000360Z","ended":null,"restored":[],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-0f37b7/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:13:10.000370Z","rank":[2,0,1,0,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/20260303-f7f118/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T10:07:10.000303+00:00'
    text: '{"format":1,"incident":"20260303-f7f118","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-late","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000238Z","noun":"NSG"},"severity":"outage","urgent":true,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":"2026-03-03T10:07:00.000262Z"}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","number":1},"notes":[],"plan_id":"52a556bc421a","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol, in part","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol, in part","service":"any protocol"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T10:07:00.000242Z","noticed":"2026-03-03T10:07:10.000303Z","ended":null,"restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-f7f118/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T10:11:00.000320Z","rank":[2,1,0,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/writers/4f33862e00ae.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260302-eb403c","first":"2026-03-02T09:00:30.000164Z","last":"2026-03-02T09:01:30.000164Z","deployments":{"15d1bbb0-facc-4684-805a-5d316b52e44c":"20260302-eb403c"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/9c49dc66486f.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-040d5f","first":"2026-03-03T11:06:30.000278Z","last":"2026-03-03T11:16:00.000338Z","deployments":{"3b5fc8ed-11ca-4085-955b-9d94372a1ead":"20260302-4a7773","37950a93-73e5-4358-8019-7065e6734a2c":"20260302-4a7773","310d9ced-553f-475f-9082-fe87dab0fdfb":"20260302-4a7773","71c0d54c-d36e-45a4-8f90-b67616e7131d":"20260302-4a7773","914c43ee-f44c-4d98-86f6-e1bb0fc405cc":"20260303-040d5f","8a549ab5-4b84-4585-8ea2-9bb297377405":"20260303-040d5f"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/b96ccbac9dbc.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-0f37b7","first":"2026-03-03T11:11:30.000286Z","last":"2026-03-03T11:13:30.000302Z","deployments":{"dc423906-f701-4e49-96bf-4dd86a8350e6":"20260303-f7f118","6874ecf8-3ce7-4af2-b6e8-100c77a431cb":"20260303-0f37b7","e6284a67-f68b-484e-9182-802d48fb090f":"20260303-0f37b7"},"wiping":"","wiping_until":null}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000073Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"43725336-87de-45e3-9db9-7d133227b733","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000107Z","by":"lead (unverified)","event":"mode","text":"for the fixture","items":[],"incident":"","argument":"observe"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000068Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4a0a-bf54-cc9cbac0da01","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000400Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-4a0a-bf54-cc9cbac0da01","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"}},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"}}],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000074Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"f60107fd-f90b-4424-979f-dac8ce347885","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000118Z","by":"lead (unverified)","event":"intents","text":"for the fixture","items":[],"incident":"","argument":"of 1 flow"}
      {"format":2,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:10.000168Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9100: nsg-app (rg-net). Now open, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100.","items":[{"name":"allow-metrics","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000119Z"}}],"incident":"20260302-4a7773","argument":"opened"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000136Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"df9603342951","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000141Z","by":"rulekeeper","event":"incident","text":"In sync again: nsg-app (rg-net).","items":[],"incident":"20260302-4a7773","argument":"resolved"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"36e691704273","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:09:00.000326Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"}}],"incident":"20260303-040d5f","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-46c8-8e02-ff00f7c54f63","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000324Z","by":"rulekeeper","event":"writing","text":"one PUT for 4 rules, correlation id 72756c65-6b70-46c8-8e02-ff00f7c54f63","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-46c8-8e02-ff00f7c54f63 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000340Z","by":"rulekeeper","event":"restored","text":"read back 4 of 4","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000286Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"0cad28fe098b","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000347Z","by":"rulekeeper","event":"incident","text":"4 rules restored, 1 held: nsg-app (rg-net). Wiped 2026-03-03 11:12:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol. Was open, inbound: AzureLoadBalancer to any address on any protocol. Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"}}],"incident":"20260303-0f37b7","argument":"opened"}
      {"format":2,"id":"ee467775-ab30-487a-8503-c71a7b54ad26","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:14:30.000331Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
      {"format":2,"id":"da5c0db44f26","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:40.000373Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9229: nsg-app (rg-net). Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"}},{"name":"allow-debug","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000338Z"}}],"incident":"20260303-040d5f","argument":"changed"}
      {"format":2,"id":"19781239-7fde-4a09-b3d6-3225abd6660c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:50.000422Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000158Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"9e0894a315b3","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:10.000199Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[{"name":"allow-theirs","kind":"missing","action":"hold","reason":{"code":"dropped_and_kept_others","by":"application b1b1b1b1-0000-4000-8000-000000000002","at":"2026-03-02T09:01:00.000164Z","noun":"NSG"}}],"incident":"20260302-eb403c","argument":"opened"}
      {"format":2,"id":"a690fe71-f39f-45d1-8879-ca8db621b390","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000172Z","by":"lead (unverified)","event":"restore","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4587-ba09-cb8236ad2071","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000186Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4587-ba09-cb8236ad2071","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4587-ba09-cb8236ad2071 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000202Z","by":"rulekeeper","event":"restored","text":"read back 1 of 1","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"3fad03d7e001","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000209Z","by":"rulekeeper","event":"incident","text":"1 rule restored: nsg-eventful (rg-net). By order of lead (unverified). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[],"incident":"20260302-eb403c","argument":"resolved"}
      {"format":2,"id":"472be815fa38","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:10.000274Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z"}}],"incident":"20260302-4a7773","argument":"opened"}
      {"format":2,"id":"6aafd66784de","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:09:00.000274Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z"}}],"incident":"20260302-4a7773","argument":"changed"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4a03-9889-fe9395db5c5e","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000282Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 rules, correlation id 72756c65-6b70-4a03-9889-fe9395db5c5e","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4a03-9889-fe9395db5c5e end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000298Z","by":"rulekeeper","event":"restored","text":"read back 2 of 2","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"80d5b68efd93","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000305Z","by":"rulekeeper","event":"incident","text":"Access opened on any protocol: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Now open, inbound: AzureLoadBalancer to any address on any protocol, in part. Now closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1-3 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22 (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-web","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000238Z"}},{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"hold","reason":{"code":"would_move_traffic","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","detail":"it may cut tcp 10.20.0.1:49152 \u2192 10.30.1.1:443, which allow-web allowed before the loss (depends on VirtualNetwork, AzureLoadBalancer)"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000238Z"}},{"name":"allow-late","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000238Z"}}],"incident":"20260303-f7f118","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4b02-ad12-e3969b920770","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000290Z","by":"rulekeeper","event":"writing","text":"one PUT for 3 rules, correlation id 72756c65-6b70-4b02-ad12-e3969b920770","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4b02-ad12-e3969b920770 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000306Z","by":"rulekeeper","event":"restored","text":"read back 3 of 3","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"61d7576f4cc4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000313Z","by":"rulekeeper","event":"incident","text":"3 rules restored, 3 held: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Was open, inbound: AzureLoadBalancer to any address on any protocol, in part. Was closed, inbound: 10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"allow-late","kind":"missing","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000238Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z"}}],"incident":"20260303-f7f118","argument":"changed"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000258Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"63ced9e6-b7c5-472b-869e-2aa85888948d","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000273Z","by":"lead (unverified)","event":"pin","text":"for the fixture","items":[],"incident":"","argument":"deny-incident until 2026-03-10 11:07:00 UTC"}
      {"format":2,"id":"08bd1c1a-ff1e-4953-8e39-60cdeb842f06","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000421Z","by":"lead","event":"restore","text":"","items":[],"incident":"","argument":"allow-late"}
      {"format":2,"id":"72756c65-6b70-460d-94d1-f1a3b161b12c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000435Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-460d-94d1-f1a3b161b12c","items":[{"name":"allow-late","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-460d-94d1-f1a3b161b12c end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000440Z","by":"rulekeeper","event":"not written","text":"Azure is throttling (TooManyRequests): TooManyRequests.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000072Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4b85-a399-6b3eb11ff30c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000351Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4b85-a399-6b3eb11ff30c","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4b85-a399-6b3eb11ff30c end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000356Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"74644e2ddbf9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000362Z","by":"rulekeeper","event":"incident","text":"Restore failed: rt-app (rg-net). Wiped 2026-03-03 11:13:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. A resource lock forbids the write (ScopeLocked): It is locked. It will try again at 2026-03-03 11:14:10 UTC.","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"}}],"incident":"20260303-0f37b7","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4f48-8050-436d0b6afd02","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000380Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4f48-8050-436d0b6afd02","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4f48-8050-436d0b6afd02 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000385Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4bd3-9939-65cdf93add84","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000409Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4bd3-9939-65cdf93add84","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4bd3-9939-65cdf93add84 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000414Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4a59-aec0-51c03afce299","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000438Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4a59-aec0-51c03afce299","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4a59-aec0-51c03afce299 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000443Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000069Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"90c09c6c-cb08-4997-a8a2-777e90e1b941","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:30.000316Z","by":"lead (unverified)","event":"pause","text":"for the fixture","items":[],"incident":"","argument":"until 2026-03-03 13:14:30 UTC"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-bare/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"f6b551fdf8f9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","at":"2026-03-03T11:13:10.000319Z","by":"rulekeeper","event":"requirement","text":"In use without an NSG.","items":[],"incident":"","argument":""}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000050Z","content":"4910f53db4b5"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000044Z","content":"502ffa42bdc3"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000363Z","content":"2925a7b52010","since":"2026-03-02T09:00:00.000044Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000038Z","content":"32ed3c9a0565"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000151Z","content":"6fbd6c97ad93","since":"2026-03-02T09:00:00.000038Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000309Z","content":"c2462185932a","since":"2026-03-02T09:24:00.000161Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000303Z","content":"2925a7b52010","since":"2026-03-03T11:11:00.000318Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000336Z","content":"c2462185932a","since":"2026-03-03T11:12:10.000313Z","own":["deny-rest","deny-lab","allow-web","allow-metrics"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000355Z","content":"da52a000d7e6","since":"2026-03-03T11:14:30.000343Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000152Z","content":"e5b2503c4a11"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000181Z","content":"780d481626b0","since":"2026-03-02T09:01:00.000152Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000198Z","content":"e5b2503c4a11","since":"2026-03-02T09:02:00.000176Z","own":["allow-theirs"],"ordered_by":"lead (unverified)"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000256Z","content":"ec51998d0776","since":"2026-03-02T09:05:00.000191Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000262Z","content":"2925a7b52010","since":"2026-03-02T09:34:00.000274Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000294Z","content":"ffec23112753","since":"2026-03-03T10:07:10.000271Z","own":["deny-lab","deny-incident"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000302Z","content":"93f1239f5bdc","since":"2026-03-03T10:11:00.000271Z","own":["deny-rest","allow-web","allow-theirs"]}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000041Z","content":"c1c9738f8703"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000329Z","content":"42cdd27a3536","since":"2026-03-02T09:00:00.000041Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000047Z","content":"e5a90f588914"}
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03/4910f53db4b5.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000050Z","body":{"properties":{"priority":200,"ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000363Z","body":{"properties":{"ipAddresses":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03/502ffa42bdc3.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000044Z","body":{"properties":{"ipAddresses":["192.0.2.0/25","198.51.100.7"]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000303Z","body":{"properties":{"securityRules":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/32ed3c9a0565.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000038Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/6fbd6c97ad93.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000151Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/c2462185932a.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000309Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/da52a000d7e6.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000355Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000262Z","body":{"properties":{"securityRules":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/780d481626b0.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000181Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/93f1239f5bdc.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000302Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/e5b2503c4a11.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000152Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ec51998d0776.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000256Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ffec23112753.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000294Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03/42cdd27a3536.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000329Z","body":{"properties":{"routes":[],"disableBgpRoutePropagation":true}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03/c1c9738f8703.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000041Z","body":{"properties":{"routes":[{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],"disableBgpRoutePropagation":true}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03/e5a90f588914.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000047Z","body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[],"networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}}}}'
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-03T11:12:10.000353Z","2026-03-03T11:13:10.000321Z","2026-03-03T11:13:10.000368Z"],"failures":4,"problem":"Teams answered 503","retry_at":"2026-03-03T11:16:55.000411Z"}'
  rulekeeper-outbox/told/2026-03-03/4074a4c0a62e:
    type: BlockBlob
    metadata: {}
    text: ''
  rulekeeper-outbox/unreadable/cut-short.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"cut-sh'
  rulekeeper-outbox/waiting/da5c0db44f2620260303040d5f.json:
    type: BlockBlob
    metadata:
      subject: /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
      incident: 20260303-040d5f
      worse: 'yes'
      rank: '11010'
      at: '2026-03-03T11:15:40.000371+00:00'
    text: '{"format":2,"id":"da5c0db44f26","at":"2026-03-03T11:15:40.000371Z","tone":"urgent","title":"Access opened on tcp 9229: nsg-app (rg-net)","subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","text":[],"lines":[{"status":"kept","name":"allow-debug","detail":"500 Allow in tcp 10.60.0.0/24 \u2192 10.30.1.0/24:9229","reason":"unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC)"},{"status":"held","name":"allow-ops","detail":"300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22","reason":"responder@example.com deleted it at 2026-03-03 11:07:00 UTC"}],"lines_left_out":0,"steps":[{"purpose":"prune","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"ff0f2f4cdc1f"},{"purpose":"restore","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"ff0f2f4cdc1f"},{"purpose":"accept_live","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"ff0f2f4cdc1f"}],"incident":"20260303-040d5f","traffic":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"recurring":false,"summary":["Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229, and more.","allow-debug: unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC).","Rulekeeper changed nothing."],"rank":[1,1,0,1,0]}'
  rulekeeper-replays/202603037290799c661842e8bf226d2d7f7c5bb3.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"202603037290799c661842e8bf226d2d7f7c5bb3","at":"2026-03-03T11:14:30.000330Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  rulekeeper-replays/202603037290799c661842e8bf226d2d7f7c5bb3/b4edb8c4ff71.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","progress":"done","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000309Z"}],"written":[],"cause":null,"notes":[],"plan_id":"f75c1b19b54c","gone":false,"observed":false,"due":"2026-03-03T11:16:00.000303Z","finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"began":"2026-03-03T11:14:30.000339Z"}'
  rulekeeper-replays/20260303e1aaad998035478f96dae2cd8336ab07.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"20260303e1aaad998035478f96dae2cd8336ab07","at":"2026-03-03T11:16:50.000421Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-02T09:00:00.000135+00:00'
      mode: observe
      policy: 45d688528ea0-1
      baseline: 1:1177
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      outcome: in_sync
      live: ca6ee2b4-89f7-4a8c-b999-2cd437920d92
      status: Succeeded
      protected: 'yes'
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":"observe","roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["priority","allow-in/partners"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000135Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"ca6ee2b4-89f7-4a8c-b999-2cd437920d92","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000535011 MB"}}},"recorded":"4910f53db4b5","moved_at":null,"items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000063Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"5ab4d0ffc751","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null,"items":[["allow-in/partners",{"collection":{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"}},"rule":{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]},"place":0}],["priority",{"priority":200}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-03T11:16:40.000373+00:00'
      policy: 45d688528ea0-1
      baseline: 1:436
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      outcome: waiting
      live: 2248bd58-ea26-4df7-8da8-63dc8896f9a6
      status: Succeeded
      severity: outage
      due: '2026-03-03T11:16:50.000414+00:00'
      protected: 'yes'
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["198.51.100.7","192.0.2.0/25"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000373Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"2248bd58-ea26-4df7-8da8-63dc8896f9a6","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"recorded":"2925a7b52010","moved_at":"2026-03-03T11:16:30.000363Z","items_moved_at":"2026-03-03T11:16:30.000363Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000044Z","seen":"2026-03-03T11:16:30.000363Z","items":1,"approved":0,"only_denies_use":false,"unmoved_at":"2026-03-03T11:14:00.000314Z","failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000061Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":{"id":"72756c65-6b70-4a0a-bf54-cc9cbac0da01","phase":"running","at":"2026-03-03T11:16:40.000397Z","etag":"2248bd58-ea26-4df7-8da8-63dc8896f9a6","ordered_by":null,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-03T11:16:30.000346Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"},"put":0,"operation":"http://127.0.0.1:53915/subscriptions/00000000-0000-0000-0000-000000000000/providers/Microsoft.Network/locations/westeurope/nfvOperations/ffbc0955-1461-4b76-a5e3-f2d410cf6b6e?api-version=2026-05-01","failure":null},"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:16:30.000346Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"},"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000346Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"goes_on","at":"2026-03-03T11:16:50.000414Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:16:50.000414Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:16:50.000414Z","items":[["192.0.2.0/25",{"entry":"192.0.2.0/25"}],["198.51.100.7",{"entry":"198.51.100.7"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-03T11:16:00.000319+00:00'
      policy: 45d688528ea0-1
      baseline: 2:2661
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      outcome: held
      live: W/%222b24e3b3-0edd-4076-bab8-d182a31eee9b%22
      status: Succeeded
      urgent: 'yes'
      severity: access_opened
      wipes: '1'
      due: '2026-03-03T11:20:00.000323+00:00'
      protected: 'yes'
      incidents: 20260303-040d5f
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["allow-metrics","allow-web","deny-lab","deny-rest","allow-ops"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:00.000319Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"842764bd-0c3e-4123-9b17-d8f07e3f10fb","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"2b24e3b3-0edd-4076-bab8-d182a31eee9b\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"da52a000d7e6","moved_at":"2026-03-03T11:15:30.000355Z","items_moved_at":"2026-03-03T11:15:30.000355Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{"allow-metrics":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:00:00.000119Z","by_name":true,"correlation":"3b5fc8ed-11ca-4085-955b-9d94372a1ead"}},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":0},"windows":[{"start":"2026-03-02T09:24:00.000161Z","seen":"2026-03-03T11:07:00.000309Z","items":1,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:11:00.000318Z","seen":"2026-03-03T11:12:00.000303Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:12:10.000313Z","seen":"2026-03-03T11:12:10.000336Z","items":1,"approved":0,"failed":false,"deleted":false,"own":{"put":1,"removed":[],"ordered":[],"unverified":2},"answered":[]},{"start":"2026-03-03T11:14:30.000343Z","seen":"2026-03-03T11:15:30.000355Z","items":3,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"not_in_code":{"allow-metrics":{"name":"allow-metrics","before":null,"after":4,"by":"lead (unverified)","at":"2026-03-02T09:01:00.000132Z","writers":[]}},"replaced_at":"2026-03-02T09:00:00.000064Z","pins":{},"always":{},"last_restore":{"deny-lab":"8b737a753d4ae6ec","allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-metrics":"5eca343533e64af0"},"restores":["2026-03-03T11:12:10.000321Z"],"ordered_at":null,"log_read_at":"2026-03-03T11:16:00.000323Z","order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:12:00.000286Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000318Z"},"incident":{"id":"20260303-040d5f","series":[{"wipes":[{"at":"2026-03-03T11:12:00.000286Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000318Z"}],"count":1,"incident":"20260303-0f37b7"}],"links":{"allow-debug":{"incident":"20260303-040d5f","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:15:30.000338Z","by_name":true,"correlation":"8a549ab5-4b84-4585-8ea2-9bb297377405"}},"allow-ops":{"incident":"20260303-040d5f","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:07:00.000278Z","by_name":true,"correlation":"914c43ee-f44c-4d98-86f6-e1bb0fc405cc"}}},"told":["extra 3becdcad4d8c","missing 2c8eb3476505"],"awaited":["extra 3becdcad4d8c","missing 2c8eb3476505"],"told_at":"2026-03-03T11:15:40.000371Z","unrestored":false},"told_at":"2026-03-03T11:15:40.000371Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000278Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000309Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000338Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"ff0f2f4cdc1f","gone":false,"observed":false,"due":"2026-03-03T11:20:00.000323Z","finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"due":"2026-03-03T11:20:00.000323Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-metrics",{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-debug",{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4],[0,1,3,4],[],[0,1,3,4,5]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-03T11:16:40.000425+00:00'
      pins: 'yes'
      policy: 45d688528ea0-1
      baseline: 2:3120
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
      outcome: waiting
      live: W/%22fb450e61-7cb9-45eb-8d77-fdc97eb3a939%22
      status: Succeeded
      severity: outage
      wipes: '1'
      due: '2026-03-03T11:33:20.529703+00:00'
      protected: 'yes'
      uncoded: 'yes'
      incidents: 20260302-4a7773,20260303-f7f118
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["allow-theirs","allow-web","deny-lab","deny-rest","allow-ops","allow-late"],"retired":["allow-old"],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000425Z","body":{"name":"nsg-eventful","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"596cb554-e5fd-4884-9617-b31a31726916","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-lab","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-incident","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-web","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-rest","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-theirs","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetInBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllInBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllOutBound","etag":"W/\"fb450e61-7cb9-45eb-8d77-fdc97eb3a939\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"recorded":"93f1239f5bdc","moved_at":null,"items_moved_at":"2026-03-03T10:11:00.000302Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{"allow-ops":{"item":6,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000221Z","by_name":true,"correlation":"310d9ced-553f-475f-9082-fe87dab0fdfb"},"since":"2026-03-02T09:05:00.000191Z","tell_at":"2026-03-02T09:09:00.000256Z","before":1,"buried":null,"mid_deployment":false,"revived":false},"allow-old":{"item":7,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"71c0d54c-d36e-45a4-8f90-b67616e7131d"},"since":"2026-03-02T09:05:00.000191Z","tell_at":"2026-03-02T09:09:00.000256Z","before":2,"buried":null,"mid_deployment":false,"revived":false}},"closures":{"allow-ops":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000221Z","by_name":true,"correlation":"310d9ced-553f-475f-9082-fe87dab0fdfb"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"},"undone_by":null,"removed":"4c59371964b8f9cc","was":6},"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"71c0d54c-d36e-45a4-8f90-b67616e7131d"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7},"deny-incident":{"item":5,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"37950a93-73e5-4358-8019-7065e6734a2c"},"reason":{"code":"closed_by","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z"},"undone_by":null}},"origins":{"deny-incident":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"37950a93-73e5-4358-8019-7065e6734a2c"}},"unseen":{},"carried":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-web","c6e0c15c9d3541f4","deny-lab","6dfdc69dd46ceef9","allow-old","4d779418c6913e22","738525c6d24a26b2","deny-rest","allow-ops","allow-late","4c59371964b8f9cc","8b737a753d4ae6ec"]},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":3},"windows":[{"start":"2026-03-02T09:34:00.000274Z","seen":"2026-03-03T10:07:00.000262Z","items":4,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T10:07:10.000271Z","seen":"2026-03-03T10:07:10.000294Z","items":5,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":5,"removed":[],"ordered":[],"unverified":4},"answered":[]},{"start":"2026-03-03T10:11:00.000271Z","seen":"2026-03-03T10:11:00.000302Z","items":6,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":7,"removed":[],"ordered":[],"unverified":4},"answered":["allow-old"]}]},"only_denies_use":false,"accepted":{"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"71c0d54c-d36e-45a4-8f90-b67616e7131d"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7}},"not_in_code":{"allow-old":{"name":"allow-old","before":7,"after":null,"by":"lead (unverified)","at":"2026-03-03T11:07:00.000254Z","writers":["3c07d14e-5539-5660-81c2-046c47310edf"]}},"replaced_at":"2026-03-02T09:01:00.000156Z","pins":{"deny-incident":{"name":"deny-incident","item":5,"by":"lead (unverified)","reason":"for the fixture","at":"2026-03-03T11:07:00.000271Z","until":"2026-03-10T11:07:00.000271Z"}},"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"last_restore":{"allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-theirs":"91d2bbcef1164c13"},"restores":["2026-03-03T10:07:10.000279Z"],"ordered_at":"2026-03-02T09:02:00.000198Z","log_read_at":"2026-03-03T10:31:00.000275Z","order":{"by":"lead","reason":"","items":["allow-late"],"plan_id":null,"pinned":{"allow-late":""},"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":"2026-03-03T11:16:40.000424Z"},"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"retry","code":"TooManyRequests","message":"Azure is throttling (TooManyRequests): TooManyRequests.","retry_after":1000.0},"retry_at":"2026-03-03T11:33:20.529703Z","given_up_on":"","since":"2026-03-03T11:16:40.000443Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T10:07:00.000242Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:34:00.000274Z"},"incident":{"id":"20260303-f7f118","series":[{"wipes":[{"at":"2026-03-03T10:07:00.000242Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:34:00.000274Z"}],"count":1,"incident":"20260303-f7f118"}],"links":{"allow-ops":{"incident":"20260302-4a7773","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000221Z","by_name":true,"correlation":"310d9ced-553f-475f-9082-fe87dab0fdfb"}},"allow-late":{"incident":"20260303-f7f118","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T10:07:00.000242Z","by_name":false,"correlation":"dc423906-f701-4e49-96bf-4dd86a8350e6"}},"deny-incident":{"incident":"20260302-4a7773","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"37950a93-73e5-4358-8019-7065e6734a2c"}}},"told":["missing 595b5b1e7025","extra d6a309808d48","missing fde041ab56f5"],"awaited":["missing 595b5b1e7025","missing fde041ab56f5","extra d6a309808d48"],"told_at":"2026-03-03T10:11:00.000311Z","unrestored":false},"told_at":"2026-03-03T10:11:00.000311Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"waiting","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000221Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000256Z"},{"kind":"missing","name":"allow-late","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":null},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000271Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"error","detail":"Azure is throttling (TooManyRequests): TooManyRequests."},{"code":"goes_on","at":"2026-03-03T11:33:20.529703Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:33:20.529703Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:33:20.529703Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}}],["allow-late",{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-theirs",{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],["deny-incident",{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-old",{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4,5],[0,1,6,2,7,3,4],[0,1,2,7,3,4],[0,1,6,2,7,4,3],[],[0,5],[0,5,1,2,4],[1,2,4]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-03T11:16:10.000427+00:00'
      policy: 45d688528ea0-1
      baseline: 1:596
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      outcome: failed
      live: W/%224a71be92-2601-4cea-9216-cd87268b4ad4%22
      status: Succeeded
      severity: outage
      wipes: '1'
      due: '2026-03-03T11:17:00.000329+00:00'
      protected: 'yes'
      incidents: 20260303-0f37b7
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["disablebgproutepropagation","default"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000427Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"4a71be92-2601-4cea-9216-cd87268b4ad4\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"d4f4e533-d6cf-4c8a-a471-cc1558d913e1","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"42cdd27a3536","moved_at":"2026-03-03T11:13:00.000329Z","items_moved_at":"2026-03-03T11:13:00.000329Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000041Z","seen":"2026-03-03T11:13:00.000329Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000062Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"stop","code":"ScopeLocked","message":"A resource lock forbids the write (ScopeLocked): It is locked.","retry_after":0.0},"retry_at":null,"given_up_on":"W/\"4a71be92-2601-4cea-9216-cd87268b4ad4\" 1","since":"2026-03-03T11:13:10.000359Z","again_at":"2026-03-03T11:17:10.000446Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:13:00.000302Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"},"incident":{"id":"20260303-0f37b7","series":[{"wipes":[{"at":"2026-03-03T11:13:00.000302Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"}],"count":1,"incident":"20260303-0f37b7"}],"links":{"default":{"incident":"20260303-0f37b7","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000302Z","by_name":false,"correlation":"e6284a67-f68b-484e-9182-802d48fb090f"}},"":{"incident":"20260303-0f37b7","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000302Z","by_name":false,"correlation":"e6284a67-f68b-484e-9182-802d48fb090f"}}},"told":["ScopeLocked"],"awaited":["ScopeLocked"],"told_at":"2026-03-03T11:13:10.000360Z","unrestored":true},"told_at":"2026-03-03T11:13:10.000360Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000302Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000446Z"}],"plan_id":"8cae1165e569","gone":false,"observed":false,"due":"2026-03-03T11:17:00.000329Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:17:00.000329Z","items":[["default",{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],["disableBgpRoutePropagation",{}]],"item_sets":[[0,1],[],[1]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app.json
  : type: BlockBlob
    metadata:
      looked: '2026-03-03T11:14:00.000344+00:00'
      policy: 45d688528ea0-1
      baseline: 1:891
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
      outcome: in_sync
      live: W/%22a825373f-023b-4dc0-9818-b68c3f2887cc%22
      status: Succeeded
      due: '2026-03-03T11:38:00.000344+00:00'
      protected: 'yes'
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["networksecuritygroup","routetable"],"retired":[],"base_body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[]}},"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:00.000344Z","body":{"name":"snet-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","etag":"W/\"a825373f-023b-4dc0-9818-b68c3f2887cc\"","type":"Microsoft.Network/virtualNetworks/subnets","properties":{"provisioningState":"Succeeded","privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"},"delegations":[]}}},"recorded":"e5a90f588914","moved_at":"2026-03-03T11:14:00.000344Z","items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000047Z","seen":"2026-03-03T11:14:00.000344Z","items":0,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000060Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"ea977a211d76","gone":false,"observed":false,"due":"2026-03-03T11:38:00.000344Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:38:00.000344Z","items":[["networkSecurityGroup",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],["routeTable",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","wipe":{"at":"2026-03-03T11:16:30.000346Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","wipe":{"at":"2026-03-03T11:12:00.000286Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000318Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-02T09:01:00.000164Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"since":"2026-03-02T09:01:00.000152Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-03T10:07:00.000242Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:34:00.000274Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","wipe":{"at":"2026-03-03T11:13:00.000302Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-03T11:16:30.000346Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"96c75de8-eb08-4337-a5ab-357d7d28eaae"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000119Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"3b5fc8ed-11ca-4085-955b-9d94372a1ead"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000119Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"3b5fc8ed-11ca-4085-955b-9d94372a1ead","started":"2026-03-02T09:00:00.000119Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000278Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"914c43ee-f44c-4d98-86f6-e1bb0fc405cc"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000278Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"914c43ee-f44c-4d98-86f6-e1bb0fc405cc","started":"2026-03-03T11:07:00.000278Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000286Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"6874ecf8-3ce7-4af2-b6e8-100c77a431cb"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-debug","verb":"write","at":"2026-03-03T11:15:30.000338Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"8a549ab5-4b84-4585-8ea2-9bb297377405"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000286Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"6874ecf8-3ce7-4af2-b6e8-100c77a431cb","started":"2026-03-03T11:12:00.000286Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000164Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"15d1bbb0-facc-4684-805a-5d316b52e44c"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000164Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"15d1bbb0-facc-4684-805a-5d316b52e44c","started":"2026-03-02T09:01:00.000164Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000221Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"310d9ced-553f-475f-9082-fe87dab0fdfb"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000225Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"71c0d54c-d36e-45a4-8f90-b67616e7131d"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000221Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"310d9ced-553f-475f-9082-fe87dab0fdfb","started":"2026-03-02T09:07:00.000221Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000225Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"71c0d54c-d36e-45a4-8f90-b67616e7131d","started":"2026-03-02T09:07:00.000225Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z","body":{"properties":{"securityRules":[{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"37950a93-73e5-4358-8019-7065e6734a2c","started":"2026-03-02T09:07:00.000229Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000238Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"7808cd39-81d3-4a09-a30b-3efc40ead778"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000242Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"dc423906-f701-4e49-96bf-4dd86a8350e6"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000238Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"7808cd39-81d3-4a09-a30b-3efc40ead778","started":"2026-03-03T10:07:00.000238Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000242Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"dc423906-f701-4e49-96bf-4dd86a8350e6","started":"2026-03-03T10:07:00.000242Z","body":{"properties":{"securityRules":[]}}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","child":null,"verb":"write","at":"2026-03-03T11:13:00.000302Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"e6284a67-f68b-484e-9182-802d48fb090f"}
azure:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  : name: nsg-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: 842764bd-0c3e-4123-9b17-d8f07e3f10fb
      securityRules:
      - name: deny-lab
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 150
          access: Deny
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.20.9.0/24
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '443'
      - name: allow-web
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 200
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.20.0.0/16
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '443'
      - name: deny-rest
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 4000
          access: Deny
          direction: Inbound
          protocol: '*'
          sourceAddressPrefix: '*'
          sourcePortRange: '*'
          destinationAddressPrefix: '*'
          destinationPortRange: '*'
      - name: allow-metrics
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 400
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.50.0.0/24
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '9100'
      - name: allow-debug
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 500
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.60.0.0/24
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '9229'
      subnets:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
  : name: nsg-eventful
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: 596cb554-e5fd-4884-9617-b31a31726916
      securityRules:
      - name: deny-lab
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-lab
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 150
          access: Deny
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.20.9.0/24
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '443'
      - name: deny-incident
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-incident
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 100
          access: Deny
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.20.7.7
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '*'
      - name: allow-web
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-web
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 200
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.20.0.0/16
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '443'
      - name: deny-rest
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-rest
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 4000
          access: Deny
          direction: Inbound
          protocol: '*'
          sourceAddressPrefix: '*'
          sourcePortRange: '*'
          destinationAddressPrefix: '*'
          destinationPortRange: '*'
      - name: allow-theirs
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-theirs
        type: Microsoft.Network/networkSecurityGroups/securityRules
        properties:
          priority: 601
          access: Allow
          direction: Inbound
          protocol: Tcp
          sourceAddressPrefix: 10.70.0.0/24
          sourcePortRange: '*'
          destinationAddressPrefix: 10.30.1.0/24
          destinationPortRange: '2'
  /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app:
    name: rt-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
    type: Microsoft.Network/routeTables
    location: westeurope
    properties:
      resourceGuid: d4f4e533-d6cf-4c8a-a471-cc1558d913e1
      disableBgpRoutePropagation: true
      disablePeeringRoute: None
      subnets:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app
  : name: vnet-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app
    type: Microsoft.Network/virtualNetworks
    location: westeurope
    properties:
      resourceGuid: df4d83dc-a57f-433a-858c-3ab802c40e29
      privateEndpointVNetPolicies: Disabled
      enableDdosProtection: false
      addressSpace:
        addressPrefixes:
        - 10.30.0.0/16
      subnets:
      - name: snet-app
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
        type: Microsoft.Network/virtualNetworks/subnets
        properties:
          privateEndpointNetworkPolicies: Disabled
          privateLinkServiceNetworkPolicies: Enabled
          addressPrefix: 10.30.1.0/24
          networkSecurityGroup:
            id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
          routeTable:
            id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      - name: snet-bare
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare
        type: Microsoft.Network/virtualNetworks/subnets
        properties:
          privateEndpointNetworkPolicies: Disabled
          privateLinkServiceNetworkPolicies: Enabled
          addressPrefix: 10.30.2.0/24
          ipConfigurations:
          - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkInterfaces/nic-bare/ipConfigurations/ip
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkInterfaces/nic-bare
  : name: nic-bare
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkInterfaces/nic-bare
    type: Microsoft.Network/networkInterfaces
    location: westeurope
    properties:
      resourceGuid: 81c1c60c-6005-4953-8a01-6a02b1eaf6bf
      ipConfigurations:
      - name: ip
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkInterfaces/nic-bare/ipConfigurations/ip
        type: Microsoft.Network/networkInterfaces/ipConfigurations
        properties:
          subnet:
            id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  : name: ipg-partners
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
    type: Microsoft.Network/IpGroups
    location: westeurope
    properties:
      firewalls:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
      firewallPolicies:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
      ipAddresses:
      - 192.0.2.0/25
      - 198.51.100.7
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
  : name: fwp-hub
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
    type: Microsoft.Network/FirewallPolicies
    location: westeurope
    properties:
      sku:
        tier: Standard
      threatIntelMode: Alert
      ruleCollectionGroups:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      firewalls:
      - id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  : name: rcg-hub
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
    type: Microsoft.Network/FirewallPolicies/RuleCollectionGroups
    location: westeurope
    properties:
      ruleCollections:
      - ruleCollectionType: FirewallPolicyFilterRuleCollection
        name: allow-in
        priority: 200
        action:
          type: Allow
        rules:
        - ipv6Rule: false
          ruleType: NetworkRule
          name: partners
          ipProtocols:
          - TCP
          sourceIpGroups:
          - /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
          destinationAddresses:
          - 10.30.1.0/24
          destinationPorts:
          - '443'
      priority: 200
      size: 0.000535011 MB
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
  : name: fw-hub
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
    type: Microsoft.Network/azureFirewalls
    location: westeurope
    properties:
      resourceGuid: 66282e9a-9c6e-46d1-b951-965c255ffc7f
      firewallPolicy:
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
