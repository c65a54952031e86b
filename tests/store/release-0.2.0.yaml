at: '2026-03-03T11:16:50.000431+00:00'
replays:
  done: 20260303e07b5a70662145ed83ae80d684125ed5
  running: 2026030303067e698f144fb38583b6643e788f90
queues:
  rulekeeper-outbox:
  - teams
  rulekeeper-sweeps:
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","asked_at":"2026-03-03T11:16:50.000424Z"}'
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-03T11:16:50.000420Z","rewritten_at":null}'
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","heard_at":"2026-03-03T11:16:50.000425Z"}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":"2026-03-03T11:16:50.000426Z","due":null,"rewritten_at":null}'
  - '{"format":1,"order":"2026030303067e698f144fb38583b6643e788f90","resource":null,"due":"2026-03-03T11:16:50.000429Z"}'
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
       "at": "2026-03-02T09:00:00.000064+00:00",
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
       "at": "2026-03-02T09:00:00.000066+00:00",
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
       "at": "2026-03-02T09:00:00.000063+00:00",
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
       "at": "2026-03-02T09:01:00.000136+00:00",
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
       "at": "2026-03-02T09:01:00.000160+00:00",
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
       "at": "2026-03-03T11:07:00.000262+00:00",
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
       "at": "2026-03-02T09:00:00.000065+00:00",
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
  rulekeeper-control/allows.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"groups":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub":["fbb8d0ae0bfb"]},"is_whole":false}'
  rulekeeper-control/console.key:
    type: BlockBlob
    metadata: {}
    text: made-up-for-this-fixture-and-no-secret
  rulekeeper-control/drills/rulekeeper-drill-2db9b528b897.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/rulekeeper-drill-2db9b528b897","mark":"2db9b528b897416985437992ce0339a3","by":"lead","alive_at":"2026-03-03T11:14:30.000326Z"}'
  rulekeeper-control/inspected/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000339Z","lacks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","items":["networkSecurityGroup"]}]}'
  ? rulekeeper-control/intents/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"document":{"flows":[{"name":"web","expect":"allow","from":"10.20.1.0/24","to":"10.30.1.0/24","protocol":"tcp","ports":[443],"enters":"nsg-app"}]},"others":[],"by":"lead (unverified)","at":"2026-03-02T09:00:00.000119Z","reason":"for the fixture"}'
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000402Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000402Z","etag":""}}}'
  ? rulekeeper-control/lanes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:30.000361Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:50.000424Z","problems":[],"subscriptions":{"00000000-0000-0000-0000-000000000000":{"asked_at":"2026-03-03T11:16:50.000424Z","swept_at":"2026-03-03T11:14:00.000320Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}}}}}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","start":"2026-03-03T11:14:30.000321Z","end":"2026-03-03T13:14:30.000321Z","by":"lead (unverified)","reason":"for the fixture"}]}'
  rulekeeper-control/policies/000001.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"version":1,"author":"admin@example.com","at":"2026-03-02T09:00:00.000112Z","reason":"","text":"scopes:\n- operators:\n  - b1b1b1b1-0000-4000-8000-000000000002\n  scope: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net\nwriters: []\n","document":{"scopes":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","operators":["b1b1b1b1-0000-4000-8000-000000000002"]}]}}'
  rulekeeper-control/policy.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"version":1,"author":"admin@example.com","at":"2026-03-02T09:00:00.000112Z","reason":"","text":"scopes:\n- operators:\n  - b1b1b1b1-0000-4000-8000-000000000002\n  scope: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net\nwriters: []\n","document":{"scopes":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","operators":["b1b1b1b1-0000-4000-8000-000000000002"]}]}}'
  rulekeeper-control/requirements.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"requirements":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","items":["networkSecurityGroup"],"by":"lead (unverified)","at":"2026-03-02T09:00:00.000114Z","reason":"for the fixture"}]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"enrol_seconds":600.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":500,"retention_days":400},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:36531/api/console","subscriptions":[],"reads_format":2,"network_api_version":null,"channels":[],"has_topic":false,"management_group":null,"passed_over":[],"lifecycle_days":""}'
  rulekeeper-control/sweeps/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata:
      at: '2026-03-03T11:14:00.000320+00:00'
    text: '{"format":1,"at":"2026-03-03T11:14:00.000320Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}},"unreadable":false,"rights_checked_at":null,"unconfirmed":{"b5e6ce63cd2e":null}}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000/1.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-03T11:12:10.000323Z"},"waiting":{},"queued":{}}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000/10.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"e871e9f03c0a":"2026-03-03T11:13:10.000348Z"},"waiting":{},"queued":{}}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000/11.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"fbb8d0ae0bfb":"2026-03-03T11:16:40.000383Z"},"waiting":{},"queued":{}}'
  rulekeeper-dead-letters/rulekeeper/2026/3/2/9/letter.json:
    type: BlockBlob
    metadata: {}
    text: '[{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-03T11:12:00.0002920Z", "id": "e2e056ce-b027-4975-a0da-4013374ab658", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "action": "Microsoft.Network/networkSecurityGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "0a5e0a5e-0000-4000-8000-000000000001", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "ver": "1.0", "idtyp": "app"}, "correlationId": "9a1ffbbd-8f21-4d18-8ea7-03ff45be6202", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "operationName": "Microsoft.Network/networkSecurityGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000", "deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}]'
  rulekeeper-incidents/20260302-4eee1c/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-02T09:07:10.000278+00:00'
    text: '{"format":1,"incident":"20260302-4eee1c","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000262Z"},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000277Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"bb00673ee639","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp","service":"tcp","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:07:00.000235Z","noticed":"2026-03-02T09:07:10.000278Z","ended":null,"restored":[{"kind":"missing","name":"deny-incident","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"settled":[{"kind":"missing","name":"allow-old","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["600","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:1"],"fingerprint":"4d779418c6913e22","tell_at":"2026-03-02T09:09:00.000262Z"}],"destinations":["teams"],"open_on":"2026-03-03"}'
  rulekeeper-incidents/20260302-4eee1c/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:00:10.000168+00:00'
    text: '{"format":1,"incident":"20260302-4eee1c","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:00:00.000121Z","noticed":"2026-03-02T09:00:10.000168Z","ended":"2026-03-02T09:01:00.000141Z","restored":[],"settled":[{"kind":"extra","name":"allow-metrics","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000121Z"},"severity":"access_opened","urgent":true,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"destinations":["teams"],"open_on":"2026-03-02"}'
  rulekeeper-incidents/20260302-4eee1c/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:09:00.000289Z","rank":[2,1,1,1,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/20260302-68a78a/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:01:10.000201+00:00'
    text: '{"format":1,"incident":"20260302-68a78a","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2"}]},"writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"began":"2026-03-02T09:01:00.000168Z","noticed":"2026-03-02T09:01:10.000201Z","ended":"2026-03-02T09:02:00.000211Z","restored":[{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"],"open_on":"2026-03-02"}'
  rulekeeper-incidents/20260302-68a78a/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:02:00.000220Z","rank":[4,1],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/20260303-375116/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-03'
      noticed: '2026-03-03T11:12:10.000351+00:00'
    text: '{"format":1,"incident":"20260303-375116","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","number":1},"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:12:00.000292Z","noticed":"2026-03-03T11:12:10.000351Z","ended":"2026-03-03T11:12:10.000351Z","restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-metrics","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-375116/parts/e871e9f03c0a.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:13:10.000364+00:00'
    text: '{"format":1,"incident":"20260303-375116","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000447Z"}],"plan_id":"9915e9012ca3","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:13:00.000308Z","noticed":"2026-03-03T11:13:10.000364Z","ended":null,"restored":[],"settled":[],"destinations":["teams"],"open_on":"2026-03-03"}'
  rulekeeper-incidents/20260303-375116/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:13:10.000375Z","rank":[2,0,1,0,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/20260303-95af37/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:09:00.000330+00:00'
    text: '{"format":1,"incident":"20260303-95af37","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000315Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000344Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"86e96343bdd9","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-03T11:07:00.000284Z","noticed":"2026-03-03T11:09:00.000330Z","ended":null,"restored":[],"settled":[],"destinations":["teams"],"open_on":"2026-03-03"}'
  rulekeeper-incidents/20260303-95af37/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:09:00.000341Z","rank":[2,1,1,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app","was_gathered":false}'
  rulekeeper-incidents/20260303-af3115/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T10:07:10.000309+00:00'
    text: '{"format":1,"incident":"20260303-af3115","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-late","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000244Z","noun":"NSG"},"severity":"outage","urgent":true,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":"2026-03-03T10:07:00.000268Z"}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","number":1},"notes":[],"plan_id":"bb00673ee639","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol, in part","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol, in part","service":"any protocol"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T10:07:00.000248Z","noticed":"2026-03-03T10:07:10.000309Z","ended":null,"restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"],"open_on":"2026-03-03"}'
  rulekeeper-incidents/20260303-af3115/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T10:11:00.000328Z","rank":[2,1,0,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/writers/4f33862e00ae.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260302-68a78a","first":"2026-03-02T09:00:30.000168Z","last":"2026-03-02T09:01:30.000168Z","deployments":{"70c905f1-b3b8-4fb2-a433-5328194ccb7f":"20260302-68a78a"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/9c49dc66486f.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-95af37","first":"2026-03-03T11:06:30.000284Z","last":"2026-03-03T11:16:00.000344Z","deployments":{"b4da35b1-7c5b-4f7f-8ddb-565b23205393":"20260302-4eee1c","78b84c86-eb95-4246-ac03-5edd813a35eb":"20260302-4eee1c","c884344e-a9ef-4ce9-91dd-2f4e7312528d":"20260302-4eee1c","819c8615-a02e-4c00-b567-2f8aacd19aee":"20260302-4eee1c","210de3be-7bda-40ff-b38c-5bb279df8afc":"20260303-95af37","42126f67-f788-428e-9310-ab3b32ba1272":"20260303-95af37"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/b96ccbac9dbc.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-375116","first":"2026-03-03T11:11:30.000292Z","last":"2026-03-03T11:13:30.000308Z","deployments":{"785eb6eb-28dd-4f08-91ac-d8676ddcbd5c":"20260303-af3115","9a1ffbbd-8f21-4d18-8ea7-03ff45be6202":"20260303-375116","bdaa9b4d-2c16-429d-a2ee-52a13ce51753":"20260303-375116"},"wiping":"","wiping_until":null}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000076Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"c734a5d8-1671-4750-a63f-0977c65d0c5b","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000109Z","by":"lead (unverified)","event":"mode","text":"for the fixture","items":[],"incident":"","argument":"observe"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000072Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4d07-887e-8f92c95b680f","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000406Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-4d07-887e-8f92c95b680f","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"}},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"}}],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000074Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"803c7e35-ffd9-40a1-a119-e68dd52b7b3b","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000120Z","by":"lead (unverified)","event":"intents","text":"for the fixture","items":[],"incident":"","argument":"of 1 flow"}
      {"format":2,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:10.000170Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9100: nsg-app (rg-net). Now open, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100.","items":[{"name":"allow-metrics","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000121Z"}}],"incident":"20260302-4eee1c","argument":"opened"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000138Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"d559c49776ab","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000143Z","by":"rulekeeper","event":"incident","text":"In sync again: nsg-app (rg-net).","items":[],"incident":"20260302-4eee1c","argument":"resolved"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"614811d86759","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:09:00.000332Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"}}],"incident":"20260303-95af37","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4c0e-b553-5bf1dc204611","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000330Z","by":"rulekeeper","event":"writing","text":"one PUT for 4 rules, correlation id 72756c65-6b70-4c0e-b553-5bf1dc204611","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4c0e-b553-5bf1dc204611 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000346Z","by":"rulekeeper","event":"restored","text":"read back 4 of 4","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000292Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"4bb532fe2e40","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000353Z","by":"rulekeeper","event":"incident","text":"4 rules restored, 1 held: nsg-app (rg-net). Wiped 2026-03-03 11:12:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol. Was open, inbound: AzureLoadBalancer to any address on any protocol. Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"}}],"incident":"20260303-375116","argument":"opened"}
      {"format":2,"id":"eea344b2-623c-4b65-9aed-8fd6fc8c9613","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:14:30.000337Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
      {"format":2,"id":"79832f9c1560","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:40.000379Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9229: nsg-app (rg-net). Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"}},{"name":"allow-debug","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000344Z"}}],"incident":"20260303-95af37","argument":"changed"}
      {"format":2,"id":"ca978543-6155-45f2-8e09-10a368e8e217","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:50.000428Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000162Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"9e0894a315b3","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:10.000203Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[{"name":"allow-theirs","kind":"missing","action":"hold","reason":{"code":"dropped_and_kept_others","by":"application b1b1b1b1-0000-4000-8000-000000000002","at":"2026-03-02T09:01:00.000168Z","noun":"NSG"}}],"incident":"20260302-68a78a","argument":"opened"}
      {"format":2,"id":"8814af49-6978-47d4-a01c-3f0c038cb3f7","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000176Z","by":"lead (unverified)","event":"restore","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4747-b1ca-451636722701","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000190Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4747-b1ca-451636722701","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4747-b1ca-451636722701 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000206Z","by":"rulekeeper","event":"restored","text":"read back 1 of 1","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"fba11e70b76b","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000213Z","by":"rulekeeper","event":"incident","text":"1 rule restored: nsg-eventful (rg-net). By order of lead (unverified). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[],"incident":"20260302-68a78a","argument":"resolved"}
      {"format":2,"id":"6525244bf0c6","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:10.000280Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z"}}],"incident":"20260302-4eee1c","argument":"opened"}
      {"format":2,"id":"393030e8f387","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:09:00.000280Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z"}}],"incident":"20260302-4eee1c","argument":"changed"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4b88-af2f-5b79711c73c5","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000288Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 rules, correlation id 72756c65-6b70-4b88-af2f-5b79711c73c5","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4b88-af2f-5b79711c73c5 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000304Z","by":"rulekeeper","event":"restored","text":"read back 2 of 2","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"722e517703cb","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000311Z","by":"rulekeeper","event":"incident","text":"Access opened on any protocol: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Now open, inbound: AzureLoadBalancer to any address on any protocol, in part. Now closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1-3 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22 (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-web","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000244Z"}},{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"hold","reason":{"code":"would_move_traffic","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","detail":"it may cut tcp 10.20.0.1:49152 \u2192 10.30.1.1:443, which allow-web allowed before the loss (depends on VirtualNetwork, AzureLoadBalancer)"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000244Z"}},{"name":"allow-late","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000244Z"}}],"incident":"20260303-af3115","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4c9b-ae04-da107f1ab6f4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000297Z","by":"rulekeeper","event":"writing","text":"one PUT for 3 rules, correlation id 72756c65-6b70-4c9b-ae04-da107f1ab6f4","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4c9b-ae04-da107f1ab6f4 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000313Z","by":"rulekeeper","event":"restored","text":"read back 3 of 3","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000248Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"b404eccc55bd","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000320Z","by":"rulekeeper","event":"incident","text":"3 rules restored, 3 held: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Was open, inbound: AzureLoadBalancer to any address on any protocol, in part. Was closed, inbound: 10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"}},{"name":"allow-late","kind":"missing","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000244Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z"}}],"incident":"20260303-af3115","argument":"changed"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000264Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"f64cb3b6-bad7-49b9-b385-9d4f2fed3534","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000279Z","by":"lead (unverified)","event":"pin","text":"for the fixture","items":[],"incident":"","argument":"deny-incident until 2026-03-10 11:07:00 UTC"}
      {"format":2,"id":"d0fa44da-c26b-429f-8ae4-ea36f7e6e0df","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000427Z","by":"lead","event":"restore","text":"","items":[],"incident":"","argument":"allow-late"}
      {"format":2,"id":"72756c65-6b70-4462-9a14-83be9586e23d","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000441Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4462-9a14-83be9586e23d","items":[{"name":"allow-late","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4462-9a14-83be9586e23d end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000446Z","by":"rulekeeper","event":"not written","text":"Azure is throttling (TooManyRequests): TooManyRequests.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000070Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4c06-a195-209c88b4c460","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000355Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4c06-a195-209c88b4c460","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4c06-a195-209c88b4c460 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000360Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"74644e2ddbf9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000366Z","by":"rulekeeper","event":"incident","text":"Restore failed: rt-app (rg-net). Wiped 2026-03-03 11:13:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. A resource lock forbids the write (ScopeLocked): It is locked. It will try again at 2026-03-03 11:14:10 UTC.","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"}}],"incident":"20260303-375116","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4ca4-b6f7-7788286328be","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000383Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4ca4-b6f7-7788286328be","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4ca4-b6f7-7788286328be end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000388Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4d71-9b6a-850782e45989","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000411Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4d71-9b6a-850782e45989","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4d71-9b6a-850782e45989 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000416Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4da7-a8aa-6e31aaa36de4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000439Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4da7-a8aa-6e31aaa36de4","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4da7-a8aa-6e31aaa36de4 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000444Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000075Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"0ec3350a-fb77-498c-8988-0871da9f8ff2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:30.000322Z","by":"lead (unverified)","event":"pause","text":"for the fixture","items":[],"incident":"","argument":"until 2026-03-03 13:14:30 UTC"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-bare/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"154496a92761","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","at":"2026-03-03T11:13:10.000325Z","by":"rulekeeper","event":"requirement","text":"In use without an NSG.","items":[],"incident":"","argument":""}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000052Z","content":"4910f53db4b5"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000046Z","content":"502ffa42bdc3"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000369Z","content":"2925a7b52010","since":"2026-03-02T09:00:00.000046Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000040Z","content":"32ed3c9a0565"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000153Z","content":"6fbd6c97ad93","since":"2026-03-02T09:00:00.000040Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000315Z","content":"c2462185932a","since":"2026-03-02T09:24:00.000163Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000309Z","content":"2925a7b52010","since":"2026-03-03T11:11:00.000324Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000342Z","content":"c2462185932a","since":"2026-03-03T11:12:10.000319Z","own":["deny-lab","deny-rest","allow-web","allow-metrics"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000361Z","content":"da52a000d7e6","since":"2026-03-03T11:14:30.000349Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000156Z","content":"e5b2503c4a11"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000185Z","content":"780d481626b0","since":"2026-03-02T09:01:00.000156Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000202Z","content":"e5b2503c4a11","since":"2026-03-02T09:02:00.000180Z","own":["allow-theirs"],"ordered_by":"lead (unverified)"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000262Z","content":"ec51998d0776","since":"2026-03-02T09:05:00.000195Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000268Z","content":"2925a7b52010","since":"2026-03-02T09:31:00.000271Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000300Z","content":"ffec23112753","since":"2026-03-03T10:07:10.000277Z","own":["deny-lab","deny-incident"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000309Z","content":"93f1239f5bdc","since":"2026-03-03T10:11:00.000277Z","own":["deny-rest","allow-theirs","allow-web"]}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000043Z","content":"c1c9738f8703"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000335Z","content":"42cdd27a3536","since":"2026-03-02T09:00:00.000043Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000049Z","content":"e5a90f588914"}
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03/4910f53db4b5.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000052Z","body":{"properties":{"priority":200,"ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000369Z","body":{"properties":{"ipAddresses":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03/502ffa42bdc3.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000046Z","body":{"properties":{"ipAddresses":["192.0.2.0/25","198.51.100.7"]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000309Z","body":{"properties":{"securityRules":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/32ed3c9a0565.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000040Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/6fbd6c97ad93.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000153Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/c2462185932a.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000315Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/da52a000d7e6.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000361Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000268Z","body":{"properties":{"securityRules":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/780d481626b0.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000185Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/93f1239f5bdc.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000309Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/e5b2503c4a11.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000156Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ec51998d0776.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000262Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ffec23112753.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000300Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03/42cdd27a3536.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000335Z","body":{"properties":{"routes":[],"disableBgpRoutePropagation":true}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03/c1c9738f8703.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000043Z","body":{"properties":{"routes":[{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],"disableBgpRoutePropagation":true}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03/e5a90f588914.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000049Z","body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[],"networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}}}}'
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-03T11:12:10.000360Z","2026-03-03T11:13:10.000328Z","2026-03-03T11:13:10.000373Z"],"failures":4,"problem":"Teams answered 503","retry_at":"2026-03-03T11:16:55.000421Z"}'
  rulekeeper-outbox/told/2026-03-03/4074a4c0a62e:
    type: BlockBlob
    metadata: {}
    text: ''
  rulekeeper-outbox/unreadable/cut-short.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"cut-sh'
  rulekeeper-outbox/waiting/79832f9c15602026030395af37.json:
    type: BlockBlob
    metadata:
      at: '2026-03-03T11:15:40.000377+00:00'
      incident: 20260303-95af37
      worse: 'yes'
      rank: '11010'
      subject: /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
    text: '{"format":2,"id":"79832f9c1560","at":"2026-03-03T11:15:40.000377Z","tone":"urgent","title":"Access opened on tcp 9229: nsg-app (rg-net)","subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","text":[],"lines":[{"status":"kept","name":"allow-debug","detail":"500 Allow in tcp 10.60.0.0/24 \u2192 10.30.1.0/24:9229","reason":"unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC)"},{"status":"held","name":"allow-ops","detail":"300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22","reason":"responder@example.com deleted it at 2026-03-03 11:07:00 UTC"}],"lines_left_out":0,"steps":[{"purpose":"prune","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"86e96343bdd9"},{"purpose":"restore","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"86e96343bdd9"},{"purpose":"accept_live","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"86e96343bdd9"}],"incident":"20260303-95af37","traffic":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"recurring":false,"summary":["Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229, and more.","allow-debug: unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC).","Rulekeeper changed nothing."],"rank":[1,1,0,1,0]}'
  rulekeeper-replays/2026030303067e698f144fb38583b6643e788f90.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"2026030303067e698f144fb38583b6643e788f90","at":"2026-03-03T11:16:50.000427Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  rulekeeper-replays/20260303e07b5a70662145ed83ae80d684125ed5.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"20260303e07b5a70662145ed83ae80d684125ed5","at":"2026-03-03T11:14:30.000336Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  rulekeeper-replays/20260303e07b5a70662145ed83ae80d684125ed5/b4edb8c4ff71.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","progress":"done","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000315Z"}],"written":[],"cause":null,"notes":[],"plan_id":"495108aff089","gone":false,"observed":false,"due":"2026-03-03T11:16:00.000309Z","finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"began":"2026-03-03T11:14:30.000345Z"}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      protected: 'yes'
      policy: 45d688528ea0-1
      mode: observe
      baseline: 1:1177
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      looked: '2026-03-02T09:00:00.000137+00:00'
      outcome: in_sync
      live: a84b4339-3725-4ee1-a005-1686ea4860c7
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":"observe","roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["allow-in/partners","priority"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000137Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"a84b4339-3725-4ee1-a005-1686ea4860c7","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000535011 MB"}}},"recorded":"4910f53db4b5","moved_at":null,"items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000064Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"5ab4d0ffc751","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null,"items":[["allow-in/partners",{"collection":{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"}},"rule":{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]},"place":0}],["priority",{"priority":200}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      protected: 'yes'
      policy: 45d688528ea0-1
      baseline: 1:436
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      looked: '2026-03-03T11:16:40.000379+00:00'
      due: '2026-03-03T11:16:50.000420+00:00'
      outcome: waiting
      severity: outage
      live: 24f22856-31db-40ce-9789-abcacb80e836
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["198.51.100.7","192.0.2.0/25"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000379Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"24f22856-31db-40ce-9789-abcacb80e836","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"recorded":"2925a7b52010","moved_at":"2026-03-03T11:16:30.000369Z","items_moved_at":"2026-03-03T11:16:30.000369Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000046Z","seen":"2026-03-03T11:16:30.000369Z","items":1,"approved":0,"only_denies_use":false,"unmoved_at":"2026-03-03T11:14:00.000320Z","failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000066Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":{"id":"72756c65-6b70-4d07-887e-8f92c95b680f","phase":"running","at":"2026-03-03T11:16:40.000403Z","etag":"24f22856-31db-40ce-9789-abcacb80e836","ordered_by":null,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000046Z"},"put":0,"operation":"http://127.0.0.1:41669/subscriptions/00000000-0000-0000-0000-000000000000/providers/Microsoft.Network/locations/westeurope/nfvOperations/86c07c1a-a73d-4e64-ba72-e64a4a5e81a9?api-version=2026-05-01","failure":null},"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000046Z"},"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"goes_on","at":"2026-03-03T11:16:50.000420Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:16:50.000420Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:16:50.000420Z","items":[["192.0.2.0/25",{"entry":"192.0.2.0/25"}],["198.51.100.7",{"entry":"198.51.100.7"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      protected: 'yes'
      policy: 45d688528ea0-1
      wipes: '1'
      wrote: 72756c65-6b70-4c0e-b553-5bf1dc204611
      urgent: 'yes'
      baseline: 2:2661
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      looked: '2026-03-03T11:16:00.000325+00:00'
      due: '2026-03-03T11:20:00.000329+00:00'
      outcome: held
      severity: access_opened
      incidents: 20260303-95af37
      live: W/%22272f3ac0-74d9-45ab-b159-e3450205fb38%22
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["allow-metrics","allow-ops","allow-web","deny-lab","deny-rest"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:00.000325Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"a4366fc1-19de-4f06-8dac-a7f47a7f92d1","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"272f3ac0-74d9-45ab-b159-e3450205fb38\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"da52a000d7e6","moved_at":"2026-03-03T11:15:30.000361Z","items_moved_at":"2026-03-03T11:15:30.000361Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{"allow-metrics":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:00:00.000121Z","by_name":true,"correlation":"b4da35b1-7c5b-4f7f-8ddb-565b23205393"}},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":0},"windows":[{"start":"2026-03-02T09:24:00.000163Z","seen":"2026-03-03T11:07:00.000315Z","items":1,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:11:00.000324Z","seen":"2026-03-03T11:12:00.000309Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:12:10.000319Z","seen":"2026-03-03T11:12:10.000342Z","items":1,"approved":0,"failed":false,"deleted":false,"own":{"put":1,"removed":[],"ordered":[],"unverified":2},"answered":[]},{"start":"2026-03-03T11:14:30.000349Z","seen":"2026-03-03T11:15:30.000361Z","items":3,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"not_in_code":{"allow-metrics":{"name":"allow-metrics","before":null,"after":4,"by":"lead (unverified)","at":"2026-03-02T09:01:00.000134Z","writers":[]}},"replaced_at":"2026-03-02T09:00:00.000063Z","pins":{},"always":{},"last_restore":{"deny-lab":"8b737a753d4ae6ec","allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-metrics":"5eca343533e64af0"},"restores":["2026-03-03T11:12:10.000327Z"],"read_back":"72756c65-6b70-4c0e-b553-5bf1dc204611","ordered_at":null,"log_read_at":"2026-03-03T11:16:00.000329Z","log_reached":"2026-03-03T11:12:10.000335Z","order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:12:00.000292Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000324Z"},"incident":{"id":"20260303-95af37","series":[{"wipes":[{"at":"2026-03-03T11:12:00.000292Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000324Z"}],"count":1,"incident":"20260303-375116"}],"links":{"allow-debug":{"incident":"20260303-95af37","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:15:30.000344Z","by_name":true,"correlation":"42126f67-f788-428e-9310-ab3b32ba1272"}},"allow-ops":{"incident":"20260303-95af37","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:07:00.000284Z","by_name":true,"correlation":"210de3be-7bda-40ff-b38c-5bb279df8afc"}}},"told":["missing 319c16605e0a","extra 3becdcad4d8c"],"awaited":["missing 319c16605e0a","extra 3becdcad4d8c"],"told_at":"2026-03-03T11:15:40.000377Z","unrestored":false},"told_at":"2026-03-03T11:15:40.000377Z","effects":[{"changes":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"pair":"0ecc388930c2db21332166fa2d6ac2e07c7a0106dfe49ca96dfa5b5346bbca33"},{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"pair":"f30400eba1b6e7bec82cbaaef6620aab6d1b0feceeacd88071ee857d642147c0"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"c2c188fe36d17fb817fd16f69db4a9fa18908c32d0552530efec77cf3df149f0"},{"changes":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100"}],"pair":"351fa5bc917d4e98547762d59216b09159ffbeb9a050bc4d73cd73ab8be629e4"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000284Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000315Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000344Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"86e96343bdd9","gone":false,"observed":false,"due":"2026-03-03T11:20:00.000329Z","finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"due":"2026-03-03T11:20:00.000329Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-metrics",{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-debug",{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4],[0,1,3,4],[],[0,1,3,4,5]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful.json
  : type: BlockBlob
    metadata:
      pins: 'yes'
      protected: 'yes'
      policy: 45d688528ea0-1
      uncoded: 'yes'
      wipes: '1'
      wrote: 72756c65-6b70-4c9b-ae04-da107f1ab6f4
      baseline: 2:3120
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
      looked: '2026-03-03T11:16:40.000431+00:00'
      due: '2026-03-03T11:33:22.065286+00:00'
      outcome: waiting
      severity: outage
      incidents: 20260302-4eee1c,20260303-af3115
      live: W/%225a1de6eb-69c7-4d3d-9b31-7cdfa2df9209%22
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["allow-late","allow-ops","allow-web","deny-lab","deny-rest","allow-theirs"],"retired":["allow-old"],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000431Z","body":{"name":"nsg-eventful","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"24e1438f-a0ee-4202-8875-d056d1466352","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-lab","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-incident","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-web","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-rest","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-theirs","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetInBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllInBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllOutBound","etag":"W/\"5a1de6eb-69c7-4d3d-9b31-7cdfa2df9209\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"recorded":"93f1239f5bdc","moved_at":null,"items_moved_at":"2026-03-03T10:11:00.000309Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{"allow-ops":{"item":6,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000227Z","by_name":true,"correlation":"c884344e-a9ef-4ce9-91dd-2f4e7312528d"},"since":"2026-03-02T09:05:00.000195Z","tell_at":"2026-03-02T09:09:00.000262Z","before":1,"buried":null,"mid_deployment":false,"revived":false},"allow-old":{"item":7,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000231Z","by_name":true,"correlation":"819c8615-a02e-4c00-b567-2f8aacd19aee"},"since":"2026-03-02T09:05:00.000195Z","tell_at":"2026-03-02T09:09:00.000262Z","before":2,"buried":null,"mid_deployment":false,"revived":false}},"closures":{"allow-ops":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000227Z","by_name":true,"correlation":"c884344e-a9ef-4ce9-91dd-2f4e7312528d"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"},"undone_by":null,"removed":"4c59371964b8f9cc","was":6},"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000231Z","by_name":true,"correlation":"819c8615-a02e-4c00-b567-2f8aacd19aee"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7},"deny-incident":{"item":5,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000235Z","by_name":true,"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb"},"reason":{"code":"closed_by","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z"},"undone_by":null}},"origins":{"deny-incident":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000235Z","by_name":true,"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb"}},"unseen":{},"carried":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-late","allow-ops","738525c6d24a26b2","4c59371964b8f9cc","4d779418c6913e22","allow-web","8b737a753d4ae6ec","6dfdc69dd46ceef9","allow-old","deny-rest","deny-lab","c6e0c15c9d3541f4"]},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":3},"windows":[{"start":"2026-03-02T09:31:00.000271Z","seen":"2026-03-03T10:07:00.000268Z","items":4,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T10:07:10.000277Z","seen":"2026-03-03T10:07:10.000300Z","items":5,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":5,"removed":[],"ordered":[],"unverified":4},"answered":[]},{"start":"2026-03-03T10:11:00.000277Z","seen":"2026-03-03T10:11:00.000309Z","items":6,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":7,"removed":[],"ordered":[],"unverified":4},"answered":["allow-old"]}]},"only_denies_use":false,"accepted":{"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000231Z","by_name":true,"correlation":"819c8615-a02e-4c00-b567-2f8aacd19aee"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000231Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7}},"not_in_code":{"allow-old":{"name":"allow-old","before":7,"after":null,"by":"lead (unverified)","at":"2026-03-03T11:07:00.000260Z","writers":["3c07d14e-5539-5660-81c2-046c47310edf"]}},"replaced_at":"2026-03-02T09:01:00.000160Z","pins":{"deny-incident":{"name":"deny-incident","item":5,"by":"lead (unverified)","reason":"for the fixture","at":"2026-03-03T11:07:00.000277Z","until":"2026-03-10T11:07:00.000277Z"}},"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"last_restore":{"allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-theirs":"91d2bbcef1164c13"},"restores":["2026-03-03T10:07:10.000285Z"],"read_back":"72756c65-6b70-4c9b-ae04-da107f1ab6f4","ordered_at":"2026-03-02T09:02:00.000202Z","log_read_at":"2026-03-03T10:31:00.000281Z","log_reached":"2026-03-03T10:27:10.000293Z","order":{"by":"lead","reason":"","items":["allow-late"],"plan_id":null,"pinned":{"allow-late":""},"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":"2026-03-03T11:16:40.000430Z"},"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"retry","code":"TooManyRequests","message":"Azure is throttling (TooManyRequests): TooManyRequests.","retry_after":1000.0},"retry_at":"2026-03-03T11:33:22.065286Z","given_up_on":"","since":"2026-03-03T11:16:40.000449Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T10:07:00.000248Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000271Z"},"incident":{"id":"20260303-af3115","series":[{"wipes":[{"at":"2026-03-03T10:07:00.000248Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000271Z"}],"count":1,"incident":"20260303-af3115"}],"links":{"allow-ops":{"incident":"20260302-4eee1c","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000227Z","by_name":true,"correlation":"c884344e-a9ef-4ce9-91dd-2f4e7312528d"}},"allow-late":{"incident":"20260303-af3115","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T10:07:00.000248Z","by_name":false,"correlation":"785eb6eb-28dd-4f08-91ac-d8676ddcbd5c"}},"deny-incident":{"incident":"20260302-4eee1c","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000235Z","by_name":true,"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb"}}},"told":["extra d6a309808d48","missing 601e4607d9e2","missing 32e215abc029"],"awaited":["extra d6a309808d48","missing 601e4607d9e2","missing 32e215abc029"],"told_at":"2026-03-03T10:11:00.000318Z","unrestored":false},"told_at":"2026-03-03T10:11:00.000318Z","effects":[{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"pair":"2292d525b91b5e42af207a15468a04d56550b23941e546d891faf5b34a2b3092"},{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3","service":"tcp 1, 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"pair":"9c9790441edf52c8786c925d2e9fac65340deac1c6b65b6dca97b6ef61975861"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol, in part","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol, in part","service":"any protocol"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"e7001bb333d03113c50b3c740db398bf6cd11302ee969421ef3cdffda383a1b5"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp","service":"tcp","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"a204cb006bee132fba3327b742aa01d8d467838c163a7af8e0121b402b40cc39"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"waiting","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000227Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000262Z"},{"kind":"missing","name":"allow-late","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":null},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000235Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000277Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"error","detail":"Azure is throttling (TooManyRequests): TooManyRequests."},{"code":"goes_on","at":"2026-03-03T11:33:22.065286Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:33:22.065286Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:33:22.065286Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}}],["allow-late",{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-theirs",{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],["deny-incident",{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-old",{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4,5],[0,1,6,2,7,3,4],[0,1,2,7,3,4],[0,1,6,2,7,4,3],[],[0,5],[0,5,1,2,4],[1,2,4]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app.json
  : type: BlockBlob
    metadata:
      protected: 'yes'
      policy: 45d688528ea0-1
      wipes: '1'
      baseline: 1:596
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      looked: '2026-03-03T11:16:10.000429+00:00'
      due: '2026-03-03T11:17:00.000335+00:00'
      outcome: failed
      severity: outage
      incidents: 20260303-375116
      live: W/%2268b5e564-5989-4a22-b3a4-655d69888767%22
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["disablebgproutepropagation","default"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000429Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"68b5e564-5989-4a22-b3a4-655d69888767\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"6afe00e6-9e00-46cb-a809-4d354d1abeda","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"42cdd27a3536","moved_at":"2026-03-03T11:13:00.000335Z","items_moved_at":"2026-03-03T11:13:00.000335Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000043Z","seen":"2026-03-03T11:13:00.000335Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000062Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"stop","code":"ScopeLocked","message":"A resource lock forbids the write (ScopeLocked): It is locked.","retry_after":0.0},"retry_at":null,"given_up_on":"W/\"68b5e564-5989-4a22-b3a4-655d69888767\" 1","since":"2026-03-03T11:13:10.000363Z","again_at":"2026-03-03T11:17:10.000447Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:13:00.000308Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000043Z"},"incident":{"id":"20260303-375116","series":[{"wipes":[{"at":"2026-03-03T11:13:00.000308Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000043Z"}],"count":1,"incident":"20260303-375116"}],"links":{"default":{"incident":"20260303-375116","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000308Z","by_name":false,"correlation":"bdaa9b4d-2c16-429d-a2ee-52a13ce51753"}},"":{"incident":"20260303-375116","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000308Z","by_name":false,"correlation":"bdaa9b4d-2c16-429d-a2ee-52a13ce51753"}}},"told":["ScopeLocked"],"awaited":["ScopeLocked"],"told_at":"2026-03-03T11:13:10.000364Z","unrestored":true},"told_at":"2026-03-03T11:13:10.000364Z","effects":[{"changes":[],"pair":"5998a587d3e8b7013d2d55ed3b973b9f143f08bd04310f8d12efda755431521b"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000308Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000447Z"}],"plan_id":"9915e9012ca3","gone":false,"observed":false,"due":"2026-03-03T11:17:00.000335Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:17:00.000335Z","items":[["default",{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],["disableBgpRoutePropagation",{}]],"item_sets":[[0,1],[],[1]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app.json
  : type: BlockBlob
    metadata:
      protected: 'yes'
      policy: 45d688528ea0-1
      baseline: 1:891
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
      looked: '2026-03-03T11:14:00.000350+00:00'
      due: '2026-03-03T11:38:00.000350+00:00'
      outcome: in_sync
      live: W/%2230f2c93e-4d42-4404-a238-0187e51f713c%22
      status: Succeeded
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["networksecuritygroup","routetable"],"retired":[],"base_body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[]}},"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:00.000350Z","body":{"name":"snet-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","etag":"W/\"30f2c93e-4d42-4404-a238-0187e51f713c\"","type":"Microsoft.Network/virtualNetworks/subnets","properties":{"provisioningState":"Succeeded","privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"},"delegations":[]}}},"recorded":"e5a90f588914","moved_at":"2026-03-03T11:14:00.000350Z","items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000049Z","seen":"2026-03-03T11:14:00.000350Z","items":0,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000065Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"ea977a211d76","gone":false,"observed":false,"due":"2026-03-03T11:38:00.000350Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:38:00.000350Z","items":[["networkSecurityGroup",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],["routeTable",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","wipe":{"at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000046Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","wipe":{"at":"2026-03-03T11:12:00.000292Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000324Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-02T09:01:00.000168Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"since":"2026-03-02T09:01:00.000156Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-03T10:07:00.000248Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000271Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","wipe":{"at":"2026-03-03T11:13:00.000308Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000043Z"}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"978c2c57-d9e6-45e0-b63b-ce72da0e12f0"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000121Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"b4da35b1-7c5b-4f7f-8ddb-565b23205393"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000121Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"b4da35b1-7c5b-4f7f-8ddb-565b23205393","started":"2026-03-02T09:00:00.000121Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000284Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"210de3be-7bda-40ff-b38c-5bb279df8afc"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000284Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"210de3be-7bda-40ff-b38c-5bb279df8afc","started":"2026-03-03T11:07:00.000284Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000292Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"9a1ffbbd-8f21-4d18-8ea7-03ff45be6202"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-debug","verb":"write","at":"2026-03-03T11:15:30.000344Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"42126f67-f788-428e-9310-ab3b32ba1272"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000292Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"9a1ffbbd-8f21-4d18-8ea7-03ff45be6202","started":"2026-03-03T11:12:00.000292Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000168Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"70c905f1-b3b8-4fb2-a433-5328194ccb7f"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000168Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"70c905f1-b3b8-4fb2-a433-5328194ccb7f","started":"2026-03-02T09:01:00.000168Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000227Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"c884344e-a9ef-4ce9-91dd-2f4e7312528d"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000231Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"819c8615-a02e-4c00-b567-2f8aacd19aee"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000235Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000227Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"c884344e-a9ef-4ce9-91dd-2f4e7312528d","started":"2026-03-02T09:07:00.000227Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000231Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"819c8615-a02e-4c00-b567-2f8aacd19aee","started":"2026-03-02T09:07:00.000231Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000235Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb","started":"2026-03-02T09:07:00.000235Z","body":{"properties":{"securityRules":[{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000235Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb","started":"2026-03-02T09:07:00.000235Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000235Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"78b84c86-eb95-4246-ac03-5edd813a35eb","started":"2026-03-02T09:07:00.000235Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000244Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2b54ec1e-92b4-4860-b7fd-1bf957f69dd6"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000248Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"785eb6eb-28dd-4f08-91ac-d8676ddcbd5c"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000244Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2b54ec1e-92b4-4860-b7fd-1bf957f69dd6","started":"2026-03-03T10:07:00.000244Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000248Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"785eb6eb-28dd-4f08-91ac-d8676ddcbd5c","started":"2026-03-03T10:07:00.000248Z","body":{"properties":{"securityRules":[]}}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","child":null,"verb":"write","at":"2026-03-03T11:13:00.000308Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"bdaa9b4d-2c16-429d-a2ee-52a13ce51753"}
azure:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  : name: nsg-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: a4366fc1-19de-4f06-8dac-a7f47a7f92d1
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
      resourceGuid: 24e1438f-a0ee-4202-8875-d056d1466352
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
      resourceGuid: 6afe00e6-9e00-46cb-a809-4d354d1abeda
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
      resourceGuid: 019daad7-f7db-4227-9d10-6cb282cf7b38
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
      resourceGuid: 4f321471-f219-4a54-ad0e-3bd38681fa83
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
      resourceGuid: 02aa455b-ff29-4943-b0f5-72354f90af58
      firewallPolicy:
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
