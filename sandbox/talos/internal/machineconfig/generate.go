package machineconfig

import (
	"errors"
	"fmt"
	"strings"

	"github.com/siderolabs/talos/pkg/machinery/config"
	"github.com/siderolabs/talos/pkg/machinery/config/bundle"
	"github.com/siderolabs/talos/pkg/machinery/config/configpatcher"
	"github.com/siderolabs/talos/pkg/machinery/config/encoder"
	"github.com/siderolabs/talos/pkg/machinery/config/generate"
	"github.com/siderolabs/talos/pkg/machinery/config/generate/secrets"
	"github.com/siderolabs/talos/pkg/machinery/config/machine"
	"github.com/siderolabs/talos/pkg/machinery/constants"
)

// Request holds the inputs of the provider's talos_machine_configuration data source.
type Request struct {
	Role              string   `json:"role"`
	TalosVersion      string   `json:"talosVersion"`
	KubernetesVersion string   `json:"kubernetesVersion"`
	ClusterName       string   `json:"clusterName"`
	Endpoint          string   `json:"endpoint"`
	Patches           []string `json:"patches"`
}

// NewSecrets makes throwaway cluster secrets.
func NewSecrets() (*secrets.Bundle, error) {
	// From contract 1.7 on the service account key is RSA 4096, which takes seconds to make. Nothing else differs.
	return secrets.NewBundle(secrets.NewClock(), config.TalosVersion1_6)
}

// Generate renders a config with the fixed settings of provider 0.11.0. Like the provider, it does not validate it.
func Generate(request Request, clusterSecrets *secrets.Bundle) ([]byte, error) {
	role, known := map[string]machine.Type{
		"controlplane": machine.TypeControlPlane,
		"worker":       machine.TypeWorker,
	}[request.Role]
	if !known {
		return nil, fmt.Errorf(`role must be "controlplane" or "worker", got %q`, request.Role)
	}

	if request.KubernetesVersion == "" || request.ClusterName == "" {
		return nil, errors.New("kubernetesVersion and clusterName are required")
	}

	if !strings.HasPrefix(request.Endpoint, "https://") {
		return nil, fmt.Errorf("endpoint must be an https:// URL, got %q", request.Endpoint)
	}

	contract, err := config.ParseContractFromVersion(request.TalosVersion)
	if err != nil {
		return nil, fmt.Errorf("talosVersion: %w", err)
	}

	patches, err := configpatcher.LoadPatches(request.Patches)
	if err != nil {
		return nil, fmt.Errorf("reading the patches: %w", err)
	}

	patchRole := bundle.WithPatchWorker
	if role.IsControlPlane() {
		patchRole = bundle.WithPatchControlPlane
	}

	configs, err := bundle.NewBundle(bundle.WithVerbose(false), patchRole(patches), bundle.WithInputOptions(
		&bundle.InputOptions{
			ClusterName: request.ClusterName,
			Endpoint:    request.Endpoint,
			KubeVersion: strings.TrimPrefix(request.KubernetesVersion, "v"),
			GenOptions: []generate.Option{
				generate.WithVersionContract(contract),
				generate.WithSecretsBundle(clusterSecrets),
				generate.WithInstallImage("ghcr.io/siderolabs/installer:" + DefaultVersion),
				generate.WithInstallDisk("/dev/sda"),
				generate.WithDNSDomain(constants.DefaultDNSDomain),
				generate.WithClusterDiscovery(true),
			},
		},
	))
	if err != nil {
		return nil, err
	}

	return configs.Serialize(encoder.CommentsDisabled, role)
}
