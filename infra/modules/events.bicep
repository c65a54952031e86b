// Carries the subscription's network writes to the app, and keeps those it can't deliver.

param name string
param appName string
param storageName string
param deadLetterContainer string
param subscribeToEvents bool

var blobDataContributor = 'ba92f5b4-2d11-453d-a403-e96b0029c9fe'

resource storage 'Microsoft.Storage/storageAccounts@2023-01-01' existing = {
  name: storageName
}

resource topic 'Microsoft.EventGrid/systemTopics@2022-06-15' = {
  name: name
  location: 'global'
  identity: { type: 'SystemAssigned' }
  properties: {
    source: subscription().id
    topicType: 'Microsoft.Resources.Subscriptions'
  }
}

// Made in the first pass, so that it has taken effect when the second needs it. The account is
// the scope that Event Grid documents.
resource deadLetterAccess 'Microsoft.Authorization/roleAssignments@2022-04-01' = {
  name: guid(storage.id, topic.id, blobDataContributor)
  scope: storage
  properties: {
    roleDefinitionId: subscriptionResourceId('Microsoft.Authorization/roleDefinitions', blobDataContributor)
    principalId: topic.identity.principalId
    principalType: 'ServicePrincipal'
  }
}

resource writes 'Microsoft.EventGrid/systemTopics/eventSubscriptions@2022-06-15' = if (subscribeToEvents) {
  parent: topic
  name: 'rulekeeper-writes'
  properties: {
    eventDeliverySchema: 'EventGridSchema'
    destination: {
      endpointType: 'AzureFunction'
      properties: {
        resourceId: resourceId('Microsoft.Web/sites/functions', appName, 'hear_write')
        maxEventsPerBatch: 1
      }
    }
    filter: {
      includedEventTypes: [
        'Microsoft.Resources.ResourceWriteSuccess'
        'Microsoft.Resources.ResourceDeleteSuccess'
      ]
      // The comparison ignores case. An event subscription takes 25 values in all.
      advancedFilters: [
        {
          key: 'data.operationName'
          operatorType: 'StringIn'
          values: [
            'Microsoft.Network/networkSecurityGroups/write'
            'Microsoft.Network/networkSecurityGroups/delete'
            'Microsoft.Network/networkSecurityGroups/securityRules/write'
            'Microsoft.Network/networkSecurityGroups/securityRules/delete'
            'Microsoft.Network/routeTables/write'
            'Microsoft.Network/routeTables/delete'
            'Microsoft.Network/routeTables/routes/write'
            'Microsoft.Network/routeTables/routes/delete'
            'Microsoft.Network/virtualNetworks/write'
            'Microsoft.Network/virtualNetworks/delete'
            'Microsoft.Network/virtualNetworks/subnets/write'
            'Microsoft.Network/virtualNetworks/subnets/delete'
            'Microsoft.Network/ipGroups/write'
            'Microsoft.Network/ipGroups/delete'
            'Microsoft.Network/firewallPolicies/ruleCollectionGroups/write'
            'Microsoft.Network/firewallPolicies/ruleCollectionGroups/delete'
            // These can put a subnet to use. The bot then lists the VNets, and never reads these.
            'Microsoft.Network/networkInterfaces/write'
            'Microsoft.Network/privateEndpoints/write'
            'Microsoft.Network/loadBalancers/write'
            'Microsoft.Network/applicationGateways/write'
          ]
        }
      ]
    }
    retryPolicy: { maxDeliveryAttempts: 30, eventTimeToLiveInMinutes: 1440 }
    deadLetterWithResourceIdentity: {
      identity: { type: 'SystemAssigned' }
      deadLetterDestination: {
        endpointType: 'StorageBlob'
        properties: {
          resourceId: storage.id
          blobContainerName: deadLetterContainer
        }
      }
    }
  }
  dependsOn: [deadLetterAccess]
}
