package world

import (
	"context"
	"time"

	"cdktf-sovereign/sandbox/talos/internal/kube"
	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

// API is the one Kubernetes API server that answers for all of a cluster's control planes.
type API interface {
	Address() string
	// Configure gets the control planes that are up, oldest etcd member first, and the kubelets that run.
	Configure(controlPlanes []kube.ControlPlane, running []kube.Kubelet)
	Request(method, path string, body []byte) (kube.Response, error)
	Stop()
}

type cluster struct {
	world    *World
	identity string
	name     string

	members      []*member
	hadQuorum    bool
	quorumLosses int
	bootstraps   int

	api     API
	apiFrom time.Time
	// reach ends when the connections to the API break.
	reach context.Context
	cut   context.CancelFunc
}

// clusterOf groups nodes by the secrets that they share, since names and addresses can repeat.
func (w *World) clusterOf(config *machineconfig.Config) *cluster {
	identity := config.Cluster().ID()
	if ca := config.Cluster().IssuingCA(); ca != nil {
		identity += string(ca.Crt)
	}

	c := find(w.clusters, func(c *cluster) bool { return c.identity == identity })
	if c == nil {
		c = &cluster{world: w, identity: identity}
		c.reach, c.cut = context.WithCancel(context.Background())
		w.clusters = append(w.clusters, c)
	}

	if c.name == "" || config.IsControlPlane() {
		c.name = config.Cluster().Name()
	}

	return c
}

func (c *cluster) log(method string, detail Detail, err error) {
	c.world.pending = append(c.world.pending, newCall(method, nil, c, detail, err))
}

// settle brings etcd and the API in line with the nodes.
func (c *cluster) settle() {
	if c.api != nil && find(c.members, (*member).hasData) == nil {
		c.log("etcd-gone", nil, nil)
		c.discard()
	}

	if c.api == nil {
		return
	}

	c.watchQuorum()
	c.admitMembers()

	if !c.apiReachable() {
		c.disconnect()
	}

	var controlPlanes []kube.ControlPlane

	for _, m := range c.liveMembers() {
		controlPlanes = append(controlPlanes, kube.ControlPlane{Config: m.node.config, Hostname: m.hostname, IP: m.ip})
	}

	c.api.Configure(controlPlanes, c.kubelets())
}

func (c *cluster) kubelets() (running []kube.Kubelet) {
	for _, n := range c.world.nodes {
		if n.cluster == c && n.runsKubelet() && !n.config.Machine().Kubelet().SkipNodeRegistration() {
			kubelet := n.kubelet
			kubelet.NetworkFails = c.world.networksDown[n.vm.Name]
			running = append(running, kubelet)
		}
	}

	return running
}

func (c *cluster) startAPI() {
	c.apiFrom = time.Now().Add(c.world.slowAPI)
	c.api = c.world.options.StartAPI(func(event string, detail map[string]any, err error) {
		c.world.change(func() { c.log(event, detail, err) })
	})
}

func (c *cluster) discard() {
	c.world.stopping.Go(c.api.Stop)
	c.api, c.members = nil, nil
	c.disconnect()
}

func (c *cluster) disconnect() {
	c.cut()
	c.reach, c.cut = context.WithCancel(context.Background())
}

func (c *cluster) apiReachable() bool {
	return c.hasQuorum() && !c.world.apisDown[c.name] && !time.Now().Before(c.apiFrom)
}
