// Command flanneld runs Flannel's own subnet manager, VXLAN backend and iptables rules, which is all that Talos's
// DaemonSet uses. Flannel's main package also links every other backend, and with them a cloud's SDK.
package main

import (
	"context"
	"log"
	"sync"

	"github.com/flannel-io/flannel/pkg/backend/vxlan"
	"github.com/flannel-io/flannel/pkg/ip"
	"github.com/flannel-io/flannel/pkg/ipmatch"
	"github.com/flannel-io/flannel/pkg/subnet/kube"
	"github.com/flannel-io/flannel/pkg/trafficmngr/iptables"
)

const resyncSeconds = 60

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	ctx := context.Background()
	var running sync.WaitGroup

	subnets := must(kube.NewSubnetManager(ctx, "", "", "flannel.alpha.coreos.com", "/etc/kube-flannel/net-conf.json", true))
	config := must(subnets.GetNetworkConfig(ctx))
	family := must(ipmatch.GetIPFamily(true, false))
	link := must(ipmatch.LookupExtIface("", "", "", family, ipmatch.PublicIPOpts{}))
	network := must(must(vxlan.New(subnets, link)).RegisterNetwork(ctx, &running, config))
	lease := network.Lease()

	rules := &iptables.IPTablesManager{}
	check(rules.Init(ctx))
	var noIPv6 ip.IP6Net
	check(rules.SetupAndEnsureMasqRules(
		ctx, config.Network, lease.Subnet, config.Network, noIPv6, noIPv6, noIPv6, lease, resyncSeconds, false,
	))
	rules.SetupAndEnsureForwardRules(ctx, config.Network, noIPv6, resyncSeconds)

	check(subnets.HandleSubnetFile("/run/flannel/subnet.env", config, true, lease.Subnet, noIPv6, network.MTU()))
	check(subnets.CompleteLease(ctx, lease, &running))
	network.Run(ctx)
}
