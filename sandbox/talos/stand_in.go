package main

import (
	"net"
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
}

func newStandIn(options world.Options) *standIn {
	s := &standIn{World: world.New(options)}
	s.apid = apid.New(s.World)
	s.balancers = balancer.NewSet(s)

	return s
}

func (s *standIn) sync(t topology) error {
	s.Sync(t.VMs)

	return s.balancers.Sync(slices.DeleteFunc(slices.Clone(t.Balancers), func(rule balancer.Rule) bool {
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
