package kube

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/siderolabs/talos/pkg/machinery/constants"
)

// Kubelet is what a running kubelet tells the API server about its node.
type Kubelet struct {
	Hostname string
	IP       string
	// Run differs after each start of the kubelet. It registers its node once in a run.
	Run   string
	Image string
	// BringsNetwork is false if Talos installs no pod network, so that one has to come from a DaemonSet.
	BringsNetwork bool
	// NetworkFails keeps the node NotReady whatever is installed.
	NetworkFails bool
	// StaticPods is empty on a worker.
	StaticPods [3]StaticPod
}

// StaticPod is one of the control plane's components.
type StaticPod struct {
	Name, Image, ConfigVersion string
}

func (k Kubelet) isControlPlane() bool { return k.StaticPods[0].Name != "" }

type fields = map[string]any

// kubelets writes Node objects and mirror pods, as kubelets and the node controller would. It runs no container.
type kubelets struct {
	reported map[string]heartbeat
}

type heartbeat struct {
	Kubelet

	ready bool
}

// tend leaves what fails for the next round.
func (k *kubelets) tend(admin *client, running []Kubelet) {
	hasNetwork := slices.ContainsFunc(running, func(each Kubelet) bool { return !each.BringsNetwork }) &&
		hasNetworkDaemon(admin)
	silent := maps.Clone(k.reported)

	for _, kubelet := range running {
		delete(silent, kubelet.Hostname)

		before := k.reported[kubelet.Hostname]
		now := heartbeat{kubelet, (kubelet.BringsNetwork || hasNetwork) && !kubelet.NetworkFails}

		if now != before && now.send(admin, before) == nil {
			k.reported[kubelet.Hostname] = now
		}
	}

	// The node controller waits 50 seconds for this. Nothing ever deletes the Node object.
	for hostname, last := range silent {
		if errors.Join(patchNode(admin, hostname, readiness("Unknown")), last.removePods(admin)) == nil {
			delete(k.reported, hostname)
		}
	}
}

func (r heartbeat) send(admin *client, before heartbeat) error {
	if r.Run != before.Run {
		if err := r.register(admin); err != nil {
			return err
		}
	}

	for i, pod := range r.StaticPods {
		if pod.Name != "" && (pod != before.StaticPods[i] || r.Run != before.Run) {
			if err := r.mirror(admin, pod); err != nil {
				return err
			}
		}
	}

	status := readiness(map[bool]string{true: "True", false: "False"}[r.ready])
	status["addresses"] = []fields{{"type": "InternalIP", "address": r.IP}, {"type": "Hostname", "address": r.Hostname}}
	status["nodeInfo"] = fields{"kubeletVersion": r.Image[strings.LastIndex(r.Image, ":")+1:]}

	return patchNode(admin, r.Hostname, status)
}

func (k Kubelet) register(admin *client) error {
	labels := fields{"kubernetes.io/hostname": k.Hostname}
	if k.isControlPlane() {
		labels[constants.LabelNodeRoleControlPlane] = ""
	}

	node := fields{"metadata": fields{"name": k.Hostname, "labels": labels}}

	return except(http.StatusConflict, admin.call(http.MethodPost, "/api/v1/nodes", node, nil))
}

func readiness(status string) fields {
	return fields{"conditions": []fields{{"type": "Ready", "status": status}}}
}

// patchNode does not bring back a Node object that somebody deleted, and nor does a kubelet until it restarts.
func patchNode(admin *client, hostname string, status fields) error {
	err := admin.call(http.MethodPatch, "/api/v1/nodes/"+hostname+"/status", fields{"status": status}, nil)

	return except(http.StatusNotFound, err)
}

const systemPods = "/api/v1/namespaces/kube-system/pods"

func (k Kubelet) podName(pod StaticPod) string { return pod.Name + "-" + k.Hostname }

func (k Kubelet) mirror(admin *client, pod StaticPod) error {
	if err := k.removePod(admin, pod); err != nil {
		return err
	}

	err := admin.call(http.MethodPost, systemPods, fields{
		"metadata": fields{
			"name":   k.podName(pod),
			"labels": fields{"k8s-app": pod.Name},
			"annotations": fields{
				"kubernetes.io/config.mirror":              k.Run,
				constants.AnnotationStaticPodConfigVersion: pod.ConfigVersion,
			},
		},
		"spec": fields{"nodeName": k.Hostname, "containers": []fields{{"name": pod.Name, "image": pod.Image}}},
	}, nil)
	if err != nil {
		return err
	}

	status := readiness("True")
	status["phase"], status["hostIP"], status["hostIPs"] = "Running", k.IP, []fields{{"ip": k.IP}}

	return admin.call(http.MethodPatch, systemPods+"/"+k.podName(pod)+"/status", fields{"status": status}, nil)
}

func (k Kubelet) removePod(admin *client, pod StaticPod) error {
	err := admin.call(http.MethodDelete, systemPods+"/"+k.podName(pod)+"?gracePeriodSeconds=0", nil, nil)

	return except(http.StatusNotFound, err)
}

func (k Kubelet) removePods(admin *client) (err error) {
	if k.isControlPlane() {
		for _, pod := range k.StaticPods {
			err = errors.Join(err, k.removePod(admin, pod))
		}
	}

	return err
}

// hasNetworkDaemon looks for what every pod network has: a DaemonSet that writes the nodes' CNI configuration.
func hasNetworkDaemon(admin *client) bool {
	var daemonSets struct {
		Items []struct {
			Spec struct {
				Template struct {
					Spec struct {
						Volumes []struct{ HostPath struct{ Path string } }
					}
				}
			}
		}
	}

	_ = admin.call(http.MethodGet, "/apis/apps/v1/daemonsets", nil, &daemonSets) // The next round asks again.

	for _, item := range daemonSets.Items {
		for _, volume := range item.Spec.Template.Spec.Volumes {
			if volume.HostPath.Path == "/etc/cni/net.d" {
				return true
			}
		}
	}

	return false
}

// except takes a refusal with this status for success.
func except(code int, err error) error {
	if reason, _ := errors.AsType[refusal](err); reason.Code == code {
		return nil
	}

	return err
}
