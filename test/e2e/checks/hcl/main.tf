terraform {
  required_providers {
    cloudstack = { source = "cloudstack/cloudstack" }
  }
}

variable "vpn_key" {
  type      = string
  sensitive = true
  default   = "hunter22"
}

resource "cloudstack_vpc" "main" {
  name         = "main"
  cidr         = "10.0.0.0/16"
  vpc_offering = "Default VPC offering"
  zone         = "zone-1"
}

module "tier" {
  source = "./tier"
  for_each = {
    closed = { cidr = "10.0.1.0/24", sources = ["203.0.113.0/24"] }
    open   = { cidr = "10.0.2.0/24", sources = ["0.0.0.0/1", "128.0.0.0/1"] }
  }
  name    = each.key
  cidr    = each.value.cidr
  sources = each.value.sources
  vpc_id  = cloudstack_vpc.main.id
}

resource "cloudstack_instance" "web" {
  count            = 2
  name             = "web-${count.index}"
  zone             = "zone-1"
  template         = "Ubuntu 24.04 LTS"
  service_offering = "Medium Instance"
  network_id       = module.tier["open"].network_id
  user_data        = "#cloud-config\npassword: hunter22\n"
}

resource "cloudstack_ipaddress" "web" {
  count  = 2
  vpc_id = cloudstack_vpc.main.id
  zone   = "zone-1"
}

resource "cloudstack_port_forward" "ssh" {
  ip_address_id = cloudstack_ipaddress.web[0].id
  forward {
    protocol           = "tcp"
    public_port        = 2222
    private_port       = 22
    virtual_machine_id = cloudstack_instance.web[1].id
  }
}

resource "cloudstack_loadbalancer_rule" "web" {
  name          = "web"
  ip_address_id = cloudstack_ipaddress.web[1].id
  network_id    = module.tier["open"].network_id
  algorithm     = "roundrobin"
  public_port   = 80
  private_port  = 80
  member_ids    = cloudstack_instance.web[*].id
}

resource "cloudstack_vpn_customer_gateway" "office" {
  name       = "office"
  cidr       = "192.168.0.0/24"
  gateway    = "198.51.100.1"
  ike_policy = "3des-sha256;modp3072"
  esp_policy = "aes256-sha256"
  ipsec_psk  = var.vpn_key
}
