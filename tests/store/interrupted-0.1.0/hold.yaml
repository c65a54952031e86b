at: '2026-03-02T10:05:30.000047+00:00'
resource: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
console: http://127.0.0.1:40355
log_delay: 180
writes:
- at: '2026-03-02T09:00:00.000013+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
  by: b1b1b1b1-0000-4000-8000-000000000002
  correlation: 97467839-0573-447f-9d94-b9700d5fee0f
  body: '{"location": "westeurope", "properties": {"securityRules": [{"name": "deny-lab", "properties": {"priority": 150, "access": "Deny", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.9.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-web", "properties": {"priority": 200, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.20.0.0/16", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "443"}}, {"name": "allow-ops", "properties": {"priority": 300, "access": "Allow", "direction": "Inbound", "protocol": "Tcp", "sourceAddressPrefix": "10.40.0.0/24", "sourcePortRange": "*", "destinationAddressPrefix": "10.30.1.0/24", "destinationPortRange": "22"}}, {"name": "deny-rest", "properties": {"priority": 4000, "access": "Deny", "direction": "Inbound", "protocol": "*", "sourceAddressPrefix": "*", "sourcePortRange": "*", "destinationAddressPrefix": "*", "destinationPortRange": "*"}}]}}'
  seconds: 0
- at: '2026-03-02T10:00:30.000039+00:00'
  method: DELETE
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops
  by: responder@example.com
  correlation: 0d170174-afd4-4f9e-8d27-abbc5267bcd2
  body: ''
  seconds: 0
identities:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app
  : guid: 243837b7-be7a-42e2-8b89-2cf41b6f002c
    version: 6a7ebb20-a90d-4bc8-a363-d60c0bd4b514
queues:
  rulekeeper-outbox: []
  rulekeeper-work: []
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
    text: '{"format":1,"at":"2026-03-02T10:00:30.000049Z","problems":[]}'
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
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:40355/api/console"}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000021Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"972ad31e5baa","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:02:30.000057Z","by":"rulekeeper","what":"incident opened","text":"1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.","items":[{"name":"allow-ops","kind":"missing","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC"}],"incident":"20260302-972ad3"}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-02T10:02:30.000060Z"],"failures":0,"problem":"","retry_at":null}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app.json
  : type: BlockBlob
    metadata:
      outcome: held
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-02T10:02:30.000049+00:00'
      baseline: 1:2190
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
      policy: b27f3024c183
      live: W/%226a7ebb20-a90d-4bc8-a363-d60c0bd4b514%22
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","protected":true,"mode":null,"version":1,"approved":["deny-rest","allow-web","allow-ops","deny-lab"],"retired":[],"guid":"243837b7-be7a-42e2-8b89-2cf41b6f002c","frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T10:02:30.000049Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"243837b7-be7a-42e2-8b89-2cf41b6f002c","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"moved_at":"2026-03-02T10:00:30.000054Z","unsettled_since":null,"losses":[{"before":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","at":"2026-03-02T09:00:00.000017Z","body":{"name":"nsg-app","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","resourceGuid":"243837b7-be7a-42e2-8b89-2cf41b6f002c","securityRules":[{"name":"deny-lab","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-lab","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":150,"access":"Deny","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.9.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-web","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-web","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":200,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.20.0.0/16","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"443","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"allow-ops","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/allow-ops","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":300,"access":"Allow","direction":"Inbound","protocol":"Tcp","sourceAddressPrefix":"10.40.0.0/24","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"10.30.1.0/24","destinationPortRange":"22","destinationAddressPrefixes":[],"destinationPortRanges":[]}},{"name":"deny-rest","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/securityRules/deny-rest","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/securityRules","properties":{"provisioningState":"Succeeded","priority":4000,"access":"Deny","direction":"Inbound","protocol":"*","sourceAddressPrefix":"*","sourcePortRange":"*","sourceAddressPrefixes":[],"sourcePortRanges":[],"destinationAddressPrefix":"*","destinationPortRange":"*","destinationAddressPrefixes":[],"destinationPortRanges":[]}}],"defaultSecurityRules":[{"name":"AllowVnetInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetInBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowAzureLoadBalancerInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowAzureLoadBalancerInBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow inbound traffic from azure load balancer","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"AzureLoadBalancer","destinationAddressPrefix":"*","access":"Allow","priority":65001,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllInBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllInBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all inbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Inbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowVnetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowVnetOutBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to all VMs in VNET","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"VirtualNetwork","destinationAddressPrefix":"VirtualNetwork","access":"Allow","priority":65000,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"AllowInternetOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/AllowInternetOutBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Allow outbound traffic from all VMs to Internet","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"Internet","access":"Allow","priority":65001,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}},{"name":"DenyAllOutBound","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app/defaultSecurityRules/DenyAllOutBound","etag":"W/\"26e06599-9905-4e15-a0de-4fd60aad2d89\"","type":"Microsoft.Network/networkSecurityGroups/defaultSecurityRules","properties":{"provisioningState":"Succeeded","description":"Deny all outbound traffic","protocol":"*","sourcePortRange":"*","destinationPortRange":"*","sourceAddressPrefix":"*","destinationAddressPrefix":"*","access":"Deny","priority":65500,"direction":"Outbound","sourcePortRanges":[],"destinationPortRanges":[],"sourceAddressPrefixes":[],"destinationAddressPrefixes":[]}}]}}},"stretch":{"start":"2026-03-02T09:00:00.000017Z","seen":"2026-03-02T10:00:30.000054Z","end":"2026-03-02T10:02:30.000049Z","etag":"W/\"6a7ebb20-a90d-4bc8-a363-d60c0bd4b514\""},"keys":["allow-ops"],"total":false,"noted":true}],"arrivals":{},"holds":{"allow-ops":{"kind":"missing","name":"allow-ops","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC","row":7,"urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T10:02:30.000040Z"}},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-972ad3","opened":"2026-03-02T10:02:30.000055Z","wipes":[],"count":0,"told":["missing 1399eae3903f"],"awaited":["missing 1399eae3903f"],"told_at":"2026-03-02T10:02:30.000055Z","told_count":0,"unrestored":false},"told_at":"2026-03-02T10:02:30.000055Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","outcome":"held","changes":[{"kind":"missing","name":"allow-ops","action":"hold","reason":"responder@example.com deleted it at 2026-03-02 10:00:30 UTC","row":6,"urgent":false,"columns":["300","Allow","in","tcp","10.40.0.0/24 \u2192 10.30.1.0/24:22"],"form":"4c59371964b8f9cc","tell_at":"2026-03-02T10:02:30.000040Z"}],"written":[],"cause":"","note":"","plan_id":"ff8eca90e526","gone":false,"observed":false,"due":null,"finished":true,"effect":["Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."],"undone":[]},"due":null}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/networksecuritygroups/nsg-app/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app","child":"allow-ops","verb":"delete","at":"2026-03-02T10:00:30.000040Z","writer":{"user":"responder@example.com","object_id":"c3fe7351-ebf6-56c0-830d-2f871ae46bc7","app_id":"c44b4083-3bb0-49c1-b47d-974e53cbdf3c"},"correlation":"0d170174-afd4-4f9e-8d27-abbc5267bcd2","failed":false}
cards:
- "1 rule held for a person: nsg-app (rg-net)\nNow closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.\nHeld: responder@example.com deleted it at 2026-03-02 10:00:30 UTC\nallow-ops  300 Allow in tcp 10.40.0.0/24 \u2192 10.30.1.0/24:22\nTo bring Azure in line with the baseline:\nrulekeeper restore /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app --apply --plan ff8eca90e526\nTo approve what is live:\nrulekeeper accept /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app --plan ff8eca90e526\n/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app\nIncident 20260302-972ad3 \xB7 2026-03-02 10:02:30 UTC"
status: '{"results": [{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "outcome": "held", "changes": [{"kind": "missing", "name": "allow-ops", "action": "hold", "reason": "responder@example.com deleted it at 2026-03-02 10:00:30 UTC"}], "plan": "ff8eca90e526", "effect": ["Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."], "version": 1, "mode": "restore", "last_look": "2026-03-02T10:02:30.000049+00:00"}], "pauses": [], "requirements": [], "last_event": "2026-03-02T10:00:30.000049+00:00", "last_sweep": "2026-03-02T09:00:00.000028+00:00", "cards_waiting": 0, "problems": []}'
history: '{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app", "entries": [{"at": "2026-03-02T09:00:00.000020+00:00", "by": "lead", "what": "protect", "text": "baseline version 1, 4 rules (for the fixture)", "incident": null, "items": [{"name": "deny-lab", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-web", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-ops", "kind": "extra", "action": "", "reason": "new"}, {"name": "deny-rest", "kind": "extra", "action": "", "reason": "new"}]}, {"at": "2026-03-02T10:00:30.000040+00:00", "by": "responder@example.com", "what": "deleted", "text": "rule allow-ops", "incident": null, "items": []}, {"at": "2026-03-02T10:02:30.000057+00:00", "by": "rulekeeper", "what": "incident opened", "text": "1 rule held for a person: nsg-app (rg-net). Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22.", "incident": "20260302-972ad3", "items": [{"name": "allow-ops", "kind": "missing", "action": "hold", "reason": "responder@example.com deleted it at 2026-03-02 10:00:30 UTC"}]}]}'
