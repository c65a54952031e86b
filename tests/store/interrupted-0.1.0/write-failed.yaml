at: '2026-03-02T10:00:10.000123+00:00'
resource: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
console: http://127.0.0.1:43009
log_delay: 180
writes:
- at: '2026-03-02T09:00:00.000013+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 718c4a59-9383-42f7-9701-165c94128b43
  body: '{"location": "westeurope", "properties": {"ipAddresses": ["192.0.2.0/25", "198.51.100.7"]}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000017+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: f44bf791-9c88-4cab-ae72-ace8e1262971
  body: '{"location": "westeurope", "properties": {}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000021+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 046630bd-7479-4449-8574-6523673b0ea8
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}]}]}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000025+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 5fd66634-0156-458b-a2cd-173f1d0115e7
  body: '{"location": "westeurope", "properties": {"firewallPolicy": {"id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}}}'
  seconds: 0
- at: '2026-03-02T09:00:00.000029+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub/ruleCollectionGroups/rcg-hub
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: bfbec237-e40e-4466-aed5-ff29f3924a07
  body: '{"properties": {"priority": 200, "ruleCollections": [{"ruleCollectionType": "FirewallPolicyFilterRuleCollection", "name": "allow-in", "priority": 200, "action": {"type": "Allow"}, "rules": [{"ruleType": "NetworkRule", "name": "partners", "ipProtocols": ["TCP"], "sourceIpGroups": ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners"], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"]}, {"ruleType": "NetworkRule", "name": "office", "ipProtocols": ["TCP"], "sourceIpGroups": [], "destinationAddresses": ["10.30.1.0/24"], "destinationPorts": ["443"], "sourceAddresses": ["203.0.113.0/24", "2001:db8::/32"]}]}]}}'
  seconds: 0
- at: '2026-03-02T10:00:00.000048+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  by: 0a5e0a5e-0000-4000-8000-000000000001
  correlation: 88be49de-114c-4c55-b7ef-3de450151fc1
  body: '{"location": "westeurope", "properties": {"ipAddresses": []}}'
  seconds: 0
- at: '2026-03-02T10:00:10.000096+00:00'
  method: PUT
  id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
  by: b07b07b0-0000-4000-8000-000000000009
  correlation: 72756c65-6b70-444e-80ae-d2e28dec43d1
  body: '{"name": "ipg-partners", "id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners", "etag": "a3d417d1-b2df-43cd-870f-9a5882559c4a", "type": "Microsoft.Network/IpGroups", "location": "westeurope", "properties": {"provisioningState": "Succeeded", "firewalls": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}], "firewallPolicies": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}], "ipAddresses": ["192.0.2.0/25", "198.51.100.7"]}}'
  seconds: 0
  fails:
    code: InternalServerError
    message: It broke.
    applied: true
identities:
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners
  : guid: 333f705b-adc2-415b-b94f-bb409f99679b
    version: 29d7f4b5-20b0-42e3-bbe9-adc4d7de1ec7
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub
  : guid: 8d7a7748-4fa6-48e3-be79-f10d991e7674
    version: 7cc67281-f669-4f7c-96fa-76f225fe6ce0
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub/rulecollectiongroups/rcg-hub
  : guid: 4839d63c-e8d6-47bf-b493-58eff1748864
    version: c6fb7b1c-f28d-4df3-be8d-70ac08fe3237
  ? /subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub
  : guid: f6323786-329d-4191-a29e-67e0d864b2ec
    version: f99300c7-e504-4d08-af00-3a6463990247
queues:
  rulekeeper-work:
  - '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","heard_at":null,"due":"2026-03-02T10:00:10.000063Z","replay":null,"rewritten_at":null}'
blobs:
  ? rulekeeper-baselines/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/000001.json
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
  rulekeeper-control/lanes.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"lanes":{"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/azurefirewalls/fw-hub":{"holder":null,"until":"2026-03-02T10:05:10.000119Z","etag":""},"/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/firewallpolicies/fwp-hub":{"holder":null,"until":"2026-03-02T10:05:10.000119Z","etag":""}}}'
  rulekeeper-control/last-event.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"at":"2026-03-02T10:00:00.000058Z","problems":[]}'
  rulekeeper-control/settings.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"policy":{"mode":"restore","settle_seconds":10.0,"retry_seconds":5.0,"retry_attempts":8,"deliberate_writers":[],"service_prefixes":["k8s-azure-lb_","microsoftdefenderforcloud-jitrule","securitycenter-jitrule","microsoft.databricks-workspaces_useonly_","microsoft.sql-managedinstances_useonly_"],"resource_breaker":3,"estate_breaker":50,"retention_days":90},"app_id":"b07b07b0-0000-4000-8000-000000000009","has_teams":true,"console_url":"http://127.0.0.1:43009/api/console"}'
  rulekeeper-control/turns.json:
    type: BlockBlob
    metadata: {}
    text: '{"format":1,"turns":{"fbb8d0ae0bfb":"2026-03-02T10:00:10.000075Z"}}'
  ? rulekeeper-journal/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"id":"version 1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000037Z","by":"lead","what":"protect","text":"for the fixture","items":[],"incident":""}
      {"format":1,"id":"72756c65-6b70-444e-80ae-d2e28dec43d1","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T10:00:10.000089Z","by":"rulekeeper","what":"writing","text":"one PUT for 2 addresses, correlation id 72756c65-6b70-444e-80ae-d2e28dec43d1","items":[{"name":"192.0.2.0/25","kind":"missing","action":"restore","reason":"automation's write left it out"},{"name":"198.51.100.7","kind":"missing","action":"restore","reason":"automation's write left it out"}],"incident":""}
      {"format":1,"id":"72756c65-6b70-444e-80ae-d2e28dec43d1 end","resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T10:00:10.000107Z","by":"rulekeeper","what":"not written","text":"Azure failed (InternalServerError): It broke.","items":[],"incident":""}
  ? rulekeeper-state/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners.json
  : type: BlockBlob
    metadata:
      outcome: waiting
      status: Failed
      protected: 'yes'
      looked: '2026-03-02T10:00:10.000104+00:00'
      due: '2026-03-02T10:00:10.000121+00:00'
      baseline: 1:423
      id: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners
      policy: b27f3024c183
      live: 29d7f4b5-20b0-42e3-bbe9-adc4d7de1ec7
    text: '{"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","protected":true,"mode":null,"version":1,"approved":["192.0.2.0/25","198.51.100.7"],"retired":[],"guid":null,"frame":null,"look":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T10:00:10.000104Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"29d7f4b5-20b0-42e3-bbe9-adc4d7de1ec7","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Failed","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":[]}}},"moved_at":"2026-03-02T10:00:10.000104Z","unsettled_since":null,"losses":[{"before":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","at":"2026-03-02T09:00:00.000033Z","body":{"name":"ipg-partners","id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","etag":"f34b3729-2dd0-4a39-9aae-a87e39a2a678","type":"Microsoft.Network/IpGroups","location":"westeurope","properties":{"provisioningState":"Succeeded","firewalls":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/azureFirewalls/fw-hub"}],"firewallPolicies":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/firewallPolicies/fwp-hub"}],"ipAddresses":["192.0.2.0/25","198.51.100.7"]}}},"stretch":{"start":"2026-03-02T09:00:00.000033Z","seen":"2026-03-02T10:00:00.000063Z","end":"2026-03-02T10:00:10.000072Z","etag":"a3d417d1-b2df-43cd-870f-9a5882559c4a"},"keys":["192.0.2.0/25","198.51.100.7"],"total":true,"noted":false}],"arrivals":{},"holds":{},"watches":[],"mistakes":{},"restores":[],"blanket_at":null,"ordered_at":null,"log_read_at":null,"queued_since":null,"absent":[],"attempt":{"tries":1,"setback":{"remedy":"retry","code":"InternalServerError","message":"It updates the firewall fw-hub. Azure failed (InternalServerError): It broke.","retry_after":0.0},"retry_at":"2026-03-02T10:00:15.908385Z","given_up_on":""},"claim":null,"unconfirmed":{"id":"72756c65-6b70-444e-80ae-d2e28dec43d1","at":"2026-03-02T10:00:10.000086Z","etag":"a3d417d1-b2df-43cd-870f-9a5882559c4a","holder":"rulekeeper","ordered":false,"changes":[{"kind":"missing","name":"192.0.2.0/25","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"restore","reason":"automation''s write left it out","row":8,"urgent":false,"columns":[],"form":"edca67a221388ef3","tell_at":null}],"expected":"502ffa42bdc3","wipe":{"at":"2026-03-02T10:00:00.000049Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"since":"2026-03-02T09:00:00.000033Z"},"watches":[{"at":"2026-03-02T10:00:10.000075Z","stretch":{"start":"2026-03-02T09:00:00.000033Z","seen":"2026-03-02T10:00:00.000063Z","end":"2026-03-02T10:00:10.000072Z","etag":"a3d417d1-b2df-43cd-870f-9a5882559c4a"},"forms":{"192.0.2.0/25":"f46c67a15ca7c96b","198.51.100.7":"edca67a221388ef3"},"blanket":false,"doubted":false}],"operation":null,"setback":{"remedy":"retry","code":"InternalServerError","message":"Azure failed (InternalServerError): It broke.","retry_after":0.0},"unanswered":false},"warning":null,"landed":null,"incident":null,"told_at":null,"result":{"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","outcome":"waiting","changes":[{"kind":"missing","name":"192.0.2.0/25","action":"wait","reason":"the IP Group is still being written","row":2,"urgent":false,"columns":[],"form":"f46c67a15ca7c96b","tell_at":null},{"kind":"missing","name":"198.51.100.7","action":"wait","reason":"the IP Group is still being written","row":2,"urgent":false,"columns":[],"form":"edca67a221388ef3","tell_at":null}],"written":[],"cause":"","note":"It goes on at 2026-03-02 10:00:10 UTC.","plan_id":"","gone":false,"observed":false,"due":"2026-03-02T10:00:10.000063Z","finished":false,"effect":[],"undone":[]},"due":"2026-03-02T10:00:10.000121Z"}'
  ? rulekeeper-writes/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/rg-net/providers/microsoft.network/ipgroups/ipg-partners/2026-03-02.jsonl
  : type: AppendBlob
    metadata: {}
    text: |
      {"format":1,"resource":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners","child":null,"verb":"write","at":"2026-03-02T10:00:00.000049Z","writer":{"user":null,"object_id":"0e5f7867-7327-58fd-b077-08cf9c87d620","app_id":"0a5e0a5e-0000-4000-8000-000000000001"},"correlation":"88be49de-114c-4c55-b7ef-3de450151fc1","failed":false}
cards: []
status: '{"results": [{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners", "outcome": "waiting", "changes": [{"kind": "missing", "name": "192.0.2.0/25", "action": "wait", "reason": "the IP Group is still being written"}, {"kind": "missing", "name": "198.51.100.7", "action": "wait", "reason": "the IP Group is still being written"}], "message": "It goes on at 2026-03-02 10:00:10 UTC.", "version": 1, "mode": "restore", "last_look": "2026-03-02T10:00:10.000104+00:00"}], "pauses": [], "requirements": [], "last_event": "2026-03-02T10:00:00.000058+00:00", "last_sweep": null, "cards_waiting": 0, "problems": []}'
history: '{"resource": "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/ipGroups/ipg-partners", "entries": [{"at": "2026-03-02T09:00:00.000036+00:00", "by": "lead", "what": "protect", "text": "baseline version 1, 2 addresses (for the fixture)", "incident": null, "items": [{"name": "192.0.2.0/25", "kind": "extra", "action": "", "reason": "new"}, {"name": "198.51.100.7", "kind": "extra", "action": "", "reason": "new"}]}, {"at": "2026-03-02T10:00:00.000049+00:00", "by": "application 0a5e0a5e-0000-4000-8000-000000000001", "what": "wrote", "text": "the whole IP Group", "incident": null, "items": []}, {"at": "2026-03-02T10:00:10.000089+00:00", "by": "rulekeeper", "what": "writing", "text": "one PUT for 2 addresses, correlation id 72756c65-6b70-444e-80ae-d2e28dec43d1", "incident": null, "items": [{"name": "192.0.2.0/25", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}, {"name": "198.51.100.7", "kind": "missing", "action": "restore", "reason": "automation''s write left it out"}]}, {"at": "2026-03-02T10:00:10.000107+00:00", "by": "rulekeeper", "what": "not written", "text": "Azure failed (InternalServerError): It broke.", "incident": null, "items": []}]}'
