package world

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"

	sideronet "github.com/siderolabs/net"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// The refusals of etcd 3.6, whose strict reconfiguration check Talos leaves on.
var (
	errNoLeader   = errors.New("etcdserver: no leader")
	errUnhealthy  = errors.New("etcdserver: unhealthy cluster")
	errLastMember = errors.New("etcdserver: re-configuration failed due to not enough started members")
	errNoMember   = status.Error(codes.NotFound, "etcdserver: member not found")
	errNoEtcd     = errors.New("etcd is not running on this node")
)

// member is an entry in etcd's member list. It outlives its node unless somebody removes it.
type member struct {
	id       uint64
	hostname string
	ip       string
	node     *Node
}

func (m *member) hasData() bool { return m.node.etcd == m }

func (c *cluster) isLive(m *member) bool {
	n := m.node

	return m.hasData() && n.up() && n.cluster == c && n.config.IsControlPlane()
}

func (c *cluster) liveMembers() []*member {
	return slices.DeleteFunc(slices.Clone(c.members), func(m *member) bool { return !c.isLive(m) })
}

func (c *cluster) hasQuorum() bool {
	return 2*len(c.liveMembers()) > len(c.members)
}

func (c *cluster) watchQuorum() {
	had := c.hadQuorum
	c.hadQuorum = c.hasQuorum()
	counts := Detail{"live": len(c.liveMembers()), "members": len(c.members)}

	if had && !c.hadQuorum {
		c.quorumLosses++
		c.log("quorum-lost", counts, nil)
	} else if !had && c.hadQuorum {
		c.log("quorum-back", counts, nil)
	}
}

// canStartEtcd is false while the config leaves etcd no address to listen on. Talos then waits for another config.
func (n *Node) canStartEtcd() bool {
	if !n.config.IsControlPlane() {
		return false
	}

	subnets := n.config.Cluster().Etcd().ListenSubnets()
	addresses, _ := sideronet.FilterIPs([]netip.Addr{netip.MustParseAddr(n.vm.IP)}, subnets) // The config is valid.

	return len(subnets) == 0 || len(addresses) > 0
}

func (c *cluster) admitMembers() {
	var waiting []*Node

	for _, n := range c.world.nodes {
		if n.cluster == c && n.up() && n.canStartEtcd() && n.etcd == nil {
			waiting = append(waiting, n)
		}
	}

	if !c.hasQuorum() {
		for _, n := range waiting {
			n.refuseJoin(errNoLeader)
		}

		return
	}

	// Talos removes a member of the same host name before it joins, so a node replaced by name cleans up by itself.
	for _, n := range waiting {
		if old := find(c.members, func(m *member) bool { return m.hostname == n.hostname() }); old != nil && !c.isLive(old) {
			c.remove(old, "replaced")
		}
	}

	for _, n := range waiting {
		switch {
		case len(c.liveMembers()) < len(c.members):
			n.refuseJoin(errUnhealthy)
		case find(c.members, func(m *member) bool { return m.hostname == n.hostname() }) != nil:
			n.refuseJoin(errSameHostname)
		default:
			c.add(n)
		}
	}
}

// Real nodes would evict each other.
var errSameHostname = errors.New("a live member has the same host name")

func (n *Node) refuseJoin(reason error) {
	if n.joinRefusal != reason {
		n.joinRefusal = reason
		n.log("join", nil, reason)
	}
}

func (c *cluster) add(n *Node) {
	n.etcd, n.joinRefusal = &member{id: rand.Uint64(), hostname: n.hostname(), ip: n.vm.IP, node: n}, nil
	c.members = append(c.members, n.etcd)
	n.log("join", Detail{"members": len(c.members)}, nil)
}

func (c *cluster) checkRemoval(m *member) error {
	remaining := len(c.members) - 1

	switch {
	case !c.hasQuorum():
		return errNoLeader
	case !slices.Contains(c.members, m):
		return errNoMember
	case remaining == 0:
		return errLastMember
	case c.isLive(m) && 2*(len(c.liveMembers())-1) <= remaining:
		return errUnhealthy
	}

	return nil
}

func (c *cluster) remove(m *member, cause string) {
	c.members = slices.DeleteFunc(c.members, func(other *member) bool { return other == m })
	c.world.pending = append(c.world.pending,
		newCall("leave", m.node, c, Detail{"cause": cause, "members": len(c.members)}, nil))
}

// leaveEtcd fails at once where Talos would first retry an unhealthy cluster for five minutes.
func (n *Node) leaveEtcd() error {
	if n.etcd == nil {
		return nil
	}

	switch err := n.cluster.checkRemoval(n.etcd); err {
	case nil:
		n.cluster.remove(n.etcd, "reset")
	case errNoMember:
	default:
		n.log("leave", nil, err)

		return err
	}

	n.etcd = nil

	return nil
}

// Bootstrap makes the node the first member of a new etcd.
func (n *Node) Bootstrap() error {
	if n.etcd != nil {
		return status.Error(codes.AlreadyExists, "etcd data directory is not empty")
	}

	if !n.canStartEtcd() {
		return errNoEtcd
	}

	c := n.cluster
	if c.api != nil {
		// Talos only looks at its own disk, so a node that could not join starts over, with no Kubernetes objects.
		c.log("bootstrap-again", Detail{"abandonedMembers": len(c.members)}, nil)
		c.discard()
	}

	c.bootstraps++
	c.hadQuorum = true
	c.add(n)
	c.startAPI()

	return nil
}

// EtcdMembers lists dead members as well as live ones.
func (n *Node) EtcdMembers(local bool) (*machine.EtcdMembers, error) {
	if n.cluster.api == nil || (local && !slices.Contains(n.cluster.members, n.etcd)) {
		return nil, errNoEtcd
	}

	if !n.cluster.hasQuorum() {
		return nil, errNoLeader
	}

	list := &machine.EtcdMembers{}

	for _, m := range n.cluster.members {
		list.LegacyMembers = append(list.LegacyMembers, m.hostname)
		list.Members = append(list.Members, &machine.EtcdMember{
			Id:         m.id,
			Hostname:   m.hostname,
			PeerUrls:   []string{fmt.Sprintf("https://%s:2380", m.ip)},
			ClientUrls: []string{fmt.Sprintf("https://%s:2379", m.ip)},
		})
	}

	return list, nil
}

// RemoveEtcdMember drops a member from the list. If its node is alive, it keeps its data and so cannot join again.
func (n *Node) RemoveEtcdMember(id uint64) error {
	m := find(n.cluster.members, func(m *member) bool { return m.id == id })

	err := n.cluster.checkRemoval(m)
	if err == nil {
		n.cluster.remove(m, "remove-member")
	}

	return err
}
