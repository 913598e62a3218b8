package apid

import (
	"context"

	cosi "github.com/cosi-project/runtime/api/v1alpha1"
	"github.com/cosi-project/runtime/pkg/resource"
	"github.com/cosi-project/runtime/pkg/resource/meta"
	"github.com/cosi-project/runtime/pkg/resource/protobuf"
	"github.com/siderolabs/talos/pkg/machinery/api/storage"
	"github.com/siderolabs/talos/pkg/machinery/resources/runtime"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

// disks serves the call by which the provider tells maintenance mode.
type disks struct {
	storage.UnimplementedStorageServiceServer

	server *Server
}

// Disks implements storage.StorageServiceServer.
func (d disks) Disks(ctx context.Context, _ *emptypb.Empty) (*storage.DisksResponse, error) {
	result := &storage.Disks{}

	return &storage.DisksResponse{Messages: []*storage.Disks{result}}, d.server.handle(ctx, nil, func(n *world.Node) error {
		for _, device := range n.Disks() {
			result.Disks = append(result.Disks, &storage.Disk{DeviceName: device})
		}

		return nil
	})
}

// resources serves `talosctl get extensions`, and no other kind of resource.
type resources struct {
	cosi.UnimplementedStateServer

	server *Server
}

// List implements cosi.StateServer.
func (r resources) List(request *cosi.ListRequest, stream grpc.ServerStreamingServer[cosi.ListResponse]) error {
	var items []resource.Resource

	err := r.server.handle(stream.Context(), world.Detail{"type": request.Type}, func(n *world.Node) (err error) {
		items, err = resourcesOf(n, request.Type)

		return err
	})
	if err != nil {
		return err
	}

	for _, item := range items {
		wrapped, err := protobuf.FromResource(item)
		if err != nil {
			return err
		}

		message, err := wrapped.Marshal()
		if err != nil {
			return err
		}

		if err = stream.Send(&cosi.ListResponse{Resource: message}); err != nil {
			return err
		}
	}

	return nil
}

func resourcesOf(n *world.Node, kind resource.Type) ([]resource.Resource, error) {
	switch {
	case kind == meta.ResourceDefinitionType:
		definition, err := meta.NewResourceDefinition(runtime.ExtensionStatusExtension{}.ResourceDefinition())

		return []resource.Resource{definition}, err
	case kind != runtime.ExtensionStatusType:
		return nil, status.Errorf(codes.Unimplemented, "the stand-in has no %s", kind)
	case n.Schematic() == "":
		return nil, nil
	}

	// The Image Factory marks each image with an empty extension, whose version is the schematic's id.
	marker := runtime.NewExtensionStatus(runtime.NamespaceName, "0")
	marker.TypedSpec().Metadata.Name, marker.TypedSpec().Metadata.Version = "schematic", n.Schematic()

	return []resource.Resource{marker}, nil
}
