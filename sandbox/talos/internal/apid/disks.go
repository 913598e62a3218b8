package apid

import (
	"context"

	"github.com/siderolabs/talos/pkg/machinery/api/storage"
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
