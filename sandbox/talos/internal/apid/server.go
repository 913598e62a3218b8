// Package apid serves the Talos API of every node from one gRPC server.
package apid

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"slices"

	cosi "github.com/cosi-project/runtime/api/v1alpha1"
	"github.com/siderolabs/talos/pkg/machinery/api/cluster"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/api/storage"
	"github.com/siderolabs/talos/pkg/machinery/role"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/peer"

	"cdktf-sovereign/sandbox/talos/internal/balancer"
	"cdktf-sovereign/sandbox/talos/internal/world"
)

// Server has no socket of its own: it is handed connections.
type Server struct {
	machine.UnimplementedMachineServiceServer

	Faults Faults

	world *world.World
	grpc  *grpc.Server
	inbox *inbox
}

// New starts a server.
func New(w *world.World) *Server {
	s := &Server{world: w, inbox: &inbox{conns: make(chan net.Conn)}}
	s.inbox.open, s.inbox.shut = context.WithCancel(context.Background())
	s.grpc = grpc.NewServer(
		grpc.Creds(nodeCredentials{credentials.NewTLS(nil)}),
		grpc.UnaryInterceptor(s.routeUnary),
		grpc.StreamInterceptor(s.routeStream),
	)
	machine.RegisterMachineServiceServer(s.grpc, s)
	storage.RegisterStorageServiceServer(s.grpc, disks{server: s})
	machine.RegisterImageServiceServer(s.grpc, images{server: s})
	machine.RegisterLifecycleServiceServer(s.grpc, lifecycle{server: s})
	cluster.RegisterClusterServiceServer(s.grpc, health{server: s})
	cosi.RegisterStateServer(s.grpc, resources{server: s})

	go s.grpc.Serve(s.inbox)

	return s
}

// Accept serves the connection as the VM's apid, if that is listening.
func (s *Server) Accept(vmID string, conn net.Conn) bool {
	node, settings, listening := s.world.Apid(vmID)
	if !listening {
		return false
	}

	if !node.Maintenance {
		settings.VerifyConnection = requireClientUsageOnly
	}

	balancer.CloseWith(node.Reach, conn)

	select {
	case s.inbox.conns <- &session{Conn: conn, node: node, settings: settings}:
		return true
	case <-s.inbox.open.Done():
		return false
	}
}

// Close ends every call.
func (s *Server) Close() { s.grpc.Stop() }

func requireClientUsageOnly(state tls.ConnectionState) error {
	if !slices.Equal(state.PeerCertificates[0].ExtKeyUsage, []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}) {
		return errors.New("a client certificate must be for client authentication alone")
	}

	return nil
}

// session is a connection to one node. It doubles as gRPC's AuthInfo, which is how handlers get hold of it.
type session struct {
	net.Conn

	node     world.Target
	settings *tls.Config
	roles    role.Set
}

func (*session) AuthType() string { return "tls" }

func sessionOf(ctx context.Context) *session {
	caller, _ := peer.FromContext(ctx)

	return caller.AuthInfo.(*session)
}

// nodeCredentials shakes hands with the settings of whichever node took the connection.
type nodeCredentials struct {
	credentials.TransportCredentials
}

func (nodeCredentials) ServerHandshake(conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	s := conn.(*session)

	secured, info, err := credentials.NewTLS(s.settings).ServerHandshake(s.Conn)
	if err != nil {
		return nil, nil, err
	}

	if !s.node.Maintenance {
		s.roles, _ = role.Parse(info.(credentials.TLSInfo).State.PeerCertificates[0].Subject.Organization)
	}

	return secured, s, nil
}

// inbox is a net.Listener for connections that were accepted elsewhere.
type inbox struct {
	conns chan net.Conn
	open  context.Context
	shut  context.CancelFunc
}

func (l *inbox) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

func (l *inbox) Close() error {
	l.shut()

	return nil
}

func (*inbox) Addr() net.Addr { return &net.TCPAddr{} }
