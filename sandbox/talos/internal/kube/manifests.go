package kube

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// manifests creates the objects of cluster.inlineManifests. Talos 1.13 never updates or deletes one, and keeps an
// inventory of those that it has seen, so it does not bring back one that somebody deleted either.
type manifests struct {
	report    Reporter
	inventory map[string]bool
	// finished holds the manifest texts that need no more work, and complaints what has been reported.
	finished   map[string]bool
	complaints map[string]bool
}

type object struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string
	Metadata   struct{ Name, Namespace string }

	body     map[string]any
	manifest string
}

func newManifests(report Reporter) *manifests {
	return &manifests{report, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

// create leaves what fails, such as an object whose CRD comes later, for the next round.
func (m *manifests) create(admin *client, controlPlanes []ControlPlane) {
	var objects []object

	for _, node := range controlPlanes {
		for _, manifest := range node.Config.Cluster().InlineManifests() {
			if m.finished[manifest.Contents()] {
				continue
			}

			m.finished[manifest.Contents()] = true

			parsed, err := parseObjects(manifest.Contents())
			if err != nil {
				m.complain(manifest.Name(), err)
			}

			objects = append(objects, parsed...)
		}
	}

	rank := map[string]int{"Namespace": -2, "CustomResourceDefinition": -1}
	slices.SortStableFunc(objects, func(a, b object) int { return rank[a.Kind] - rank[b.Kind] })

	for _, o := range objects {
		name := strings.ReplaceAll(o.Kind+"/"+o.Metadata.Namespace+"/"+o.Metadata.Name, "//", "/")
		if m.inventory[o.APIVersion+name] {
			continue
		}

		err := o.create(admin)
		reason, _ := errors.AsType[refusal](err)

		if err != nil && reason.Code != http.StatusConflict {
			m.finished[o.manifest] = false
			m.complain(name, err)

			continue
		}

		m.inventory[o.APIVersion+name] = true
		m.report("manifest", map[string]any{"object": name, "existed": err != nil}, nil)
	}
}

func (m *manifests) complain(name string, err error) {
	if key := name + err.Error(); !m.complaints[key] {
		m.complaints[key] = true
		m.report("manifest", map[string]any{"object": name}, err)
	}
}

func parseObjects(manifest string) ([]object, error) {
	var objects []object

	for decoder := yaml.NewDecoder(strings.NewReader(manifest)); ; {
		var document yaml.Node

		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}

		o := object{manifest: manifest}
		if err := errors.Join(document.Decode(&o), document.Decode(&o.body)); err != nil {
			return nil, err
		}

		if o.body != nil {
			objects = append(objects, o)
		}
	}
}

func (o object) create(admin *client) error {
	resources, err := admin.resources(o.APIVersion)
	if err != nil {
		return fmt.Errorf("looking up %s: %w", o.APIVersion, err)
	}

	i := slices.IndexFunc(resources, func(r resource) bool { return r.Kind == o.Kind })
	if i < 0 {
		return fmt.Errorf("%s has no kind %q", o.APIVersion, o.Kind)
	}

	collection := resources[i].path(cmp.Or(o.Metadata.Namespace, "default"))

	return admin.call(http.MethodPost, collection+"?fieldManager=talos&fieldValidation=Strict", o.body, nil)
}
