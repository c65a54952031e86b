// The lifecycle policy that deletes old records. remediation/store/retention.py says what it spares
// and why. An account has one policy, so this replaces any other.

param storageName string

// A value that the app would refuse must not delete anything.
@minValue(1)
@maxValue(36500)
param days int

var rules = [
  {
    name: 'record'
    prefixes: ['rulekeeper-writes/', 'rulekeeper-journal/', 'rulekeeper-wipes/', 'rulekeeper-replays/']
    days: days + 1
  }
  { name: 'incidents', prefixes: ['rulekeeper-incidents/'], days: max(days, 30) + 1 }
  { name: 'told', prefixes: ['rulekeeper-outbox/told/'], days: 2 }
]

resource account 'Microsoft.Storage/storageAccounts@2023-01-01' existing = {
  name: storageName
}

resource lifecycle 'Microsoft.Storage/storageAccounts/managementPolicies@2023-01-01' = {
  parent: account
  name: 'default'
  properties: {
    policy: {
      rules: [
        for rule in rules: {
          name: rule.name
          enabled: true
          type: 'Lifecycle'
          definition: {
            filters: { blobTypes: ['appendBlob', 'blockBlob'], prefixMatch: rule.prefixes }
            // A blob is not deleted while it has a version or a snapshot, which a backup may make.
            actions: {
              baseBlob: { delete: { daysAfterModificationGreaterThan: rule.days } }
              snapshot: { delete: { daysAfterCreationGreaterThan: rule.days } }
              version: { delete: { daysAfterCreationGreaterThan: rule.days } }
            }
          }
        }
      ]
    }
  }
}
