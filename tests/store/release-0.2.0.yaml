at: '2026-03-03T11:16:50.000429+00:00'
replays:
  done: 2026030395662325fbe44a729a49bb65b552f0c6
  running: 202603032757ea941c094baf811fcf0ea25e0aaf
queues:
  rulekeeper-outbox:
  - teams
  rulekeeper-sweeps:
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","asked_at":"2026-03-03T11:16:50.000422Z"}'
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-03T11:16:50.000418Z","rewritten_at":null}'
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","heard_at":"2026-03-03T11:16:50.000423Z"}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":"2026-03-03T11:16:50.000424Z","due":null,"rewritten_at":null}'
  - '{"format":1,"order":"202603032757ea941c094baf811fcf0ea25e0aaf","resource":null,"due":"2026-03-03T11:16:50.000427Z"}'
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
       "at": "2026-03-02T09:00:00.000062+00:00",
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
       "at": "2026-03-02T09:00:00.000060+00:00",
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
       "at": "2026-03-02T09:01:00.000158+00:00",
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
       "at": "2026-03-03T11:07:00.000260+00:00",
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
       "at": "2026-03-02T09:00:00.000059+00:00",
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
       "at": "2026-03-02T09:00:00.000064+00:00",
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
  rulekeeper-control/drills/rulekeeper-drill-649ff227cc9c.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/rulekeeper-drill-649ff227cc9c","mark":"649ff227cc9c4448ab7162335c22ab9f","by":"lead","alive_at":"2026-03-03T11:14:30.000324Z"}'
  rulekeeper-control/inspected/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000337Z","lacks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","items":["networkSecurityGroup"]}]}'
  ? rulekeeper-control/intents/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"document":{"flows":[{"name":"web","expect":"allow","from":"10.20.1.0/24","to":"10.30.1.0/24","protocol":"tcp","ports":[443],"enters":"nsg-app"}]},"others":[],"by":"lead (unverified)","at":"2026-03-02T09:00:00.000117Z","reason":"for the fixture"}'
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000400Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000400Z","etag":""}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:30.000359Z","problems":[]}'
  rulekeeper-control/last-retention.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000314Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:50.000422Z","problems":[],"subscriptions":{"00000000-0000-0000-0000-000000000000":{"asked_at":"2026-03-03T11:16:50.000422Z","swept_at":"2026-03-03T11:14:00.000318Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}}}}}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","start":"2026-03-03T11:14:30.000319Z","end":"2026-03-03T13:14:30.000319Z","by":"lead (unverified)","reason":"for the fixture"}]}'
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
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"enrol_seconds":600.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":500,"retention_days":400},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:46227/api/console","subscriptions":[],"reads_format":2,"network_api_version":null,"channels":[],"has_topic":false,"management_group":null,"passed_over":[]}'
  rulekeeper-control/sweeps/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata:
      at: '2026-03-03T11:14:00.000318+00:00'
    text: '{"format":1,"at":"2026-03-03T11:14:00.000318Z","tally":{"problems":[],"existing":7,"held":{"nsg":2}},"unreadable":false,"rights_checked_at":null,"unconfirmed":{"b5e6ce63cd2e":null}}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-03T11:12:10.000321Z","e871e9f03c0a":"2026-03-03T11:13:10.000346Z","fbb8d0ae0bfb":"2026-03-03T11:16:40.000381Z"},"waiting":{}}'
  rulekeeper-dead-letters/rulekeeper/2026/3/2/9/letter.json:
    type: BlockBlob
    metadata: {}
    text: '[{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-03T11:12:00.0002900Z", "id": "f863410a-ecc6-4882-b25e-57e0b7afe99f", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "action": "Microsoft.Network/networkSecurityGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "0a5e0a5e-0000-4000-8000-000000000001", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "ver": "1.0", "idtyp": "app"}, "correlationId": "51e75b8d-5ae7-4cd0-9265-fb2d9417a24b", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "operationName": "Microsoft.Network/networkSecurityGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000", "deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}]'
  rulekeeper-incidents/20260302-4a7773/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-02T09:07:10.000276+00:00'
    text: '{"format":1,"incident":"20260302-4a7773","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000260Z"},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000275Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"430ae8f8895b","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp","service":"tcp","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:07:00.000233Z","noticed":"2026-03-02T09:07:10.000276Z","ended":null,"restored":[{"kind":"missing","name":"deny-incident","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"settled":[{"kind":"missing","name":"allow-old","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["600","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:1"],"fingerprint":"4d779418c6913e22","tell_at":"2026-03-02T09:09:00.000260Z"}],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-4a7773/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:00:10.000166+00:00'
    text: '{"format":1,"incident":"20260302-4a7773","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-02T09:00:00.000119Z","noticed":"2026-03-02T09:00:10.000166Z","ended":"2026-03-02T09:01:00.000139Z","restored":[],"settled":[{"kind":"extra","name":"allow-metrics","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000119Z"},"severity":"access_opened","urgent":true,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-4a7773/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:09:00.000287Z","rank":[2,1,1,1,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/20260302-58354c/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-02'
      noticed: '2026-03-02T09:01:10.000199+00:00'
    text: '{"format":1,"incident":"20260302-58354c","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2"}]},"writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"began":"2026-03-02T09:01:00.000166Z","noticed":"2026-03-02T09:01:10.000199Z","ended":"2026-03-02T09:02:00.000209Z","restored":[{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260302-58354c/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:02:00.000218Z","rank":[4,1],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/20260303-71cef5/parts/6ef0386146fa.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T10:07:10.000307+00:00'
    text: '{"format":1,"incident":"20260303-71cef5","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"held","changes":[{"kind":"missing","name":"allow-late","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"},"severity":"outage","urgent":true,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":"2026-03-03T10:07:00.000266Z"}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","number":1},"notes":[],"plan_id":"430ae8f8895b","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol, in part","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol, in part","service":"any protocol"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T10:07:00.000246Z","noticed":"2026-03-03T10:07:10.000307Z","ended":null,"restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-theirs","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["601","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:2"],"fingerprint":"91d2bbcef1164c13","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-71cef5/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T10:11:00.000325Z","rank":[2,1,0,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful","was_gathered":false}'
  rulekeeper-incidents/20260303-7235b4/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:09:00.000328+00:00'
    text: '{"format":1,"incident":"20260303-7235b4","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000313Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000342Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"f604a432cd12","gone":false,"observed":false,"due":null,"finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"began":"2026-03-03T11:07:00.000282Z","noticed":"2026-03-03T11:09:00.000328Z","ended":null,"restored":[],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-7235b4/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:09:00.000339Z","rank":[2,1,1,1,0],"subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app","was_gathered":false}'
  rulekeeper-incidents/20260303-78a13a/parts/b4edb8c4ff71.json:
    type: BlockBlob
    metadata:
      ended: '2026-03-03'
      noticed: '2026-03-03T11:12:10.000349+00:00'
    text: '{"format":1,"incident":"20260303-78a13a","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","number":1},"notes":[],"plan_id":"","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100","depends_on":"VirtualNetwork, AzureLoadBalancer"}]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:12:00.000290Z","noticed":"2026-03-03T11:12:10.000349Z","ended":"2026-03-03T11:12:10.000349Z","restored":[{"kind":"missing","name":"deny-lab","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["150","Deny","in","tcp","10.20.9.0/24 \u2192 10.30.1.0/24:443"],"fingerprint":"8b737a753d4ae6ec","tell_at":null},{"kind":"missing","name":"allow-web","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["200","Allow","in","tcp","10.20.0.0/16 \u2192 10.30.1.0/24:443"],"fingerprint":"6dfdc69dd46ceef9","tell_at":null},{"kind":"missing","name":"deny-rest","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"},"severity":"access_opened","urgent":false,"columns":["4000","Deny","in","*","* \u2192 *:*"],"fingerprint":"c6e0c15c9d3541f4","tell_at":null},{"kind":"missing","name":"allow-metrics","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["400","Allow","in","tcp","10.50.0.0/24 \u2192 10.30.1.0/24:9100"],"fingerprint":"5eca343533e64af0","tell_at":null}],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-78a13a/parts/e871e9f03c0a.json:
    type: BlockBlob
    metadata:
      ended: 'no'
      noticed: '2026-03-03T11:13:10.000362+00:00'
    text: '{"format":1,"incident":"20260303-78a13a","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000448Z"}],"plan_id":"ed8174179dcd","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"began":"2026-03-03T11:13:00.000306Z","noticed":"2026-03-03T11:13:10.000362Z","ended":null,"restored":[],"settled":[],"destinations":["teams"]}'
  rulekeeper-incidents/20260303-78a13a/told/teams.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:13:10.000373Z","rank":[2,0,1,0,0],"subject":"","was_gathered":false}'
  rulekeeper-incidents/writers/4f33862e00ae.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260302-58354c","first":"2026-03-02T09:00:30.000166Z","last":"2026-03-02T09:01:30.000166Z","deployments":{"a68b8318-4a17-4b27-a679-21e8820ce06f":"20260302-58354c"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/9c49dc66486f.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-7235b4","first":"2026-03-03T11:06:30.000282Z","last":"2026-03-03T11:16:00.000342Z","deployments":{"e986ec2c-1170-4ef2-a4a3-fb43783b7cfb":"20260302-4a7773","2e2278e3-8a5c-44d9-bbd0-75edad637b69":"20260302-4a7773","2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7":"20260302-4a7773","5e54b747-3b02-4819-a530-831e9676a7ad":"20260302-4a7773","6813587c-e575-44cb-94b1-5ce7e647edc5":"20260303-7235b4","a6abc54d-3297-4040-81da-cefee026a048":"20260303-7235b4"},"wiping":"","wiping_until":null}'
  rulekeeper-incidents/writers/b96ccbac9dbc.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"incident":"20260303-78a13a","first":"2026-03-03T11:11:30.000290Z","last":"2026-03-03T11:13:30.000306Z","deployments":{"fbbf887a-0fc5-418a-a365-a2e9d9dd8b4d":"20260303-71cef5","51e75b8d-5ae7-4cd0-9265-fb2d9417a24b":"20260303-78a13a","93434243-0519-4d8a-a297-857153d9c399":"20260303-78a13a"},"wiping":"","wiping_until":null}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000070Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"1b81edac-895b-4758-a3bf-eeb271de3b14","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000107Z","by":"lead (unverified)","event":"mode","text":"for the fixture","items":[],"incident":"","argument":"observe"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000073Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-48d8-8168-f4aaad061ecf","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000404Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-48d8-8168-f4aaad061ecf","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"}},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"}}],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000072Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"3e2991ac-b36d-4351-a676-4018bd0579d2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000118Z","by":"lead (unverified)","event":"intents","text":"for the fixture","items":[],"incident":"","argument":"of 1 flow"}
      {"format":2,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:10.000168Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9100: nsg-app (rg-net). Now open, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100.","items":[{"name":"allow-metrics","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000119Z"}}],"incident":"20260302-4a7773","argument":"opened"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000136Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"df9603342951","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000141Z","by":"rulekeeper","event":"incident","text":"In sync again: nsg-app (rg-net).","items":[],"incident":"20260302-4a7773","argument":"resolved"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"36e691704273","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:09:00.000330Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"}}],"incident":"20260303-7235b4","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-4857-a778-7f3962285031","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000328Z","by":"rulekeeper","event":"writing","text":"one PUT for 4 rules, correlation id 72756c65-6b70-4857-a778-7f3962285031","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4857-a778-7f3962285031 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000344Z","by":"rulekeeper","event":"restored","text":"read back 4 of 4","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000290Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"d92d8d889a01","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000351Z","by":"rulekeeper","event":"incident","text":"4 rules restored, 1 held: nsg-app (rg-net). Wiped 2026-03-03 11:12:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol. Was open, inbound: AzureLoadBalancer to any address on any protocol. Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"}}],"incident":"20260303-78a13a","argument":"opened"}
      {"format":2,"id":"2f2a947d-3da8-4d78-9403-4135fcaae15e","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:14:30.000335Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
      {"format":2,"id":"302fdb2fa083","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:40.000377Z","by":"rulekeeper","event":"incident","text":"Access opened on tcp 9229: nsg-app (rg-net). Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"}},{"name":"allow-debug","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000342Z"}}],"incident":"20260303-7235b4","argument":"changed"}
      {"format":2,"id":"1f243cee-e774-4d91-bfe4-36e72abccbe1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:50.000426Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000160Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"9e0894a315b3","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:10.000201Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[{"name":"allow-theirs","kind":"missing","action":"hold","reason":{"code":"dropped_and_kept_others","by":"application b1b1b1b1-0000-4000-8000-000000000002","at":"2026-03-02T09:01:00.000166Z","noun":"NSG"}}],"incident":"20260302-58354c","argument":"opened"}
      {"format":2,"id":"d5ba49f5-2f63-4422-8697-09d57fd42e68","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000174Z","by":"lead (unverified)","event":"restore","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-416d-a05b-13634666539a","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000188Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-416d-a05b-13634666539a","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-416d-a05b-13634666539a end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000204Z","by":"rulekeeper","event":"restored","text":"read back 1 of 1","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"b2b2211b673f","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000211Z","by":"rulekeeper","event":"incident","text":"1 rule restored: nsg-eventful (rg-net). By order of lead (unverified). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[],"incident":"20260302-58354c","argument":"resolved"}
      {"format":2,"id":"48d31a3fcf56","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:10.000278Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z"}}],"incident":"20260302-4a7773","argument":"opened"}
      {"format":2,"id":"1c0301a10c30","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:09:00.000278Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z"}}],"incident":"20260302-4a7773","argument":"changed"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-49c7-b21b-5141f6e3742c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000286Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 rules, correlation id 72756c65-6b70-49c7-b21b-5141f6e3742c","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-49c7-b21b-5141f6e3742c end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000302Z","by":"rulekeeper","event":"restored","text":"read back 2 of 2","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"8c9223153827","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000309Z","by":"rulekeeper","event":"incident","text":"Access opened on any protocol: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Now open, inbound: AzureLoadBalancer to any address on any protocol, in part. Now closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1-3 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22 (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-web","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000242Z"}},{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"hold","reason":{"code":"would_move_traffic","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","detail":"it may cut tcp 10.20.0.1:49152 \u2192 10.30.1.1:443, which allow-web allowed before the loss (depends on VirtualNetwork, AzureLoadBalancer)"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000242Z"}},{"name":"allow-late","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000242Z"}}],"incident":"20260303-71cef5","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-41d3-b168-69620cf21993","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000294Z","by":"rulekeeper","event":"writing","text":"one PUT for 3 rules, correlation id 72756c65-6b70-41d3-b168-69620cf21993","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-41d3-b168-69620cf21993 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000310Z","by":"rulekeeper","event":"restored","text":"read back 3 of 3","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000246Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"b0b4a994fcb0","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000317Z","by":"rulekeeper","event":"incident","text":"3 rules restored, 3 held: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Was open, inbound: AzureLoadBalancer to any address on any protocol, in part. Was closed, inbound: 10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"}},{"name":"allow-late","kind":"missing","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000242Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z"}}],"incident":"20260303-71cef5","argument":"changed"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000262Z","by":"lead (unverified)","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"ab7ecc2b-9a99-4b3a-b9f1-e19fb81ee3a1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000277Z","by":"lead (unverified)","event":"pin","text":"for the fixture","items":[],"incident":"","argument":"deny-incident until 2026-03-10 11:07:00 UTC"}
      {"format":2,"id":"d50068e9-c590-46ef-9432-da21bdec1bc2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000425Z","by":"lead","event":"restore","text":"","items":[],"incident":"","argument":"allow-late"}
      {"format":2,"id":"72756c65-6b70-46f0-bd87-531cd13ece51","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000439Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-46f0-bd87-531cd13ece51","items":[{"name":"allow-late","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-46f0-bd87-531cd13ece51 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000444Z","by":"rulekeeper","event":"not written","text":"Azure is throttling (TooManyRequests): TooManyRequests.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000069Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4a4a-abf6-b1cf61d0e828","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000353Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4a4a-abf6-b1cf61d0e828","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4a4a-abf6-b1cf61d0e828 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000358Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"74644e2ddbf9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000364Z","by":"rulekeeper","event":"incident","text":"Restore failed: rt-app (rg-net). Wiped 2026-03-03 11:13:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. A resource lock forbids the write (ScopeLocked): It is locked. It will try again at 2026-03-03 11:14:10 UTC.","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"}}],"incident":"20260303-78a13a","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-42bf-bc60-8f4ac40422d4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000382Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-42bf-bc60-8f4ac40422d4","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-42bf-bc60-8f4ac40422d4 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:14:10.000387Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-459a-80bd-da6aa30037c1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000411Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-459a-80bd-da6aa30037c1","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-459a-80bd-da6aa30037c1 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:15:10.000416Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-45a7-8804-145e7a452708","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000440Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-45a7-8804-145e7a452708","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-45a7-8804-145e7a452708 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000445Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000074Z","by":"lead (unverified)","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"86582d76-724a-4fb6-af33-44c6c37cd824","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:30.000320Z","by":"lead (unverified)","event":"pause","text":"for the fixture","items":[],"incident":"","argument":"until 2026-03-03 13:14:30 UTC"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-bare/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"f6b551fdf8f9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","at":"2026-03-03T11:13:10.000323Z","by":"rulekeeper","event":"requirement","text":"In use without an NSG.","items":[],"incident":"","argument":""}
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
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000367Z","content":"2925a7b52010","since":"2026-03-02T09:00:00.000044Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000038Z","content":"32ed3c9a0565"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000151Z","content":"6fbd6c97ad93","since":"2026-03-02T09:00:00.000038Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000313Z","content":"c2462185932a","since":"2026-03-02T09:24:00.000161Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000307Z","content":"2925a7b52010","since":"2026-03-03T11:11:00.000322Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000340Z","content":"c2462185932a","since":"2026-03-03T11:12:10.000317Z","own":["allow-metrics","deny-lab","allow-web","deny-rest"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000359Z","content":"da52a000d7e6","since":"2026-03-03T11:14:30.000347Z"}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000154Z","content":"e5b2503c4a11"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000183Z","content":"780d481626b0","since":"2026-03-02T09:01:00.000154Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000200Z","content":"e5b2503c4a11","since":"2026-03-02T09:02:00.000178Z","own":["allow-theirs"],"ordered_by":"lead (unverified)"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000260Z","content":"ec51998d0776","since":"2026-03-02T09:05:00.000193Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000266Z","content":"2925a7b52010","since":"2026-03-02T09:31:00.000269Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000298Z","content":"ffec23112753","since":"2026-03-03T10:07:10.000275Z","own":["deny-lab","deny-incident"]}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000306Z","content":"93f1239f5bdc","since":"2026-03-03T10:11:00.000275Z","own":["deny-rest","allow-theirs","allow-web"]}
  ? rulekeeper-observations/changes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000041Z","content":"c1c9738f8703"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000333Z","content":"42cdd27a3536","since":"2026-03-02T09:00:00.000041Z"}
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
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:30.000367Z","body":{"properties":{"ipAddresses":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03/502ffa42bdc3.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000044Z","body":{"properties":{"ipAddresses":["192.0.2.0/25","198.51.100.7"]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:00.000307Z","body":{"properties":{"securityRules":[]}}}'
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
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:07:00.000313Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03/da52a000d7e6.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:30.000359Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/2925a7b52010.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:00.000266Z","body":{"properties":{"securityRules":[]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/780d481626b0.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000183Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/93f1239f5bdc.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000306Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/e5b2503c4a11.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000154Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ec51998d0776.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:00.000260Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03/ffec23112753.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000298Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}'
  ? rulekeeper-observations/items/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03/42cdd27a3536.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:00.000333Z","body":{"properties":{"routes":[],"disableBgpRoutePropagation":true}}}'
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
    text: '{"format":1,"recent":["2026-03-03T11:12:10.000358Z","2026-03-03T11:13:10.000326Z","2026-03-03T11:13:10.000371Z"],"failures":4,"problem":"Teams answered 503","retry_at":"2026-03-03T11:16:55.000419Z"}'
  rulekeeper-outbox/told/2026-03-03/4074a4c0a62e:
    type: BlockBlob
    metadata: {}
    text: ''
  rulekeeper-outbox/unreadable/cut-short.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"cut-sh'
  rulekeeper-outbox/waiting/302fdb2fa083202603037235b4.json:
    type: BlockBlob
    metadata:
      subject: /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
      incident: 20260303-7235b4
      rank: '11010'
      at: '2026-03-03T11:15:40.000375+00:00'
      worse: 'yes'
    text: '{"format":2,"id":"302fdb2fa083","at":"2026-03-03T11:15:40.000375Z","tone":"urgent","title":"Access opened on tcp 9229: nsg-app (rg-net)","subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","text":[],"lines":[{"status":"kept","name":"allow-debug","detail":"500 Allow in tcp 10.60.0.0/24 \u2192 10.30.1.0/24:9229","reason":"unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC)"},{"status":"held","name":"allow-ops","detail":"300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22","reason":"responder@example.com deleted it at 2026-03-03 11:07:00 UTC"}],"lines_left_out":0,"steps":[{"purpose":"prune","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"f604a432cd12"},{"purpose":"restore","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"f604a432cd12"},{"purpose":"accept_live","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"f604a432cd12"}],"incident":"20260303-7235b4","traffic":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"recurring":false,"summary":["Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229, and more.","allow-debug: unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC).","Rulekeeper changed nothing."],"rank":[1,1,0,1,0]}'
  rulekeeper-replays/202603032757ea941c094baf811fcf0ea25e0aaf.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"202603032757ea941c094baf811fcf0ea25e0aaf","at":"2026-03-03T11:16:50.000425Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  rulekeeper-replays/2026030395662325fbe44a729a49bb65b552f0c6.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"2026030395662325fbe44a729a49bb65b552f0c6","at":"2026-03-03T11:14:30.000334Z","command":"replay","order":{"by":"the HTTP API","reason":"","items":[],"plan_id":null,"pinned":null,"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":null},"tasks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],"caller":{"name":"the HTTP API","object_id":"","roles":["Rulekeeper.Operator"],"application":[],"groups":[],"groups_overflow":false}}'
  rulekeeper-replays/2026030395662325fbe44a729a49bb65b552f0c6/b4edb8c4ff71.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","progress":"done","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000313Z"}],"written":[],"cause":null,"notes":[],"plan_id":"c067ab3835b0","gone":false,"observed":false,"due":"2026-03-03T11:16:00.000307Z","finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"began":"2026-03-03T11:14:30.000343Z"}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      protected: 'yes'
      baseline: 1:1177
      outcome: in_sync
      looked: '2026-03-02T09:00:00.000135+00:00'
      mode: observe
      policy: 45d688528ea0-1
      live: 56e94813-cd31-4af2-b553-be22560bea4f
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":"observe","roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["allow-in/partners","priority"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000135Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"56e94813-cd31-4af2-b553-be22560bea4f","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000535011 MB"}}},"recorded":"4910f53db4b5","moved_at":null,"items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000062Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"5ab4d0ffc751","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null,"items":[["allow-in/partners",{"collection":{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"}},"rule":{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]},"place":0}],["priority",{"priority":200}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      severity: outage
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      protected: 'yes'
      baseline: 1:436
      outcome: waiting
      looked: '2026-03-03T11:16:40.000377+00:00'
      due: '2026-03-03T11:16:50.000418+00:00'
      policy: 45d688528ea0-1
      live: acd9cac8-5905-4a01-a2b6-c1d1dd26f719
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["192.0.2.0/25","198.51.100.7"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000377Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"acd9cac8-5905-4a01-a2b6-c1d1dd26f719","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"recorded":"2925a7b52010","moved_at":"2026-03-03T11:16:30.000367Z","items_moved_at":"2026-03-03T11:16:30.000367Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000044Z","seen":"2026-03-03T11:16:30.000367Z","items":1,"approved":0,"only_denies_use":false,"unmoved_at":"2026-03-03T11:14:00.000318Z","failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000060Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":{"id":"72756c65-6b70-48d8-8168-f4aaad061ecf","phase":"running","at":"2026-03-03T11:16:40.000401Z","etag":"acd9cac8-5905-4a01-a2b6-c1d1dd26f719","ordered_by":null,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-03T11:16:30.000350Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"},"put":0,"operation":"http://127.0.0.1:50435/subscriptions/00000000-0000-0000-0000-000000000000/providers/Microsoft.Network/locations/westeurope/nfvOperations/16b44e33-dec8-4b74-be2a-b796fe62432c?api-version=2026-05-01","failure":null},"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:16:30.000350Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"},"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000350Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"goes_on","at":"2026-03-03T11:16:50.000418Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:16:50.000418Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:16:50.000418Z","items":[["192.0.2.0/25",{"entry":"192.0.2.0/25"}],["198.51.100.7",{"entry":"198.51.100.7"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      urgent: 'yes'
      severity: access_opened
      wipes: '1'
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      protected: 'yes'
      baseline: 2:2661
      wrote: 72756c65-6b70-4857-a778-7f3962285031
      outcome: held
      looked: '2026-03-03T11:16:00.000323+00:00'
      incidents: 20260303-7235b4
      due: '2026-03-03T11:20:00.000327+00:00'
      policy: 45d688528ea0-1
      live: W/%2264133ce2-82a9-4d06-96cf-744ff774a3ca%22
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["deny-rest","allow-web","allow-ops","allow-metrics","deny-lab"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:00.000323Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"4ba2e763-3b63-44a2-b4b9-f7bc72a90df7","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"64133ce2-82a9-4d06-96cf-744ff774a3ca\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"da52a000d7e6","moved_at":"2026-03-03T11:15:30.000359Z","items_moved_at":"2026-03-03T11:15:30.000359Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{"allow-metrics":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:00:00.000119Z","by_name":true,"correlation":"e986ec2c-1170-4ef2-a4a3-fb43783b7cfb"}},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":0},"windows":[{"start":"2026-03-02T09:24:00.000161Z","seen":"2026-03-03T11:07:00.000313Z","items":1,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:11:00.000322Z","seen":"2026-03-03T11:12:00.000307Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:12:10.000317Z","seen":"2026-03-03T11:12:10.000340Z","items":1,"approved":0,"failed":false,"deleted":false,"own":{"put":1,"removed":[],"ordered":[],"unverified":2},"answered":[]},{"start":"2026-03-03T11:14:30.000347Z","seen":"2026-03-03T11:15:30.000359Z","items":3,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"not_in_code":{"allow-metrics":{"name":"allow-metrics","before":null,"after":4,"by":"lead (unverified)","at":"2026-03-02T09:01:00.000132Z","writers":[]}},"replaced_at":"2026-03-02T09:00:00.000063Z","pins":{},"always":{},"last_restore":{"deny-lab":"8b737a753d4ae6ec","allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-metrics":"5eca343533e64af0"},"restores":["2026-03-03T11:12:10.000325Z"],"read_back":"72756c65-6b70-4857-a778-7f3962285031","ordered_at":null,"log_read_at":"2026-03-03T11:16:00.000327Z","log_reached":"2026-03-03T11:12:10.000333Z","order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:12:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000322Z"},"incident":{"id":"20260303-7235b4","series":[{"wipes":[{"at":"2026-03-03T11:12:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000322Z"}],"count":1,"incident":"20260303-78a13a"}],"links":{"allow-debug":{"incident":"20260303-7235b4","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:15:30.000342Z","by_name":true,"correlation":"a6abc54d-3297-4040-81da-cefee026a048"}},"allow-ops":{"incident":"20260303-7235b4","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-03T11:07:00.000282Z","by_name":true,"correlation":"6813587c-e575-44cb-94b1-5ce7e647edc5"}}},"told":["missing 94002e52141f","extra 3becdcad4d8c"],"awaited":["missing 94002e52141f","extra 3becdcad4d8c"],"told_at":"2026-03-03T11:15:40.000375Z","unrestored":false},"told_at":"2026-03-03T11:15:40.000375Z","effects":[{"changes":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"pair":"0ecc388930c2db21332166fa2d6ac2e07c7a0106dfe49ca96dfa5b5346bbca33"},{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"pair":"f30400eba1b6e7bec82cbaaef6620aab6d1b0feceeacd88071ee857d642147c0"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"c2c188fe36d17fb817fd16f69db4a9fa18908c32d0552530efec77cf3df149f0"},{"changes":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.50.0.0/24 to 10.30.1.0/24 on tcp 9100","service":"tcp 9100"}],"pair":"351fa5bc917d4e98547762d59216b09159ffbeb9a050bc4d73cd73ab8be629e4"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000282Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000313Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000342Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"f604a432cd12","gone":false,"observed":false,"due":"2026-03-03T11:20:00.000327Z","finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229","service":"tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"}],"undone":[]},"due":"2026-03-03T11:20:00.000327Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-metrics",{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-debug",{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4],[0,1,3,4],[],[0,1,3,4,5]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful.json
  : type: BlockBlob
    metadata:
      severity: outage
      wipes: '1'
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
      protected: 'yes'
      baseline: 2:3120
      wrote: 72756c65-6b70-41d3-b168-69620cf21993
      pins: 'yes'
      outcome: waiting
      looked: '2026-03-03T11:16:40.000429+00:00'
      incidents: 20260302-4a7773,20260303-71cef5
      due: '2026-03-03T11:33:21.222441+00:00'
      policy: 45d688528ea0-1
      live: W/%22d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f%22
      uncoded: 'yes'
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":2,"approved":["deny-rest","allow-theirs","allow-ops","allow-web","allow-late","deny-lab"],"retired":["allow-old"],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000429Z","body":{"name":"nsg-eventful","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"258a806f-cc74-498d-a1a6-64b978bce62f","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-lab","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-incident","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-web","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-rest","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-theirs","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetInBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllInBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllOutBound","etag":"W/\"d9cdd47f-2319-4bfe-a2ed-8fbe916fb51f\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"recorded":"93f1239f5bdc","moved_at":null,"items_moved_at":"2026-03-03T10:11:00.000306Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{"allow-ops":{"item":6,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7"},"since":"2026-03-02T09:05:00.000193Z","tell_at":"2026-03-02T09:09:00.000260Z","before":1,"buried":null,"mid_deployment":false,"revived":false},"allow-old":{"item":7,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"5e54b747-3b02-4819-a530-831e9676a7ad"},"since":"2026-03-02T09:05:00.000193Z","tell_at":"2026-03-02T09:09:00.000260Z","before":2,"buried":null,"mid_deployment":false,"revived":false}},"closures":{"allow-ops":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"undone_by":null,"removed":"4c59371964b8f9cc","was":6},"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"5e54b747-3b02-4819-a530-831e9676a7ad"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7},"deny-incident":{"item":5,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000233Z","by_name":true,"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69"},"reason":{"code":"closed_by","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z"},"undone_by":null}},"origins":{"deny-incident":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000233Z","by_name":true,"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69"}},"unseen":{},"carried":{"3c07d14e-5539-5660-81c2-046c47310edf":["deny-rest","allow-old","allow-ops","allow-web","c6e0c15c9d3541f4","6dfdc69dd46ceef9","allow-late","738525c6d24a26b2","deny-lab","8b737a753d4ae6ec","4c59371964b8f9cc","4d779418c6913e22"]},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":3},"windows":[{"start":"2026-03-02T09:31:00.000269Z","seen":"2026-03-03T10:07:00.000266Z","items":4,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T10:07:10.000275Z","seen":"2026-03-03T10:07:10.000298Z","items":5,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":5,"removed":[],"ordered":[],"unverified":4},"answered":[]},{"start":"2026-03-03T10:11:00.000275Z","seen":"2026-03-03T10:11:00.000306Z","items":6,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":7,"removed":[],"ordered":[],"unverified":4},"answered":["allow-old"]}]},"only_denies_use":false,"accepted":{"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000229Z","by_name":true,"correlation":"5e54b747-3b02-4819-a530-831e9676a7ad"},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000229Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22","was":7}},"not_in_code":{"allow-old":{"name":"allow-old","before":7,"after":null,"by":"lead (unverified)","at":"2026-03-03T11:07:00.000258Z","writers":["3c07d14e-5539-5660-81c2-046c47310edf"]}},"replaced_at":"2026-03-02T09:01:00.000158Z","pins":{"deny-incident":{"name":"deny-incident","item":5,"by":"lead (unverified)","reason":"for the fixture","at":"2026-03-03T11:07:00.000275Z","until":"2026-03-10T11:07:00.000275Z"}},"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"last_restore":{"allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-theirs":"91d2bbcef1164c13"},"restores":["2026-03-03T10:07:10.000283Z"],"read_back":"72756c65-6b70-41d3-b168-69620cf21993","ordered_at":"2026-03-02T09:02:00.000200Z","log_read_at":"2026-03-03T10:31:00.000279Z","log_reached":"2026-03-03T10:27:10.000291Z","order":{"by":"lead","reason":"","items":["allow-late"],"plan_id":null,"pinned":{"allow-late":""},"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":"2026-03-03T11:16:40.000428Z"},"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"retry","code":"TooManyRequests","message":"Azure is throttling (TooManyRequests): TooManyRequests.","retry_after":1000.0},"retry_at":"2026-03-03T11:33:21.222441Z","given_up_on":"","since":"2026-03-03T11:16:40.000447Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T10:07:00.000246Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000269Z"},"incident":{"id":"20260303-71cef5","series":[{"wipes":[{"at":"2026-03-03T10:07:00.000246Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000269Z"}],"count":1,"incident":"20260303-71cef5"}],"links":{"allow-ops":{"incident":"20260302-4a7773","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000225Z","by_name":true,"correlation":"2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7"}},"allow-late":{"incident":"20260303-71cef5","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T10:07:00.000246Z","by_name":false,"correlation":"fbbf887a-0fc5-418a-a365-a2e9d9dd8b4d"}},"deny-incident":{"incident":"20260302-4a7773","by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000233Z","by_name":true,"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69"}}},"told":["missing 1ef60a1126c0","missing 260cad1b4817","extra d6a309808d48"],"awaited":["missing 1ef60a1126c0","missing 260cad1b4817","extra d6a309808d48"],"told_at":"2026-03-03T10:11:00.000315Z","unrestored":false},"told_at":"2026-03-03T10:11:00.000315Z","effects":[{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 3","service":"tcp 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"pair":"2292d525b91b5e42af207a15468a04d56550b23941e546d891faf5b34a2b3092"},{"changes":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3","service":"tcp 1, 3"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22","service":"tcp 22"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp 443","service":"tcp 443"}],"pair":"9c9790441edf52c8786c925d2e9fac65340deac1c6b65b6dca97b6ef61975861"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"VirtualNetwork to VirtualNetwork on any protocol, in part","service":"any protocol"},{"tense":"was","opened":true,"direction":"inbound","flow":"AzureLoadBalancer to any address on any protocol, in part","service":"any protocol"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":false,"direction":"inbound","flow":"10.70.0.0/24 to 10.30.1.0/24 on tcp 2","service":"tcp 2","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"e7001bb333d03113c50b3c740db398bf6cd11302ee969421ef3cdffda383a1b5"},{"changes":[{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.7.7 to 10.30.1.0/24 on tcp","service":"tcp","depends_on":"VirtualNetwork, AzureLoadBalancer"},{"tense":"was","opened":true,"direction":"inbound","flow":"10.20.9.0/24 to 10.30.1.0/24 on tcp 443","service":"tcp 443","depends_on":"VirtualNetwork, AzureLoadBalancer"}],"pair":"a204cb006bee132fba3327b742aa01d8d467838c163a7af8e0121b402b40cc39"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"waiting","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000225Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000260Z"},{"kind":"missing","name":"allow-late","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":null},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000233Z","also":[{"code":"pinned","by":"lead (unverified)","at":"2026-03-10T11:07:00.000275Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"error","detail":"Azure is throttling (TooManyRequests): TooManyRequests."},{"code":"goes_on","at":"2026-03-03T11:33:21.222441Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:33:21.222441Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:33:21.222441Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}}],["allow-late",{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-theirs",{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],["deny-incident",{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-old",{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4,5],[0,1,6,2,7,3,4],[0,1,2,7,3,4],[0,1,6,2,7,4,3],[],[0,5],[0,5,1,2,4],[1,2,4]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app.json
  : type: BlockBlob
    metadata:
      severity: outage
      wipes: '1'
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      protected: 'yes'
      baseline: 1:596
      outcome: failed
      looked: '2026-03-03T11:16:10.000429+00:00'
      incidents: 20260303-78a13a
      due: '2026-03-03T11:17:00.000333+00:00'
      policy: 45d688528ea0-1
      live: W/%226c87384c-a920-455e-b979-f7efdb944f85%22
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["disablebgproutepropagation","default"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:16:10.000429Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"6c87384c-a920-455e-b979-f7efdb944f85\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"929715d1-6f22-45e9-a0c6-48b6d4d7d0b6","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"recorded":"42cdd27a3536","moved_at":"2026-03-03T11:13:00.000333Z","items_moved_at":"2026-03-03T11:13:00.000333Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000041Z","seen":"2026-03-03T11:13:00.000333Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000059Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"stop","code":"ScopeLocked","message":"A resource lock forbids the write (ScopeLocked): It is locked.","retry_after":0.0},"retry_at":null,"given_up_on":"W/\"6c87384c-a920-455e-b979-f7efdb944f85\" 1","since":"2026-03-03T11:13:10.000361Z","again_at":"2026-03-03T11:17:10.000448Z"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"last_wipe":{"at":"2026-03-03T11:13:00.000306Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"},"incident":{"id":"20260303-78a13a","series":[{"wipes":[{"at":"2026-03-03T11:13:00.000306Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"}],"count":1,"incident":"20260303-78a13a"}],"links":{"default":{"incident":"20260303-78a13a","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000306Z","by_name":false,"correlation":"93434243-0519-4d8a-a297-857153d9c399"}},"":{"incident":"20260303-78a13a","by":{"writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"at":"2026-03-03T11:13:00.000306Z","by_name":false,"correlation":"93434243-0519-4d8a-a297-857153d9c399"}}},"told":["ScopeLocked"],"awaited":["ScopeLocked"],"told_at":"2026-03-03T11:13:10.000362Z","unrestored":true},"told_at":"2026-03-03T11:13:10.000362Z","effects":[{"changes":[],"pair":"5998a587d3e8b7013d2d55ed3b973b9f143f08bd04310f8d12efda755431521b"}],"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000306Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."},{"code":"tries_again","at":"2026-03-03T11:17:10.000448Z"}],"plan_id":"ed8174179dcd","gone":false,"observed":false,"due":"2026-03-03T11:17:00.000333Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:17:00.000333Z","items":[["default",{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],["disableBgpRoutePropagation",{}]],"item_sets":[[0,1],[],[1]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
      protected: 'yes'
      baseline: 1:891
      outcome: in_sync
      looked: '2026-03-03T11:14:00.000348+00:00'
      due: '2026-03-03T11:38:00.000348+00:00'
      policy: 45d688528ea0-1
      live: W/%220801ec76-70aa-4c82-bcde-8f186356d8dc%22
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","protected":true,"mode":null,"roles":{"deliberate":[],"trusted":[],"from_code":[]},"version":1,"approved":["networksecuritygroup","routetable"],"retired":[],"base_body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[]}},"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:00.000348Z","body":{"name":"snet-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","etag":"W/\"0801ec76-70aa-4c82-bcde-8f186356d8dc\"","type":"Microsoft.Network/virtualNetworks/subnets","properties":{"provisioningState":"Succeeded","privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"},"delegations":[]}}},"recorded":"e5a90f588914","moved_at":"2026-03-03T11:14:00.000348Z","items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000047Z","seen":"2026-03-03T11:14:00.000348Z","items":0,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"replaced_at":"2026-03-02T09:00:00.000064Z","pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"ea977a211d76","gone":false,"observed":false,"due":"2026-03-03T11:38:00.000348Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:38:00.000348Z","items":[["networkSecurityGroup",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],["routeTable",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","wipe":{"at":"2026-03-03T11:16:30.000350Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000044Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","wipe":{"at":"2026-03-03T11:12:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000322Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-02T09:01:00.000166Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"since":"2026-03-02T09:01:00.000154Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","wipe":{"at":"2026-03-03T10:07:00.000246Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:31:00.000269Z"}}
  ? rulekeeper-wipes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","wipe":{"at":"2026-03-03T11:13:00.000306Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000041Z"}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-03T11:16:30.000350Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"59d57c3a-e7a9-4ed5-8a11-faf82d2caa0b"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000119Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"e986ec2c-1170-4ef2-a4a3-fb43783b7cfb"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000119Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"e986ec2c-1170-4ef2-a4a3-fb43783b7cfb","started":"2026-03-02T09:00:00.000119Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000282Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"6813587c-e575-44cb-94b1-5ce7e647edc5"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000282Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"6813587c-e575-44cb-94b1-5ce7e647edc5","started":"2026-03-03T11:07:00.000282Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"51e75b8d-5ae7-4cd0-9265-fb2d9417a24b"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-debug","verb":"write","at":"2026-03-03T11:15:30.000342Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"a6abc54d-3297-4040-81da-cefee026a048"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"51e75b8d-5ae7-4cd0-9265-fb2d9417a24b","started":"2026-03-03T11:12:00.000290Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000166Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"a68b8318-4a17-4b27-a679-21e8820ce06f"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000166Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"a68b8318-4a17-4b27-a679-21e8820ce06f","started":"2026-03-02T09:01:00.000166Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000225Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"5e54b747-3b02-4819-a530-831e9676a7ad"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000233Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000225Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2cdfb4ea-2db2-4617-9f5e-fcccfb5086f7","started":"2026-03-02T09:07:00.000225Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000229Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"5e54b747-3b02-4819-a530-831e9676a7ad","started":"2026-03-02T09:07:00.000229Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000233Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69","started":"2026-03-02T09:07:00.000233Z","body":{"properties":{"securityRules":[{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000233Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69","started":"2026-03-02T09:07:00.000233Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000233Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"2e2278e3-8a5c-44d9-bbd0-75edad637b69","started":"2026-03-02T09:07:00.000233Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000242Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"1b124599-893c-4b11-91d1-e9a91c9a7b82"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000246Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"fbbf887a-0fc5-418a-a365-a2e9d9dd8b4d"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000242Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"1b124599-893c-4b11-91d1-e9a91c9a7b82","started":"2026-03-03T10:07:00.000242Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000246Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"fbbf887a-0fc5-418a-a365-a2e9d9dd8b4d","started":"2026-03-03T10:07:00.000246Z","body":{"properties":{"securityRules":[]}}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","child":null,"verb":"write","at":"2026-03-03T11:13:00.000306Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"93434243-0519-4d8a-a297-857153d9c399"}
azure:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  : name: nsg-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: 4ba2e763-3b63-44a2-b4b9-f7bc72a90df7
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
      resourceGuid: 258a806f-cc74-498d-a1a6-64b978bce62f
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
      resourceGuid: 929715d1-6f22-45e9-a0c6-48b6d4d7d0b6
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
      resourceGuid: 55f757d4-0ff6-45ae-b4a2-38749c06754f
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
      resourceGuid: ea79bf98-479a-466e-8acd-618714aca663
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
      resourceGuid: 422bab2d-1559-4251-a990-29ff434f4d1c
      firewallPolicy:
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
