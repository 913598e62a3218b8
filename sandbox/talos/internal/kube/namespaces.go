package kube

import (
	"net/http"
	"slices"
)

// finishNamespaces does the controller manager's part in deleting a namespace. What fails is tried at the next round.
func finishNamespaces(admin *client) {
	var terminating struct {
		Items []struct{ Metadata struct{ Name string } }
	}

	if admin.call(http.MethodGet, "/api/v1/namespaces?fieldSelector=status.phase=Terminating", nil, &terminating) != nil {
		return
	}

	for _, namespace := range terminating.Items {
		if name := namespace.Metadata.Name; empty(admin, name) {
			path := "/api/v1/namespaces/" + name

			var current map[string]any
			if admin.call(http.MethodGet, path, nil, &current) == nil {
				delete(current, "spec")
				_ = admin.call(http.MethodPut, path+"/finalize", current, nil)
			}
		}
	}
}

// empty deletes all that is in a namespace. An object with a finalizer of its own stays, as on a real cluster.
func empty(admin *client, namespace string) bool {
	var discovery struct {
		Groups []struct {
			PreferredVersion struct{ GroupVersion string }
		}
	}

	if admin.call(http.MethodGet, "/apis", nil, &discovery) != nil {
		return false
	}

	versions := []string{"v1"}
	for _, group := range discovery.Groups {
		versions = append(versions, group.PreferredVersion.GroupVersion)
	}

	emptied := true

	for _, version := range versions {
		// An aggregated API has no pod behind it here. It never answers, and so holds nothing.
		resources, _ := admin.resources(version)

		for _, r := range resources {
			if !r.Namespaced || !slices.Contains(r.Verbs, "deletecollection") {
				continue
			}

			var left struct{ Items []struct{} }

			if admin.call(http.MethodDelete, r.path(namespace)+"?gracePeriodSeconds=0", nil, &left) != nil ||
				len(left.Items) > 0 {
				emptied = false
			}
		}
	}

	return emptied
}
