package kube

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"cdktf-sovereign/sandbox/talos/internal/pki"
)

// Response has a JSON body; any other is given as a JSON string.
type Response struct {
	Status int             `json:"status"`
	Body   json.RawMessage `json:"body"`
}

// client is plain HTTP, because client-go would double the time of a cold build.
type client struct {
	ctx  context.Context
	base string
	http *http.Client
}

func newClient(ctx context.Context, address string, s settings) (*client, error) {
	admin, err := pki.Client(s.ca, "sandbox", "system:masters", 365*24*time.Hour)
	if err != nil {
		return nil, err
	}

	settings, err := pki.Mutual(admin, s.trusted)
	if err != nil {
		return nil, err
	}

	settings.ServerName = "localhost"

	return &client{ctx, "https://" + address, &http.Client{
		Transport: &http.Transport{TLSClientConfig: settings},
		Timeout:   time.Minute,
	}}, nil
}

func (c *client) do(method, path string, body []byte) (Response, error) {
	if !strings.HasPrefix(path, "/") {
		return Response{}, fmt.Errorf("path %q must start with a slash", path)
	}

	request, err := http.NewRequestWithContext(c.ctx, method, c.base+path, bytes.NewReader(body))
	if err != nil {
		return Response{}, err
	}

	request.Header.Set("Content-Type", "application/json")

	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}

	response, err := c.http.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()

	text, err := io.ReadAll(response.Body)
	if err == nil && !json.Valid(text) {
		text, err = json.Marshal(string(text))
	}

	return Response{response.StatusCode, text}, err
}

// refusal is an answer other than success.
type refusal struct {
	Code    int    `json:"-"`
	Message string `json:"message"`
}

func (r refusal) Error() string { return fmt.Sprintf("status %d: %s", r.Code, r.Message) }

// call sends `in` and decodes the answer into `out`. Either may be nil.
func (c *client) call(method, path string, in, out any) (err error) {
	var body []byte

	if in != nil {
		if body, err = json.Marshal(in); err != nil {
			return err
		}
	}

	response, err := c.do(method, path, body)

	switch {
	case err != nil:
		return err
	case response.Status >= http.StatusMultipleChoices:
		reason := refusal{Code: response.Status}
		_ = json.Unmarshal(response.Body, &reason) // Not every refusal is a Status object.

		return reason
	case out != nil:
		return json.Unmarshal(response.Body, out)
	}

	return nil
}

type resource struct {
	Name       string   `json:"name"`
	Kind       string   `json:"kind"`
	Namespaced bool     `json:"namespaced"`
	Verbs      []string `json:"verbs"`

	base string
}

func (r resource) path(namespace string) string {
	if r.Namespaced {
		return r.base + "/namespaces/" + namespace + "/" + r.Name
	}

	return r.base + "/" + r.Name
}

// resources lists what an API version serves, without subresources.
func (c *client) resources(apiVersion string) ([]resource, error) {
	base := "/apis/" + apiVersion
	if apiVersion == "v1" {
		base = "/api/v1"
	}

	var (
		list  struct{ Resources []resource }
		found []resource
	)

	err := c.call(http.MethodGet, base, nil, &list)

	for _, r := range list.Resources {
		if r.base = base; !strings.Contains(r.Name, "/") {
			found = append(found, r)
		}
	}

	return found, err
}
