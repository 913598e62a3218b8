package main

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/client"
	"google.golang.org/grpc/codes"
)

const (
	livePatch   = "machine: {nodeLabels: {tier: gold}}"
	rebootPatch = "machine: {env: {GRPC_GO_LOG_SEVERITY_LEVEL: info}}"
	badPatch    = "cluster: {network: {dnsDomain: 'not a domain'}}"
)

func (f *fixture) apply(name, mode string, dryRun bool, patch string) (string, error) {
	reply, err := f.admin().ApplyConfiguration(f.to(name), &machine.ApplyConfigurationRequest{
		Data:   f.config(name, patch),
		Mode:   machine.ApplyConfigurationRequest_Mode(machine.ApplyConfigurationRequest_Mode_value[mode]),
		DryRun: dryRun,
	})
	if err != nil {
		return "", err
	}

	return reply.Messages[0].Mode.String(), nil
}

func TestApplyModes(t *testing.T) {
	for name, c := range map[string]struct {
		mode, patch, resolved string
		dryRun, inForce       bool
		reboots               int
	}{
		"auto, live change":    {mode: "AUTO", patch: livePatch, resolved: "NO_REBOOT", inForce: true},
		"auto, boot change":    {mode: "AUTO", patch: rebootPatch, resolved: "REBOOT", inForce: true, reboots: 1},
		"reboot, live change":  {mode: "REBOOT", patch: livePatch, resolved: "REBOOT", inForce: true, reboots: 1},
		"dry run, live change": {mode: "AUTO", patch: livePatch, resolved: "NO_REBOOT", dryRun: true},
		"dry run, boot change": {mode: "AUTO", patch: rebootPatch, resolved: "REBOOT", dryRun: true},
		"staged":               {mode: "STAGED", patch: livePatch, resolved: "STAGED"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, "cp-1", "worker-1")
			f.equal(must(f.apply("worker-1", c.mode, c.dryRun, c.patch)), c.resolved)
			f.awaitRunning("worker-1")

			node, sent := f.node("worker-1"), string(f.config("worker-1", c.patch))
			f.equal(node.Config == sent, c.inForce)
			f.equal(node.StagedConfig == sent, c.mode == "STAGED")
			f.equal(node.Reboots, c.reboots)
		})
	}
}

func TestRefusedConfigsChangeNothing(t *testing.T) {
	f := newFixture(t, "cp-1")
	before := f.node("cp-1")

	for patch, reason := range map[string]string{
		rebootPatch: "can't be applied in immediate mode",
		badPatch:    "not a valid DNS name",
		"cluster: {apiServer: {image: 'registry.k8s.io/kube-apiserver:v1.37.0'}}": "too new",
	} {
		_, err := f.apply("cp-1", "NO_REBOOT", false, patch)
		f.fails(err, reason)
		f.equal(client.StatusCode(err), codes.InvalidArgument)
	}

	f.equal(f.node("cp-1"), before)
}

func TestAStoredConfigOutranksUserData(t *testing.T) {
	f := newFixture(t, "cp-1")
	must(f.apply("cp-1", "STAGED", false, rebootPatch))

	f.vm("cp-1").UserData = base64.StdEncoding.EncodeToString(f.config("cp-1", livePatch))
	f.power("cp-1", false)
	f.equal(client.StatusCode(f.version("cp-1")), codes.Unavailable)
	f.power("cp-1", true)

	f.equal(f.node("cp-1").Config, string(f.config("cp-1", rebootPatch)))
	f.equal(f.node("cp-1").StagedConfig, "")
}

func TestBadUserDataLeavesANodeUnconfigured(t *testing.T) {
	f := newFixture(t, "cp-1")
	f.add("worker-1", nil)
	f.add("worker-2", f.config("worker-2", badPatch))

	old := *f.vm("worker-1")
	old.ID, old.Name, old.IP = "old", "worker-3", ipOf("worker-3")
	old.TemplateURL = "https://factory.example/image/abc/v1.11.5/cloudstack-amd64.raw.gz"
	old.UserData = base64.StdEncoding.EncodeToString(f.config("worker-3"))
	f.VMs = append(f.VMs, old)
	f.sync()

	for i, reason := range []string{"no user data", "not a valid DNS name", "too new to be used with Talos 1.11.5"} {
		boot := f.logged("boot")[i+1]
		f.fails(boot.Error, reason)
		f.equal(f.node(boot.Node).State, "unconfigured")
		f.equal(client.StatusCode(f.version(boot.Node)), codes.Unavailable)
	}
}

func TestValidateCommand(t *testing.T) {
	f := &fixture{T: t}
	run := func(fields string) (string, error) {
		var out strings.Builder

		err := validate(strings.NewReader(`{"role": "controlplane", "talosVersion": "v1.13.0", "clusterName": "a",
			"kubernetesVersion": "1.36.0", "endpoint": "https://a.example:6443", `+fields+`}`), &out)

		return out.String(), err
	}

	f.equal(strings.Contains(must(run(`"patches": ["`+livePatch+`"]`)), "tier: gold"), true)

	for fields, reason := range map[string]string{
		`"patches": ["` + badPatch + `"]`:                        "not a valid DNS name",
		`"patches": ["machine: {bogus: 1}"]`:                     "unknown keys",
		`"role": "worker", "patches": ["machine: {type: join}"]`: "warning",
		`"osVersion": "v1.12.6"`:                                 "too new",
		`"patch": []`:                                            "unknown field",
	} {
		_, err := run(fields)
		f.fails(err, reason)
	}
}
