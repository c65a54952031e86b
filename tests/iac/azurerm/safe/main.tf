# Safe: every child stands alone, or `ignore_changes` keeps it. The group's name is not known at first.
variable "round" { default = 1 }
variable "secret" {
  default   = "203.0.113.77"
  sensitive = true
}

resource "terraform_data" "group" { input = "rg-safe" }

module "guarded" {
  source   = "./modules/guarded"
  for_each = toset(["web", "db"])
  name     = "nsg-${each.key}"
  group    = terraform_data.group.output
}

resource "azurerm_network_security_group" "quiet" {
  name                = "nsg-quiet"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  tags                = { round = var.round }
}

resource "azurerm_network_security_rule" "secret" {
  name                        = "allow-partner"
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = var.secret
  destination_address_prefix  = "*"
  resource_group_name         = "rg-safe"
  network_security_group_name = azurerm_network_security_group.quiet.name
}

resource "azurerm_virtual_network" "this" {
  name                = "vnet-safe"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  address_space       = ["10.40.0.0/16"]
  tags                = { round = var.round }
}

resource "azurerm_subnet" "this" {
  for_each             = { web = "10.40.1.0/24", db = "10.40.2.0/24" }
  name                 = "snet-${each.key}"
  resource_group_name  = "rg-safe"
  virtual_network_name = azurerm_virtual_network.this.name
  address_prefixes     = [each.value]
}

resource "azurerm_subnet_network_security_group_association" "this" {
  for_each                  = azurerm_subnet.this
  subnet_id                 = each.value.id
  network_security_group_id = module.guarded[each.key].id
}

resource "azurerm_network_interface" "web" {
  name                = "nic-web"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  ip_configuration {
    name                          = "first"
    subnet_id                     = azurerm_subnet.this["web"].id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_ip_group" "listed" {
  count               = 2
  name                = "ipg-${count.index}"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  cidrs               = ["192.0.${var.round}.${count.index}"]
}

resource "azurerm_ip_group" "shared" {
  name                = "ipg-shared"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  lifecycle { ignore_changes = [cidrs] }
}

resource "azurerm_ip_group_cidr" "shared" {
  count       = var.round
  ip_group_id = azurerm_ip_group.shared.id
  cidr        = "198.51.100.${count.index}/32"
  depends_on  = [azurerm_firewall_policy_rule_collection_group.this]
}

resource "azurerm_firewall_policy" "this" {
  name                = "fwp-safe"
  location            = "westeurope"
  resource_group_name = "rg-safe"
  tags                = { round = var.round }
}

resource "azurerm_firewall_policy_rule_collection_group" "this" {
  count              = 2
  name               = "rcg-${count.index}"
  firewall_policy_id = azurerm_firewall_policy.this.id
  priority           = 200 + count.index
  network_rule_collection {
    name     = "allow-in"
    priority = 200 + var.round
    action   = "Allow"
    rule {
      name                  = "partners"
      protocols             = ["TCP"]
      source_ip_groups      = [azurerm_ip_group.listed[count.index].id, azurerm_ip_group.shared.id]
      destination_addresses = ["10.40.1.0/24"]
      destination_ports     = ["443"]
    }
  }
}
