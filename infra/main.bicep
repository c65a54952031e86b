// Rulekeeper for one subscription. It is deployed in two passes, with the code published in
// between: see docs/deploying.md.
targetScope = 'subscription'

@description('A region that offers the Flex Consumption plan.')
param location string = deployment().location

@description('The resource group to create. The names of the resources derive from it.')
param resourceGroupName string = 'rulekeeper'

@description('RULEKEEPER_MODE. In observe, the app gets no right to change a network resource.')
@allowed(['observe', 'restore', 'enforce'])
param mode string = 'observe'

@description('RULEKEEPER_TEAMS_WEBHOOK: a Teams Workflows URL. Empty sends no cards.')
@secure()
param teamsWebhook string = ''

@description('RULEKEEPER_DELIBERATE_WRITERS: object or application ids that count as people, comma-separated.')
param deliberateWriters string = ''

@description('Creates the event subscription. Set it once the code is published: the function must exist first.')
param subscribeToEvents bool = false

// Storage accounts and Function apps need names that are unique in all of Azure.
var suffix = uniqueString(subscription().id, resourceGroupName)
var name = 'rulekeeper-${suffix}'

resource group 'Microsoft.Resources/resourceGroups@2022-09-01' = {
  name: resourceGroupName
  location: location
}

module storage 'modules/storage.bicep' = {
  name: 'storage'
  scope: group
  params: {
    name: 'rulekeeper${suffix}'
    location: location
  }
}

module app 'modules/app.bicep' = {
  name: 'app'
  scope: group
  params: {
    name: name
    location: location
    storageName: storage.outputs.name
    packageContainer: storage.outputs.packageContainer
    mode: mode
    teamsWebhook: teamsWebhook
    deliberateWriters: deliberateWriters
  }
}

module rights 'modules/rights.bicep' = {
  name: '${name}-rights'
  params: {
    name: name
    principalId: app.outputs.principalId
    mayWrite: mode != 'observe'
  }
}

module events 'modules/events.bicep' = {
  name: 'events'
  scope: group
  params: {
    name: name
    appName: app.outputs.name
    storageName: storage.outputs.name
    deadLetterContainer: storage.outputs.deadLetterContainer
    subscribeToEvents: subscribeToEvents
  }
}

@description('The setting of the same name for the CLI: the URL of the blob service.')
output RULEKEEPER_STORAGE string = storage.outputs.blobUrl

@description('The scope on which to give operators their storage roles.')
output storageId string = storage.outputs.id

@description('The Function app to publish the code to.')
output functionAppName string = app.outputs.name
