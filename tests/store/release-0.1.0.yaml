at: '2026-03-02T09:10:50.000295+00:00'
replays:
  done: 20260302a5b6fd0d7b9241699f035b09cb5f0e9d
  running: 20260302b26003dcbd2542c1949d11fc58092990
queues:
  rulekeeper-outbox:
  - send
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-02T09:10:50.000268Z","replay":null}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":"2026-03-02T09:10:50.000291Z","due":null,"replay":null}'
  - '{"format":1,"subscription":"00000000-0000-0000-0000-000000000000","heard_at":"2026-03-02T09:10:50.000292Z"}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":null,"due":null,"replay":"20260302b26003dcbd2542c1949d11fc58092990"}'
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
       "at": "2026-03-02T09:00:00.000052+00:00",
       "reason": "for the fixture",
       "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub",
       "name": "rcg-hub",
       "type": "Microsoft.Network/firewallPolicies/ruleCollectionGroups",
       "properties": {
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
       "at": "2026-03-02T09:00:00.000054+00:00",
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
       "at": "2026-03-02T09:00:00.000051+00:00",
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
       "at": "2026-03-02T09:01:00.000116+00:00",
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
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead",
       "at": "2026-03-02T09:00:00.000053+00:00",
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
  rulekeeper-control/drills/rulekeeper-drill-e9e9ec272982.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/rulekeeper-drill-e9e9ec272982","mark":"e9e9ec2729824a5783224660145dde65","by":"lead","alive_at":"2026-03-02T09:08:30.000189Z"}'
  rulekeeper-control/inspected/00000000-0000-0000-0000-000000000000.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:08:00.000197Z","lacks":[{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","items":["networkSecurityGroup"]}]}'
  ? rulekeeper-control/intents/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata: {}
    text: '{"format":1,"document":{"flows":[{"name":"web","expect":"allow","from":"10.20.1.0/24","to":"10.30.1.0/24","protocol":"tcp","ports":[443],"enters":"nsg-app"}]},"others":[],"by":"lead","at":"2026-03-02T09:00:00.000104Z","reason":"for the fixture"}'
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-02T09:45:40.000250Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","until":"2026-03-02T09:45:40.000250Z","etag":""}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:10:30.000222Z","problems":[]}'
  rulekeeper-control/last-retention.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:08:00.000159Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:10:50.000272Z","problems":[]}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","start":"2026-03-02T09:08:30.000184Z","end":"2026-03-02T11:08:30.000184Z","by":"lead","reason":"for the fixture"}]}'
  rulekeeper-control/requirements.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"requirements":[{"scope":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net","items":["networkSecurityGroup"],"by":"lead","at":"2026-03-02T09:00:00.000099Z","reason":"for the fixture"}]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:52405/api/console"}'
  rulekeeper-control/turns.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-02T09:06:10.000160Z","e871e9f03c0a":"2026-03-02T09:07:10.000186Z","fbb8d0ae0bfb":"2026-03-02T09:10:40.000240Z"}}'
  rulekeeper-dead-letters/rulekeeper/2026/3/2/9/letter.json:
    type: BlockBlob
    metadata: {}
    text: '[{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-02T09:06:00.0001350Z", "id": "6a240373-63d2-4788-951b-57315e08b2b6", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "action": "Microsoft.Network/networkSecurityGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "0a5e0a5e-0000-4000-8000-000000000001", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "0e5f7867-7327-58fd-b077-08cf9c87d620", "ver": "1.0", "idtyp": "app"}, "correlationId": "8711fa4e-5910-4473-bebc-da3add2adae9", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "operationName": "Microsoft.Network/networkSecurityGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000", "deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}]'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000056Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"4910a7e9-32a9-49be-a0b5-c2fc9a34ed3d","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000097Z","by":"lead","what":"mode observe","text":"for the fixture","items":[],"incident":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000059Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-4aef-9945-6ed47943f2ab","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:10:40.000254Z","by":"rulekeeper","what":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-4aef-9945-6ed47943f2ab","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000057Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"05084b3a-afbe-4928-8f6d-d8a44eef3962","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000105Z","by":"lead","what":"intents of 1 flow","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:10.000148Z","by":"rulekeeper","what":"incident opened","text":"Unapproved change: nsg-app (rg-net). Now open, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100.","items":[{"name":"allow-metrics","kind":"extra","action":"keep","reason":"unapproved, and it can open access"}],"incident":"20260302-972ad3"}
      {"format":1,"id":"version 2","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000117Z","by":"lead","what":"accept","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"2f5d2ad4b4a4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000123Z","by":"rulekeeper","what":"incident resolved","text":"In sync again: nsg-app (rg-net).","items":[],"incident":"20260302-972ad3"}
      {"format":1,"id":"a211b56e312c","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:03:00.000144Z","by":"rulekeeper","what":"incident opened","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC"}],"incident":"20260302-a211b5"}
      {"format":1,"id":"72756c65-6b70-44ef-a676-2eea8aa57a5a","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:06:10.000167Z","by":"rulekeeper","what":"writing","text":"one PUT for 4 rules, correlation id 72756c65-6b70-44ef-a676-2eea8aa57a5a","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"allow-web","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"deny-rest","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"allow-metrics","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-44ef-a676-2eea8aa57a5a end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:06:10.000184Z","by":"rulekeeper","what":"restored","text":"read back 4 of 4","items":[{"name":"deny-lab","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"allow-web","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"deny-rest","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"allow-metrics","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"037d0158f673","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:06:10.000192Z","by":"rulekeeper","what":"incident changed","text":"4 rules restored, 1 held: nsg-app (rg-net). Wiped 2026-03-02 09:06:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22. Was open, inbound: VirtualNetwork to VirtualNetwork on any protocol. Was open, inbound: AzureLoadBalancer to any address on any protocol. Was open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443 (depends on VirtualNetwork, AzureLoadBalancer). Was closed, inbound: 10.50.0.0/24 to 10.30.1.0/24 on tcp 9100 (depends on VirtualNetwork, AzureLoadBalancer).","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC"}],"incident":"20260302-a211b5"}
      {"format":1,"id":"2a8074f7-b73c-47cb-844a-48d39192a8b5","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:08:30.000200Z","by":"the HTTP API","what":"replay","text":"","items":[],"incident":""}
      {"format":1,"id":"c228265e384f","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:09:40.000237Z","by":"rulekeeper","what":"incident changed","text":"1 rule held for a person: nsg-app (rg-net). Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229. Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC"},{"name":"allow-debug","kind":"extra","action":"keep","reason":"unapproved, and it can open access"}],"incident":"20260302-a211b5"}
      {"format":1,"id":"0aeabb12-9975-4433-a165-5c8a4560069a","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:10:50.000294Z","by":"the HTTP API","what":"replay","text":"","items":[],"incident":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000058Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-4abb-8e84-69f9f8ba98e9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:07:10.000193Z","by":"rulekeeper","what":"writing","text":"one PUT for 1 route, correlation id 72756c65-6b70-4abb-8e84-69f9f8ba98e9","items":[{"name":"default","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-4abb-8e84-69f9f8ba98e9 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:07:10.000197Z","by":"rulekeeper","what":"not written","text":"A resource lock forbids the write (ScopeLocked): It is locked.","items":[],"incident":""}
      {"format":1,"id":"74644e2ddbf9","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:07:10.000202Z","by":"rulekeeper","what":"incident opened","text":"Restore failed: rt-app (rg-net). Wiped 2026-03-02 09:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. A resource lock forbids the write (ScopeLocked): It is locked.","items":[{"name":"default","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":"20260302-74644e"}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:00:00.000060Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"98347f76-0237-46a6-8545-b6fe5162b42a","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:08:30.000185Z","by":"lead","what":"pause until 2026-03-02 11:08:30 UTC","text":"for the fixture","items":[],"incident":""}
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-bare/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"27d8fe2a7a34","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-bare","at":"2026-03-02T09:07:10.000168Z","by":"rulekeeper","what":"requirement","text":"In use without an NSG.","items":[],"incident":""}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-02T09:06:10.000197Z","2026-03-02T09:07:10.000170Z","2026-03-02T09:07:10.000206Z"],"failures":4,"problem":"Teams answered 503","retry_at":"2026-03-02T09:10:55.000264Z"}'
  rulekeeper-outbox/told/2026-03-02/4074a4c0a62e:
    type: BlockBlob
    metadata: {}
    text: ''
  rulekeeper-outbox/unreadable/cut-short.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"cut-sh'
  rulekeeper-outbox/waiting/c228265e384f.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"c228265e384f","at":"2026-03-02T09:09:40.000235Z","tone":"urgent","title":"1 rule held for a person: nsg-app (rg-net)","subject":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","text":["Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229.","Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."],"lines":[{"status":"kept","name":"allow-debug","detail":"500 Allow in tcp 10.60.0.0/24 \u2192 10.30.1.0/24:9229","reason":"unapproved, and it can open access"},{"status":"held","name":"allow-ops","detail":"300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC"}],"lines_left_out":0,"steps":[["To bring Azure in line with the baseline","rulekeeper restore /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app --apply --plan 7db66e6ba60f"],["To approve what is live","rulekeeper accept /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app --plan 7db66e6ba60f"]],"incident":"20260302-a211b5"}'
  rulekeeper-replays/20260302a5b6fd0d7b9241699f035b09cb5f0e9d.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"20260302a5b6fd0d7b9241699f035b09cb5f0e9d","at":"2026-03-02T09:08:30.000199Z","resources":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"],"ignored":0,"problems":[]}'
  rulekeeper-replays/20260302a5b6fd0d7b9241699f035b09cb5f0e9d/b4edb8c4ff71.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC","row":6,"urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T09:03:00.000128Z"}],"written":[],"cause":"","note":"","plan_id":"f325ecf6aea5","gone":false,"observed":false,"due":"2026-03-02T09:10:10.000181Z","finished":true,"effect":["Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."],"undone":[]}'
  rulekeeper-replays/20260302b26003dcbd2542c1949d11fc58092990.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"id":"20260302b26003dcbd2542c1949d11fc58092990","at":"2026-03-02T09:10:50.000293Z","resources":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"],"ignored":0,"problems":[]}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      mode: observe
      live: 51983d7b-b0d8-4fc4-9b30-5e2ca6407f3f
      looked: '2026-03-02T09:00:00.000120+00:00'
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      protected: 'yes'
      baseline: 1:1145
      outcome: in_sync
      policy: b27f3024c183
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":"observe","version":1,"approved":["allow-in/partners"],"retired":[],"guid":null,"frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000120Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"51983d7b-b0d8-4fc4-9b30-5e2ca6407f3f","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000535011 MB"}}},"moved_at":"2026-03-02T09:00:00.000046Z","unsettled_since":null,"losses":[],"arrivals":{},"holds":{},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":"","note":"","plan_id":"5ab4d0ffc751","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      due: '2026-03-02T09:10:50.000268+00:00'
      status: Succeeded
      live: d5e31155-6834-489e-a426-c32cf7159830
      looked: '2026-03-02T09:10:40.000237+00:00'
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      protected: 'yes'
      baseline: 1:423
      outcome: waiting
      policy: b27f3024c183
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"version":1,"approved":["198.51.100.7","192.0.2.0/25"],"retired":[],"guid":null,"frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:10:40.000237Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"d5e31155-6834-489e-a426-c32cf7159830","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"moved_at":"2026-03-02T09:10:30.000228Z","unsettled_since":null,"losses":[{"before":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000040Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"12fa3dfa-febf-4874-a57c-d9f6640b6021","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":["192.0.2.0/25","198.51.100.7"]}}},"stretch":{"start":"2026-03-02T09:00:00.000040Z","seen":"2026-03-02T09:10:30.000228Z","end":"2026-03-02T09:10:40.000237Z","etag":"d5e31155-6834-489e-a426-c32cf7159830"},"keys":["198.51.100.7","192.0.2.0/25"],"total":true,"noted":false}],"arrivals":{},"holds":{},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":{"id":"72756c65-6b70-4aef-9945-6ed47943f2ab","at":"2026-03-02T09:10:40.000251Z","etag":"d5e31155-6834-489e-a426-c32cf7159830","holder":"rulekeeper","ordered":false,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-02T09:10:30.000213Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000040Z"},"watches":[{"at":"2026-03-02T09:10:40.000240Z","stretch":{"start":"2026-03-02T09:00:00.000040Z","seen":"2026-03-02T09:10:30.000228Z","end":"2026-03-02T09:10:40.000237Z","etag":"d5e31155-6834-489e-a426-c32cf7159830"},"forms":{"192.0.2.0/25":"f46c67a15ca7c96b","198.51.100.7":"edca67a221388ef3"},"blanket":false,"doubted":false}],"operation":"http://127.0.0.1:51935/subscriptions/00000000-0000-0000-0000-000000000000/providers/Microsoft.Network/locations/westeurope/nfvOperations/33dab68d-ba29-4b84-acd1-6d885f40c258?api-version=2026-05-01","setback":null,"unanswered":false},"unconfirmed":null,"warning":null,"landed":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"edca67a221388ef3","tell_at":null}],"written":[],"cause":"","note":"It goes on at 2026-03-02 09:10:50 UTC.","plan_id":"","gone":false,"observed":false,"due":"2026-03-02T09:10:50.000268Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-02T09:10:50.000268Z"}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      due: '2026-03-02T09:15:10.000181+00:00'
      status: Succeeded
      live: W/%222b3c03ff-cccb-48ce-b1c9-ebed5387cbda%22
      urgent: 'yes'
      looked: '2026-03-02T09:10:10.000192+00:00'
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      wipes: '1'
      protected: 'yes'
      baseline: 2:2648
      outcome: held
      policy: b27f3024c183
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"version":2,"approved":["deny-lab","deny-rest","allow-metrics","allow-web","allow-ops"],"retired":[],"guid":"d4262f45-7910-49bd-8c38-d2aac12c6c03","frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:10:10.000192Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"d4262f45-7910-49bd-8c38-d2aac12c6c03","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100"}},{"name":"allow-debug","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-debug","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":500,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.60.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9229","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"2b3c03ff-cccb-48ce-b1c9-ebed5387cbda\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"moved_at":"2026-03-02T09:09:30.000220Z","unsettled_since":null,"losses":[{"before":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:01:00.000113Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"d4262f45-7910-49bd-8c38-d2aac12c6c03","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-metrics","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-metrics","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":400,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.50.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"9100","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"8b3e9e86-6917-45b1-bdc3-d0b96ccb2cae\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"stretch":{"start":"2026-03-02T09:01:00.000113Z","seen":"2026-03-02T09:01:00.000142Z","end":"2026-03-02T09:03:00.000136Z","etag":"W/\"a2f6d7a1-408f-4630-ae73-e516f8225f12\""},"keys":["allow-ops"],"total":false,"noted":false}],"arrivals":{},"holds":{"allow-ops":{"kind":"missing","name":"allow-ops","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC","row":7,"urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T09:03:00.000128Z"}},"watches":[{"at":"2026-03-02T09:06:10.000181Z","stretch":{"start":"2026-03-02T09:03:00.000136Z","seen":"2026-03-02T09:06:00.000149Z","end":"2026-03-02T09:08:30.000206Z","etag":"W/\"b5399c8e-171f-4ba7-8e21-d6a4d8628b3b\""},"forms":{"deny-lab":"8b737a753d4ae6ec","allow-web":"6dfdc69dd46ceef9","deny-rest":"c6e0c15c9d3541f4","allow-metrics":"5eca343533e64af0"},"blanket":true,"doubted":false}],"mistakes":{},"restores":["2026-03-02T09:06:10.000181Z"],"blanket_at":null,"ordered_at":null,"log_read_at":"2026-03-02T09:10:10.000195Z","queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-a211b5","opened":"2026-03-02T09:03:00.000142Z","wipes":[{"at":"2026-03-02T09:06:00.000135Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:03:00.000136Z"}],"count":1,"told":["missing 9f4fef3dfac6","extra 3becdcad4d8c"],"awaited":["missing 9f4fef3dfac6","extra 3becdcad4d8c"],"told_at":"2026-03-02T09:09:40.000235Z","told_count":1,"unrestored":false},"told_at":"2026-03-02T09:09:40.000235Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 09:01:00 UTC","row":6,"urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T09:03:00.000128Z"},{"kind":"extra","name":"allow-debug","action":"keep","reason":"unapproved, and it can open access","row":5,"urgent":true,"columns":["500","Allow","in","tcp","10.60.0.0/24 \u2192 10.30.1.0/24:9229"],"form":"80e5f7a4e9afe2d6","tell_at":null}],"written":[],"cause":"","note":"","plan_id":"7db66e6ba60f","gone":false,"observed":false,"due":"2026-03-02T09:15:10.000181Z","finished":true,"effect":["Now open, inbound: 10.60.0.0/24 to 10.30.1.0/24 on tcp 9229.","Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."],"undone":[]},"due":"2026-03-02T09:15:10.000181Z"}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app.json
  : type: BlockBlob
    metadata:
      due: '2026-03-03T10:07:00.000151+00:00'
      status: Succeeded
      live: W/%22e6887b1c-85ec-4378-89c8-d1740d1555c0%22
      wipes: '1'
      looked: '2026-03-02T09:07:10.000183+00:00'
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
      protected: 'yes'
      baseline: 1:583
      outcome: failed
      policy: b27f3024c183
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","protected":true,"mode":null,"version":1,"approved":["disablebgproutepropagation","default"],"retired":[],"guid":"775217aa-91c2-4198-892d-1af14cb326b3","frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:07:10.000183Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"e6887b1c-85ec-4378-89c8-d1740d1555c0\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"775217aa-91c2-4198-892d-1af14cb326b3","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"moved_at":"2026-03-02T09:07:00.000176Z","unsettled_since":null,"losses":[{"before":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","at":"2026-03-02T09:00:00.000037Z","body":{"name":"rt-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","etag":"W/\"f827fbdb-d334-4cfe-99dd-42dc3c452448\"","type":"Microsoft.Network/routeTables","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"775217aa-91c2-4198-892d-1af14cb326b3","disableBgpRoutePropagation":true,"disablePeeringRoute":"None","routes":[{"name":"default","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app/routes/default","etag":"W/\"f827fbdb-d334-4cfe-99dd-42dc3c452448\"","type":"Microsoft.Network/routeTables/routes","properties":{"provisioningState":"Succeeded","addressPrefix":"0.0.0.0/0","nextHopType":"VirtualAppliance","hasBgpOverride":false,"nextHopIpAddress":"10.0.0.4"}}],"subnets":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app"}]}}},"stretch":{"start":"2026-03-02T09:00:00.000037Z","seen":"2026-03-02T09:07:00.000176Z","end":"2026-03-02T09:07:10.000183Z","etag":"W/\"e6887b1c-85ec-4378-89c8-d1740d1555c0\""},"keys":["default"],"total":false,"noted":false}],"arrivals":{},"holds":{},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":{"tries":1,"setback":{"remedy":"stop","code":"ScopeLocked","message":"A resource lock forbids the write (ScopeLocked): It is locked.","retry_after":0.0},"retry_at":null,"given_up_on":"W/\"e6887b1c-85ec-4378-89c8-d1740d1555c0\" 1"},"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-74644e","opened":"2026-03-02T09:07:10.000200Z","wipes":[{"at":"2026-03-02T09:07:00.000151Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000037Z"}],"count":1,"told":["ScopeLocked"],"awaited":["ScopeLocked"],"told_at":"2026-03-02T09:07:10.000200Z","told_count":1,"unrestored":true},"told_at":"2026-03-02T09:07:10.000200Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","outcome":"failed","changes":[{"kind":"missing","name":"default","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":["0.0.0.0/0 \u2192 VirtualAppliance 10.0.0.4"],"form":"0d212b167d55669c","tell_at":null}],"written":[],"cause":"wiped 2026-03-02 09:07:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001","note":"A resource lock forbids the write (ScopeLocked): It is locked.","plan_id":"47674733e220","gone":false,"observed":false,"due":"2026-03-03T10:07:00.000151Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-03T10:07:00.000151Z"}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/virtualnetworks/vnet-app/subnets/snet-app.json
  : type: BlockBlob
    metadata:
      status: Succeeded
      live: W/%22db665ce3-3a6f-490f-beca-d37c9fd7ece3%22
      looked: '2026-03-02T09:08:00.000186+00:00'
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app
      protected: 'yes'
      baseline: 1:878
      outcome: in_sync
      policy: b27f3024c183
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","protected":true,"mode":null,"version":1,"approved":["routetable","networksecuritygroup"],"retired":[],"guid":null,"frame":{"properties":{"privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","delegations":[]}},"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","at":"2026-03-02T09:08:00.000186Z","body":{"name":"snet-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","etag":"W/\"db665ce3-3a6f-490f-beca-d37c9fd7ece3\"","type":"Microsoft.Network/virtualNetworks/subnets","properties":{"provisioningState":"Succeeded","privateEndpointNetworkPolicies":"Disabled","privateLinkServiceNetworkPolicies":"Enabled","addressPrefix":"10.30.1.0/24","networkSecurityGroup":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app"},"routeTable":{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app"},"delegations":[]}}},"moved_at":"2026-03-02T09:08:00.000186Z","unsettled_since":null,"losses":[],"arrivals":{},"holds":{},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/virtualNetworks/vnet-app/subnets/snet-app","outcome":"in_sync","changes":[],"written":[],"cause":"","note":"","plan_id":"ea977a211d76","gone":false,"observed":false,"due":null,"finished":true,"effect":[],"undone":[]},"due":null}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-02T09:10:30.000213Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"bdfefab9-4b59-4a34-b4b5-d138c3e87aac","failed":false}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-metrics","verb":"write","at":"2026-03-02T09:00:00.000106Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"23e6b00b-47cd-42e6-a947-1a60a5bc132b","failed":false}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-02T09:01:00.000128Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"a548a219-eef0-48bf-b995-d049cce85d1b","failed":false}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-02T09:06:00.000135Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"8711fa4e-5910-4473-bebc-da3add2adae9","failed":false}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-debug","verb":"write","at":"2026-03-02T09:09:30.000205Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"55b98e65-ca91-4b4d-9fec-6f9ee01e3c23","failed":false}
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/routetables/rt-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app","child":null,"verb":"write","at":"2026-03-02T09:07:00.000151Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"cb269c5c-80a3-4085-b96e-a29273310dd6","failed":false}
azure:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  : name: nsg-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    type: Microsoft.Network/networkSecurityGroups
    location: westeurope
    properties:
      resourceGuid: d4262f45-7910-49bd-8c38-d2aac12c6c03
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
  /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app:
    name: rt-app
    id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/routeTables/rt-app
    type: Microsoft.Network/routeTables
    location: westeurope
    properties:
      resourceGuid: 775217aa-91c2-4198-892d-1af14cb326b3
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
      resourceGuid: d0f02f87-c2e6-4e17-8df4-d96e81e9b907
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
      resourceGuid: 5d01f45e-8eff-4cf5-b02d-f083a09f3511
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
      resourceGuid: 3afceafc-960e-4a0a-b7f1-879b9d812b78
      firewallPolicy:
        id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
