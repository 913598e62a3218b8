// Package kube runs a real etcd and kube-apiserver for a cluster, and does the chores that would fall to Talos.
package kube

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"time"
)

// Reporter logs an event of the cluster.
type Reporter func(event string, detail map[string]any, err error)

// Programs says what to run, and where.
type Programs struct {
	Etcd      string
	APIServer string
	WorkDir   string
}

// Server is one etcd with one API server.
type Server struct {
	programs Programs
	report   Reporter
	cancel   context.CancelFunc
	stopped  chan struct{}
	wake     chan struct{}
	address  netip.AddrPort

	mu            sync.Mutex
	controlPlanes []ControlPlane
	running       []Kubelet
	ready         *client
	failure       error

	// Only the run goroutine uses these.
	dir         string
	etcdAddress netip.AddrPort
	apiServer   *process
	settings    settings
	admin       *client
	kubelets    kubelets
	endpoints   endpoints
}

const (
	pollInterval  = 50 * time.Millisecond
	choreInterval = 500 * time.Millisecond
	startPatience = 2 * time.Minute
)

// Start returns at once. The API server starts at the first Configure.
func (p Programs) Start(report Reporter) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{programs: p, report: report, cancel: cancel, stopped: make(chan struct{}), wake: make(chan struct{}, 1)}
	s.kubelets.reported = map[string]heartbeat{}

	var err error

	s.address, err = freeAddress()

	go func() {
		defer close(s.stopped)

		if err == nil {
			err = s.run(ctx)
		}

		if ctx.Err() == nil {
			report("api-exit", nil, err)
		}

		s.set(nil, err)
	}()

	return s
}

// Address is where the API server listens.
func (s *Server) Address() string { return s.address.String() }

// Configure takes the server's settings from the first control plane, and inline manifests from all.
func (s *Server) Configure(controlPlanes []ControlPlane, running []Kubelet) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if slices.Equal(s.controlPlanes, controlPlanes) && slices.Equal(s.running, running) {
		return
	}

	s.controlPlanes, s.running = controlPlanes, running

	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Request waits for the server to be ready, and calls it as an administrator.
func (s *Server) Request(method, path string, body []byte) (Response, error) {
	for deadline := time.Now().Add(startPatience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		s.mu.Lock()
		admin, failure := s.ready, s.failure
		s.mu.Unlock()

		if failure != nil {
			return Response{}, failure
		}

		if admin != nil {
			return admin.do(method, path, body)
		}
	}

	return Response{}, errors.New("the Kubernetes API did not become ready")
}

// Stop kills both servers and waits for them.
func (s *Server) Stop() {
	s.cancel()
	<-s.stopped
}

func (s *Server) set(ready *client, failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	s.ready, s.failure = ready, failure
}

func (s *Server) run(ctx context.Context) error {
	etcd, err := s.startEtcd(ctx)
	if err != nil {
		return err
	}

	// The logs stay; the data is large, and of no use without the cluster.
	defer os.RemoveAll(filepath.Join(s.dir, "etcd"))
	defer etcd.stop()
	defer func() { s.apiServer.stop() }()

	manifests := newManifests(s.report)

	for {
		pause := s.tend(ctx, manifests)

		select {
		case <-time.After(pause):
		case <-s.wake:
		case <-etcd.exited:
			return etcd.failure
		case <-ctx.Done():
			return errors.New("the cluster is gone")
		}
	}
}

func (s *Server) startEtcd(ctx context.Context) (*process, error) {
	peers, err := freeAddress()
	if err != nil {
		return nil, err
	}

	if s.etcdAddress, err = freeAddress(); err != nil {
		return nil, err
	}

	if s.dir, err = os.MkdirTemp(s.programs.WorkDir, "cluster-"); err != nil {
		return nil, err
	}

	etcd := launch(ctx, filepath.Join(s.dir, "etcd.log"), s.programs.Etcd, etcdArgs(s.dir, s.etcdAddress, peers)...)

	// An API server that finds the port closed backs off for longer than etcd takes to open it.
	for {
		if conn, err := net.Dial("tcp", s.etcdAddress.String()); err == nil {
			conn.Close()

			return etcd, nil
		}

		select {
		case <-time.After(pollInterval):
		case <-etcd.exited:
			return nil, etcd.failure
		}
	}
}

// tend does whatever is due, and says when to come back.
func (s *Server) tend(ctx context.Context, manifests *manifests) time.Duration {
	s.mu.Lock()
	controlPlanes, running, ready, failure := s.controlPlanes, s.running, s.ready != nil, s.failure
	s.mu.Unlock()

	if len(controlPlanes) == 0 {
		return choreInterval
	}

	restarted, err := s.runAPIServer(ctx, controlPlanes[0])

	switch {
	case err != nil:
		// A later config can repair what kept the server from running.
		if failure == nil && ctx.Err() == nil {
			s.report("api-exit", nil, err)
		}

		s.set(nil, err)

		return choreInterval
	case restarted:
		return pollInterval
	case !ready && s.admin.call("GET", "/readyz", nil, nil) != nil:
		return 2 * pollInterval
	}

	manifests.create(s.admin, controlPlanes)
	s.kubelets.tend(s.admin, running)
	s.endpoints.tend(s.admin, running)

	if !ready {
		s.set(s.admin, nil)
		s.report("api-ready", nil, nil)
	}

	finishNamespaces(s.admin)

	return choreInterval
}

func (s *Server) runAPIServer(ctx context.Context, node ControlPlane) (restarted bool, err error) {
	wanted, err := settingsOf(node)
	if err != nil {
		return false, err
	}

	if s.apiServer != nil && reflect.DeepEqual(wanted, s.settings) {
		select {
		case <-s.apiServer.exited:
			return false, s.apiServer.failure
		default:
			return false, nil
		}
	}

	files, err := wanted.files(node)
	if err != nil {
		return false, err
	}

	admin, err := newClient(ctx, s.Address(), wanted)
	if err != nil {
		return false, err
	}

	s.set(nil, nil)
	s.apiServer.stop()

	for name, content := range files {
		if err = os.WriteFile(filepath.Join(s.dir, name), content, 0o600); err != nil {
			return false, err
		}
	}

	s.settings, s.admin = wanted, admin
	s.apiServer = launch(ctx, filepath.Join(s.dir, "kube-apiserver.log"), s.programs.APIServer,
		wanted.apiServerArgs(s.dir, s.address, s.etcdAddress)...)

	return true, nil
}
