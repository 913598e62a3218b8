package main

import (
	"fmt"
	"net"
	"net/netip"
	"slices"

	"github.com/siderolabs/talos/pkg/machinery/constants"

	"cdktf-sovereign/sandbox/talos/internal/apid"
	"cdktf-sovereign/sandbox/talos/internal/balancer"
	"cdktf-sovereign/sandbox/talos/internal/world"
)

type topology struct {
	VMs       []world.VM      `json:"vms"`
	Balancers []balancer.Rule `json:"balancers"`
}

// standIn puts the nodes behind their balancers.
type standIn struct {
	*world.World

	apid      *apid.Server
	balancers *balancer.Set
	cloud     topology
	metal     topology
}

func newStandIn(options world.Options) *standIn {
	s := &standIn{World: world.New(options)}
	s.apid = apid.New(s.World)
	s.balancers = balancer.NewSet(s)

	return s
}

// addMachine starts a bare machine, which listens on its own address. The cloud's topology does not affect it.
func (s *standIn) addMachine(vm world.VM) error {
	address, err := netip.ParseAddr(vm.IP)
	if err != nil || !address.IsLoopback() || len(vm.Disks) == 0 {
		return fmt.Errorf("machine %q needs a loopback address and a disk", vm.Name)
	}

	vm.ID, vm.NetworkID, vm.Running = "metal-"+vm.IP, "metal", true
	s.metal.VMs = append(s.metal.VMs, vm)

	for _, port := range []uint16{constants.ApidPort, constants.DefaultControlPlanePort} {
		s.metal.Balancers = append(s.metal.Balancers,
			balancer.Rule{PublicIP: address, PublicPort: port, PrivatePort: port, MemberIDs: []string{vm.ID}})
	}

	return s.sync(s.cloud)
}

func (s *standIn) sync(t topology) error {
	s.cloud = t
	s.Sync(slices.Concat(t.VMs, s.metal.VMs))

	return s.balancers.Sync(slices.DeleteFunc(slices.Concat(t.Balancers, s.metal.Balancers), func(rule balancer.Rule) bool {
		return rule.PrivatePort != constants.ApidPort && rule.PrivatePort != constants.DefaultControlPlanePort
	}))
}

// Accept implements balancer.Backends.
func (s *standIn) Accept(vmID string, port uint16, conn net.Conn) bool {
	if port == constants.ApidPort {
		return s.apid.Accept(vmID, conn)
	}

	return s.ConnectAPI(vmID, conn)
}

func (s *standIn) close() {
	_ = s.balancers.Sync(nil) // Only opening a listener can fail.
	s.apid.Close()
	s.Close()
}
