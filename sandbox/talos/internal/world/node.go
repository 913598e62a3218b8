package world

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	cosi "github.com/cosi-project/runtime/pkg/state"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"

	"cdktf-sovereign/sandbox/talos/internal/kube"
	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

// VM is what the cloud knows of a machine.
type VM struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	IP          string `json:"ip"`
	NetworkID   string `json:"networkId"`
	Running     bool   `json:"running"`
	UserData    string `json:"userData"`
	TemplateURL string `json:"templateUrl"`
	// Disks are set only for bare metal, which has no user data and waits in maintenance mode.
	Disks []string `json:"disks"`
}

type state string

const (
	stopped      state = "stopped"
	unconfigured state = "unconfigured"
	maintenance  state = "maintenance"
	running      state = "running"
	rebooting    state = "rebooting"
	halted       state = "halted"
)

// farewell is how long a node that is going away keeps its connections, so that its last answers get out.
const farewell = 300 * time.Millisecond

// Node is Talos on one VM.
type Node struct {
	world *World
	vm    VM

	// What is on its disk. A wiped system disk has no version.
	version   string
	schematic string
	// installed is the image that an upgrade has written for the next boot.
	installed string
	stored    *machineconfig.Config
	etcd      *member

	state   state
	down    bool
	config  *machineconfig.Config
	cluster *cluster
	boots   int
	bootID  string
	events  *Events

	resources cosi.CoreState
	kubelet   kube.Kubelet

	resetting   bool
	cordoned    bool
	upgrading   bool
	joinRefusal error

	// reach ends when the node's connections break.
	reach context.Context
	cut   context.CancelFunc
}

var (
	versionPattern   = regexp.MustCompile(`v\d+\.\d+\.\d+(-(alpha|beta|rc)\.\d+)?`)
	schematicPattern = regexp.MustCompile(`\b[0-9a-f]{64}\b`)
)

// contentsOf tells what an image holds from its URL or reference, as the Image Factory spells them.
func contentsOf(image string) (version, schematic string) {
	image, _, _ = strings.Cut(image, "@sha256:")
	if versions := versionPattern.FindAllString(image, -1); versions != nil {
		version = versions[len(versions)-1]
	}

	return version, schematicPattern.FindString(image)
}

// Sync creates, starts, stops and deletes nodes to match the cloud's VMs.
func (w *World) Sync(vms []VM) {
	w.change(func() {
		w.nodes = slices.DeleteFunc(w.nodes, func(n *Node) bool {
			deleted := !slices.ContainsFunc(vms, func(vm VM) bool { return vm.ID == n.vm.ID })
			if deleted {
				n.powerOff()
				n.etcd = nil
			}

			return deleted
		})

		for _, vm := range vms {
			n := w.nodeByID(vm.ID)
			if n == nil {
				n = w.addNode(vm)
			}

			n.vm = vm

			if !vm.Running {
				n.powerOff()
			} else if n.state == stopped {
				n.boot()
			}
		}
	})
}

func (w *World) addNode(vm VM) *Node {
	version, schematic := contentsOf(vm.TemplateURL)
	n := &Node{world: w, state: stopped, version: cmp.Or(version, machineconfig.DefaultVersion), schematic: schematic}

	n.reach, n.cut = context.WithCancel(context.Background())
	w.nodes = append(w.nodes, n)

	return n
}

func (w *World) nodeByID(id string) *Node {
	return find(w.nodes, func(n *Node) bool { return n.vm.ID == id })
}

func find[T any](items []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}

	return nil
}

// Config is the config in force.
func (n *Node) Config() *machineconfig.Config { return n.config }

// Version is the Talos release that the node runs.
func (n *Node) Version() string { return n.version }

// IsAtLeast tells whether the node runs this minor release of Talos 1, or a later one.
func (n *Node) IsAtLeast(minor int) bool {
	var own int

	_, err := fmt.Sscanf(n.version, "v1.%d", &own)

	return err == nil && own >= minor
}

// BootID differs after every boot.
func (n *Node) BootID() string { return n.bootID }

// Events are those of the current boot.
func (n *Node) Events() *Events { return n.events }

func (n *Node) up() bool { return n.state == running && !n.down }

func (n *Node) runsKubelet() bool { return n.up() && !n.world.kubeletsDown[n.vm.Name] }

func (n *Node) hostname() string {
	if document := n.config.NetworkHostnameConfig(); document != nil && document.Hostname() != "" {
		return document.Hostname()
	}

	// Only a cloud tells a machine its name.
	if n.IsMetal() {
		return "talos-" + strings.ReplaceAll(n.vm.IP, ".", "-")
	}

	return strings.ToLower(n.vm.Name)
}

func (n *Node) log(method string, detail Detail, err error) {
	n.world.pending = append(n.world.pending, newCall(method, n, n.cluster, detail, err))
}

func (n *Node) boot() {
	n.disconnect()
	n.boots++
	n.bootID, n.events, n.resetting, n.upgrading = rand.Text(), newEvents(), false, false

	if n.installed != "" {
		n.version, n.schematic = contentsOf(n.installed)
		n.installed = ""
	}

	n.startResources()

	var err error

	source := "disk"

	switch {
	case n.version == "":
		err = errors.New("a reset wiped the system disk")
	case n.stored == nil && n.IsMetal():
		n.state = maintenance
		n.use(nil)
		n.log("boot", Detail{"from": "maintenance"}, nil)

		return
	case n.stored == nil:
		source = "user-data"

		var loaded *machineconfig.Config
		if loaded, err = machineconfig.FromUserData(n.vm.UserData, n.version); err == nil {
			n.stored = loaded
		}
	}

	n.state = unconfigured
	n.use(n.stored)

	if err == nil {
		n.state = running
		n.cordon(false)
		n.events.publish("", &machine.MachineStatusEvent{
			Stage:  machine.MachineStatusEvent_RUNNING,
			Status: &machine.MachineStatusEvent_MachineStatus{Ready: true},
		})
	}

	n.log("boot", Detail{"from": source}, err)
}

func (n *Node) use(config *machineconfig.Config) {
	n.config, n.cluster = config, nil
	if config != nil {
		n.cluster = n.world.clusterOf(config)
		n.followConfig()
	}
}

func (n *Node) powerOff() {
	n.state = stopped
	n.disconnect()
}

func (n *Node) disconnect() {
	n.cut()
	n.reach, n.cut = context.WithCancel(context.Background())
}

// shutDown refuses new connections at once, and breaks the open ones a moment later.
func (n *Node) shutDown(next state) {
	n.state = next
	n.after(farewell, n.disconnect)
}

func (n *Node) reboot(cause string) {
	n.log("reboot", Detail{"cause": cause}, nil)
	n.shutDown(rebooting)
	n.after(n.world.options.RebootTime, n.boot)
}

// after runs a step later, unless the VM has been stopped or has booted again by then.
func (n *Node) after(delay time.Duration, step func()) {
	time.AfterFunc(delay, n.inThisBoot(step))
}

func (n *Node) inThisBoot(step func()) func() {
	boots := n.boots

	return func() {
		n.world.change(func() {
			if n.boots == boots && n.state != stopped {
				step()
			}
		})
	}
}
