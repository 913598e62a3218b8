package apid

import (
	"context"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

// From Talos 1.13, talosctl upgrades a node in steps of its own: it pulls, installs, drains and reboots.
const lifecycleMinor = 13

var errOlderTalos = status.Error(codes.Unimplemented, "unknown service")

type images struct {
	machine.UnimplementedImageServiceServer

	server *Server
}

// Pull implements machine.ImageServiceServer.
func (i images) Pull(request *machine.ImageServicePullRequest, stream machine.ImageService_PullServer) error {
	err := i.server.handle(stream.Context(), world.Detail{"image": request.ImageRef}, func(n *world.Node) error {
		if !n.IsAtLeast(lifecycleMinor) {
			return errOlderTalos
		}

		return world.FindInstaller(request.ImageRef)
	})
	if err != nil {
		return err
	}

	return stream.Send(&machine.ImageServicePullResponse{
		Response: &machine.ImageServicePullResponse_Name{Name: request.ImageRef},
	})
}

type lifecycle struct {
	machine.UnimplementedLifecycleServiceServer

	server *Server
}

// Upgrade implements machine.LifecycleServiceServer. The installer's refusal is an exit code, and no gRPC error.
func (l lifecycle) Upgrade(
	request *machine.LifecycleServiceUpgradeRequest, stream machine.LifecycleService_UpgradeServer,
) error {
	image, message, exitCode := request.GetSource().GetImageName(), "installation complete", int32(0)

	err := l.server.handle(stream.Context(), world.Detail{"image": image}, func(n *world.Node) error {
		if !n.IsAtLeast(lifecycleMinor) {
			return errOlderTalos
		}

		if refusal := n.InstallUpgrade(image); refusal != nil {
			message, exitCode = refusal.Error(), 1
		}

		return nil
	})

	for _, progress := range []*machine.LifecycleServiceInstallProgress{
		{Response: &machine.LifecycleServiceInstallProgress_Message{Message: message}},
		{Response: &machine.LifecycleServiceInstallProgress_ExitCode{ExitCode: exitCode}},
	} {
		if err == nil {
			err = stream.Send(&machine.LifecycleServiceUpgradeResponse{Progress: progress})
		}
	}

	return err
}

// Reboot implements machine.MachineServiceServer. Its outcome arrives as events.
func (s *Server) Reboot(ctx context.Context, _ *machine.RebootRequest) (*machine.RebootResponse, error) {
	result := &machine.Reboot{}

	return &machine.RebootResponse{Messages: []*machine.Reboot{result}}, s.handle(ctx, nil, func(n *world.Node) error {
		result.ActorId = n.Reboot()

		return nil
	})
}
