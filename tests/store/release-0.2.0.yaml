at: '2026-03-03T11:16:50.000447+00:00'
replays:
  done: 20260303b36b9ae702fe4dd88eb7b6d729a02b05
  running: 20260303ac031686c3b7473f85113d7a424efd7e
queues:
  rulekeeper-outbox:
  - send
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-03T11:16:50.000420Z","replay":null,"rewritten_at":null}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":"2026-03-03T11:16:50.000443Z","due":null,"replay":null,"rewritten_at":null}'
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","heard_at":"2026-03-03T11:16:50.000444Z"}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":null,"due":null,"replay":"20260303ac031686c3b7473f85113d7a424efd7e","rewritten_at":null}'
blobs:
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead",
       "at": "2026-03-02T09:00:00.000059+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:00:00.000057+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:00:00.000060+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:01:00.000128+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:01:00.000148+00:00",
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
       "author": "lead",
       "at": "2026-03-03T11:07:00.000246+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:00:00.000063+00:00",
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
       "author": "lead",
       "at": "2026-03-02T09:00:00.000055+00:00",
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
  rulekeeper-control/drills/rulekeeper-drill-4b0229a05f14.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/rulekeeper-drill-4b0229a05f14","mark":"4b0229a05f144cdf8729deb430641dff","by":"lead","alive_at":"2026-03-03T11:14:30.000328Z"}'
  rulekeeper-control/inspected/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000341Z","lacks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","items":["networkSecurityGroup"]}]}'
  ? rulekeeper-control/intents/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"document":{"flows":[{"name":"web","expect":"allow","from":"10.20.1.0/24","to":"10.30.1.0/24","protocol":"tcp","ports":[443],"enters":"nsg-app"}]},"others":[],"by":"lead","at":"2026-03-02T09:00:00.000111Z","reason":"for the fixture"}'
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000402Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-03T11:51:40.000402Z","etag":""}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:30.000361Z","problems":[]}'
  rulekeeper-control/last-retention.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:14:00.000298Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-03T11:16:50.000424Z","problems":[]}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","start":"2026-03-03T11:14:30.000323Z","end":"2026-03-03T13:14:30.000323Z","by":"lead","reason":"for the fixture"}]}'
  rulekeeper-control/requirements.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"requirements":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","items":["networkSecurityGroup"],"by":"lead","at":"2026-03-02T09:00:00.000106Z","reason":"for the fixture"}]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":500,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:45031/api/console","reads_format":2}'
  rulekeeper-control/turns/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-03T11:12:10.000305Z","e871e9f03c0a":"2026-03-03T11:13:10.000331Z","fbb8d0ae0bfb":"2026-03-03T11:16:40.000383Z"},"waiting":{}}'
  rulekeeper-dead-letters/rulekeeper/2026/3/2/9/letter.json:
    type: BlockBlob
    metadata: {}
    text: '[{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-03T11:12:00.0002740Z", "id": "bdb5e9a8-0b29-4387-8a29-609e7e85100c", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "action": "Microsoft.Network/networkSecurityGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "0a5e0a5e-0000-4000-8000-000000000001", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "ver": "1.0", "idtyp": "app"}, "correlationId": "d3ddc22b-9044-4d67-81d8-008f5ecf6173", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "operationName": "Microsoft.Network/networkSecurityGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000", "deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}]'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000068Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"e29e998c-42c3-4340-ba04-e08c4e18c109","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000103Z","by":"lead","event":"mode","text":"for the fixture","items":[],"incident":"","argument":"observe"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000066Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4a98-92ab-bbb608f742bb","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000406Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-4a98-92ab-bbb608f742bb","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"}},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"}}],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000069Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"f5dcb69e-5eee-4dd6-ae25-8a8f4cdb9014","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000112Z","by":"lead","event":"intents","text":"for the fixture","items":[],"incident":"","argument":"of 1 flow"}
      {"format":2,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:10.000162Z","by":"rulekeeper","event":"incident","text":"Unapproved change: nsg-app (rg-net). Now open, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100.","items":[{"name":"allow-metrics","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-02T09:00:00.000113Z"}}],"incident":"20260302-972ad3","argument":"opened"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000130Z","by":"lead","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"2fc819619fd1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000135Z","by":"rulekeeper","event":"incident","text":"In sync again: nsg-app (rg-net).","items":[],"incident":"20260302-972ad3","argument":"resolved"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"8ace908eb4b5","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:09:00.000313Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000266Z","noun":"NSG"}}],"incident":"20260303-8ace90","argument":"opened"}
      {"format":2,"id":"72756c65-6b70-45c1-bdbb-fdb9a51a2b73","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000312Z","by":"rulekeeper","event":"writing","text":"one PUT for 4 rules, correlation id 72756c65-6b70-45c1-bdbb-fdb9a51a2b73","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-45c1-bdbb-fdb9a51a2b73 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000328Z","by":"rulekeeper","event":"restored","text":"read back 4 of 4","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}},{"name":"allow-metrics","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:12:00.000274Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"c4708109a69f","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:12:10.000335Z","by":"rulekeeper","event":"incident","text":"4 rules restored, 1 held: nsg-app (rg-net). Wiped 2026-03-03 11:12:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol. Was open, inbound: AzureLoadBalancer to any address on any protocol. Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000266Z","noun":"NSG"}}],"incident":"20260303-8ace90","argument":"changed"}
      {"format":2,"id":"0efe6043-d8dd-4a1c-bef3-9480d5385a04","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:14:30.000339Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
      {"format":2,"id":"b523bfd0532b","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:15:40.000379Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-app (rg-net). Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000266Z","noun":"NSG"}},{"name":"allow-debug","kind":"extra","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000344Z"}}],"incident":"20260303-8ace90","argument":"changed"}
      {"format":2,"id":"9125a999-a892-4dd9-bf63-ccd67dd16eb9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:50.000446Z","by":"the HTTP API","event":"replay","text":"","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:00.000150Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"9e0894a315b3","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:01:10.000191Z","by":"rulekeeper","event":"incident","text":"1 rule held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[{"name":"allow-theirs","kind":"missing","action":"hold","reason":{"code":"dropped_and_kept_others","by":"application b1b1b1b1-0000-4000-8000-000000000002","at":"2026-03-02T09:01:00.000156Z","noun":"NSG"}}],"incident":"20260302-9e0894","argument":"opened"}
      {"format":2,"id":"e0661172-6dc8-43ad-9e1c-b7105e65033c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000164Z","by":"lead","event":"restore","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4bac-9dbb-fc20150e12c0","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000178Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4bac-9dbb-fc20150e12c0","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4bac-9dbb-fc20150e12c0 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000194Z","by":"rulekeeper","event":"restored","text":"read back 1 of 1","items":[{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"2dffd895b0ce","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:02:00.000201Z","by":"rulekeeper","event":"incident","text":"1 rule restored: nsg-eventful (rg-net). By order of lead. Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2.","items":[],"incident":"20260302-9e0894","argument":"changed"}
      {"format":2,"id":"03f92207a4ab","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:07:10.000264Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000219Z"}}],"incident":"20260302-03f922","argument":"opened"}
      {"format":2,"id":"cb664c81785f","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-02T09:09:00.000264Z","by":"rulekeeper","event":"incident","text":"2 rules held for a person: nsg-eventful (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000219Z"}}],"incident":"20260302-03f922","argument":"changed"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4b84-a753-d7a9f4ffad50","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000272Z","by":"rulekeeper","event":"writing","text":"one PUT for 2 rules, correlation id 72756c65-6b70-4b84-a753-d7a9f4ffad50","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4b84-a753-d7a9f4ffad50 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000288Z","by":"rulekeeper","event":"restored","text":"read back 2 of 2","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"deny-incident","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"1eb031c3c8f9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:07:10.000295Z","by":"rulekeeper","event":"incident","text":"2 rules restored, 3 held: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Now open, inbound: AzureLoadBalancer to any address on any protocol, in part. Now closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1-3 (depends on VirtualNetwork, AzureLoadBalancer). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22 (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp (depends on VirtualNetwork, AzureLoadBalancer). Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-web","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000228Z"}},{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"hold","reason":{"code":"would_move_traffic","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","detail":"it may cut tcp 10.20.0.1:49152 \u2192 10.30.1.1:443, which allow-web allowed before the loss (depends on VirtualNetwork, AzureLoadBalancer)"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000228Z"}},{"name":"allow-late","kind":"missing","action":"wait","reason":{"code":"awaits_body","by":"responder@example.com","at":"2026-03-03T10:07:00.000228Z"}}],"incident":"20260302-03f922","argument":"changed"}
      {"format":2,"id":"72756c65-6b70-42a0-bac4-68e67caa6278","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000278Z","by":"rulekeeper","event":"writing","text":"one PUT for 3 rules, correlation id 72756c65-6b70-42a0-bac4-68e67caa6278","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-42a0-bac4-68e67caa6278 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000294Z","by":"rulekeeper","event":"restored","text":"read back 3 of 3","items":[{"name":"allow-web","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"deny-rest","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}},{"name":"allow-theirs","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T10:07:00.000232Z","noun":"NSG"}}],"incident":"","argument":""}
      {"format":2,"id":"f9df7c2a2bbc","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T10:11:00.000301Z","by":"rulekeeper","event":"incident","text":"3 rules restored, 3 held: nsg-eventful (rg-net). Wiped 2026-03-03 10:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 1, 3. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Now closed, inbound: 10.20.7.7 to 10.30.1.0/24 on tcp 443. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol, in part. Was open, inbound: AzureLoadBalancer to any address on any protocol, in part. Was closed, inbound: 10.20.0.0/16 except 10.20.7.7, 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.70.0.0/24 to 10.30.1.0/24 on tcp 2 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"}},{"name":"allow-old","kind":"missing","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"}},{"name":"allow-late","kind":"missing","action":"hold","reason":{"code":"rewritten_by_person","by":"responder@example.com","at":"2026-03-03T10:07:00.000228Z","noun":"NSG"}},{"name":"deny-incident","kind":"extra","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000219Z"}}],"incident":"20260302-03f922","argument":"changed"}
      {"format":2,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000248Z","by":"lead","event":"accept","text":"for the fixture","items":[],"incident":"","argument":""}
      {"format":2,"id":"f4cb3d88-70f9-4f5b-8731-7e7e13538b41","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:07:00.000262Z","by":"lead","event":"pin","text":"for the fixture","items":[],"incident":"","argument":"deny-incident until 2026-03-10 11:07:00 UTC"}
      {"format":2,"id":"4dc78eaa-19fc-4e31-8571-24c8c1baff02","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000426Z","by":"lead","event":"restore","text":"","items":[],"incident":"","argument":"allow-late"}
      {"format":2,"id":"72756c65-6b70-4791-8b4f-e90a4d568bbd","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000440Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4791-8b4f-e90a4d568bbd","items":[{"name":"allow-late","kind":"missing","action":"restore","reason":{"code":"ordered"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4791-8b4f-e90a4d568bbd end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000445Z","by":"rulekeeper","event":"not written","text":"Azure is throttling (TooManyRequests): TooManyRequests.","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000070Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"72756c65-6b70-4f30-a063-8ce7a043324c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000338Z","by":"rulekeeper","event":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4f30-a063-8ce7a043324c","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000290Z","noun":"route table"}}],"incident":"","argument":""}
      {"format":2,"id":"72756c65-6b70-4f30-a063-8ce7a043324c end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000343Z","by":"rulekeeper","event":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":"","argument":""}
      {"format":2,"id":"74644e2ddbf9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000348Z","by":"rulekeeper","event":"incident","text":"Restore failed: rt-app (rg-net). Wiped 2026-03-03 11:13:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. A resource lock forbids the write (ScopeLocked): It is locked.","items":[{"name":"default","kind":"missing","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000290Z","noun":"route table"}}],"incident":"20260303-74644e","argument":"opened"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000061Z","by":"lead","event":"protect","text":"for the fixture","items":[],"incident":"","argument":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"8c2c3988-bdc6-4cdd-beef-98a93b2b8afd","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:30.000324Z","by":"lead","event":"pause","text":"for the fixture","items":[],"incident":"","argument":"until 2026-03-03 13:14:30 UTC"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-bare/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":2,"id":"62ed6595e295","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","at":"2026-03-03T11:13:10.000307Z","by":"rulekeeper","event":"requirement","text":"In use without an NSG.","items":[],"incident":"","argument":""}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-03T11:12:10.000340Z","2026-03-03T11:13:10.000309Z","2026-03-03T11:13:10.000353Z"],"failures":4,"problem":"Teams answered 503","retry_at":"2026-03-03T11:16:55.000412Z"}'
  rulekeeper-outbox/told/2026-03-03/4074a4c0a62e:
    type: BlockBlob
    metadata: {}
    text: ''
  rulekeeper-outbox/unreadable/cut-short.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"cut-sh'
  rulekeeper-outbox/waiting/b523bfd0532b.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"id":"b523bfd0532b","at":"2026-03-03T11:15:40.000377Z","tone":"urgent","title":"1 rule held for a person: nsg-app (rg-net)","subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","text":[],"lines":[{"status":"kept","name":"allow-debug","detail":"500 Allow in tcp 10.60.0.0/24 \u2192 10.30.1.0/24:9229","reason":"unapproved, and it can open access (responder@example.com, 2026-03-03 11:15:30 UTC)"},{"status":"held","name":"allow-ops","detail":"300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22","reason":"responder@example.com deleted it at 2026-03-03 11:07:00 UTC"}],"lines_left_out":0,"steps":[{"purpose":"restore","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"bbd3ac66cab5"},{"purpose":"accept_live","target":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","plan_id":"bbd3ac66cab5"}],"incident":"20260303-8ace90","traffic":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22"}],"recurring":false}'
  rulekeeper-replays/20260303ac031686c3b7473f85113d7a424efd7e.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"20260303ac031686c3b7473f85113d7a424efd7e","at":"2026-03-03T11:16:50.000445Z","resources":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"],"ignored":0,"problems":[]}'
  rulekeeper-replays/20260303b36b9ae702fe4dd88eb7b6d729a02b05.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"20260303b36b9ae702fe4dd88eb7b6d729a02b05","at":"2026-03-03T11:14:30.000338Z","resources":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"],"ignored":0,"problems":[]}'
  rulekeeper-replays/20260303b36b9ae702fe4dd88eb7b6d729a02b05/b4edb8c4ff71.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000266Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000296Z"}],"written":[],"cause":null,"notes":[],"plan_id":"8845040c0229","gone":false,"observed":false,"due":"2026-03-03T11:16:00.000291Z","finished":true,"effect":[{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22"}],"undone":[]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-02T09:00:00.000129+00:00'
      mode: observe
      policy: 9987a5821835
      live: abe2ab00-3e2d-40b6-92c0-9b088fe45e4c
      outcome: in_sync
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      baseline: 1:1164
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":"observe","version":1,"approved":["priority","allow-in/partners"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000129Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"abe2ab00-3e2d-40b6-92c0-9b088fe45e4c","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000535011 MB"}}},"moved_at":null,"items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[]},"only_denies_use":false,"accepted":{},"pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"5ab4d0ffc751","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null,"items":[["allow-in/partners",{"collection":{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"}},"rule":{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]},"place":0}],["priority",{"priority":200}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-03T11:16:40.000379+00:00'
      policy: 9987a5821835
      live: 5d0eb220-9b1d-4e7b-8a2b-f73a168ffc1a
      outcome: waiting
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      severity: outage
      due: '2026-03-03T11:16:50.000420+00:00'
      baseline: 1:423
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"version":1,"approved":["192.0.2.0/25","198.51.100.7"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-03T11:16:40.000379Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"5d0eb220-9b1d-4e7b-8a2b-f73a168ffc1a","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"moved_at":"2026-03-03T11:16:30.000369Z","items_moved_at":"2026-03-03T11:16:30.000369Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000040Z","seen":"2026-03-03T11:16:30.000369Z","items":1,"approved":0,"only_denies_use":false,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":{"id":"72756c65-6b70-4a98-92ab-bbb608f742bb","phase":"running","at":"2026-03-03T11:16:40.000403Z","etag":"5d0eb220-9b1d-4e7b-8a2b-f73a168ffc1a","ordered_by":null,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000040Z"},"put":0,"operation":"http://127.0.0.1:59059/subscriptions/00000000-0000-0000-0000-000000000000/providers/Microsoft.Network/locations/westeurope/nfvOperations/48b29224-feb9-4b21-9201-d24e37c39283?api-version=2026-05-01","failure":null},"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:16:30.000352Z","noun":"IP Group"},"severity":"outage","urgent":false,"columns":[],"fingerprint":"edca67a221388ef3","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"goes_on","at":"2026-03-03T11:16:50.000420Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:16:50.000420Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:16:50.000420Z","items":[["192.0.2.0/25",{"entry":"192.0.2.0/25"}],["198.51.100.7",{"entry":"198.51.100.7"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-03T11:16:00.000305+00:00'
      policy: 9987a5821835
      wipes: '1'
      live: W/%221fee5338-1064-4d37-b85a-66e501750668%22
      outcome: held
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      urgent: 'yes'
      severity: access_opened
      due: '2026-03-03T11:20:00.000309+00:00'
      baseline: 2:2648
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"version":2,"approved":["deny-rest","allow-metrics","allow-ops","allow-web","deny-lab"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-03T11:16:00.000305Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"f96ba200-aa0b-40a1-b656-10e4d27e1359","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"1fee5338-1064-4d37-b85a-66e501750668\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"moved_at":"2026-03-03T11:15:30.000361Z","items_moved_at":"2026-03-03T11:15:30.000361Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{"allow-metrics":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:00:00.000113Z","by_name":true}},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":0},"windows":[{"start":"2026-03-02T09:24:00.000155Z","seen":"2026-03-03T11:07:00.000296Z","items":1,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:11:00.000305Z","seen":"2026-03-03T11:12:00.000291Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T11:12:10.000301Z","seen":"2026-03-03T11:12:10.000324Z","items":1,"approved":0,"failed":false,"deleted":false,"own":{"put":1,"removed":[],"ordered":[],"unverified":2},"answered":[]},{"start":"2026-03-03T11:14:30.000346Z","seen":"2026-03-03T11:15:30.000361Z","items":3,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"pins":{},"always":{},"last_restore":{"deny-lab":"8b737a753d4ae6ec","allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-metrics":"5eca343533e64af0"},"restores":["2026-03-03T11:12:10.000309Z"],"ordered_at":null,"log_read_at":"2026-03-03T11:16:00.000309Z","order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":{"id":"20260303-8ace90","opened":"2026-03-03T11:09:00.000311Z","wipes":[{"at":"2026-03-03T11:12:00.000274Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-03T11:11:00.000305Z"}],"count":1,"told":["missing c32be205c50e","extra 3becdcad4d8c"],"awaited":["missing c32be205c50e","extra 3becdcad4d8c"],"told_at":"2026-03-03T11:15:40.000377Z","told_count":1,"unrestored":false},"told_at":"2026-03-03T11:15:40.000377Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-03T11:07:00.000266Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-03T11:09:00.000296Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":{"code":"unapproved_allow","by":"responder@example.com","at":"2026-03-03T11:15:30.000344Z"},"severity":"access_opened","urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"fingerprint":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":null,"notes":[],"plan_id":"bbd3ac66cab5","gone":false,"observed":false,"due":"2026-03-03T11:20:00.000309Z","finished":true,"effect":[{"tense":"now","opened":true,"direction":"inbound","flow":"10.60.0.0/24 to 10.30.1.0/24 on tcp 9229"},{"tense":"now","opened":false,"direction":"inbound","flow":"10.40.0.0/24 to 10.30.1.0/24 on tcp 22"}],"undone":[]},"due":"2026-03-03T11:20:00.000309Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-metrics",{"name":"allow-metrics","properties":{"priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-debug",{"name":"allow-debug","properties":{"priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4],[0,1,3,4],[],[0,1,3,4,5]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      pins: 'yes'
      protected: 'yes'
      looked: '2026-03-03T11:16:40.000430+00:00'
      policy: 9987a5821835
      wipes: '1'
      live: W/%228ca38ed2-2f21-4394-8d64-690ac95b82f9%22
      outcome: waiting
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful
      severity: outage
      due: '2026-03-03T11:33:20.970605+00:00'
      baseline: 2:3107
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","protected":true,"mode":null,"version":2,"approved":["deny-rest","allow-ops","allow-web","deny-lab","allow-theirs","allow-late"],"retired":["allow-old"],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","at":"2026-03-03T11:16:40.000430Z","body":{"name":"nsg-eventful","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"99b269ab-7d8b-4534-b7a5-2144f2013425","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-lab","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-incident","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-incident","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-web","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/deny-rest","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/securityRules/allow-theirs","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetInBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllInBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful/defaultSecurityRules/DenyAllOutBound","etag":"W/\"8ca38ed2-2f21-4394-8d64-690ac95b82f9\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"moved_at":null,"items_moved_at":"2026-03-03T10:11:00.000290Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{"allow-ops":{"item":6,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000211Z","by_name":true},"since":"2026-03-02T09:05:00.000183Z","tell_at":"2026-03-02T09:09:00.000246Z","before":1,"buried":null,"mid_deployment":false,"revived":false},"allow-old":{"item":7,"verdict":"decision","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"},"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000215Z","by_name":true},"since":"2026-03-02T09:05:00.000183Z","tell_at":"2026-03-02T09:09:00.000246Z","before":2,"buried":null,"mid_deployment":false,"revived":false}},"closures":{"allow-ops":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000211Z","by_name":true},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"},"undone_by":null,"removed":"4c59371964b8f9cc"},"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000215Z","by_name":true},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22"},"deny-incident":{"item":5,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000219Z","by_name":true},"reason":{"code":"closed_by","by":"responder@example.com","at":"2026-03-02T09:07:00.000219Z"},"undone_by":null}},"origins":{"deny-incident":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000219Z","by_name":true}},"unseen":{},"carried":{"3c07d14e-5539-5660-81c2-046c47310edf":["deny-rest","4d779418c6913e22","8b737a753d4ae6ec","allow-old","738525c6d24a26b2","allow-web","allow-ops","deny-lab","6dfdc69dd46ceef9","c6e0c15c9d3541f4","4c59371964b8f9cc","allow-late"]},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":3},"windows":[{"start":"2026-03-02T09:34:00.000266Z","seen":"2026-03-03T10:07:00.000252Z","items":4,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":null,"answered":[]},{"start":"2026-03-03T10:07:10.000261Z","seen":"2026-03-03T10:07:10.000284Z","items":5,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":5,"removed":[],"ordered":[],"unverified":4},"answered":[]},{"start":"2026-03-03T10:11:00.000261Z","seen":"2026-03-03T10:11:00.000290Z","items":6,"approved":3,"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"failed":false,"deleted":false,"own":{"put":7,"removed":[],"ordered":[],"unverified":4},"answered":["allow-old"]}]},"only_denies_use":false,"accepted":{"allow-old":{"item":null,"by":{"writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"at":"2026-03-02T09:07:00.000215Z","by_name":true},"reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000215Z","noun":"NSG"},"undone_by":null,"removed":"4d779418c6913e22"}},"pins":{"deny-incident":{"name":"deny-incident","item":5,"by":"lead","reason":"for the fixture","at":"2026-03-03T11:07:00.000260Z","until":"2026-03-10T11:07:00.000260Z"}},"always":{"3c07d14e-5539-5660-81c2-046c47310edf":["allow-theirs"]},"last_restore":{"allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-theirs":"91d2bbcef1164c13"},"restores":["2026-03-03T10:07:10.000269Z"],"ordered_at":"2026-03-02T09:02:00.000190Z","log_read_at":"2026-03-03T10:31:00.000265Z","order":{"by":"lead","reason":"","items":["allow-late"],"plan_id":null,"pinned":{"allow-late":""},"despite_intents":false,"always":false,"undo":false,"replace":false,"stored_at":"2026-03-03T11:16:40.000429Z"},"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"retry","code":"TooManyRequests","message":"Azure is throttling (TooManyRequests): TooManyRequests.","retry_after":1000.0},"retry_at":"2026-03-03T11:33:20.970605Z","given_up_on":""},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":{"id":"20260302-03f922","opened":"2026-03-02T09:07:10.000262Z","wipes":[{"at":"2026-03-03T10:07:00.000232Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:34:00.000266Z"}],"count":1,"told":["extra d6a309808d48","missing 6fa38a86b391","missing 9a0c55d445c9"],"awaited":["extra d6a309808d48","missing 6fa38a86b391","missing 9a0c55d445c9"],"told_at":"2026-03-03T10:11:00.000299Z","told_count":1,"unrestored":false},"told_at":"2026-03-03T10:11:00.000299Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","outcome":"waiting","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":{"code":"deleted_by_name","by":"responder@example.com","at":"2026-03-02T09:07:00.000211Z","noun":"NSG"},"severity":"outage","urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"fingerprint":"4c59371964b8f9cc","tell_at":"2026-03-02T09:09:00.000246Z"},{"kind":"missing","name":"allow-late","action":"restore","reason":{"code":"ordered"},"severity":"outage","urgent":false,"columns":["602","Allow","in","tcp","10.70.0.0/24 \u2192 10.30.1.0/24:3"],"fingerprint":"738525c6d24a26b2","tell_at":null},{"kind":"extra","name":"deny-incident","action":"keep","reason":{"code":"unapproved","by":"responder@example.com","at":"2026-03-02T09:07:00.000219Z","also":[{"code":"pinned","by":"lead","at":"2026-03-10T11:07:00.000260Z","detail":"for the fixture"}]},"severity":"other","urgent":false,"columns":["100","Deny","in","tcp","10.20.7.7 \u2192 10.30.1.0/24:*"],"fingerprint":"505f3d488cf0781c","tell_at":null}],"written":[],"cause":null,"notes":[{"code":"error","detail":"Azure is throttling (TooManyRequests): TooManyRequests."},{"code":"goes_on","at":"2026-03-03T11:33:20.970605Z"}],"plan_id":"","gone":false,"observed":false,"due":"2026-03-03T11:33:20.970605Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-03T11:33:20.970605Z","items":[["deny-lab",{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-web",{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}}],["deny-rest",{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}}],["allow-late",{"name":"allow-late","properties":{"priority":602,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"3","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-theirs",{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}}],["deny-incident",{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}],["allow-ops",{"name":"allow-ops","properties":{"priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],["allow-old",{"name":"allow-old","properties":{"priority":600,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"1","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]],"item_sets":[[0,1,2,3,4,5],[0,1,6,2,7,3,4],[0,1,2,7,3,4],[0,1,6,2,7,4,3],[],[0,5],[0,5,1,2,4],[1,2,4]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-03T11:13:10.000327+00:00'
      policy: 9987a5821835
      wipes: '1'
      live: W/%22038a3fa4-5c7e-4eab-87ab-bf55e239b712%22
      outcome: failed
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      severity: outage
      due: '2026-03-03T11:17:00.000317+00:00'
      baseline: 1:583
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","protected":true,"mode":null,"version":1,"approved":["default","disablebgproutepropagation"],"retired":[],"base_body":null,"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-03T11:13:10.000327Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"038a3fa4-5c7e-4eab-87ab-bf55e239b712\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"767bd886-b614-441c-bf83-e227d7855d9f","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"moved_at":"2026-03-03T11:13:00.000317Z","items_moved_at":"2026-03-03T11:13:00.000317Z","unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000037Z","seen":"2026-03-03T11:13:00.000317Z","items":2,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":{"tries":1,"failure":{"action":"stop","code":"ScopeLocked","message":"A resource lock forbids the write (ScopeLocked): It is locked.","retry_after":0.0},"retry_at":null,"given_up_on":"W/\"038a3fa4-5c7e-4eab-87ab-bf55e239b712\" 1"},"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":{"id":"20260303-74644e","opened":"2026-03-03T11:13:10.000346Z","wipes":[{"at":"2026-03-03T11:13:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000037Z"}],"count":1,"told":["ScopeLocked"],"awaited":["ScopeLocked"],"told_at":"2026-03-03T11:13:10.000346Z","told_count":1,"unrestored":true},"told_at":"2026-03-03T11:13:10.000346Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":{"code":"left_nothing","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000290Z","noun":"route table"},"severity":"outage","urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"fingerprint":"0d212b167d55669c","tell_at":null}],"written":[],"cause":{"code":"wiped","by":"application 0a5e0a5e-0000-4000-8000-000000000001","at":"2026-03-03T11:13:00.000290Z","number":1},"notes":[{"code":"error","detail":"A resource lock forbids the write (ScopeLocked): It is locked."}],"plan_id":"30fcf549aae2","gone":false,"observed":false,"due":"2026-03-03T11:17:00.000317Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:17:00.000317Z","items":[["default",{"name":"default","properties":{"addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","nextHopIpAddress":"10.0.0.4"}}],["disableBgpRoutePropagation",{}]],"item_sets":[[0,1],[],[1]]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-03T11:14:00.000327+00:00'
      policy: 9987a5821835
      live: W/%22d0f0f5a5-ea7e-4757-acde-74000b41cc72%22
      outcome: in_sync
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
      due: '2026-03-03T11:38:00.000327+00:00'
      baseline: 1:878
    text: '{"format":2,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","protected":true,"mode":null,"version":1,"approved":["routetable","networksecuritygroup"],"retired":[],"base_body":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[]}},"observation":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-03T11:14:00.000327Z","body":{"name":"snet-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","etag":"W/\"d0f0f5a5-ea7e-4757-acde-74000b41cc72\"","type":"Microsoft.Network/virtualNetworks/subnets","properties":{"provisioningState":"Succeeded","privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"},"delegations":[]}}},"moved_at":"2026-03-03T11:14:00.000327Z","items_moved_at":null,"unsettled_since":null,"history":{"ledger":{"items":0,"losses":{},"closures":{},"origins":{},"unseen":{},"carried":{},"wipers":[],"deployers":[],"templates":[],"services":[],"blanket_at":null,"approved":1},"windows":[{"start":"2026-03-02T09:00:00.000043Z","seen":"2026-03-03T11:14:00.000327Z","items":0,"approved":0,"failed":false,"deleted":false,"own":null,"answered":[]}]},"only_denies_use":false,"accepted":{},"pins":{},"always":{},"last_restore":{},"restores":[],"ordered_at":null,"log_read_at":null,"order":null,"queued_since":null,"absent":[],"retry":null,"pending_write":null,"failed_write":null,"unanswered_on":null,"warning":null,"verified_write":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","outcome":"in_sync","changes":[],"written":[],"cause":null,"notes":[],"plan_id":"ea977a211d76","gone":false,"observed":false,"due":"2026-03-03T11:38:00.000327Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T11:38:00.000327Z","items":[["networkSecurityGroup",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"}],["routeTable",{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"}]],"item_sets":[[0,1],[]]}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-03T11:16:30.000352Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"468384b1-46ab-4576-9473-38d855799c04"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000113Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"b25c65fa-5a57-4f58-92ea-b75720e22418"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000113Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"b25c65fa-5a57-4f58-92ea-b75720e22418","started":"2026-03-02T09:00:00.000113Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000266Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"616b928d-41c2-491e-ad59-2b65050fde1d"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-03T11:07:00.000266Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"616b928d-41c2-491e-ad59-2b65050fde1d","started":"2026-03-03T11:07:00.000266Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000274Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"d3ddc22b-9044-4d67-81d8-008f5ecf6173"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-debug","verb":"write","at":"2026-03-03T11:15:30.000344Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"44463d83-9d83-4eb3-b0a8-adce323d7290"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-03T11:12:00.000274Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"d3ddc22b-9044-4d67-81d8-008f5ecf6173","started":"2026-03-03T11:12:00.000274Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000156Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"1ec16cb5-af35-4abb-b78e-c87afc093141"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-02T09:01:00.000156Z","writer":{"user":null,"object_id":"3c07d14e-5539-5660-81c2-046c47310edf","app_id":"b1b1b1b1-0000-4000-8000-000000000002"},"correlation":"1ec16cb5-af35-4abb-b78e-c87afc093141","started":"2026-03-02T09:01:00.000156Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000211Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"d6e02aae-ace9-4744-970c-d0f9b8058163"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000215Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"010294b8-f4e4-4e12-9a2b-d9ff978f9956"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-ops","verb":"delete","at":"2026-03-02T09:07:00.000211Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"d6e02aae-ace9-4744-970c-d0f9b8058163","started":"2026-03-02T09:07:00.000211Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"allow-old","verb":"delete","at":"2026-03-02T09:07:00.000215Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"010294b8-f4e4-4e12-9a2b-d9ff978f9956","started":"2026-03-02T09:07:00.000215Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z","body":{"properties":{"securityRules":[{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":"deny-incident","verb":"write","at":"2026-03-02T09:07:00.000219Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"18737f40-8600-4dde-8e5d-36b0ae4f1c45","started":"2026-03-02T09:07:00.000219Z"}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-eventful/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000228Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"7f7f107a-2d0a-473a-98e9-01e488144441"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000232Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"3ca18a4a-0e8d-4cd1-b119-76b89935f272"}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000228Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"7f7f107a-2d0a-473a-98e9-01e488144441","started":"2026-03-03T10:07:00.000228Z","body":{"properties":{"securityRules":[{"name":"deny-lab","properties":{"priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","properties":{"priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","properties":{"priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-theirs","properties":{"priority":601,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.70.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"2"}},{"name":"deny-incident","properties":{"priority":100,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.7.7","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"*"}}]}}}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-eventful","child":null,"verb":"write","at":"2026-03-03T10:07:00.000232Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"3ca18a4a-0e8d-4cd1-b119-76b89935f272","started":"2026-03-03T10:07:00.000232Z","body":{"properties":{"securityRules":[]}}}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-03.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","child":null,"verb":"write","at":"2026-03-03T11:13:00.000290Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"8a08979e-323e-4031-b1d1-f677acdb1fa7"}
azure:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  : name: nsg-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: f96ba200-aa0b-40a1-b656-10e4d27e1359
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
      resourceGuid: 99b269ab-7d8b-4534-b7a5-2144f2013425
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
      resourceGuid: 767bd886-b614-441c-bf83-e227d7855d9f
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
      resourceGuid: 57fa35f2-c4ef-42d3-bbcd-92a102c40dc5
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
      resourceGuid: 7f925205-7be8-42cd-9889-bfd7ae5bc702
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
      resourceGuid: 12ed5060-1f5a-4da1-9dd5-3e59d45f9db2
      firewallPolicy:
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
