package kube

import (
	"net/http"
	"slices"
	"strings"
)

const endpointSlices = "/apis/discovery.k8s.io/v1/namespaces/default/endpointslices"

// endpoints lists each control plane whose kubelet runs under the Service "kubernetes", as its API server would.
type endpoints struct {
	listed []string
}

// tend leaves what fails for the next round.
func (e *endpoints) tend(admin *client, running []Kubelet) {
	var (
		addresses []string
		list      []fields
	)

	for _, kubelet := range running {
		if kubelet.isControlPlane() {
			addresses = append(addresses, kubelet.IP)
			list = append(list, fields{"addresses": []string{advertised(kubelet.IP)}})
		}
	}

	if slices.Equal(addresses, e.listed) {
		return
	}

	slice := fields{"metadata": fields{"name": "kubernetes"}, "addressType": "IPv4", "endpoints": list}

	if except(http.StatusConflict, admin.call(http.MethodPost, endpointSlices, slice, nil)) == nil &&
		admin.call(http.MethodPatch, endpointSlices+"/kubernetes", slice, nil) == nil {
		e.listed = addresses
	}
}

// advertised gives a bare machine a second address, because Kubernetes refuses an endpoint on loopback. The slice has no
// ports and no Service label, so nothing dials it.
func advertised(ip string) string {
	if strings.HasPrefix(ip, "127.") {
		return "192.0.2" + ip[strings.LastIndex(ip, "."):]
	}

	return ip
}
