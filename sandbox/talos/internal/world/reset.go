package world

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/constants"
)

// Clients open the event stream while they call Reset or Upgrade, and rely on the real ones being slower than that.
const watcherPatience = 3 * time.Second

// Reset starts the reset sequence and returns the actor id that its events carry.
func (n *Node) Reset(request *machine.ResetRequest) string {
	actor := rand.Text()

	if n.resetting {
		return actor
	}

	n.resetting = true
	n.startSequence(func() { n.runReset(actor, request) })

	return actor
}

func (n *Node) startSequence(sequence func()) {
	events, run := n.events, n.inThisBoot(sequence)

	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), watcherPatience)
		defer cancel()

		events.awaitWatcher(ctx)
		run()
	}()
}

func (n *Node) runReset(actor string, request *machine.ResetRequest) {
	n.events.publish(actor, &machine.SequenceEvent{Sequence: "reset", Action: machine.SequenceEvent_START})

	if request.Graceful {
		n.cordon(true)
		n.drain()

		if err := n.leaveEtcd(); err != nil {
			n.events.publish(actor, &machine.SequenceEvent{Sequence: "reset", Error: &common.Error{
				Code:    common.Code_FATAL,
				Message: "sequence failed: failed to leave cluster: " + err.Error(),
			}})
			// Talos takes a failed sequence as fatal, and reboots with its disk intact.
			n.reboot("failed-reset")

			return
		}
	}

	n.events.publish(actor, &machine.TaskEvent{Task: "stopAllServices", Action: machine.TaskEvent_START})
	n.wipe(request)

	if request.Reboot {
		n.reboot("reset")
	} else {
		n.log("halt", nil, nil)
		n.shutDown(halted)
	}
}

// drain cannot fail a reset. Without the Kubernetes API, Talos 1.13 waits a minute for the cordon, logs the error and
// carries on; we skip the wait.
func (n *Node) drain() {
	if n.cluster == nil || n.cluster.api == nil || n.config.Machine().Kubelet().SkipNodeRegistration() {
		return
	}

	var err error
	if !n.cluster.apiReachable() {
		err = errors.New("the Kubernetes API is down, so the reset goes on without a drain")
	}

	n.log("drain", nil, err)
}

// cordon marks the Node object as Talos does before a reset, or takes that mark off after the next boot.
func (n *Node) cordon(on bool) {
	if n.cordoned == on || n.cluster == nil || !n.cluster.apiReachable() {
		return
	}

	patch := fmt.Sprintf(`{"metadata": {"annotations": {%q: %s}}, "spec": {"unschedulable": %t}}`,
		constants.AnnotationCordonedKey, map[bool]string{true: `"true"`, false: "null"}[on], on)
	n.cordoned = on

	// The world never waits for the API, and Talos too goes on if this fails.
	go n.cluster.api.Request(http.MethodPatch, "/api/v1/nodes/"+n.hostname(), []byte(patch)) //nolint:errcheck
}

func (n *Node) wipe(request *machine.ResetRequest) {
	if request.Mode == machine.ResetRequest_USER_DISKS {
		return
	}

	wholeDisk := !slices.ContainsFunc(request.SystemPartitionsToWipe, (*machine.ResetPartitionSpec).GetWipe)
	wipes := func(label string) bool {
		return wholeDisk || slices.ContainsFunc(request.SystemPartitionsToWipe,
			func(partition *machine.ResetPartitionSpec) bool { return partition.Wipe && partition.Label == label })
	}

	if wholeDisk {
		n.version, n.installed = "", ""
	}

	if wipes(constants.StatePartitionLabel) {
		n.stored, n.config = nil, nil
	}

	if wipes(constants.EphemeralPartitionLabel) {
		n.etcd = nil
	}
}
