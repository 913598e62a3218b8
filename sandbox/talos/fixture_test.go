package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/client"
	clientconfig "github.com/siderolabs/talos/pkg/machinery/client/config"
	"github.com/siderolabs/talos/pkg/machinery/config/generate/secrets"
	"github.com/siderolabs/talos/pkg/machinery/role"

	"cdktf-sovereign/sandbox/talos/internal/balancer"
	"cdktf-sovereign/sandbox/talos/internal/kube"
	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
	"cdktf-sovereign/sandbox/talos/internal/world"
)

// fixture is a cluster with a balancer over its control planes. Node cp-N is at 10.0.1.1N and worker-N at 10.0.1.2N.
type fixture struct {
	*testing.T
	topology

	standIn *standIn
	secrets *secrets.Bundle
	public  netip.Addr

	mu    sync.Mutex
	calls []world.Call
}

// noAPI keeps these tests quick. The real servers run in test/e2e.
type noAPI struct{ world.API }

func (noAPI) Configure([]kube.ControlPlane, []kube.Kubelet) {}
func (noAPI) Stop()                                         {}

func (noAPI) Request(string, string, []byte) (kube.Response, error) { return kube.Response{}, nil }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}

	return value
}

func newFixture(t *testing.T, names ...string) *fixture {
	t.Parallel()

	f := &fixture{T: t, secrets: must(machineconfig.NewSecrets())}
	f.public = netip.AddrFrom4([4]byte{127, 253, byte(rand.IntN(256)), byte(1 + rand.IntN(254))})
	f.standIn = newStandIn(world.Options{
		StartAPI:   func(kube.Reporter) world.API { return noAPI{} },
		RebootTime: 500 * time.Millisecond,
		Log: func(call world.Call) {
			f.mu.Lock()
			defer f.mu.Unlock()

			f.calls = append(f.calls, call)
		},
	})
	t.Cleanup(f.standIn.close)

	f.Balancers = []balancer.Rule{{PublicIP: f.public, PublicPort: 50000, PrivatePort: 50000}}

	for _, name := range names {
		f.add(name, f.config(name))
	}

	return f
}

func ipOf(name string) string {
	if number, isWorker := strings.CutPrefix(name, "worker-"); isWorker {
		return "10.0.1.2" + number
	}

	return "10.0.1.1" + strings.TrimPrefix(name, "cp-")
}

func (f *fixture) bareConfig(name string, patches ...string) []byte {
	request := machineconfig.Request{
		Role: "controlplane", TalosVersion: "v1.13", KubernetesVersion: "1.35.0", ClusterName: "test",
		Endpoint: fmt.Sprintf("https://%s:6443", f.public), Patches: patches,
	}
	if strings.HasPrefix(name, "worker") {
		request.Role = "worker"
	}

	return must(machineconfig.Generate(request, f.secrets))
}

func (f *fixture) config(name string, patches ...string) []byte {
	return f.bareConfig(name, append(patches, fmt.Sprintf("machine: {certSANs: [%s]}", f.public))...)
}

// add gzips the user data of control planes only, so that both forms are in use.
func (f *fixture) add(name string, config []byte) {
	id := fmt.Sprint(rand.Int())

	if strings.HasPrefix(name, "cp") {
		var packed bytes.Buffer

		writer := gzip.NewWriter(&packed)
		must(writer.Write(config))
		writer.Close()

		config = packed.Bytes()
		f.Balancers[0].MemberIDs = append(f.Balancers[0].MemberIDs, id)
	}

	f.VMs = append(f.VMs, world.VM{
		ID: id, Name: name, IP: ipOf(name), NetworkID: "nodes", Running: true,
		UserData: base64.StdEncoding.EncodeToString(config),
	})
	f.sync()
}

func (f *fixture) vm(name string) *world.VM {
	return &f.VMs[slices.IndexFunc(f.VMs, func(vm world.VM) bool { return vm.Name == name })]
}

func (f *fixture) delete(name string) {
	f.VMs = slices.DeleteFunc(f.VMs, func(vm world.VM) bool { return vm.Name == name })
	f.sync()
}

func (f *fixture) power(name string, on bool) {
	f.vm(name).Running = on
	f.sync()
}

func (f *fixture) sync() {
	f.Helper()
	f.ok(f.standIn.sync(f.topology))
}

func (f *fixture) endpoint() string { return fmt.Sprintf("%s:50000", f.public) }

func (f *fixture) clientOf(issuer *secrets.Bundle, as role.Role) *client.Client {
	certificate := must(issuer.GenerateTalosAPIClientCertificate(role.MakeSet(as)))
	config := clientconfig.NewConfig("test", []string{f.endpoint()}, f.secrets.Certs.OS.Crt, certificate)
	c := must(client.New(f.Context(), client.WithConfig(config)))
	f.Cleanup(func() { c.Close() })

	return c
}

// admin opens a new connection, as the provider does for each call.
func (f *fixture) admin() *client.Client { return f.clientOf(f.secrets, role.Admin) }

func (f *fixture) to(name string) context.Context { return client.WithNode(f.Context(), ipOf(name)) }

func (f *fixture) version(name string) error {
	_, err := f.admin().Version(f.to(name))

	return err
}

func (f *fixture) bootstrap(name string) error {
	return f.admin().Bootstrap(f.to(name), &machine.BootstrapRequest{})
}

func (f *fixture) node(name string) world.NodeStatus {
	nodes := f.standIn.Status().Nodes

	return nodes[slices.IndexFunc(nodes, func(n world.NodeStatus) bool { return n.Name == name })]
}

func (f *fixture) logged(method string) []world.Call {
	f.mu.Lock()
	defer f.mu.Unlock()

	return slices.DeleteFunc(slices.Clone(f.calls), func(call world.Call) bool { return call.Method != method })
}

func (f *fixture) awaitRunning(name string) {
	f.Helper()

	for deadline := time.Now().Add(30 * time.Second); f.node(name).State != "running"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("%s is still %s", name, f.node(name).State)
		}
	}
}

func (f *fixture) ok(err error) {
	f.Helper()

	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) fails(err any, part string) {
	f.Helper()

	if err == nil || !strings.Contains(fmt.Sprint(err), part) {
		f.Fatalf("want an error with %q, got %v", part, err)
	}
}

func (f *fixture) equal(got, want any) {
	f.Helper()

	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Fatalf("want %v, got %v", want, got)
	}
}
