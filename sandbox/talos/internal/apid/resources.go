package apid

import (
	"context"
	"slices"

	cosi "github.com/cosi-project/runtime/api/v1alpha1"
	"github.com/cosi-project/runtime/pkg/state/protobuf/server"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

// resources hands each read to the state of the node that it is meant for.
type resources struct {
	cosi.UnimplementedStateServer

	server *Server
}

func (r resources) stateOf(ctx context.Context, kind string) (state *server.State, err error) {
	err = r.server.handle(ctx, world.Detail{"type": kind}, func(n *world.Node) error {
		if !slices.Contains(world.ResourceTypes, kind) {
			return status.Errorf(codes.Unimplemented, "the stand-in has no %s", kind)
		}

		state = server.NewState(n.Resources())

		return nil
	})

	return state, err
}

// Get implements cosi.StateServer.
func (r resources) Get(ctx context.Context, request *cosi.GetRequest) (*cosi.GetResponse, error) {
	state, err := r.stateOf(ctx, request.Type)
	if err != nil {
		return nil, err
	}

	return state.Get(ctx, request)
}

// List implements cosi.StateServer.
func (r resources) List(request *cosi.ListRequest, stream grpc.ServerStreamingServer[cosi.ListResponse]) error {
	state, err := r.stateOf(stream.Context(), request.Type)
	if err != nil {
		return err
	}

	return state.List(request, stream)
}

// Watch implements cosi.StateServer.
func (r resources) Watch(request *cosi.WatchRequest, stream grpc.ServerStreamingServer[cosi.WatchResponse]) error {
	state, err := r.stateOf(stream.Context(), request.Type)
	if err != nil {
		return err
	}

	return state.Watch(request, stream)
}
