// NOT TRIED IN AZURE. main.bicep doesn't deploy it, so do that yourself:
//
//   az deployment sub create --name rulekeeper-policy --location westeurope \
//     --template-file infra/policy/subnets-in-use.bicep
//   az policy assignment create --name rulekeeper-subnets-in-use --policy rulekeeper-subnets-in-use
//
// If you use Bastion, give the assignment exemptSubnets with the defaults and AzureBastionSubnet.
//
// The nearest that Azure Policy comes to "a subnet may be created bare, but must have an NSG and
// a route table once something uses it": it marks a subnet in use that lacks either as
// non-compliant.
//
// What it can't do:
// - Refuse anything. A deny rule sees only the request. A NIC's request holds just the id of its
//   subnet, and a subnet's need not hold ipConfigurations, which is read-only.
// - Report at once. Putting a subnet to use is no write of the subnet, so the finding waits for
//   a compliance scan, which runs about once a day.
// - See a use that leaves no entry in ipConfigurations, as an application gateway or a delegated
//   service may.
// - Attach an NSG or a route table, or put back one that was lost.
//
// The bot's own answer is `rulekeeper require SCOPE --nsg --route-table`: see docs/kinds.md.
targetScope = 'subscription'

resource definition 'Microsoft.Authorization/policyDefinitions@2021-06-01' = {
  name: 'rulekeeper-subnets-in-use'
  properties: {
    displayName: 'Subnets in use should have an NSG and a route table'
    description: 'Audits a subnet that holds an IP configuration and lacks an NSG or a route table. An empty subnet may be bare.'
    policyType: 'Custom'
    // Indexed would skip subnets, which have no tags or location.
    mode: 'All'
    metadata: { category: 'Network' }
    parameters: {
      exemptSubnets: {
        type: 'Array'
        metadata: {
          displayName: 'Exempt subnets'
          description: 'Names of subnets that are never reported. A value replaces the default list.'
        }
        defaultValue: [
          'GatewaySubnet'
          'AzureFirewallSubnet'
          'AzureFirewallManagementSubnet'
          'RouteServerSubnet'
        ]
      }
    }
    // Bicep escapes a literal that starts with a bracket, which leaves it for Policy to evaluate.
    policyRule: {
      if: {
        allOf: [
          { field: 'type', equals: 'Microsoft.Network/virtualNetworks/subnets' }
          { field: 'name', notIn: '[parameters(\'exemptSubnets\')]' }
          {
            value: '[length(field(\'Microsoft.Network/virtualNetworks/subnets/ipConfigurations[*].id\'))]'
            greater: 0
          }
          {
            anyOf: [
              { field: 'Microsoft.Network/virtualNetworks/subnets/networkSecurityGroup.id', exists: false }
              { field: 'Microsoft.Network/virtualNetworks/subnets/routeTable.id', exists: false }
            ]
          }
        ]
      }
      then: { effect: 'audit' }
    }
  }
}
