package world

import (
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/compatibility"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

// FindInstaller fails for an image that names no Talos release.
func FindInstaller(image string) error {
	if version, _ := contentsOf(image); version == "" {
		return fmt.Errorf("error validating installer image %q: not found", image)
	}

	return nil
}

// Upgrade starts the upgrade sequence and returns the actor id that its events carry.
func (n *Node) Upgrade(request *machine.UpgradeRequest) (string, error) {
	if request.Stage {
		return "", status.Error(codes.Unimplemented, "the stand-in cannot stage an upgrade")
	}

	if err := FindInstaller(request.Image); err != nil {
		return "", err
	}

	if n.config.IsControlPlane() && !request.Force {
		if err := n.cluster.checkUpgrade(); err != nil {
			return "", fmt.Errorf("error validating etcd for upgrade: %w", err)
		}
	}

	actor := rand.Text()

	if !n.upgrading {
		n.upgrading = true
		n.startSequence(func() { n.runUpgrade(actor, request.Image) })
	}

	return actor, nil
}

func (c *cluster) checkUpgrade() error {
	switch {
	case !c.hasQuorum():
		return errNoLeader
	case len(c.members) == 2:
		return errors.New("etcd member count(2) is insufficient to maintain quorum if upgrade commences")
	case len(c.liveMembers()) < len(c.members):
		return errors.New("all members must be healthy to perform an upgrade")
	}

	return nil
}

func (n *Node) runUpgrade(actor, image string) {
	n.events.publish(actor, &machine.SequenceEvent{Sequence: "upgrade", Action: machine.SequenceEvent_START})
	n.drain()

	if err := n.InstallUpgrade(image); err != nil {
		n.events.publish(actor, &machine.SequenceEvent{Sequence: "upgrade", Error: &common.Error{
			Code:    common.Code_FATAL,
			Message: "sequence failed: " + err.Error(),
		}})
		n.reboot("failed-upgrade")

		return
	}

	n.events.publish(actor, &machine.TaskEvent{Task: "stopAllServices", Action: machine.TaskEvent_START})
	n.reboot("upgrade")
}

// InstallUpgrade makes the installer's own checks, and writes the image for the next boot.
func (n *Node) InstallUpgrade(image string) error {
	version, _ := contentsOf(image)
	from, fromErr := compatibility.ParseTalosVersion(&machine.VersionInfo{Tag: n.version})
	to, toErr := compatibility.ParseTalosVersion(&machine.VersionInfo{Tag: version})

	if err := errors.Join(fromErr, toErr); err != nil {
		return err
	}

	_, err := machineconfig.Load([]byte(n.config.Text), version)
	if err = errors.Join(to.UpgradeableFrom(from), err); err == nil {
		n.installed = image
	}

	return err
}

// Reboot starts the reboot sequence and returns the actor id that its events carry.
func (n *Node) Reboot() string {
	actor := rand.Text()

	n.startSequence(func() {
		n.events.publish(actor, &machine.SequenceEvent{Sequence: "reboot", Action: machine.SequenceEvent_START})
		n.events.publish(actor, &machine.TaskEvent{Task: "stopAllServices", Action: machine.TaskEvent_START})
		n.reboot("request")
	})

	return actor
}
