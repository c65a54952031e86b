// What the bot may do in a watched subscription.
//
// It is one role whose actions follow the mode. A deployment never removes an assignment, so a
// separate writer role would stay in force after a return to observe.
targetScope = 'subscription'

param name string
param principalId string
param mayWrite bool

var readActions = [
  'Microsoft.Network/networkSecurityGroups/read'
  'Microsoft.Network/routeTables/read'
  'Microsoft.Network/virtualNetworks/read'
  'Microsoft.Network/virtualNetworks/subnets/read'
  'Microsoft.Network/ipGroups/read'
  'Microsoft.Network/firewallPolicies/read'
  'Microsoft.Network/firewallPolicies/ruleCollectionGroups/read'
  'Microsoft.Network/azureFirewalls/read'
  // Rights on a resource can start an operation, but not follow it. No action is published for
  // nfvOperations, where an IP Group's operations are; if refused, the bot reads the resource.
  'Microsoft.Network/locations/operations/read'
  'Microsoft.Network/locations/operationResults/read'
  'Microsoft.Insights/eventtypes/values/read'
]

var writeActions = [
  'Microsoft.Network/networkSecurityGroups/write'
  'Microsoft.Network/routeTables/write'
  'Microsoft.Network/virtualNetworks/subnets/write'
  'Microsoft.Network/ipGroups/write'
  'Microsoft.Network/firewallPolicies/ruleCollectionGroups/write'
  // Join rights are checked for every reference in a PUT, changed or not.
  // In an NSG. The first is the one documented for rules; the second is documented for NICs and
  // may be checked for rules too.
  'Microsoft.Network/applicationSecurityGroups/joinNetworkSecurityRule/action'
  'Microsoft.Network/applicationSecurityGroups/joinIpConfiguration/action'
  // In a subnet: the two links that the bot restores, then those that it sends back as read.
  'Microsoft.Network/networkSecurityGroups/join/action'
  'Microsoft.Network/routeTables/join/action'
  'Microsoft.Network/natGateways/join/action'
  'Microsoft.Network/serviceEndpointPolicies/join/action'
  'Microsoft.Network/networkIntentPolicies/join/action'
  'Microsoft.Network/networkManagers/ipamPools/associateResourcesToPool/action'
  // In a rule collection group.
  'Microsoft.Network/ipGroups/join/action'
]

resource role 'Microsoft.Authorization/roleDefinitions@2022-04-01' = {
  name: guid(subscription().id, name)
  properties: {
    // A role's name must be unique in the tenant.
    roleName: '${name} in ${subscription().subscriptionId}'
    description: 'Lets Rulekeeper watch NSGs, route tables, subnets, IP Groups and firewall rules and, unless it only observes, restore them.'
    type: 'CustomRole'
    assignableScopes: [subscription().id]
    permissions: [
      { actions: mayWrite ? concat(readActions, writeActions) : readActions }
    ]
  }
}

// Named after the principal: this outlives the resource group, and an assignment can't be
// pointed at the new identity of a reinstallation.
resource assignment 'Microsoft.Authorization/roleAssignments@2022-04-01' = {
  name: guid(role.id, principalId)
  properties: {
    roleDefinitionId: role.id
    principalId: principalId
    principalType: 'ServicePrincipal'
  }
}
