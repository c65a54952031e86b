// The Function app, its settings and its sign-in.

param name string
param location string
param identityName string
param storageName string
param packageContainer string
param insightsName string
param mode string
param teamsReference string
param deliberateWriters string
param settings object
param retentionDays int
param watched array
param signInClientId string
param teamsChannels array
param alwaysReady bool
param network string
param subnetId string
param allowedRanges array

// An Event Grid trigger scales with the HTTP functions. A cold instance can refuse an event, which
// comes again after 5 minutes, and a queue that has no instance can wait for 2.
var ready = [{ name: 'http', instanceCount: 1 }, { name: 'function:reconcile_resource', instanceCount: 1 }]
var fromRanges = [
  for (range, index) in allowedRanges: {
    name: 'range-${index}'
    priority: 200 + index
    action: 'Allow'
    ipAddress: contains(range, '/') ? range : '${range}/32'
  }
]
// Event Grid delivers from public addresses, and never to a private endpoint.
var fromEventGrid = { name: 'event-grid', priority: 100, action: 'Allow', tag: 'ServiceTag', ipAddress: 'AzureEventGrid' }
var isPrivate = network == 'private'
var restrictions = {
  ipSecurityRestrictions: isPrivate ? concat([fromEventGrid], fromRanges) : []
  ipSecurityRestrictionsDefaultAction: isPrivate ? 'Deny' : 'Allow'
  scmIpSecurityRestrictions: isPrivate ? fromRanges : []
  scmIpSecurityRestrictionsDefaultAction: isPrivate ? 'Deny' : 'Allow'
  scmIpSecurityRestrictionsUseMain: false
}
var channels = toObject(
  teamsChannels,
  channel => 'RULEKEEPER_TEAMS_WEBHOOK_${toUpper(replace(channel, '-', '_'))}',
  channel => '@Microsoft.KeyVault(VaultName=${name};SecretName=teams-webhook-${channel})'
)
var consoleUrl = empty(signInClientId) ? '' : 'https://${app.properties.defaultHostName}/api/console'

resource identity 'Microsoft.ManagedIdentity/userAssignedIdentities@2023-01-31' existing = {
  name: identityName
}

resource storage 'Microsoft.Storage/storageAccounts@2023-01-01' existing = {
  name: storageName
}

resource insights 'Microsoft.Insights/components@2020-02-02' existing = {
  name: insightsName
}

resource plan 'Microsoft.Web/serverfarms@2023-12-01' = {
  name: name
  location: location
  kind: 'functionapp'
  sku: { name: 'FC1', tier: 'FlexConsumption' }
  properties: { reserved: true }
}

resource app 'Microsoft.Web/sites@2023-12-01' = {
  name: name
  location: location
  kind: 'functionapp,linux'
  tags: { 'azd-service-name': 'rulekeeper' }
  identity: {
    type: 'UserAssigned'
    userAssignedIdentities: { '${identity.id}': {} }
  }
  properties: {
    serverFarmId: plan.id
    httpsOnly: true
    keyVaultReferenceIdentity: identity.id
    virtualNetworkSubnetId: isPrivate ? subnetId : null
    siteConfig: union({ minTlsVersion: '1.2' }, empty(network) ? {} : restrictions)
    functionAppConfig: {
      // Code runs only on the version that it was built for, so a change here stops the app until it is published.
      // It is 3.11 because Azure's build has been reported to use that version even for an app on 3.13.
      runtime: { name: 'python', version: '3.11' }
      scaleAndConcurrency: {
        instanceMemoryMB: 2048
        maximumInstanceCount: 40
        alwaysReady: alwaysReady ? ready : []
        triggers: { http: { perInstanceConcurrency: 16 } } // Python's default is 1
      }
      deployment: {
        storage: {
          type: 'blobContainer'
          value: '${storage.properties.primaryEndpoints.blob}${packageContainer}'
          authentication: {
            type: 'UserAssignedIdentity'
            userAssignedIdentityResourceId: identity.id
          }
        }
      }
    }
  }
}

// This replaces all of the app's settings. The bot reads an empty one as unset.
resource appSettings 'Microsoft.Web/sites/config@2023-12-01' = {
  parent: app
  name: 'appsettings'
  properties: union(settings, channels, {
    AzureWebJobsStorage__blobServiceUri: storage.properties.primaryEndpoints.blob
    AzureWebJobsStorage__queueServiceUri: storage.properties.primaryEndpoints.queue
    AzureWebJobsStorage__tableServiceUri: storage.properties.primaryEndpoints.table
    AzureWebJobsStorage__credential: 'managedidentity'
    AzureWebJobsStorage__clientId: identity.properties.clientId
    AZURE_CLIENT_ID: identity.properties.clientId
    APPLICATIONINSIGHTS_CONNECTION_STRING: insights.properties.ConnectionString
    APPLICATIONINSIGHTS_AUTHENTICATION_STRING: 'Authorization=AAD;ClientId=${identity.properties.clientId}'
    OVERRIDE_USE_MI_FIC_ASSERTION_CLIENTID: identity.properties.clientId
    // A thread for each of the 24 queue messages that the host hands an instance. The default is 5.
    PYTHON_THREADPOOL_THREAD_COUNT: '24'
    // The worker's own azure-functions would otherwise hide the pinned one.
    PYTHON_ISOLATE_WORKER_DEPENDENCIES: '1'
    RULEKEEPER_MODE: mode
    RULEKEEPER_TEAMS_WEBHOOK: teamsReference
    RULEKEEPER_DELIBERATE_WRITERS: deliberateWriters
    RULEKEEPER_CONSOLE_URL: consoleUrl
    // For the hooks of a later deployment, which may be run from another clone.
    WATCHED_SUBSCRIPTIONS: join(watched, ',')
    // So that the app can tell when its own setting has been changed without a deployment.
    LIFECYCLE_POLICY_DAYS: string(retentionDays)
  })
}

// The platform checks tokens and cookies, and the console decides who may do what. A request with
// neither is let through, since Event Grid and POST /api/replay come with their keys.
resource signIn 'Microsoft.Web/sites/config@2023-12-01' = if (!empty(signInClientId)) {
  parent: app
  name: 'authsettingsV2'
  properties: {
    platform: { enabled: true }
    globalValidation: {
      requireAuthentication: false
      unauthenticatedClientAction: 'AllowAnonymous'
      excludedPaths: ['/runtime/webhooks/EventGrid']
    }
    httpSettings: { requireHttps: true }
    identityProviders: {
      azureActiveDirectory: {
        enabled: true
        registration: {
          clientId: signInClientId
          openIdIssuer: '${environment().authentication.loginEndpoint}${tenant().tenantId}/v2.0'
          // This name makes the managed identity stand in for a client secret.
          clientSecretSettingName: 'OVERRIDE_USE_MI_FIC_ASSERTION_CLIENTID'
        }
        validation: { allowedAudiences: [signInClientId, 'api://${signInClientId}'] }
      }
    }
    login: { tokenStore: { enabled: false } }
  }
  dependsOn: [appSettings]
}

// Code is published with an Entra token, so no password opens the app.
resource noPassword 'Microsoft.Web/sites/basicPublishingCredentialsPolicies@2023-12-01' = {
  parent: app
  name: 'scm'
  properties: { allow: false }
  dependsOn: [signIn, appSettings] // an app takes one change at a time
}

output id string = app.id
output name string = app.name
output consoleUrl string = consoleUrl
