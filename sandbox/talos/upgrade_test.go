package main

import (
	"crypto/tls"
	"testing"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/client"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

func (f *fixture) upgrade(name, image string) error {
	//nolint:staticcheck // talosctl 1.12 knows no other call.
	_, err := f.admin().UpgradeWithOptions(f.to(name), client.WithUpgradeImage(image))

	return err
}

func TestControlPlaneUpgradeNeedsASoundEtcd(t *testing.T) {
	f := newFixture(t, "cp-1", "cp-2")
	f.ok(f.bootstrap("cp-1"))
	f.fails(f.upgrade("cp-1", "example.com/installer:v1.13.1"), "member count(2)")

	f.add("cp-3", f.config("cp-3"))
	f.power("cp-3", false)
	f.fails(f.upgrade("cp-1", "example.com/installer:v1.13.1"), "all members must be healthy")

	f.power("cp-3", true)
	f.fails(f.upgrade("cp-1", "example.com/installer"), "error validating installer image")
	f.ok(f.upgrade("cp-1", "example.com/installer:v1.13.1"))
}

func TestMaintenanceModeTakesOnlyAFirstConfig(t *testing.T) {
	f := newFixture(t)
	f.Balancers = nil
	f.ok(f.standIn.addMachine(world.VM{Name: "metal", IP: f.public.String(), Disks: []string{"/dev/vda"}}))

	// A machine in maintenance mode has no certificate that could be verified.
	c := must(client.New(f.Context(), client.WithEndpoints(f.endpoint()),
		client.WithTLSConfig(&tls.Config{InsecureSkipVerify: true})))
	defer c.Close()

	apply := func(mode machine.ApplyConfigurationRequest_Mode) error {
		config := f.config("cp-1", "machine: {install: {disk: /dev/sda, image: 'example.com/installer:v1.13.0'}}")
		_, err := c.ApplyConfiguration(f.Context(), &machine.ApplyConfigurationRequest{Data: config, Mode: mode})

		return err
	}

	f.fails(c.Bootstrap(f.Context(), &machine.BootstrapRequest{}), "not implemented in maintenance mode")
	f.fails(apply(machine.ApplyConfigurationRequest_STAGED), "not supported in maintenance mode")
	f.ok(apply(machine.ApplyConfigurationRequest_AUTO))
	f.fails(f.logged("install")[0].Error, `no disk "/dev/sda"`)
}
