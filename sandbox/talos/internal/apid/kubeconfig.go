package apid

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"

	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/config/config"
	"go.yaml.in/yaml/v4"
	"google.golang.org/protobuf/types/known/emptypb"

	"cdktf-sovereign/sandbox/talos/internal/pki"
	"cdktf-sovereign/sandbox/talos/internal/world"
)

// Kubeconfig implements machine.MachineServiceServer. It needs only the node's config, so it works before bootstrap.
func (s *Server) Kubeconfig(_ *emptypb.Empty, stream machine.MachineService_KubeconfigServer) error {
	var text []byte

	err := s.handle(stream.Context(), nil, func(n *world.Node) (err error) {
		text, err = adminKubeconfig(n.Config().Cluster())

		return err
	})
	if err != nil {
		return err
	}

	var packed bytes.Buffer

	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	headerErr := archive.WriteHeader(&tar.Header{Name: "kubeconfig", Size: int64(len(text)), Mode: 0o600})
	_, writeErr := archive.Write(text)

	if err = errors.Join(headerErr, writeErr, archive.Close(), zipped.Close()); err != nil {
		return err
	}

	return stream.Send(&common.Data{Bytes: packed.Bytes()})
}

func adminKubeconfig(cluster config.ClusterConfig) ([]byte, error) {
	settings := cluster.AdminKubeconfig()

	admin, err := pki.Client(cluster.IssuingCA(),
		settings.CommonName(), settings.CertOrganization(), settings.CertLifetime())
	if err != nil {
		return nil, err
	}

	type object = map[string]any

	encode, user := base64.StdEncoding.EncodeToString, "admin@"+cluster.Name()

	return yaml.Marshal(object{
		"apiVersion":      "v1",
		"kind":            "Config",
		"current-context": user,
		"clusters": []object{{"name": cluster.Name(), "cluster": object{
			"server":                     cluster.Endpoint().String(),
			"certificate-authority-data": encode(pki.Trusted(cluster.IssuingCA(), cluster.AcceptedCAs())),
		}}},
		"users": []object{{"name": user, "user": object{
			"client-certificate-data": encode(admin.Crt),
			"client-key-data":         encode(admin.Key),
		}}},
		"contexts": []object{{"name": user, "context": object{
			"cluster": cluster.Name(), "namespace": "default", "user": user,
		}}},
	})
}
