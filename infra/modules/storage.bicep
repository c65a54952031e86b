// The one storage account, shared by the Functions host and the bot. The bot would make its
// containers and queues on first use, but here a review can see them.

param name string
param location string
param identityId string
param principalId string
param sku string
param firewall string
param allowedRanges array
param journalImmutableDays int

var containers = [
  'baselines'
  'state'
  'writes'
  'journal'
  'outbox'
  'control'
  'replays'
  'incidents'
  'wipes'
  'observations'
]
var queues = ['work', 'work-poison', 'sweeps', 'sweeps-poison', 'outbox']
var roles = [
  'b7e6dc6d-f1e8-4753-8033-0f276bb0955b' // Storage Blob Data Owner
  '974c5e8b-45b9-4653-ba55-5f855dd0fb88' // Storage Queue Data Contributor
  '0a9a7e1f-b9d0-4cc4-a60d-0319b160aaa3' // Storage Table Data Contributor, for the index and the host
]

// Storage takes a single address only without its /32.
var ipRules = map(allowedRanges, range => { value: replace(range, '/32', '') })

resource account 'Microsoft.Storage/storageAccounts@2023-01-01' = {
  name: name
  location: location
  kind: 'StorageV2'
  sku: { name: sku }
  properties: {
    allowBlobPublicAccess: false
    // Whoever can write a baseline decides what the bot writes to Azure, so no key opens it.
    allowSharedKeyAccess: false
    defaultToOAuthAuthentication: true
    minimumTlsVersion: 'TLS1_2'
    supportsHttpsTrafficOnly: true
    // Event Grid can't use a private endpoint. It stores dead letters as a trusted service.
    networkAcls: empty(firewall) ? null : { defaultAction: firewall, bypass: 'AzureServices', ipRules: ipRules }
  }
}

resource blobs 'Microsoft.Storage/storageAccounts/blobServices@2023-01-01' = {
  parent: account
  name: 'default'
  properties: {
    // This also keeps each overwritten state, and those are many, so the time is short.
    deleteRetentionPolicy: { enabled: true, days: 7 }
    containerDeleteRetentionPolicy: { enabled: true, days: 30 }
  }
}

resource packages 'Microsoft.Storage/storageAccounts/blobServices/containers@2023-01-01' = {
  parent: blobs
  name: 'app-package'
}

resource deadLetters 'Microsoft.Storage/storageAccounts/blobServices/containers@2023-01-01' = {
  parent: blobs
  name: 'rulekeeper-dead-letters'
}

resource stores 'Microsoft.Storage/storageAccounts/blobServices/containers@2023-01-01' = [
  for container in containers: {
    parent: blobs
    name: 'rulekeeper-${container}'
  }
]

resource journal 'Microsoft.Storage/storageAccounts/blobServices/containers@2023-01-01' existing = {
  parent: blobs
  name: 'rulekeeper-journal'
}

// It is left unlocked, since a lock can never be undone. The bot appends to each day's blobs.
resource immutability 'Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies@2023-01-01' = if (journalImmutableDays > 0) {
  parent: journal
  name: 'default'
  properties: {
    immutabilityPeriodSinceCreationInDays: journalImmutableDays
    allowProtectedAppendWrites: true
  }
  dependsOn: [stores]
}

resource queueService 'Microsoft.Storage/storageAccounts/queueServices@2023-01-01' existing = {
  parent: account
  name: 'default'
}

resource messages 'Microsoft.Storage/storageAccounts/queueServices/queues@2023-01-01' = [
  for queue in queues: {
    parent: queueService
    name: 'rulekeeper-${queue}'
  }
]

resource access 'Microsoft.Authorization/roleAssignments@2022-04-01' = [
  for role in roles: {
    name: guid(account.id, identityId, role)
    scope: account
    properties: {
      roleDefinitionId: subscriptionResourceId('Microsoft.Authorization/roleDefinitions', role)
      principalId: principalId
      principalType: 'ServicePrincipal'
    }
  }
]

output id string = account.id
output name string = account.name
output blobUrl string = account.properties.primaryEndpoints.blob
output packageContainer string = packages.name
output deadLetterContainer string = deadLetters.name
