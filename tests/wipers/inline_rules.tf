# With inline rules, an apply makes the NSG's rules exactly these.
provider "azurerm" {
  features {}
}

variable "rules" {
  default = ["allow-web", "allow-ops"]
}

variable "release" {
  default = "1"
}

# A rule of the same code that is a resource of its own, which azurerm's manual warns against.
variable "standalone" {
  default = []
}

locals {
  rules = {
    deny-lab      = { priority = 150, access = "Deny", source = "10.20.9.0/24", port = "443" }
    allow-web     = { priority = 200, access = "Allow", source = "10.20.0.0/16", port = "443" }
    allow-ops     = { priority = 300, access = "Allow", source = "10.40.0.0/24", port = "22" }
    allow-metrics = { priority = 400, access = "Allow", source = "10.50.0.0/24", port = "9100" }
  }
}

resource "azurerm_network_security_group" "app" {
  name                = "nsg-app"
  location            = "westeurope"
  resource_group_name = "rg-net"
  tags                = { release = var.release }

  # As a list, since with no blocks at all azurerm would leave the last rule where it is.
  security_rule = [for name in var.rules : {
    name                                       = name
    description                                = ""
    priority                                   = local.rules[name].priority
    access                                     = local.rules[name].access
    direction                                  = "Inbound"
    protocol                                   = "Tcp"
    source_address_prefix                      = local.rules[name].source
    source_address_prefixes                    = []
    source_application_security_group_ids      = []
    source_port_range                          = "*"
    source_port_ranges                         = []
    destination_address_prefix                 = "10.30.1.0/24"
    destination_address_prefixes               = []
    destination_application_security_group_ids = []
    destination_port_range                     = local.rules[name].port
    destination_port_ranges                    = []
  }]
}

resource "azurerm_network_security_rule" "standalone" {
  for_each = toset(var.standalone)

  resource_group_name         = "rg-net"
  network_security_group_name = azurerm_network_security_group.app.name
  name                        = each.key
  priority                    = local.rules[each.key].priority
  access                      = local.rules[each.key].access
  direction                   = "Inbound"
  protocol                    = "Tcp"
  source_address_prefix       = local.rules[each.key].source
  source_port_range           = "*"
  destination_address_prefix  = "10.30.1.0/24"
  destination_port_range      = local.rules[each.key].port
}
