package world

import (
	"fmt"
	"slices"
	"strings"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

// IsMetal is false for a cloud's VM.
func (n *Node) IsMetal() bool { return len(n.vm.Disks) > 0 }

// Disks are the device paths of a bare machine.
func (n *Node) Disks() []string { return n.vm.Disks }

func (n *Node) inMaintenance() bool { return n.state == maintenance && !n.down }

// install takes a first config as Talos 1.12 does, which is stricter than 1.13: it knows neither the staged nor the
// no-reboot mode, and leaves the mode out of its answer, which clients then read as "reboot".
func (n *Node) install(request *machine.ApplyConfigurationRequest) (*machine.ApplyConfiguration, error) {
	if request.Mode != modeAuto && request.Mode != modeReboot {
		return nil, status.Errorf(codes.Unimplemented,
			"apply configuration --mode='%s' is not supported in maintenance mode", strings.ToLower(request.Mode.String()))
	}

	config, err := machineconfig.Load(request.Data, n.version)
	if err == nil {
		err = config.CheckInstall()
	}

	if err != nil {
		return nil, status.Errorf(codes.InvalidArgument, "configuration validation failed: %s", err)
	}

	if !request.DryRun {
		n.runInstall(config)
	}

	return &machine.ApplyConfiguration{Warnings: config.Warnings}, nil
}

// runInstall comes after the answer, so its failure only sends the machine back to maintenance mode.
func (n *Node) runInstall(config *machineconfig.Config) {
	var err error

	disk, image := config.Machine().Install().Disk(), config.Machine().Install().Image()

	switch version, schematic := contentsOf(image); {
	case !slices.Contains(n.vm.Disks, disk):
		err = fmt.Errorf("the machine has no disk %q", disk)
	case version == "":
		err = fmt.Errorf("installer image %q not found", image)
	default:
		n.stored, n.version, n.schematic = config, version, schematic
	}

	n.log("install", Detail{"disk": disk, "image": image}, err)
	n.reboot("install")
}
