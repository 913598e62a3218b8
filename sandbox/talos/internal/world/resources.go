package world

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/cosi-project/runtime/pkg/resource"
	"github.com/cosi-project/runtime/pkg/resource/meta"
	cosi "github.com/cosi-project/runtime/pkg/state"
	"github.com/cosi-project/runtime/pkg/state/impl/inmem"
	"github.com/cosi-project/runtime/pkg/state/impl/namespaced"
	"github.com/siderolabs/talos/pkg/machinery/resources/config"
	"github.com/siderolabs/talos/pkg/machinery/resources/k8s"
	"github.com/siderolabs/talos/pkg/machinery/resources/runtime"
	"github.com/siderolabs/talos/pkg/machinery/resources/v1alpha1"

	"cdktf-sovereign/sandbox/talos/internal/kube"
)

// ResourceTypes are those that talosctl reads to list extensions, to drain a node and to upgrade Kubernetes. There is
// never a StaticPod or a Manifest, so an upgrade finds no removed flag and no manifest to update.
var ResourceTypes = []resource.Type{
	meta.ResourceDefinitionType, runtime.ExtensionStatusType, config.MachineConfigType, v1alpha1.ServiceType,
	k8s.APIServerConfigType, k8s.ControllerManagerConfigType, k8s.SchedulerConfigType, k8s.KubeletSpecType,
	k8s.NodenameType, k8s.StaticPodType, k8s.ManifestType,
}

// Resources are those of the current boot. They are safe for concurrent use.
func (n *Node) Resources() cosi.CoreState { return n.resources }

// check is for the state in memory, where only a mistake in this file can cause an error.
func check(errs ...error) {
	if err := errors.Join(errs...); err != nil {
		panic(err)
	}
}

func (n *Node) startResources() {
	n.resources, n.kubelet = namespaced.NewState(inmem.Build), kube.Kubelet{}

	definition, err := meta.NewResourceDefinition(runtime.ExtensionStatusExtension{}.ResourceDefinition())
	check(err)
	n.put(definition)

	if n.schematic != "" {
		// The Image Factory marks each image with an empty extension, whose version is the schematic's id.
		marker := runtime.NewExtensionStatus(runtime.NamespaceName, "0")
		marker.TypedSpec().Metadata.Name, marker.TypedSpec().Metadata.Version = "schematic", n.schematic
		n.put(marker)
	}
}

// put creates or updates a resource, and returns its version, which rises only if it has changed.
func (n *Node) put(wanted resource.Resource) string {
	ctx := context.Background()

	current, err := n.resources.Get(ctx, wanted.Metadata())
	if err != nil {
		check(n.resources.Create(ctx, wanted))
	} else if wanted.Metadata().SetVersion(current.Metadata().Version()); !resource.Equal(current, wanted) {
		check(n.resources.Update(ctx, wanted))
	}

	return wanted.Metadata().Version().String()
}

// followConfig does the work of Talos's controllers: it derives the resources and the kubelet from the config.
func (n *Node) followConfig() {
	n.put(config.NewMachineConfig(n.config.Provider))

	name := k8s.NewNodename(k8s.NamespaceName, k8s.NodenameID)
	name.TypedSpec().Nodename = n.hostname()
	n.put(name)

	spec := k8s.NewKubeletSpec(k8s.NamespaceName, k8s.KubeletID)
	spec.TypedSpec().Image = n.config.Machine().Kubelet().Image()
	n.put(spec)

	if spec.TypedSpec().Image != n.kubelet.Image || n.hostname() != n.kubelet.Hostname {
		n.restartKubelet()
	}

	n.kubelet = kube.Kubelet{
		Hostname: n.hostname(), IP: n.vm.IP, Run: n.kubelet.Run, Image: spec.TypedSpec().Image,
		BringsNetwork: n.bringsNetwork(), StaticPods: n.staticPods(),
	}
}

func (n *Node) bringsNetwork() bool { return n.config.Cluster().Network().CNI().Name() != "none" }

// restartKubelet takes the service away for a moment, which is how talosctl notices a restart.
func (n *Node) restartKubelet() {
	service := v1alpha1.NewService("kubelet")
	service.TypedSpec().Running, service.TypedSpec().Healthy = true, true

	if n.kubelet.Run != "" {
		check(n.resources.Destroy(context.Background(), service.Metadata()))
	}

	n.put(service)
	n.kubelet.Run = rand.Text()
}

func (n *Node) staticPods() (pods [3]kube.StaticPod) {
	if !n.config.IsControlPlane() {
		return pods
	}

	cluster := n.config.Cluster()
	server, manager, scheduler := k8s.NewAPIServerConfig(), k8s.NewControllerManagerConfig(), k8s.NewSchedulerConfig()
	server.TypedSpec().Image = cluster.APIServer().Image()
	manager.TypedSpec().Image = cluster.ControllerManager().Image()
	scheduler.TypedSpec().Image = cluster.Scheduler().Image()

	return [3]kube.StaticPod{
		{Name: k8s.APIServerID, Image: server.TypedSpec().Image, ConfigVersion: n.put(server)},
		{Name: k8s.ControllerManagerID, Image: manager.TypedSpec().Image, ConfigVersion: n.put(manager)},
		{Name: k8s.SchedulerID, Image: scheduler.TypedSpec().Image, ConfigVersion: n.put(scheduler)},
	}
}
