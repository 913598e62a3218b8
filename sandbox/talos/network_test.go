package main

import (
	"context"
	"crypto/tls"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/siderolabs/talos/pkg/machinery/client"
	"github.com/siderolabs/talos/pkg/machinery/role"
	"google.golang.org/grpc/codes"

	"cdktf-sovereign/sandbox/talos/internal/apid"
	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

func TestOnlyCertificatesOfTheClusterGetIn(t *testing.T) {
	f := newFixture(t, "cp-1")
	f.ok(f.version("cp-1"))

	anonymous := must(client.New(f.Context(),
		client.WithEndpoints(f.endpoint()), client.WithTLSConfig(&tls.Config{InsecureSkipVerify: true})))
	defer anonymous.Close()

	for _, stranger := range []*client.Client{anonymous, f.clientOf(must(machineconfig.NewSecrets()), role.Admin)} {
		_, err := stranger.Version(f.Context())
		f.equal(client.StatusCode(err), codes.Unavailable)
	}

	f.equal(len(f.logged("Version")), 1)

	_, err := f.clientOf(f.secrets, role.Reader).Kubeconfig(f.to("cp-1"))
	f.fails(err, "not authorized")
}

func TestThePublicAddressMustBeInCertSANs(t *testing.T) {
	f := newFixture(t)
	f.add("cp-1", f.bareConfig("cp-1"))
	f.fails(f.version("cp-1"), "certificate is valid for 10.0.1.11, not "+f.public.String())
}

func TestBalancerRotatesOverLiveMembers(t *testing.T) {
	f := newFixture(t, "cp-1", "cp-2", "cp-3")
	f.power("cp-2", false)

	var answered []string

	for i := range 4 {
		must(f.admin().Version(f.Context()))
		answered = append(answered, f.logged("Version")[i].Node)
	}

	f.equal(answered, "[cp-1 cp-3 cp-1 cp-3]")
}

func TestBalancerFollowsItsRule(t *testing.T) {
	f := newFixture(t, "cp-1")

	f.Balancers[0].CIDRs = []netip.Prefix{netip.MustParsePrefix("203.0.113.0/24")}
	f.sync()
	f.equal(client.StatusCode(f.version("cp-1")), codes.Unavailable)
	f.equal(f.logged("refused")[0].Detail["balancer"], f.endpoint())

	f.Balancers[0].CIDRs = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	f.sync()
	f.ok(f.version("cp-1"))

	f.Balancers[0].PublicIP = netip.MustParseAddr("203.0.113.1")
	f.fails(f.standIn.sync(f.topology), "not in 127.0.0.0/8")

	_, err := net.Dial("tcp", f.endpoint())
	f.fails(err, "connection refused")
}

func TestOnlyControlPlanesForward(t *testing.T) {
	f := newFixture(t, "cp-1", "worker-1")
	f.ok(f.version("worker-1"))
	f.equal(f.logged("Version")[0].Node, "worker-1")

	f.Balancers[0].MemberIDs = []string{f.vm("worker-1").ID}
	f.sync()
	f.ok(f.version("worker-1"))
	f.fails(f.version("cp-1"), "no request forwarding")
}

func TestForwardingStaysInsideTheCluster(t *testing.T) {
	f := newFixture(t, "cp-1", "worker-1")
	other := &fixture{secrets: must(machineconfig.NewSecrets()), public: f.public}

	f.add("worker-2", other.config("worker-2"))
	f.fails(f.version("worker-2"), "unknown authority")

	f.vm("worker-2").NetworkID, f.vm("worker-2").IP = "another-vpc", ipOf("worker-1")
	f.vm("worker-1").NetworkID = "another-tier"
	f.VMs[1], f.VMs[2] = f.VMs[2], f.VMs[1]
	f.sync()
	f.ok(f.version("worker-1"))
	f.equal(f.logged("Version")[1].Node, "worker-1")
}

func TestEachOfSeveralNodesAnswersForItself(t *testing.T) {
	f := newFixture(t, "cp-1", "worker-1", "worker-2")
	f.ok(f.standIn.SetNodeDown("worker-2", true))

	reply, err := f.admin().Version(client.WithNodes(f.Context(), ipOf("worker-1"), ipOf("worker-2")))
	f.fails(err, "10.0.1.22:50000: connect: no route to host")
	f.equal(len(reply.Messages), 1)
	f.equal(reply.Messages[0].Metadata.Hostname, "10.0.1.21")

	f.ok(f.standIn.SetNodeDown("worker-2", false))
	f.ok(f.version("worker-2"))

	_, err = f.admin().Kubeconfig(client.WithNodes(f.Context(), ipOf("worker-1")))
	f.fails(err, "only available on control plane nodes")
}

func TestFaults(t *testing.T) {
	f := newFixture(t, "cp-1", "worker-1")
	faults := &f.standIn.apid.Faults

	f.fails(faults.Add(apid.Fault{Kind: "fail", Method: "Botstrap"}), "serves no method")

	f.ok(faults.Add(apid.Fault{Kind: "fail", Method: "Version", Node: "worker-1", Times: new(1)}))
	f.ok(f.version("cp-1"))
	f.fails(f.version("worker-1"), "injected fault")
	f.ok(f.version("worker-1"))

	f.ok(faults.Add(apid.Fault{Kind: "delay", Method: "Version", Ms: 3_600_000}))

	impatient, cancel := context.WithTimeout(f.to("cp-1"), 200*time.Millisecond)
	defer cancel()

	_, err := f.admin().Version(impatient)
	f.equal(client.StatusCode(err), codes.DeadlineExceeded)
	faults.Clear()
	f.ok(f.version("cp-1"))

	for bootstraps, after := range []bool{false, true} {
		f.ok(faults.Add(apid.Fault{Kind: "drop", Method: "Bootstrap", Times: new(1), After: after}))
		f.equal(client.StatusCode(f.bootstrap("cp-1")), codes.Unavailable)
		f.equal(f.standIn.Status().Clusters[0].Bootstraps, bootstraps)
	}
}
