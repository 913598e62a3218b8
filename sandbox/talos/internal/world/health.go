package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// Condition is one step of Talos's health check. Talos waits for each in turn.
type Condition struct {
	Title string
	// Check may be called from any goroutine.
	Check func() error
}

// HealthConditions are the steps of `talosctl health` that the stand-in has a model for, in Talos's order.
func (n *Node) HealthConditions(controlPlanes, workers []string) []Condition {
	c, all := n.cluster, slices.Concat(controlPlanes, workers)
	locked := func(check func() error) func() error {
		return func() error {
			c.world.mu.Lock()
			defer c.world.mu.Unlock()

			return check()
		}
	}
	eachNode := func(addresses []string, complaint string, isWell func(*Node) bool) func() error {
		return locked(func() error { return c.checkNodes(addresses, complaint, isWell) })
	}

	conditions := []Condition{
		{"etcd to be healthy", eachNode(controlPlanes, "etcd is not healthy", func(n *Node) bool {
			return c.hasQuorum() && slices.Contains(c.liveMembers(), n.etcd)
		})},
		{"etcd members to be control plane nodes", locked(func() error {
			if other := find(c.members, func(m *member) bool { return !slices.Contains(controlPlanes, m.ip) }); other != nil {
				return fmt.Errorf("etcd member %s is not among the control plane nodes", other.ip)
			}

			return nil
		})},
		{"apid to be ready", eachNode(all, "", func(*Node) bool { return true })},
		{"kubelet to be healthy", eachNode(controlPlanes, "kubelet is not running", (*Node).runsKubelet)},
		{"all k8s nodes to report", c.checkObjects(func(nodes []nodeObject) error { return matchNodes(all, nodes) })},
	}

	// From 1.13, Talos leaves this step out if it did not install the pod network itself.
	if n.bringsNetwork() || !n.IsAtLeast(13) {
		conditions = append(conditions, Condition{"all k8s nodes to report ready", c.checkEachObject("not ready",
			func(node nodeObject) bool { return slices.Contains(node.Status.Conditions, condition{"Ready", "True"}) })})
	}

	return append(conditions, Condition{"all k8s nodes to report schedulable", c.checkEachObject("not schedulable",
		func(node nodeObject) bool { return !node.Spec.Unschedulable })})
}

func (c *cluster) checkNodes(addresses []string, complaint string, isWell func(*Node) bool) error {
	for _, address := range addresses {
		switch n := find(c.world.nodes, func(n *Node) bool { return n.cluster == c && n.up() && n.vm.IP == address }); {
		case n == nil:
			return unreachable(address)
		case !isWell(n):
			return fmt.Errorf("%s: %s", address, complaint)
		}
	}

	return nil
}

type condition struct{ Type, Status string }

type nodeObject struct {
	Metadata struct{ Name string }
	Spec     struct{ Unschedulable bool }
	Status   struct {
		Addresses  []struct{ Type, Address string }
		Conditions []condition
	}
}

func (o nodeObject) address() string {
	for _, each := range o.Status.Addresses {
		if each.Type == "InternalIP" {
			return each.Address
		}
	}

	return ""
}

func (c *cluster) checkObjects(check func([]nodeObject) error) func() error {
	return func() error {
		c.world.mu.Lock()
		api, reachable := c.api, c.apiReachable()
		c.world.mu.Unlock()

		if !reachable {
			return errors.New("the Kubernetes API does not answer")
		}

		var list struct{ Items []nodeObject }

		response, err := api.Request(http.MethodGet, "/api/v1/nodes", nil)
		if err == nil {
			err = json.Unmarshal(response.Body, &list)
		}

		if err != nil {
			return err
		}

		return check(list.Items)
	}
}

func (c *cluster) checkEachObject(complaint string, isWell func(nodeObject) bool) func() error {
	return c.checkObjects(func(nodes []nodeObject) error {
		var unwell []string

		for _, node := range slices.DeleteFunc(nodes, isWell) {
			unwell = append(unwell, node.Metadata.Name)
		}

		if unwell != nil {
			return fmt.Errorf("some nodes are %s: %v", complaint, unwell)
		}

		return nil
	})
}

// matchNodes also fails on a Node object that is not expected, such as that of a removed machine.
func matchNodes(expected []string, nodes []nodeObject) error {
	var rest []string

	for _, node := range nodes {
		rest = append(rest, node.address())
	}

	for _, address := range expected {
		i := slices.Index(rest, address)
		if i < 0 {
			return fmt.Errorf("can't find expected node with IPs %q", []string{address})
		}

		rest = slices.Delete(rest, i, i+1)
	}

	if len(rest) > 0 {
		return fmt.Errorf("unexpected nodes with IPs %q", rest)
	}

	return nil
}
