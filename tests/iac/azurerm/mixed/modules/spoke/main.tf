variable "name" {}
variable "nsg_id" {}
variable "prefix" {}

resource "azurerm_subnet" "this" {
  name                 = var.name
  resource_group_name  = "rg-net"
  virtual_network_name = var.vnet
  address_prefixes     = [var.prefix]
}
variable "vnet" {}

resource "azurerm_subnet_network_security_group_association" "this" {
  subnet_id                 = azurerm_subnet.this.id
  network_security_group_id = var.nsg_id
}

output "id" { value = azurerm_subnet.this.id }
