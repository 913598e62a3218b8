terraform {
  required_providers {
    cloudstack = { source = "cloudstack/cloudstack" }
  }
}

# A first plan calls no API.
provider "cloudstack" {
  api_url    = "http://127.0.0.1:1/client/api"
  api_key    = "dummy"
  secret_key = "dummy"
}

resource "cloudstack_ipaddress" "a" {
  count      = 2
  network_id = "0a1b2c3d-1111-4222-8333-abcdefabcdef"
}

resource "cloudstack_firewall" "wall" {
  count         = 2
  ip_address_id = cloudstack_ipaddress.a[count.index].id
  rule {
    protocol  = "tcp"
    ports     = ["2222"]
    cidr_list = [count.index == 0 ? "203.0.113.0/24" : "0.0.0.0/0"]
  }
}

resource "cloudstack_port_forward" "ssh" {
  count         = 1
  ip_address_id = cloudstack_ipaddress.a[count.index + 1].id
  forward {
    protocol           = "tcp"
    public_port        = 2222
    private_port       = 22
    virtual_machine_id = "0a1b2c3d-1111-4222-8333-abcdefabcdee"
  }
}
