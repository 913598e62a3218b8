package kube

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"

	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
	"cdktf-sovereign/sandbox/talos/internal/pki"
)

// ControlPlane is a node on which the API server would run.
type ControlPlane struct {
	Config   *machineconfig.Config
	Hostname string
	IP       string
}

// settings are all that the API server gets from a control plane. A change to them restarts it, as on Talos.
type settings struct {
	ca                *pki.Pair
	trusted           []byte
	serviceAccountKey []byte
	admission         []byte
	issuer            string
	serviceCIDRs      string
	names             []string
}

func settingsOf(node ControlPlane) (settings, error) {
	cluster := node.Config.Cluster()
	if cluster.ServiceAccount() == nil {
		return settings{}, errors.New("the config has no cluster.serviceAccount")
	}

	serviceIPs, err := cluster.Network().APIServerIPs()
	if err != nil {
		return settings{}, err
	}

	names := append([]string{
		cluster.Endpoint().Hostname(), "localhost", "127.0.0.1",
		"kubernetes", "kubernetes.default", "kubernetes.default.svc",
		"kubernetes.default.svc." + cluster.Network().DNSDomain(),
	}, cluster.CertSANs()...)

	for _, address := range serviceIPs {
		names = append(names, address.String())
	}

	plugins := []map[string]any{}
	for _, plugin := range cluster.APIServer().AdmissionControl() {
		plugins = append(plugins, map[string]any{"name": plugin.Name(), "configuration": plugin.Configuration()})
	}

	admission, err := json.Marshal(map[string]any{
		"apiVersion": "apiserver.config.k8s.io/v1", "kind": "AdmissionConfiguration", "plugins": plugins,
	})

	return settings{
		ca:                cluster.IssuingCA(),
		trusted:           pki.Trusted(cluster.IssuingCA(), cluster.AcceptedCAs()),
		serviceAccountKey: cluster.ServiceAccount().Key,
		admission:         admission,
		issuer:            cluster.Endpoint().String(),
		serviceCIDRs:      strings.Join(cluster.Network().ServiceCIDRs(), ","),
		names:             names,
	}, err
}

func (s settings) files(node ControlPlane) (map[string][]byte, error) {
	serving, err := pki.Server(s.ca, append([]string{node.Hostname, node.IP}, s.names...))
	if err != nil {
		return nil, err
	}

	return map[string][]byte{
		"ca.crt": s.trusted, "tls.crt": serving.Crt, "tls.key": serving.Key,
		"service-account.key": s.serviceAccountKey, "admission.json": s.admission,
	}, nil
}

func (s settings) apiServerArgs(dir string, own, etcd netip.AddrPort) []string {
	return []string{
		// As on Talos.
		"--anonymous-auth=false",
		"--allow-privileged=true",
		"--authorization-mode=Node,RBAC",
		"--enable-admission-plugins=NodeRestriction",
		"--admission-control-config-file=" + filepath.Join(dir, "admission.json"),
		"--client-ca-file=" + filepath.Join(dir, "ca.crt"),
		"--tls-cert-file=" + filepath.Join(dir, "tls.crt"),
		"--tls-private-key-file=" + filepath.Join(dir, "tls.key"),
		"--service-account-key-file=" + filepath.Join(dir, "service-account.key"),
		"--service-account-signing-key-file=" + filepath.Join(dir, "service-account.key"),
		"--service-account-issuer=" + s.issuer,
		"--service-cluster-ip-range=" + s.serviceCIDRs,
		"--profiling=false",

		// Loopback only. Routing by endpoints, of which there are none, keeps webhooks from dialling a cluster IP.
		fmt.Sprint("--bind-address=", own.Addr()),
		fmt.Sprint("--advertise-address=", own.Addr()),
		fmt.Sprint("--secure-port=", own.Port()),
		fmt.Sprint("--etcd-servers=http://", etcd),
		"--endpoint-reconciler-type=none",
		"--enable-aggregator-routing=true",

		// These two wait for a controller manager: to make default service accounts, and to release claims.
		"--disable-admission-plugins=ServiceAccount,StorageObjectInUseProtection",

		// Neither pays off for a handful of clients, and both slow the start.
		"--enable-priority-and-fairness=false",
		"--watch-cache=false",
	}
}

func etcdArgs(dir string, clients, peers netip.AddrPort) []string {
	return []string{
		"--data-dir=" + filepath.Join(dir, "etcd"),
		fmt.Sprint("--listen-client-urls=http://", clients),
		fmt.Sprint("--advertise-client-urls=http://", clients),
		fmt.Sprint("--listen-peer-urls=http://", peers),
		fmt.Sprint("--initial-advertise-peer-urls=http://", peers),
		fmt.Sprint("--initial-cluster=default=http://", peers),
		"--unsafe-no-fsync",
		"--heartbeat-interval=20",
		"--election-timeout=100",
	}
}
