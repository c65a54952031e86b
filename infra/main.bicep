// Rulekeeper, and the subscriptions that it watches. It is deployed in two passes, with the code
// published in between. `azd up` does all three: see docs/deploying.md.
//
// `azd down` deletes every resource group that holds anything of this deployment, whole. So nothing
// here may go into somebody else's group, not even a role assignment: hooks/ makes those.
targetScope = 'subscription'

@description('A region that offers the Flex Consumption plan.')
param location string = deployment().location

@description('The resource group to create in each subscription. The names of the resources derive from it.')
param resourceGroupName string = 'rulekeeper'

@description('RULEKEEPER_MODE. In observe, the app gets no right to change a network resource.')
@allowed(['observe', 'restore', 'enforce'])
param mode string = 'observe'

@description('RULEKEEPER_TEAMS_WEBHOOK: a Teams Workflows URL, which is put in Key Vault. Empty sends no cards.')
@secure()
param teamsWebhook string = ''

@description('Goes on with the URL that is in Key Vault already, where teamsWebhook is empty.')
param keepTeamsWebhook bool = false

@description('RULEKEEPER_DELIBERATE_WRITERS: object or application ids that count as people, comma-separated.')
param deliberateWriters string = ''

@description('Further app settings, such as RULEKEEPER_SETTLE_SECONDS. No secrets: they are kept in the deployment history.')
param settings object = {}

@description('The ids of further subscriptions to watch, comma-separated. This one is always watched.')
param moreSubscriptions string = ''

@description('The client id of the app registration for signing in to the console. Without one, the console refuses everybody.')
param signInClientId string = ''

@description('Who gets the alerts, comma-separated. Empty sends them to the Owners of this subscription.')
param alertEmails string = ''

@description('Creates the event subscriptions and the alerts on logs. Set it once the code is published: the function must exist first.')
param subscribeToEvents bool = false

@description('The ids of the subscriptions and resource groups where the app may write, comma-separated, or none. By default, every watched subscription, unless the mode is observe.')
param restoreScopes string = ''

@description('The ids of system topics that watched subscriptions have already, comma-separated. The event subscriptions on them are not made here.')
param existingTopics string = ''

@description('The ids of further subscriptions that have the resource group already, in any region, comma-separated.')
param subscriptionsWithGroup string = ''

@description('The names of Teams channels, comma-separated. The URL of each is the secret teams-webhook-NAME in Key Vault.')
param teamsChannels string = ''

@description('Keeps one instance running for events and the console, and one for restores.')
param alwaysReady bool = true

@description('Standard_ZRS suits a new account where the region has it. An existing account must be given what it has.')
param storageSku string = 'Standard_LRS'

@description('For how many days after its last entry a blob of the journal can be neither changed nor deleted. 0 sets no policy, and removes none.')
@minValue(0)
param journalImmutableDays int = 0

@description('private puts storage and the vault behind private endpoints, and admits only Event Grid and allowedRanges. public opens them. Empty leaves the firewalls as they are.')
@allowed(['', 'private', 'public'])
param network string = ''

@description('The public IPv4 ranges that may reach a private app and its storage, comma-separated.')
param allowedRanges string = ''

@description('Leaves the firewalls of storage and the vault as they are, for the pass in which a running app joins its VNet.')
param deferFirewalls bool = false

// Storage accounts, vaults and Function apps need names that are unique in all of Azure.
var suffix = uniqueString(subscription().id, resourceGroupName)
var name = 'rulekeeper-${suffix}'
var lists = toObject(
  items({
    more: toLower(moreSubscriptions)
    emails: alertEmails
    restoreScopes: toLower(restoreScopes)
    topics: existingTopics
    withGroup: toLower(subscriptionsWithGroup)
    channels: toLower(teamsChannels)
    ranges: allowedRanges
  }),
  each => each.key,
  each => filter(split(replace(each.value, ' ', ''), ','), value => !empty(value))
)
var watched = union([subscription().subscriptionId], lists.more)
var byMode = mode == 'observe' ? [] : map(watched, id => '/subscriptions/${id}')
var topics = map(watched, id => join(filter(lists.topics, topic => contains(toLower(topic), '/subscriptions/${id}/')), ''))
var firewall = empty(network) || deferFirewalls ? '' : (network == 'private' ? 'Deny' : 'Allow')
var givenRetention = trim(string(settings.?RULEKEEPER_RETENTION_DAYS ?? ''))
var retentionDays = empty(givenRetention) ? 400 : int(givenRetention)

resource group 'Microsoft.Resources/resourceGroups@2022-09-01' = {
  name: resourceGroupName
  location: location
}

module identity 'modules/identity.bicep' = {
  name: 'identity'
  scope: group
  params: {
    name: name
    location: location
  }
}

module storage 'modules/storage.bicep' = {
  name: 'storage'
  scope: group
  params: {
    name: 'rulekeeper${suffix}'
    location: location
    identityId: identity.outputs.id
    principalId: identity.outputs.principalId
    sku: storageSku
    firewall: firewall
    allowedRanges: lists.ranges
    journalImmutableDays: journalImmutableDays
  }
}

module retention 'modules/retention.bicep' = {
  name: 'retention'
  scope: group
  params: {
    storageName: storage.outputs.name
    days: retentionDays
  }
}

module vault 'modules/vault.bicep' = {
  name: 'vault'
  scope: group
  params: {
    name: name
    location: location
    principalId: identity.outputs.principalId
    firewall: firewall
    teamsWebhook: teamsWebhook
  }
}

module monitor 'modules/monitor.bicep' = {
  name: 'monitor'
  scope: group
  params: {
    name: name
    location: location
    principalId: identity.outputs.principalId
    alertEmails: lists.emails
  }
}

module vnet 'modules/network.bicep' = if (network == 'private') {
  name: 'network'
  scope: group
  params: {
    name: name
    location: location
    storageId: storage.outputs.id
    vaultId: vault.outputs.id
  }
}

// The name of a subscription's deployment is bound to its region for good, so it has the region in it.
module watch 'modules/watch.bicep' = [
  for (id, index) in watched: {
    #disable-next-line no-loc-expr-outside-params
    name: '${name}-watch-${uniqueString(id, deployment().location)}'
    scope: subscription(id)
    params: {
      name: name
      location: location
      resourceGroupName: group.name
      principalId: identity.outputs.principalId
      restoreScopes: empty(restoreScopes) ? byMode : lists.restoreScopes
      storageId: storage.outputs.id
      actionGroupId: monitor.outputs.actionGroupId
      hasGroup: contains(lists.withGroup, id)
      existingTopic: topics[index]
    }
  }
]

module app 'modules/app.bicep' = {
  name: 'app'
  scope: group
  params: {
    name: name
    location: location
    identityName: identity.outputs.name
    storageName: storage.outputs.name
    packageContainer: storage.outputs.packageContainer
    insightsName: monitor.outputs.insightsName
    mode: mode
    teamsReference: keepTeamsWebhook || !empty(teamsWebhook) ? vault.outputs.reference : ''
    deliberateWriters: deliberateWriters
    settings: settings
    retentionDays: retentionDays
    watched: watched
    signInClientId: signInClientId
    teamsChannels: lists.channels
    alwaysReady: alwaysReady
    network: network
    subnetId: network == 'private' ? vnet.outputs.appSubnetId : ''
    allowedRanges: lists.ranges
  }
  dependsOn: [watch] // the right to write comes before the mode that needs it
}

module events 'modules/events.bicep' = [
  for (id, index) in watched: if (subscribeToEvents && empty(topics[index])) {
    name: 'events-${index}'
    scope: resourceGroup(id, resourceGroupName)
    params: {
      topicName: name
      appId: app.outputs.id
      storageId: storage.outputs.id
      deadLetterContainer: storage.outputs.deadLetterContainer
    }
  }
]

// Before the code is published, there is no sweep to miss.
module alerts 'modules/alerts.bicep' = if (subscribeToEvents) {
  name: 'alerts'
  scope: group
  params: {
    name: name
    location: location
    insightsId: monitor.outputs.insightsId
    actionGroupId: monitor.outputs.actionGroupId
  }
}

@description('The setting of the same name for the CLI: the URL of the blob service.')
output RULEKEEPER_STORAGE string = storage.outputs.blobUrl

@description('The scope on which to give operators their storage roles.')
output storageId string = storage.outputs.id

@description('The Function app to publish the code to.')
output functionAppName string = app.outputs.name

@description('Where the console is. Empty without sign-in.')
output RULEKEEPER_CONSOLE_URL string = app.outputs.consoleUrl

@description('Where azd looks for the Function app.')
output AZURE_RESOURCE_GROUP string = group.name
