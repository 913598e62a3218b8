// Package machineconfig generates, validates and compares Talos machine configs.
package machineconfig

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/compatibility"
	"github.com/siderolabs/talos/pkg/machinery/config"
	"github.com/siderolabs/talos/pkg/machinery/config/configloader"
	"github.com/siderolabs/talos/pkg/machinery/config/types/v1alpha1"
	"github.com/siderolabs/talos/pkg/machinery/config/validation"
)

// DefaultVersion is the Talos release whose rules this program is built on.
const DefaultVersion = "v1.13.0"

// Config is a config that a node has accepted.
type Config struct {
	config.Provider

	Text     string
	Warnings []string
}

// IsControlPlane is false for a nil config.
func (c *Config) IsControlPlane() bool {
	return c != nil && c.Machine().Type().IsControlPlane()
}

type cloudMode struct{}

func (cloudMode) String() string        { return "cloud" }
func (cloudMode) RequiresInstall() bool { return false }
func (cloudMode) InContainer() bool     { return false }

// Load accepts what a cloud node running osVersion accepts.
func Load(text []byte, osVersion string) (*Config, error) {
	loaded, err := parse(text)
	if err != nil {
		return nil, err
	}

	return loaded, loaded.checkKubernetes(osVersion)
}

type metalMode struct{ cloudMode }

func (metalMode) String() string        { return "metal" }
func (metalMode) RequiresInstall() bool { return true }

// CheckInstall refuses a config that does not say how to install Talos on a bare machine.
func (c *Config) CheckInstall() error {
	_, err := c.Validate(metalMode{})

	return err
}

// CheckStrictly also refuses a config that draws warnings. An empty osVersion suits any Kubernetes version.
func CheckStrictly(text []byte, osVersion string) error {
	loaded, err := parse(text, validation.WithStrict())
	if err != nil || osVersion == "" {
		return err
	}

	return loaded.checkKubernetes(osVersion)
}

// FromUserData loads base64 user data, gzipped or not.
func FromUserData(userData, osVersion string) (*Config, error) {
	text, err := base64.StdEncoding.DecodeString(userData)
	if err != nil {
		return nil, fmt.Errorf("the user data is not base64: %w", err)
	}

	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the VM has no user data")
	}

	if bytes.HasPrefix(text, []byte{0x1f, 0x8b, 0x08}) {
		reader, err := gzip.NewReader(bytes.NewReader(text))
		if err == nil {
			text, err = io.ReadAll(reader)
		}

		if err != nil {
			return nil, fmt.Errorf("unpacking the user data: %w", err)
		}
	}

	return Load(text, osVersion)
}

func parse(text []byte, options ...validation.Option) (*Config, error) {
	provider, err := configloader.NewFromBytes(text)
	if err != nil {
		return nil, err
	}

	if provider.RawV1Alpha1() == nil {
		return nil, errors.New("the machine configuration has no v1alpha1 document")
	}

	warnings, err := provider.Validate(cloudMode{}, options...)
	if err != nil {
		return nil, err
	}

	return &Config{Provider: provider, Text: string(text), Warnings: warnings}, nil
}

// checkKubernetes is all that can fail in machinery's RuntimeValidate on a cloud node. That function cannot be used
// here, because it compares with the version that it was compiled as, while our nodes run several.
func (c *Config) checkKubernetes(osVersion string) error {
	talos, err := compatibility.ParseTalosVersion(&machine.VersionInfo{Tag: osVersion})
	if err != nil {
		return fmt.Errorf("reading Talos version %q: %w", osVersion, err)
	}

	images := [][2]string{{"kubelet", c.Machine().Kubelet().Image()}}
	if c.IsControlPlane() {
		images = append(images,
			[2]string{"kube-apiserver", c.Cluster().APIServer().Image()},
			[2]string{"kube-controller-manager", c.Cluster().ControllerManager().Image()},
			[2]string{"kube-scheduler", c.Cluster().Scheduler().Image()},
		)
	}

	for _, image := range images {
		kubernetes, err := v1alpha1.KubernetesVersionFromImageRef(image[1])
		if err == nil {
			err = kubernetes.SupportedWith(talos)
		}

		if err != nil {
			return fmt.Errorf("%s image is not valid: %w", image[0], err)
		}
	}

	return nil
}
