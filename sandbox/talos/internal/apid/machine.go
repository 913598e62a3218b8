package apid

import (
	"context"
	"fmt"
	"strings"

	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

// ApplyConfiguration implements machine.MachineServiceServer.
func (s *Server) ApplyConfiguration(
	ctx context.Context, request *machine.ApplyConfigurationRequest,
) (*machine.ApplyConfigurationResponse, error) {
	reply := &machine.ApplyConfigurationResponse{}
	detail := world.Detail{"mode": strings.ToLower(request.Mode.String()), "dryRun": request.DryRun}

	return reply, s.handle(ctx, detail, func(n *world.Node) error {
		detail["changed"] = n.Config() == nil || n.Config().Text != string(request.Data)

		result, err := n.Apply(request)
		if err == nil {
			detail["resolvedMode"] = strings.ToLower(result.Mode.String())
			reply.Messages = append(reply.Messages, result)
		}

		return err
	})
}

// Bootstrap implements machine.MachineServiceServer.
func (s *Server) Bootstrap(ctx context.Context, request *machine.BootstrapRequest) (*machine.BootstrapResponse, error) {
	return &machine.BootstrapResponse{Messages: []*machine.Bootstrap{{}}}, s.handle(ctx, nil, func(n *world.Node) error {
		if request.RecoverEtcd {
			return status.Error(codes.Unimplemented, "the stand-in cannot recover etcd from a snapshot")
		}

		return n.Bootstrap()
	})
}

// Reset implements machine.MachineServiceServer. Its outcome arrives as events.
func (s *Server) Reset(ctx context.Context, request *machine.ResetRequest) (*machine.ResetResponse, error) {
	result := &machine.Reset{}
	detail := world.Detail{"graceful": request.Graceful, "reboot": request.Reboot}

	return &machine.ResetResponse{Messages: []*machine.Reset{result}}, s.handle(ctx, detail, func(n *world.Node) error {
		result.ActorId = n.Reset(request)

		return nil
	})
}

// Upgrade implements machine.MachineServiceServer. Its outcome arrives as events.
func (s *Server) Upgrade(ctx context.Context, request *machine.UpgradeRequest) (*machine.UpgradeResponse, error) {
	result := &machine.Upgrade{Ack: "Upgrade request received"}
	reply := &machine.UpgradeResponse{Messages: []*machine.Upgrade{result}}

	return reply, s.handle(ctx, world.Detail{"image": request.Image, "force": request.Force}, func(n *world.Node) (err error) {
		result.ActorId, err = n.Upgrade(request)

		return err
	})
}

// Version implements machine.MachineServiceServer.
func (s *Server) Version(ctx context.Context, _ *emptypb.Empty) (*machine.VersionResponse, error) {
	reply := &machine.VersionResponse{}

	return reply, s.handle(ctx, nil, func(n *world.Node) error {
		platform := &machine.PlatformInfo{Name: "cloudstack", Mode: "cloud"}
		if n.IsMetal() {
			platform = &machine.PlatformInfo{Name: "metal", Mode: "metal"}
		}

		reply.Messages = []*machine.Version{{
			Version:  &machine.VersionInfo{Tag: n.Version(), Os: "linux", Arch: "amd64"},
			Platform: platform,
			Features: &machine.FeaturesInfo{Rbac: true},
		}}

		return nil
	})
}

// Events implements machine.MachineServiceServer.
func (s *Server) Events(request *machine.EventsRequest, stream machine.MachineService_EventsServer) error {
	var events *world.Events

	err := s.handle(stream.Context(), nil, func(n *world.Node) error {
		events = n.Events()

		return nil
	})
	if err != nil {
		return err
	}

	target := targetOf(stream.Context())

	ctx, cancel := context.WithCancel(stream.Context())
	defer cancel()
	defer context.AfterFunc(target.Reach, cancel)()

	err = events.Watch(ctx, int(request.TailEvents), func(event *machine.Event) error {
		if request.WithActorId != "" && event.Data != nil && event.ActorId != request.WithActorId {
			return nil
		}

		return stream.Send(event)
	})
	if target.Reach.Err() != nil {
		return target.Unreachable()
	}

	return err
}

// Read implements machine.MachineServiceServer, for the one file by which clients notice a reboot.
func (s *Server) Read(request *machine.ReadRequest, stream machine.MachineService_ReadServer) error {
	data := &common.Data{}

	err := s.handle(stream.Context(), world.Detail{"path": request.Path}, func(n *world.Node) error {
		if request.Path != "/proc/sys/kernel/random/boot_id" {
			return status.Error(codes.Unimplemented, "the stand-in has no file but the boot id")
		}

		data.Bytes = []byte(n.BootID() + "\n")

		return nil
	})
	if err != nil {
		return err
	}

	return stream.Send(data)
}

// EtcdMemberList implements machine.MachineServiceServer.
func (s *Server) EtcdMemberList(
	ctx context.Context, request *machine.EtcdMemberListRequest,
) (*machine.EtcdMemberListResponse, error) {
	reply := &machine.EtcdMemberListResponse{}

	return reply, s.handle(ctx, nil, func(n *world.Node) error {
		members, err := n.EtcdMembers(request.QueryLocal)
		reply.Messages = append(reply.Messages, members)

		return err
	})
}

// EtcdRemoveMemberByID implements machine.MachineServiceServer.
func (s *Server) EtcdRemoveMemberByID(
	ctx context.Context, request *machine.EtcdRemoveMemberByIDRequest,
) (*machine.EtcdRemoveMemberByIDResponse, error) {
	reply := &machine.EtcdRemoveMemberByIDResponse{Messages: []*machine.EtcdRemoveMemberByID{{}}}
	detail := world.Detail{"member": fmt.Sprintf("%016x", request.MemberId)}

	return reply, s.handle(ctx, detail, func(n *world.Node) error { return n.RemoveEtcdMember(request.MemberId) })
}
