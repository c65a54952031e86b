at: '2026-03-02T10:01:30.000054+00:00'
resource: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
console: http://127.0.0.1:37555
log_delay: 1200
writes:
- at: '2026-03-02T09:00:00.000013+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: b1b1b1b1-0000-4000-8000-000000000002
  correlation: d9312623-d96a-4a8f-b79c-2ead16abd8f5
  body: '{"location": "westeurope", "properties": {"securityRules": [{"name": "deny-lab", "properties": {"priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-web", "properties": {"priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-ops", "properties": {"priority": 300, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.40.0.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "22"}}, {"name": "deny-rest", "properties": {"priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "*"}}]}}'
  seconds: 0
- at: '2026-03-02T10:00:30.000039+00:00'
  method: DELETE
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops
  by: responder@example.com
  correlation: 3c6ef586-2b4e-4676-a1ec-675a1b810758
  body: ''
  seconds: 0
- at: '2026-03-02T10:00:30.000045+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: c2bb5b76-1ebd-4d89-a78c-0aa7fe59644e
  body: '{"location": "westeurope", "properties": {"securityRules": [{"name": "deny-lab", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab", "etag": "W/\"04501caa-f89e-4205-9250-7502c3adcf51\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443", "destinationAddressPrefixes": [], "destinationPortRanges": []}}, {"name": "allow-web", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web", "etag": "W/\"04501caa-f89e-4205-9250-7502c3adcf51\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443", "destinationAddressPrefixes": [], "destinationPortRanges": []}}, {"name": "deny-rest", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest", "etag": "W/\"04501caa-f89e-4205-9250-7502c3adcf51\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefix": "*", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "*", "destinationPortRange": "*", "destinationAddressPrefixes": [], "destinationPortRanges": []}}]}, "tags": {"a": "b"}}'
  seconds: 0
- at: '2026-03-02T10:00:40.000083+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: b07b07b0-0000-4000-8000-000000000009
  correlation: 72756c65-6b70-4344-b15a-a8b61a67cc58
  body: '{"name": "nsg-app", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups", "location": "westeurope", "tags": {"a": "b"}, "properties": {"provisioningState": "Succeeded", "resourceGuid": "babdd6c9-56bb-4366-98ce-29c3d7bcb9fb", "securityRules": [{"name": "deny-lab", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-web", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "deny-rest", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/securityRules", "properties": {"provisioningState": "Succeeded", "priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefixes": [], "destinationPortRanges": [], "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "*"}}, {"name": "allow-ops", "properties": {"priority": 300, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.40.0.0/24", "sourcePortRange": "*", "sourceAddressPrefixes": [], "sourcePortRanges": [], "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "22", "destinationAddressPrefixes": [], "destinationPortRanges": []}}], "defaultSecurityRules": [{"name": "AllowVnetInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow inbound traffic from all VMs in VNET", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "VirtualNetwork", "destinationAddressPrefix": "VirtualNetwork", "access": "Allow", "priority": 65000, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowAzureLoadBalancerInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow inbound traffic from azure load balancer", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "AzureLoadBalancer", "destinationAddressPrefix": "*", "access": "Allow", "priority": 65001, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "DenyAllInBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Deny all inbound traffic", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "*", "access": "Deny", "priority": 65500, "direction": "Inbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowVnetOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow outbound traffic from all VMs to all VMs in VNET", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "VirtualNetwork", "destinationAddressPrefix": "VirtualNetwork", "access": "Allow", "priority": 65000, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "AllowInternetOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Allow outbound traffic from all VMs to Internet", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "Internet", "access": "Allow", "priority": 65001, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}, {"name": "DenyAllOutBound", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound", "etag": "W/\"b0e3627e-e83d-4ec0-9f5d-dd3e7d70ccce\"", "type": "Microsoft.Network/networkSecurityGroups/defaultSecurityRules", "properties": {"provisioningState": "Succeeded", "description": "Deny all outbound traffic", "protocol": "*", "sourcePortRange": "*", "destinationPortRange": "*", "sourceAddressPrefix": "*", "destinationAddressPrefix": "*", "access": "Deny", "priority": 65500, "direction": "Outbound", "sourcePortRanges": [], "destinationPortRanges": [], "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}}]}}'
  seconds: 0
identities:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
  : guid: babdd6c9-56bb-4366-98ce-29c3d7bcb9fb
    version: 2a4b418b-29a5-42b4-802d-ff751cdbe959
queues:
  rulekeeper-outbox: []
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","heard_at":null,"due":"2026-03-02T10:04:40.000092Z","replay":null,"rewritten_at":null}'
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
    text: '{"format":1,"at":"2026-03-02T10:00:40.000115Z","problems":[]}'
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
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:37555/api/console"}'
  rulekeeper-control/turns.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"b4edb8c4ff71":"2026-03-02T10:00:40.000072Z"}}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000021Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-4344-b15a-a8b61a67cc58","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000079Z","by":"rulekeeper","what":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4344-b15a-a8b61a67cc58","items":[{"name":"allow-ops","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-4344-b15a-a8b61a67cc58 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000095Z","by":"rulekeeper","what":"restored","text":"read back 1 of 1","items":[{"name":"allow-ops","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000103Z","by":"rulekeeper","what":"incident opened","text":"1 rule restored: nsg-app (rg-net). Wiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Was closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[],"incident":"20260302-972ad3"}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-02T10:00:40.000109Z"],"failures":0,"problem":"","retry_at":null}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      outcome: in_sync
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-02T10:00:40.000121+00:00'
      due: '2026-03-02T10:04:40.000092+00:00'
      baseline: 1:2190
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      wipes: '1'
      policy: b27f3024c183
      live: W/%222a4b418b-29a5-42b4-802d-ff751cdbe959%22
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"version":1,"approved":["deny-rest","allow-web","allow-ops","deny-lab"],"retired":[],"guid":"babdd6c9-56bb-4366-98ce-29c3d7bcb9fb","frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:00:40.000121Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","tags":{"a":"b"},"properties":{"provisioningState":"Succeeded","resourceGuid":"babdd6c9-56bb-4366-98ce-29c3d7bcb9fb","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443"}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"*","sourcePortRange":"*","destinationAddressPrefix":"*","destinationPortRange":"*"}},{"name":"allow-ops","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefixes":[],"destinationPortRanges":[],"sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22"}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"moved_at":null,"unsettled_since":null,"losses":[],"arrivals":{},"holds":{},"watches":[{"at":"2026-03-02T10:00:40.000092Z","stretch":{"start":"2026-03-02T09:00:00.000017Z","seen":"2026-03-02T10:00:30.000060Z","end":"2026-03-02T10:00:40.000121Z","etag":"W/\"2a4b418b-29a5-42b4-802d-ff751cdbe959\""},"forms":{"allow-ops":"4c59371964b8f9cc"},"blanket":false,"doubted":false}],"mistakes":{},"restores":["2026-03-02T10:00:40.000092Z"],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-972ad3","opened":"2026-03-02T10:00:40.000101Z","wipes":[{"at":"2026-03-02T10:00:30.000046Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000017Z"}],"count":1,"told":[],"awaited":[],"told_at":"2026-03-02T10:00:40.000101Z","told_count":1,"unrestored":false},"told_at":"2026-03-02T10:00:40.000101Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"in_sync","changes":[],"written":[],"cause":"","note":"","plan_id":"975b1a227095","gone":false,"observed":false,"due":"2026-03-02T10:04:40.000092Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-02T10:04:40.000092Z"}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":null,"verb":"write","at":"2026-03-02T10:00:30.000046Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"c2bb5b76-1ebd-4d89-a78c-0aa7fe59644e","failed":false}
cards:
- "1 rule restored: nsg-app (rg-net)\nWiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001.\nWas closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.\nRestored: automation's write left it out\nallow-ops  300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22\nNext step: none is needed.\n/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app\nIncident 20260302-972ad3 \xB7 2026-03-02 10:00:40 UTC"
status: '{"results": [{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "outcome": "in_sync", "changes": [], "version": 1, "mode": "restore", "last_look": "2026-03-02T10:00:40.000121+00:00"}], "pauses": [], "requirements": [], "last_event": "2026-03-02T10:00:40.000115+00:00", "last_sweep": "2026-03-02T09:00:00.000028+00:00", "cards_waiting": 0, "problems": []}'
history: '{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "entries": [{"at": "2026-03-02T09:00:00.000020+00:00", "by": "lead", "what": "protect", "text": "baseline version 1, 4 rules (for the fixture)", "incident": null, "items": [{"name": "deny-lab", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-web", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-ops", "kind": "extra", "action": "", "reason": "new"}, {"name": "deny-rest", "kind": "extra", "action": "", "reason": "new"}]}, {"at": "2026-03-02T10:00:30.000046+00:00", "by": "application 0a5e0a5e-0000-4000-8000-000000000001", "what": "wrote", "text": "the whole NSG", "incident": null, "items": []}, {"at": "2026-03-02T10:00:40.000079+00:00", "by": "rulekeeper", "what": "writing", "text": "one PUT for 1 rule, correlation id 72756c65-6b70-4344-b15a-a8b61a67cc58", "incident": null, "items": [{"name": "allow-ops", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:40.000095+00:00", "by": "rulekeeper", "what": "restored", "text": "read back 1 of 1", "incident": null, "items": [{"name": "allow-ops", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:40.000103+00:00", "by": "rulekeeper", "what": "incident opened", "text": "1 rule restored: nsg-app (rg-net). Wiped 2026-03-02 10:00:30 UTC by application 0a5e0a5e-0000-4000-8000-000000000001. Was closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.", "incident": "20260302-972ad3", "items": []}]}'
late_event: '{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops", "eventType": "Microsoft.Resources.ResourceDeleteSuccess", "eventTime": "2026-03-02T10:00:30.0000400Z", "id": "a8c41cf1-8739-4732-b3c7-f9fe34a99d1f", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops", "action": "Microsoft.Network/networkSecurityGroups/securityRules/delete", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "c44b4083-3bb0-49c1-b47d-974e53cbdf3c", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "c3fe7351-ebf6-56c0-830d-2f871ae46bc7", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "c3fe7351-ebf6-56c0-830d-2f871ae46bc7", "ver": "1.0", "name": "Responder", "ipaddr": "203.0.113.10", "http://schemas.microsoft.com/identity/claims/scope": "user_impersonation", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name": "responder@example.com", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn": "responder@example.com"}, "correlationId": "3c6ef586-2b4e-4676-a1ec-675a1b810758", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops", "operationName": "Microsoft.Network/networkSecurityGroups/securityRules/delete", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111", "httpRequest": {"clientRequestId": "e2a0f458-faa3-4faa-8ec7-faa13f22c630", "clientIpAddress": "203.0.113.10", "method": "DELETE", "url": "http://127.0.0.1:41123/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops?api-version=2025-05-01"}}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000"}'
