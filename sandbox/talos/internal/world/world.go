// Package world holds the state of every node and cluster, and the rules by which it changes.
package world

import (
	"maps"
	"slices"
	"sync"
	"time"

	"cdktf-sovereign/sandbox/talos/internal/kube"
)

// Detail holds the particulars of a call. Config text never goes into it.
type Detail map[string]any

// Call is an entry in the log: an API call or an event.
type Call struct {
	Method  string `json:"method"`
	Node    string `json:"node"`
	Cluster string `json:"cluster,omitempty"`
	Detail  Detail `json:"detail"`
	Error   string `json:"error,omitempty"`
}

// Options connect a world to the outside.
type Options struct {
	// Log gets every call in order. It must not call back.
	Log func(Call)
	// StartAPI starts an empty Kubernetes API. The world never waits for it.
	StartAPI func(report kube.Reporter) API
	// RebootTime is how long a rebooting node is away, and so how far apart reboots must be to keep quorum.
	RebootTime time.Duration
}

// World is safe for concurrent use. Its nodes are not: use them only inside Handle.
type World struct {
	options Options

	mu       sync.Mutex
	nodes    []*Node
	clusters []*cluster
	pending  []Call
	apisDown map[string]bool
	slowAPI  time.Duration
	stopping sync.WaitGroup

	// These go by the name of a VM, which need not exist yet.
	kubeletsDown map[string]bool
	networksDown map[string]bool
}

// New returns an empty world.
func New(options Options) *World {
	return &World{
		options: options, apisDown: map[string]bool{}, kubeletsDown: map[string]bool{}, networksDown: map[string]bool{},
	}
}

// change makes one atomic step, lets etcd react, and logs what happened.
func (w *World) change(step func()) {
	w.mu.Lock()
	defer w.mu.Unlock()

	step()

	for _, c := range w.clusters {
		c.settle()
	}

	for _, call := range w.pending {
		w.options.Log(call)
	}

	w.pending = nil
}

func newCall(method string, node *Node, c *cluster, detail Detail, err error) Call {
	call := Call{Method: method, Detail: Detail{}}
	maps.Copy(call.Detail, detail)

	if node != nil {
		call.Node = node.vm.Name
	}

	if c != nil {
		call.Cluster = c.name
	}

	if err != nil {
		call.Error = err.Error()
	}

	return call
}

// Handle runs an API call on its target if that is up, and logs it ahead of the events that it causes.
func (w *World) Handle(target Target, method string, detail Detail, run func(*Node) error) (err error) {
	w.change(func() {
		switch {
		case target.err != nil:
			err = target.err
		case target.Maintenance && !target.node.inMaintenance(), !target.Maintenance && !target.node.up():
			err = unreachable(target.address)
		default:
			err = run(target.node)
		}

		w.pending = slices.Insert(w.pending, 0, target.call(method, detail, err))
	})

	return err
}

// Note logs something about a target without touching it.
func (w *World) Note(target Target, method string, detail Detail, err error) {
	w.change(func() { w.pending = append(w.pending, target.call(method, detail, err)) })
}

// Close removes every node and waits for the Kubernetes APIs to exit.
func (w *World) Close() {
	w.Sync(nil)
	w.stopping.Wait()
}
