at: '2026-03-02T10:01:50.000061+00:00'
resource: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
console: http://127.0.0.1:46893
log_delay: 1200
writes:
- at: '2026-03-02T09:00:00.000013+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: b1b1b1b1-0000-4000-8000-000000000002
  correlation: 25ec146b-d38a-472e-83f2-a1c4a554d890
  body: '{"location": "westeurope", "properties": {"securityRules": [{"name": "deny-lab", "properties": {"priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-web", "properties": {"priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-ops", "properties": {"priority": 300, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.40.0.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "22"}}, {"name": "deny-rest", "properties": {"priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "*"}}]}}'
  seconds: 0
- at: '2026-03-02T10:00:30.000039+00:00'
  method: DELETE
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops
  by: responder@example.com
  correlation: 1833ed64-146d-4318-a0d5-c4bde9be1bbf
  body: ''
  seconds: 0
- at: '2026-03-02T10:00:30.000045+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: aa5b1f3b-753a-460f-9fae-847563fd3abe
  body: '{"location": "westeurope", "properties": {"securityRules": [{"name": "deny-lab", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab", "etag": "W/\"9c151ca5-b1ec-4cfb-9032-7ca9b712d036\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443", "destinationAddressPrefixes": [], "destinationPortRanges": []}}, {"name": "allow-web", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web", "etag": "W/\"9c151ca5-b1ec-4cfb-9032-7ca9b712d036\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443", "destinationAddressPrefixes": [], "destinationPortRanges": []}}, {"name": "deny-rest", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest", "etag": "W/\"9c151ca5-b1ec-4cfb-9032-7ca9b712d036\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefix": "*", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "*", "destinationPortRange": "*", "destinationAddressPrefixes": [], "destinationPortRanges": []}}]}, "tags": {"a": "b"}}'
  seconds: 0
- at: '2026-03-02T10:00:40.000083+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: b07b07b0-0000-4000-8000-000000000009
  correlation: 72756c65-6b70-4198-8526-aaf5905055ee
  body: '{"name": "nsg-app", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups", "location": "westeurope", "tags": {"a": "b"}, "properties": {"provisioningState": "Succeeded", "resourceGuid": "85640e34-7a4c-4243-9f0c-48986637c646", "securityRules": [{"name": "deny-lab", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-web", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "deny-rest", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "*"}}, {"name": "allow-ops", "properties": {"priority": 300, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.40.0.0/24", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "22", "destinationAddressPrefixes": [], "destinationPortRanges": []}}], "defaultSecurityRules": [{"name": "AllowVnetInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow inbound traffic from all VMs in VNET", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "VirtualNetwork", "destinationAddressPrefix": "VirtualNetwork", "access": "Allow", "priority": 65000, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowAzureLoadBalancerInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow inbound traffic from azure load balancer", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "AzureLoadBalancer", "destinationAddressPrefix": "*", "access": "Allow", "priority": 65001, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "DenyAllInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Deny all inbound traffic", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "*", "access": "Deny", "priority": 65500, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowVnetOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow outbound traffic from all VMs to all VMs in VNET", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "VirtualNetwork", "destinationAddressPrefix": "VirtualNetwork", "access": "Allow", "priority": 65000, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowInternetOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow outbound traffic from all VMs to Internet", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "Internet", "access": "Allow", "priority": 65001, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "DenyAllOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound", "etag": "W/\"ecb75455-acbc-4bd6-b166-4a945ddae8a2\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Deny all outbound traffic", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "*", "access": "Deny", "priority": 65500, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}]}}'
  seconds: 0
identities:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
  : guid: 85640e34-7a4c-4243-9f0c-48986637c646
    version: ca8c2d84-8f15-42cf-b5c7-09ede3725ff4
queues:
  rulekeeper-outbox: []
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":null,"due":"2026-03-02T10:04:40.000092Z","replay":null,"rewritten_at":null}'
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":null,"due":"2026-03-02T10:02:30.220556Z","replay":null,"rewritten_at":null}'
blobs:
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/000001.json
  : type: BlockBlob
    metadata: {}
    text: |-
      {
       "format": 1,
       "version": 1,
       "order": "protect",
       "author": "lead",
       "at": "2026-03-02T09:00:00.000020+00:00",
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
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T10:01:30.000056Z","problems":[]}'
  rulekeeper-control/last-retention.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:00:00.000028Z","problems":[]}'
  rulekeeper-control/last-sweep.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T09:00:00.000028Z","problems":[]}'
  rulekeeper-control/pauses.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"pauses":[]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:46893/api/console"}'
  rulekeeper-control/turns.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-02T10:00:40.000072Z"}}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000021Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-4198-8526-aaf5905055ee","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000079Z","by":"rulekeeper","what":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4198-8526-aaf5905055ee","items":[{"name":"allow-ops","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-4198-8526-aaf5905055ee end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000095Z","by":"rulekeeper","what":"restored","text":"read back 1 of 1","items":[{"name":"allow-ops","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000103Z","by":"rulekeeper","what":"incident opened","text":"1 rule restored: nsg-app (rg-net). Wiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Was closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[],"incident":"20260302-972ad3"}
      {"format":1,"id":"72756c65-6b70-4f01-89ed-81728c2c6326","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:01:30.000072Z","by":"rulekeeper","what":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4f01-89ed-81728c2c6326","items":[{"name":"allow-ops","kind":"revived","action":"remove","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC, which came to light only after it was restored"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-4f01-89ed-81728c2c6326 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:01:30.000076Z","by":"rulekeeper","what":"not written","text":"Azure is throttling (TooManyRequests): Slow down.","items":[],"incident":""}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-02T10:00:40.000109Z"],"failures":0,"problem":"","retry_at":null}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      outcome: waiting
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-02T10:01:30.000063+00:00'
      due: '2026-03-02T10:02:30.220556+00:00'
      baseline: 1:2190
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      urgent: 'yes'
      wipes: '1'
      policy: b27f3024c183
      live: W/%22ca8c2d84-8f15-42cf-b5c7-09ede3725ff4%22
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"version":1,"approved":["deny-rest","allow-web","allow-ops","deny-lab"],"retired":[],"guid":"85640e34-7a4c-4243-9f0c-48986637c646","frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:01:30.000063Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","tags":{"a":"b"},"properties":{"provisioningState":"Succeeded","resourceGuid":"85640e34-7a4c-4243-9f0c-48986637c646","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-ops","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"moved_at":null,"unsettled_since":null,"losses":[],"arrivals":{},"holds":{},"watches":[{"at":"2026-03-02T10:00:40.000092Z","stretch":{"start":"2026-03-02T09:00:00.000017Z","seen":"2026-03-02T10:00:30.000060Z","end":"2026-03-02T10:01:30.000063Z","etag":"W/\"ca8c2d84-8f15-42cf-b5c7-09ede3725ff4\""},"forms":{},"blanket":false,"doubted":false}],"mistakes":{"allow-ops":{"kind":"revived","name":"allow-ops","action":"remove","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC, which came to light only after it was restored","row":null,"urgent":true,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T10:01:30.000066Z"}},"restores":["2026-03-02T10:00:40.000092Z"],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":{"tries":1,"setback":{"remedy":"retry","code":"TooManyRequests","message":"Azure is throttling (TooManyRequests): Slow down.","retry_after":60.0},"retry_at":"2026-03-02T10:02:30.220556Z","given_up_on":""},"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-972ad3","opened":"2026-03-02T10:00:40.000101Z","wipes":[{"at":"2026-03-02T10:00:30.000046Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000017Z"}],"count":1,"told":[],"awaited":[],"told_at":"2026-03-02T10:00:40.000101Z","told_count":1,"unrestored":false},"told_at":"2026-03-02T10:00:40.000101Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"waiting","changes":[{"kind":"revived","name":"allow-ops","action":"remove","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC, which came to light only after it was restored","row":null,"urgent":true,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T10:01:30.000066Z"}],"written":[],"cause":"","note":"Azure is throttling (TooManyRequests): Slow down. It goes on at 2026-03-02 10:02:30 UTC.","plan_id":"","gone":false,"observed":false,"due":"2026-03-02T10:02:30.220556Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-02T10:02:30.220556Z"}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-02T10:00:30.000046Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"aa5b1f3b-753a-460f-9fae-847563fd3abe","failed":false}
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-02T10:00:30.000040Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"1833ed64-146d-4318-a0d5-c4bde9be1bbf","failed":false}
cards:
- "1 rule restored: nsg-app (rg-net)\nWiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001.\nWas closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.\nRestored: automation's write left it out\nallow-ops  300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22\nNext step: none is needed.\n/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app\nIncident 20260302-972ad3 \xB7 2026-03-02 10:00:40 UTC"
status: '{"results": [{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "outcome": "waiting", "changes": [{"kind": "revived", "name": "allow-ops", "action": "remove", "reason": "responder@example.com deleted it at 2026-03-02 10:00:30 UTC, which came to light only after it was restored"}], "message": "Azure is throttling (TooManyRequests): Slow down. It goes on at 2026-03-02 10:02:30 UTC.", "version": 1, "mode": "restore", "last_look": "2026-03-02T10:01:30.000063+00:00"}], "pauses": [], "requirements": [], "last_event": "2026-03-02T10:01:30.000056+00:00", "last_sweep": "2026-03-02T09:00:00.000028+00:00", "cards_waiting": 0, "problems": []}'
history: '{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "entries": [{"at": "2026-03-02T09:00:00.000020+00:00", "by": "lead", "what": "protect", "text": "baseline version 1, 4 rules (for the fixture)", "incident": null, "items": [{"name": "deny-lab", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-web", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-ops", "kind": "extra", "action": "", "reason": "new"}, {"name": "deny-rest", "kind": "extra", "action": "", "reason": "new"}]}, {"at": "2026-03-02T10:00:30.000040+00:00", "by": "responder@example.com", "what": "deleted", "text": "rule allow-ops", "incident": null, "items": []}, {"at": "2026-03-02T10:00:30.000046+00:00", "by": "application 0a5e0a5e-0000-4000-8000-000000000001", "what": "wrote", "text": "the whole NSG", "incident": null, "items": []}, {"at": "2026-03-02T10:00:40.000079+00:00", "by": "rulekeeper", "what": "writing", "text": "one PUT for 1 rule, correlation id 72756c65-6b70-4198-8526-aaf5905055ee", "incident": null, "items": [{"name": "allow-ops", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:40.000095+00:00", "by": "rulekeeper", "what": "restored", "text": "read back 1 of 1", "incident": null, "items": [{"name": "allow-ops", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:40.000103+00:00", "by": "rulekeeper", "what": "incident opened", "text": "1 rule restored: nsg-app (rg-net). Wiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Was closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.", "incident": "20260302-972ad3", "items": []}, {"at": "2026-03-02T10:01:30.000072+00:00", "by": "rulekeeper", "what": "writing", "text": "one PUT for 1 rule, correlation id 72756c65-6b70-4f01-89ed-81728c2c6326", "incident": null, "items": [{"name": "allow-ops", "kind": "revived", "action": "remove", "reason": "responder@example.com deleted it at 2026-03-02 10:00:30 UTC, which came to light only after it was restored"}]}, {"at": "2026-03-02T10:01:30.000076+00:00", "by": "rulekeeper", "what": "not written", "text": "Azure is throttling (TooManyRequests): Slow down.", "incident": null, "items": []}]}'
