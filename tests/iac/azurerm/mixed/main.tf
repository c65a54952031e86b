# Unsafe: inline and standalone children are mixed in an NSG, a VNet and an IP Group.
variable "secret" {
  default   = "203.0.113.77"
  sensitive = true
}
variable "tag" { default = "a" }

locals { rt = azurerm_route_table.app.id }

resource "azurerm_network_security_group" "app" {
  name                = "nsg-app"
  location            = "westeurope"
  resource_group_name = "rg-net"
  tags                = { t = var.tag }
}

resource "azurerm_network_security_rule" "app" {
  for_each                    = { allow-web = 200, allow-ops = 300 }
  name                        = each.key
  priority                    = each.value
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = "10.20.0.0/16"
  destination_address_prefix  = "*"
  resource_group_name         = "rg-net"
  network_security_group_name = azurerm_network_security_group.app.name
}

resource "azurerm_network_security_group" "mixed" {
  name                = "nsg-mixed"
  location            = "westeurope"
  resource_group_name = "rg-net"
  security_rule {
    name                       = "inline"
    priority                   = 100
    direction                  = "Inbound"
    access                     = "Allow"
    protocol                   = "Tcp"
    source_port_range          = "*"
    destination_port_range     = "443"
    source_address_prefix      = var.secret
    destination_address_prefix = "*"
  }
}

resource "azurerm_network_security_rule" "mixed" {
  name                        = "alone"
  priority                    = 110
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefixes     = [var.secret, "10.0.0.1"]
  destination_address_prefix  = "*"
  resource_group_name         = "rg-net"
  network_security_group_name = azurerm_network_security_group.mixed.name
}

resource "azurerm_network_security_group" "dyn" {
  name                = "nsg-dyn"
  location            = "westeurope"
  resource_group_name = "rg-net"
  dynamic "security_rule" {
    for_each = [100]
    content {
      name                       = "inline"
      priority                   = security_rule.value
      direction                  = "Inbound"
      access                     = "Allow"
      protocol                   = "Tcp"
      source_port_range          = "*"
      destination_port_range     = "443"
      source_address_prefix      = azurerm_network_interface.vm.private_ip_address == "" ? "*" : "10.0.0.1"
      destination_address_prefix = "*"
    }
  }
}

resource "azurerm_route_table" "app" {
  name                          = "rt-app"
  location                      = "westeurope"
  resource_group_name           = "rg-net"
  bgp_route_propagation_enabled = false
}

resource "azurerm_route" "default" {
  name                   = "default"
  resource_group_name    = "rg-net"
  route_table_name       = azurerm_route_table.app.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.0.4"
}

resource "azurerm_virtual_network" "app" {
  name                = "vnet-app"
  location            = "westeurope"
  resource_group_name = "rg-net"
  address_space       = ["10.30.0.0/16"]
  tags                = { t = var.tag }
}

resource "azurerm_virtual_network" "inline" {
  name                = "vnet-inline"
  location            = "westeurope"
  resource_group_name = "rg-net"
  address_space       = ["10.31.0.0/16"]
  subnet {
    name             = "a"
    address_prefixes = ["10.31.0.0/24"]
    security_group   = azurerm_network_security_group.app.id
  }
  subnet {
    name             = "b"
    address_prefixes = ["10.31.1.0/24"]
  }
}

resource "azurerm_subnet" "extra" {
  name                 = "extra"
  resource_group_name  = "rg-net"
  virtual_network_name = azurerm_virtual_network.inline.name
  address_prefixes     = ["10.31.2.0/24"]
}

module "spoke" {
  source   = "./modules/spoke"
  for_each = { snet-app = "10.30.1.0/24", snet-db = "10.30.2.0/24" }
  name     = each.key
  prefix   = each.value
  vnet     = azurerm_virtual_network.app.name
  nsg_id   = azurerm_network_security_group.app.id
}

resource "azurerm_subnet_route_table_association" "app" {
  subnet_id      = module.spoke["snet-app"].id
  route_table_id = local.rt
}

resource "azurerm_network_interface" "vm" {
  name                = "nic"
  location            = "westeurope"
  resource_group_name = "rg-net"
  ip_configuration {
    name                          = "a"
    subnet_id                     = azurerm_subnet.extra.id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_ip_group" "g" {
  count               = 2
  name                = "ipg-${count.index}"
  location            = "westeurope"
  resource_group_name = "rg-net"
  cidrs               = ["192.0.2.${count.index}"]
}

resource "azurerm_ip_group" "bare" {
  name                = "ipg-bare"
  location            = "westeurope"
  resource_group_name = "rg-net"
}

resource "azurerm_ip_group_cidr" "one" {
  ip_group_id = azurerm_ip_group.bare.id
  cidr        = "198.51.100.0/24"
}

resource "azurerm_firewall_policy" "hub" {
  name                = "fwp-hub"
  location            = "westeurope"
  resource_group_name = "rg-net"
}

resource "azurerm_firewall_policy_rule_collection_group" "hub" {
  name               = "rcg-hub"
  firewall_policy_id = azurerm_firewall_policy.hub.id
  priority           = 200
  network_rule_collection {
    name     = "allow-in"
    priority = 200
    action   = "Allow"
    rule {
      name                  = "partners"
      protocols             = ["TCP"]
      source_ip_groups      = [azurerm_ip_group.g[0].id, azurerm_ip_group.g[1].id]
      destination_addresses = ["10.30.1.0/24"]
      destination_ports     = ["443"]
    }
  }
  application_rule_collection {
    name     = "web"
    priority = 300
    action   = "Allow"
    rule {
      name = "docs"
      protocols {
        type = "Https"
        port = 443
      }
      source_ip_groups  = [azurerm_ip_group.bare.id]
      destination_fqdns = ["example.com"]
    }
  }
  nat_rule_collection {
    name     = "nat"
    priority = 100
    action   = "Dnat"
    rule {
      name                = "ssh"
      protocols           = ["TCP"]
      source_addresses    = ["*"]
      destination_address = "192.0.2.200"
      destination_ports   = ["22"]
      translated_address  = "10.30.1.4"
      translated_port     = 22
    }
  }
}
