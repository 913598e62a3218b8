// Package balancer plays a cloud's layer 4 balancers on loopback addresses.
package balancer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
)

// Rule is one public port and the VMs behind it.
type Rule struct {
	PublicIP    netip.Addr     `json:"publicIp"`
	PublicPort  uint16         `json:"publicPort"`
	PrivatePort uint16         `json:"privatePort"`
	CIDRs       []netip.Prefix `json:"cidrs"`
	MemberIDs   []string       `json:"memberIds"`
}

// Backends are the machines behind the balancers.
type Backends interface {
	// Accept takes the connection over, unless the VM is not listening on that port.
	Accept(vmID string, port uint16, conn net.Conn) bool
	// Refused reports a source that the rule does not admit.
	Refused(source netip.Addr, public netip.AddrPort)
}

// Set keeps one listener per rule.
type Set struct {
	backends Backends

	mu     sync.Mutex
	fronts map[netip.AddrPort]*front
}

type front struct {
	listener net.Listener
	rule     Rule
	turn     int
}

// NewSet returns a set with no rules.
func NewSet(backends Backends) *Set {
	return &Set{backends: backends, fronts: map[netip.AddrPort]*front{}}
}

// Sync opens, updates and closes listeners. A rule that cannot be served does not hold up the others.
func (s *Set) Sync(rules []Rule) error {
	s.mu.Lock()
	defer s.mu.Unlock()

	var failures []error

	previous := s.fronts
	s.fronts = map[netip.AddrPort]*front{}

	for _, rule := range rules {
		address := netip.AddrPortFrom(rule.PublicIP, rule.PublicPort)
		current := previous[address]
		delete(previous, address)

		if current == nil {
			listener, err := listen(address)
			if err != nil {
				failures = append(failures, err)

				continue
			}

			current = &front{listener: listener}
			go s.serve(current, address)
		}

		current.rule = rule
		s.fronts[address] = current
	}

	for _, removed := range previous {
		removed.listener.Close()
	}

	return errors.Join(failures...)
}

func listen(address netip.AddrPort) (net.Listener, error) {
	if !address.Addr().Is4() || !address.Addr().IsLoopback() {
		return nil, fmt.Errorf("public address %s is not in 127.0.0.0/8", address.Addr())
	}

	return net.Listen("tcp", address.String())
}

func (s *Set) serve(f *front, address netip.AddrPort) {
	// The connections of a rule end with it.
	life, end := context.WithCancel(context.Background())
	defer end()

	for {
		conn, err := f.listener.Accept()
		if err != nil {
			return
		}

		if s.dispatch(f, address, conn) {
			CloseWith(life, conn)
		} else {
			conn.Close()
		}
	}
}

func (s *Set) dispatch(f *front, address netip.AddrPort, conn net.Conn) bool {
	s.mu.Lock()
	rule := f.rule
	s.mu.Unlock()

	source := conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap()
	admits := func(cidr netip.Prefix) bool { return cidr.Contains(source) }

	if len(rule.CIDRs) > 0 && !slices.ContainsFunc(rule.CIDRs, admits) {
		s.backends.Refused(source, address)

		return false
	}

	for range rule.MemberIDs {
		member := rule.MemberIDs[f.turn%len(rule.MemberIDs)]
		f.turn++

		if s.backends.Accept(member, rule.PrivatePort, conn) {
			return true
		}
	}

	return false
}

// CloseWith closes the connection when the context ends.
func CloseWith(ctx context.Context, conn net.Conn) {
	context.AfterFunc(ctx, func() { conn.Close() })
}

// Relay copies bytes between the connection and the address until either side closes.
func Relay(conn net.Conn, address string) {
	defer conn.Close()

	upstream, err := net.Dial("tcp", address)
	if err != nil {
		return
	}

	go func() {
		io.Copy(upstream, conn)
		upstream.Close()
	}()

	io.Copy(conn, upstream)
}
