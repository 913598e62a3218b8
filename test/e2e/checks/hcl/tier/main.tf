terraform {
  required_providers {
    cloudstack = { source = "cloudstack/cloudstack" }
  }
}

variable "name" {}
variable "cidr" {}
variable "sources" {}
variable "vpc_id" {}

resource "cloudstack_network_acl" "this" {
  name   = var.name
  vpc_id = var.vpc_id
}

resource "cloudstack_network_acl_rule" "ssh" {
  acl_id = cloudstack_network_acl.this.id
  dynamic "rule" {
    for_each = var.sources
    content {
      rule_number = rule.key + 1
      action      = "allow"
      protocol    = "tcp"
      port        = "22"
      cidr_list   = [rule.value]
    }
  }
}

resource "cloudstack_network" "this" {
  name             = var.name
  cidr             = var.cidr
  zone             = "zone-1"
  network_offering = "DefaultIsolatedNetworkOfferingForVpcNetworks"
  vpc_id           = var.vpc_id
  acl_id           = cloudstack_network_acl.this.id
}

output "network_id" {
  value = cloudstack_network.this.id
}
