package world

import (
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/config/configdiff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

const (
	modeAuto     = machine.ApplyConfigurationRequest_AUTO
	modeNoReboot = machine.ApplyConfigurationRequest_NO_REBOOT
	modeReboot   = machine.ApplyConfigurationRequest_REBOOT
	modeStaged   = machine.ApplyConfigurationRequest_STAGED
)

var modeDetails = map[machine.ApplyConfigurationRequest_Mode]string{
	modeNoReboot: "Applied configuration without a reboot",
	modeReboot:   "Applied configuration with a reboot",
	modeStaged:   "Staged configuration to be applied after the next reboot",
}

// Apply validates a config and, unless it is a dry run, stores it. It does not wait for a reboot.
func (n *Node) Apply(request *machine.ApplyConfigurationRequest) (*machine.ApplyConfiguration, error) {
	if n.state == maintenance {
		return n.install(request)
	}

	next, err := machineconfig.Load(request.Data, n.version)
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}

	diff, err := configdiff.DiffConfigs(n.config.Provider, next.Provider)
	if err != nil {
		return nil, err
	}

	mode, needsReboot := request.Mode, n.config.NeedsReboot(next)

	switch {
	case mode == modeAuto && needsReboot:
		mode = modeReboot
	case mode == modeAuto:
		mode = modeNoReboot
	case mode == modeNoReboot && needsReboot:
		return nil, status.Errorf(codes.InvalidArgument,
			"this config change can't be applied in immediate mode\ndiff:\n%s", diff)
	case modeDetails[mode] == "":
		return nil, status.Errorf(codes.Unimplemented, "the stand-in has no %s mode", mode)
	}

	if request.DryRun {
		return &machine.ApplyConfiguration{
			Mode:        mode,
			ModeDetails: "Dry run summary:\n" + modeDetails[mode] + " (skipped in dry-run).\n" + diff,
		}, nil
	}

	n.stored = next

	switch mode {
	case modeNoReboot:
		n.use(next)
	case modeReboot:
		n.reboot("config")
	}

	return &machine.ApplyConfiguration{Mode: mode, ModeDetails: modeDetails[mode], Warnings: next.Warnings}, nil
}
