at: '2026-03-02T10:01:00.000061+00:00'
resource: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
console: http://127.0.0.1:53307
log_delay: 1200
writes:
- at: '2026-03-02T09:00:00.000013+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: b0c4398e-ac7e-4164-94db-db204fd9781b
  body: '{"location": "westeurope", "properties": {"ipAddresses": ["192.0.2.0/25", "198.51.100.7"]}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000017+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: e77b3e91-01de-43ef-a5a4-1cbadf64fd6b
  body: '{"location": "westeurope", "properties": {}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000021+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 9c8c6528-753f-4da5-9048-688de93ff7b0
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}]}]}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000025+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 3aa1d303-84df-4951-b1fd-91bf2300c6c2
  body: '{"location": "westeurope", "properties": {"firewallPolicy": {"id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000029+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 7cd7209f-1792-43e9-a2aa-8114f8f49d18
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}, {"ruleType": "NetworkRule", "name": "office", "ipProtocols": ["TCP"], "sourceIpGroups": [], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"], "sourceAddresses": ["203.0.113.0/24", "2001:db8::/32"]}]}]}}'
  seconds: 0
- at: '2026-03-02T10:00:00.000048+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: responder@example.com
  correlation: 16b72d78-6a97-4b63-a457-3d635a514c6c
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}]}]}}'
  seconds: 0
- at: '2026-03-02T10:00:00.000052+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 94a9eef7-a3dd-4b22-97bc-1f3bfe642fa1
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}]}]}}'
  seconds: 0
- at: '2026-03-02T10:00:10.000100+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: b07b07b0-0000-4000-8000-000000000009
  correlation: 72756c65-6b70-4c91-98d0-9c918df83703
  body: '{"name": "rcg-hub", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "etag": "dbb4d1fa-b4c3-46e5-8103-bf156f0a29ec", "type": "Microsoft.Network/FirewallPolicies/RuleCollectionGroups", "location": "westeurope", "properties": {"provisioningState": "Succeeded", "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ipv6Rule": false, "ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"], "sourceAddresses": [], "destinationIpGroups": [], "destinationFqdns": []}, {"ipv6Rule": false, "ruleType": "NetworkRule", "name": "office", "ipProtocols": ["TCP"], "sourceIpGroups": [], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"], "sourceAddresses": ["203.0.113.0/24", "2001:db8::/32"], "destinationIpGroups": [], "destinationFqdns": []}]}], "priority": 200, "size": "0.000535011 MB"}}'
  seconds: 0
identities:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners
  : guid: 8ae6e0a5-71bf-4008-8fa1-a815955d7288
    version: 31bf631e-0e74-4f86-95ff-62a278d5ff17
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub
  : guid: a1f75f57-1039-44ce-bee6-33ea61ceaa1e
    version: ec85afc3-c291-4955-9abc-ac456ec3cc64
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub
  : guid: bd1fdc76-9004-4c5e-9779-d685f141d998
    version: d951ca92-f909-4216-9cb0-751383ead13f
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub
  : guid: f6185dff-4ca5-451c-8183-e75036b57cd8
    version: 0e4b11e8-18ee-4de6-961e-a42199c94cf9
queues:
  rulekeeper-outbox: []
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","heard_at":null,"due":"2026-03-02T10:04:10.000109Z","replay":null,"rewritten_at":null}'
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
       "at": "2026-03-02T09:00:00.000036+00:00",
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
           },
           {
            "ipv6Rule": false,
            "ruleType": "NetworkRule",
            "name": "office",
            "ipProtocols": [
             "TCP"
            ],
            "sourceIpGroups": [],
            "destinationAddresses": [
             "10.30.1.0/24"
            ],
            "destinationPorts": [
             "443"
            ],
            "sourceAddresses": [
             "203.0.113.0/24",
             "2001:db8::/32"
            ],
            "destinationIpGroups": [],
            "destinationFqdns": []
           }
          ]
         }
        ]
       }
      }
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":null,"until":"2026-03-02T10:05:10.000118Z","etag":"d951ca92-f909-4216-9cb0-751383ead13f"},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":null,"until":"2026-03-02T10:05:10.000118Z","etag":"d951ca92-f909-4216-9cb0-751383ead13f"}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T10:00:10.000133Z","problems":[]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:53307/api/console"}'
  rulekeeper-control/turns.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"f13e32f85218":"2026-03-02T10:00:10.000079Z"}}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T09:00:00.000037Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-4c91-98d0-9c918df83703","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T10:00:10.000093Z","by":"rulekeeper","what":"writing","text":"one PUT for 1 rule, correlation id 72756c65-6b70-4c91-98d0-9c918df83703","items":[{"name":"allow-in/office","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-4c91-98d0-9c918df83703 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T10:00:10.000112Z","by":"rulekeeper","what":"restored","text":"read back 1 of 1","items":[{"name":"allow-in/office","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"a0c541e1dec4","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T10:00:10.000121Z","by":"rulekeeper","what":"incident opened","text":"1 rule restored: fwp-hub/rcg-hub (rg-net). Wiped 2026-03-02 10:00:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001.","items":[],"incident":"20260302-a0c541"}
  rulekeeper-outbox/sending.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"recent":["2026-03-02T10:00:10.000127Z"],"failures":0,"problem":"","retry_at":null}'
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub.json
  : type: BlockBlob
    metadata:
      outcome: in_sync
      status: Succeeded
      protected: 'yes'
      looked: '2026-03-02T10:00:10.000139+00:00'
      due: '2026-03-02T10:04:10.000109+00:00'
      baseline: 1:1574
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
      wipes: '1'
      policy: b27f3024c183
      live: d951ca92-f909-4216-9cb0-751383ead13f
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","protected":true,"mode":null,"version":1,"approved":["allow-in/office","allow-in/partners"],"retired":[],"guid":null,"frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","at":"2026-03-02T10:00:10.000139Z","body":{"name":"rcg-hub","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","etag":"d951ca92-f909-4216-9cb0-751383ead13f","type":"Microsoft.Network/FirewallPolicies/RuleCollectionGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","ruleCollections":[{"ruleCollectionType":"FirewallPolicyFilterRuleCollection","name":"allow-in","priority":200,"action":{"type":"Allow"},"rules":[{"ipv6Rule":false,"ruleType":"NetworkRule","name":"partners","ipProtocols":["TCP"],"sourceIpGroups":["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":[],"destinationIpGroups":[],"destinationFqdns":[]},{"ipv6Rule":false,"ruleType":"NetworkRule","name":"office","ipProtocols":["TCP"],"sourceIpGroups":[],"destinationAddresses":["10.30.1.0/24"],"destinationPorts":["443"],"sourceAddresses":["203.0.113.0/24","2001:db8::/32"],"destinationIpGroups":[],"destinationFqdns":[]}]}],"priority":200,"size":"0.000811577 MB"}}},"moved_at":null,"unsettled_since":null,"losses":[],"arrivals":{},"holds":{},"watches":[{"at":"2026-03-02T10:00:10.000109Z","stretch":{"start":"2026-03-02T09:00:00.000033Z","seen":"2026-03-02T10:00:00.000067Z","end":"2026-03-02T10:00:10.000139Z","etag":"d951ca92-f909-4216-9cb0-751383ead13f"},"forms":{"allow-in/office":"76b0d9bdb8b123af"},"blanket":false,"doubted":false}],"mistakes":{},"restores":["2026-03-02T10:00:10.000109Z"],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":null,"claim":null,"unconfirmed":null,"warning":null,"landed":null,"incident":{"id":"20260302-a0c541","opened":"2026-03-02T10:00:10.000119Z","wipes":[{"at":"2026-03-02T10:00:00.000053Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000033Z"}],"count":1,"told":[],"awaited":[],"told_at":"2026-03-02T10:00:10.000119Z","told_count":1,"unrestored":false},"told_at":"2026-03-02T10:00:10.000119Z","result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","outcome":"in_sync","changes":[],"written":[],"cause":"","note":"","plan_id":"1d2102c631b2","gone":false,"observed":false,"due":"2026-03-02T10:04:10.000109Z","finished":true,"effect":[],"undone":[]},"due":"2026-03-02T10:04:10.000109Z"}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub","child":null,"verb":"write","at":"2026-03-02T10:00:00.000053Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"94a9eef7-a3dd-4b22-97bc-1f3bfe642fa1","failed":false}
cards:
- "1 rule restored: fwp-hub/rcg-hub (rg-net)\nWiped 2026-03-02 10:00:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001.\nRestored: automation's write left it out\nallow-in/office  200 Allow tcp 203.0.113.0/24, 2001:db8::/32 \u2192 10.30.1.0/24:443\nNext step: none is needed.\n/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub\nIncident 20260302-a0c541 \xB7 2026-03-02 10:00:10 UTC"
status: '{"results": [{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "outcome": "in_sync", "changes": [], "version": 1, "mode": "restore", "last_look": "2026-03-02T10:00:10.000139+00:00"}], "pauses": [], "requirements": [], "last_event": "2026-03-02T10:00:10.000133+00:00", "last_sweep": null, "cards_waiting": 0, "problems": []}'
history: '{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "entries": [{"at": "2026-03-02T09:00:00.000036+00:00", "by": "lead", "what": "protect", "text": "baseline version 1, 2 rules (for the fixture)", "incident": null, "items": [{"name": "allow-in/partners", "kind": "extra", "action": "", "reason": "new"}, {"name": "allow-in/office", "kind": "extra", "action": "", "reason": "new"}]}, {"at": "2026-03-02T10:00:00.000053+00:00", "by": "application 0a5e0a5e-0000-4000-8000-000000000001", "what": "wrote", "text": "the whole rule collection group", "incident": null, "items": []}, {"at": "2026-03-02T10:00:10.000093+00:00", "by": "rulekeeper", "what": "writing", "text": "one PUT for 1 rule, correlation id 72756c65-6b70-4c91-98d0-9c918df83703", "incident": null, "items": [{"name": "allow-in/office", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:10.000112+00:00", "by": "rulekeeper", "what": "restored", "text": "read back 1 of 1", "incident": null, "items": [{"name": "allow-in/office", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:10.000121+00:00", "by": "rulekeeper", "what": "incident opened", "text": "1 rule restored: fwp-hub/rcg-hub (rg-net). Wiped 2026-03-02 10:00:00 UTC by application 0a5e0a5e-0000-4000-8000-000000000001.", "incident": "20260302-a0c541", "items": []}]}'
late_event: '{"subject": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "eventType": "Microsoft.Resources.ResourceWriteSuccess", "eventTime": "2026-03-02T10:00:00.0000490Z", "id": "154b11e0-55cc-46f5-8ac1-0888d0f6023f", "data": {"authorization": {"scope": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "action": "Microsoft.Network/firewallPolicies/ruleCollectionGroups/write", "evidence": {"role": "Contributor"}}, "claims": {"aud": "https://management.core.windows.net/", "iss": "https://sts.windows.net/11111111-1111-1111-1111-111111111111/", "appid": "c44b4083-3bb0-49c1-b47d-974e53cbdf3c", "appidacr": "2", "http://schemas.microsoft.com/identity/claims/objectidentifier": "c3fe7351-ebf6-56c0-830d-2f871ae46bc7", "http://schemas.microsoft.com/identity/claims/tenantid": "11111111-1111-1111-1111-111111111111", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier": "c3fe7351-ebf6-56c0-830d-2f871ae46bc7", "ver": "1.0", "name": "Responder", "ipaddr": "203.0.113.10", "http://schemas.microsoft.com/identity/claims/scope": "user_impersonation", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name": "responder@example.com", "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn": "responder@example.com"}, "correlationId": "16b72d78-6a97-4b63-a457-3d635a514c6c", "resourceProvider": "Microsoft.Network", "resourceUri": "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub", "operationName": "Microsoft.Network/firewallPolicies/ruleCollectionGroups/write", "status": "Succeeded", "subscriptionId": "00000000-0000-0000-0000-000000000000", "tenantId": "11111111-1111-1111-1111-111111111111"}, "dataVersion": "2", "metadataVersion": "1", "topic": "/subscriptions/00000000-0000-0000-0000-000000000000"}'
