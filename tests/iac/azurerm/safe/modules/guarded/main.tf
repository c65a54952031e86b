variable "name" {}
variable "group" {}

resource "azurerm_network_security_group" "this" {
  name                = var.name
  location            = "westeurope"
  resource_group_name = var.group
}

resource "azurerm_network_security_rule" "deny" {
  name                        = "deny-rest"
  priority                    = 4000
  direction                   = "Inbound"
  access                      = "Deny"
  protocol                    = "*"
  source_port_range           = "*"
  destination_port_range      = "*"
  source_address_prefix       = "*"
  destination_address_prefix  = "*"
  resource_group_name         = var.group
  network_security_group_name = azurerm_network_security_group.this.name
}

output "id" { value = azurerm_network_security_group.this.id }
