package world

import (
	"bytes"
	"context"
	"crypto/tls"
	"net"
	"net/netip"
	"slices"

	"github.com/siderolabs/talos/pkg/machinery/constants"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/balancer"
	"cdktf-sovereign/sandbox/talos/internal/pki"
)

// Target is the node that a call is meant for, or the reason why it cannot get there.
type Target struct {
	// Name is that of the VM, or else the address.
	Name string
	// Reach ends when the connections to the node break.
	Reach context.Context
	// Maintenance is set for a connection that was made in maintenance mode, with no client certificate.
	Maintenance bool

	address string
	node    *Node
	err     error
}

func (n *Node) target(address string) Target {
	return Target{Name: n.vm.Name, Reach: n.reach, address: address, node: n}
}

// Unreachable is the error that apid gives when it cannot get through to the target.
func (t Target) Unreachable() error { return unreachable(t.address) }

func unreachable(address string) error {
	return status.Errorf(codes.Unavailable, "connection error: dial tcp %s:%d: connect: no route to host",
		address, constants.ApidPort)
}

func (t Target) call(method string, detail Detail, err error) Call {
	var c *cluster
	if t.node != nil {
		c = t.node.cluster
	}

	call := newCall(method, nil, c, detail, err)
	call.Node = t.Name

	return call
}

// Apid returns the VM's node and the TLS settings of its apid, if that is listening.
func (w *World) Apid(vmID string) (Target, *tls.Config, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()

	n := w.nodeByID(vmID)
	if n != nil && n.inMaintenance() {
		settings, err := pki.Anonymous(n.vm.IP)
		target := n.target(n.vm.IP)
		target.Maintenance = true

		return target, settings, err == nil
	}

	if n == nil || !n.up() {
		return Target{}, nil, false
	}

	// The cluster endpoint is left out on purpose: Talos adds it to the Kubernetes certificate only.
	names := append([]string{n.vm.IP, n.hostname()}, n.config.Machine().Security().CertSANs()...)

	certificate, err := pki.Server(n.signer(), names)
	if err != nil {
		return Target{}, nil, false
	}

	settings, err := pki.Mutual(certificate, n.trustedCAs())

	return n.target(n.vm.IP), settings, err == nil
}

// signer finds the CA key. A worker has none, and has its certificate signed by a control plane that knows its token.
func (n *Node) signer() *pki.Pair {
	signer := n
	if !n.config.IsControlPlane() {
		signer = find(n.world.nodes, func(other *Node) bool {
			return other.cluster == n.cluster && other.config.IsControlPlane() && n.trusts(other) &&
				other.config.Machine().Security().Token() == n.config.Machine().Security().Token()
		})
	}

	if signer == nil {
		return nil
	}

	return signer.config.Machine().Security().IssuingCA()
}

func (n *Node) trustedCAs() []byte {
	security := n.config.Machine().Security()

	return pki.Trusted(security.IssuingCA(), security.AcceptedCAs())
}

func (n *Node) trusts(other *Node) bool {
	ca := other.config.Machine().Security().IssuingCA()

	return ca != nil && bytes.Contains(n.trustedCAs(), ca.Crt)
}

func (n *Node) answersTo(address string) bool {
	return n.vm.IP == address || (n.config != nil && n.hostname() == address)
}

// Route decides where the node that took a connection sends a call that names an address.
func (w *World) Route(via Target, address string) Target {
	w.mu.Lock()
	defer w.mu.Unlock()

	// A node in maintenance mode answers whatever it is sent.
	if via.Maintenance {
		return via
	}

	from := via.node
	nowhere := Target{Name: address, Reach: via.Reach, address: address}

	if from.answersTo(address) {
		return from.target(address)
	}

	if from.config == nil {
		nowhere.err = unreachable(address)

		return nowhere
	}

	if !from.config.IsControlPlane() {
		nowhere.err = status.Error(codes.PermissionDenied, "no request forwarding")

		return nowhere
	}

	// Addresses repeat across VPCs. A node of the same cluster in another network is taken to be in another tier.
	to := find(w.nodes, func(n *Node) bool { return n.answersTo(address) && n.vm.NetworkID == from.vm.NetworkID })
	if to == nil {
		to = find(w.nodes, func(n *Node) bool { return n.answersTo(address) && n.cluster == from.cluster })
	}

	if to == nil {
		nowhere.err = unreachable(address)

		return nowhere
	}

	target := to.target(address)

	switch {
	case !to.up():
		target.err = unreachable(address)
	case to.cluster != from.cluster || !from.trusts(to) || !to.trusts(from):
		target.err = status.Error(codes.Unavailable,
			"connection error: tls: failed to verify certificate: x509: certificate signed by unknown authority")
	case to.signer() == nil:
		target.err = unreachable(address)
	}

	return target
}

// ConnectAPI relays the connection to the Kubernetes API, if that answers on this VM.
func (w *World) ConnectAPI(vmID string, conn net.Conn) bool {
	w.mu.Lock()
	defer w.mu.Unlock()

	n := w.nodeByID(vmID)
	if n == nil || n.cluster == nil || !n.cluster.apiReachable() || !slices.Contains(n.cluster.liveMembers(), n.etcd) {
		return false
	}

	balancer.CloseWith(n.reach, conn)
	balancer.CloseWith(n.cluster.reach, conn)

	go balancer.Relay(conn, n.cluster.api.Address())

	return true
}

// Refused logs that a balancer turned a source away.
func (w *World) Refused(source netip.Addr, public netip.AddrPort) {
	w.Note(Target{}, "refused", Detail{"source": source.String(), "balancer": public.String()}, nil)
}
