package apid

import (
	"context"
	"fmt"
	"time"

	"github.com/siderolabs/talos/pkg/machinery/api/cluster"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

const healthInterval = 200 * time.Millisecond

// health serves `talosctl health`.
type health struct {
	cluster.UnimplementedClusterServiceServer

	server *Server
}

// HealthCheck implements cluster.ClusterServiceServer. Like Talos, it sends a line only when the text has changed.
func (h health) HealthCheck(request *cluster.HealthCheckRequest, stream cluster.ClusterService_HealthCheckServer) error {
	var conditions []world.Condition

	err := h.server.handle(stream.Context(), nil, func(n *world.Node) error {
		info := request.GetClusterInfo()
		if len(info.GetControlPlaneNodes()) == 0 {
			return status.Error(codes.Unimplemented, "the stand-in discovers no nodes; pass --control-plane-nodes")
		}

		conditions = n.HealthConditions(info.GetControlPlaneNodes(), info.GetWorkerNodes())

		return nil
	})
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(stream.Context(), request.GetWaitTimeout().AsDuration())
	defer cancel()

	for _, condition := range conditions {
		if err = await(ctx, condition, stream); err != nil {
			return err
		}
	}

	return nil
}

func await(ctx context.Context, condition world.Condition, stream cluster.ClusterService_HealthCheckServer) error {
	for last := ""; ; {
		outcome, failure := "OK", condition.Check()
		if failure != nil {
			outcome = failure.Error()
		}

		if outcome != last {
			line := fmt.Sprintf("waiting for %s: %s", condition.Title, outcome)
			if err := stream.Send(&cluster.HealthCheckProgress{Message: line}); err != nil {
				return err
			}
		}

		if last = outcome; failure == nil {
			return nil
		}

		select {
		case <-time.After(healthInterval):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
