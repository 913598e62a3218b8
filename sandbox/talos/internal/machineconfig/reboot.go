package machineconfig

import (
	"reflect"

	"github.com/siderolabs/talos/pkg/machinery/config/types/v1alpha1"
)

// NeedsReboot tells whether Talos 1.13 has to reboot to get from this config to the next.
func (c *Config) NeedsReboot(next *Config) bool {
	return !reflect.DeepEqual(bootSettings(c), bootSettings(next))
}

// bootSettings strips all that a running node can change. That includes every document but the v1alpha1 one.
func bootSettings(c *Config) *v1alpha1.Config {
	rest := c.RawV1Alpha1().DeepCopy()
	rest.ConfigDebug, rest.ClusterConfig = nil, nil

	m := rest.MachineConfig
	m.MachineCA, m.MachineAcceptedCAs, m.MachineCertSANs = nil, nil, nil
	m.MachineInstall, m.MachineKernel, m.MachineSysctls, m.MachineSysfs = nil, nil, nil, nil
	m.MachineNetwork, m.MachineTime, m.MachineLogging = nil, nil, nil
	m.MachineControlPlane, m.MachineKubelet, m.MachinePods, m.MachineSeccompProfiles = nil, nil, nil, nil
	m.MachineNodeAnnotations, m.MachineNodeLabels, m.MachineNodeTaints = nil, nil, nil
	m.MachineRegistries = v1alpha1.RegistriesConfig{}

	if f := m.MachineFeatures; f != nil {
		f.KubePrismSupport, f.HostDNSSupport, f.ImageCacheSupport = nil, nil, nil
		f.KubernetesTalosAPIAccessConfig, f.FeatureNodeAddressSortAlgorithm = nil, ""
	}

	return rest
}
