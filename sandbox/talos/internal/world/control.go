package world

import (
	"fmt"
	"slices"
	"time"
)

// Status is a snapshot for tests. The TypeScript types describe its fields.
type Status struct {
	Nodes    []NodeStatus    `json:"nodes"`
	Clusters []ClusterStatus `json:"clusters"`
}

// NodeStatus describes one VM.
type NodeStatus struct {
	Name         string `json:"name"`
	IP           string `json:"ip"`
	Role         string `json:"role"`
	State        string `json:"state"`
	Version      string `json:"version"`
	Schematic    string `json:"schematic"`
	Config       string `json:"config"`
	StagedConfig string `json:"stagedConfig,omitempty"`
	Reboots      int    `json:"reboots"`
}

// ClusterStatus describes one cluster's etcd.
type ClusterStatus struct {
	Name         string   `json:"name"`
	Members      []string `json:"members"`
	QuorumLosses int      `json:"quorumLosses"`
	Bootstraps   int      `json:"bootstraps"`
}

// Status lists nodes and clusters in the order in which they appeared.
func (w *World) Status() Status {
	w.mu.Lock()
	defer w.mu.Unlock()

	result := Status{Nodes: []NodeStatus{}, Clusters: []ClusterStatus{}}

	for _, n := range w.nodes {
		result.Nodes = append(result.Nodes, n.status())
	}

	for _, c := range w.clusters {
		names := []string{}
		for _, m := range c.members {
			names = append(names, m.node.vm.Name)
		}

		result.Clusters = append(result.Clusters, ClusterStatus{c.name, names, c.quorumLosses, c.bootstraps})
	}

	return result
}

func (n *Node) status() NodeStatus {
	result := NodeStatus{
		Name: n.vm.Name, IP: n.vm.IP, State: string(n.state), Version: n.version, Schematic: n.schematic,
		Reboots: max(n.boots-1, 0),
	}

	if n.down {
		result.State = "down"
	}

	if n.config != nil {
		result.Role, result.Config = n.config.Machine().Type().String(), n.config.Text

		if n.stored.Text != n.config.Text {
			result.StagedConfig = n.stored.Text
		}
	}

	return result
}

// API returns the Kubernetes API of the newest bootstrapped cluster of that name.
func (w *World) API(name string) (API, error) {
	w.mu.Lock()
	defer w.mu.Unlock()

	for _, c := range slices.Backward(w.clusters) {
		if c.name == name && c.api != nil {
			return c.api, nil
		}
	}

	return nil, fmt.Errorf("no bootstrapped cluster is named %q", name)
}

// SetNodeDown cuts a VM off, or ends that. A later VM of the same name is not affected.
func (w *World) SetNodeDown(name string, down bool) error {
	err := fmt.Errorf("no VM is named %q", name)

	w.change(func() {
		for _, n := range w.nodes {
			if n.vm.Name == name {
				n.down, err = down, nil

				if down {
					n.disconnect()
				}
			}
		}
	})

	return err
}

// SetAPIDown cuts a cluster's Kubernetes API off, or ends that.
func (w *World) SetAPIDown(name string, down bool) (err error) {
	w.change(func() {
		if find(w.clusters, func(c *cluster) bool { return c.name == name }) == nil {
			err = fmt.Errorf("no cluster is named %q", name)
		} else {
			w.apisDown[name] = down
		}
	})

	return err
}

// StopKubelet keeps the kubelet of a present or later VM from running.
func (w *World) StopKubelet(name string) {
	w.change(func() { w.kubeletsDown[name] = true })
}

// BreakPodNetwork keeps a present or later VM's node NotReady.
func (w *World) BreakPodNetwork(name string) {
	w.change(func() { w.networksDown[name] = true })
}

// SlowAPI keeps the Kubernetes API out of reach for this long after each later bootstrap.
func (w *World) SlowAPI(delay time.Duration) {
	w.change(func() { w.slowAPI = delay })
}

// ClearFaults undoes each of the faults above.
func (w *World) ClearFaults() {
	w.change(func() {
		w.slowAPI = 0
		clear(w.apisDown)
		clear(w.kubeletsDown)
		clear(w.networksDown)

		for _, n := range w.nodes {
			n.down = false
		}

		for _, c := range w.clusters {
			c.apiFrom = time.Time{}
		}
	})
}
