package main

import (
	"encoding/json"
	"fmt"
	"io"

	"cdktf-sovereign/sandbox/talos/internal/machineconfig"
)

type validateRequest struct {
	machineconfig.Request

	// OSVersion is the release that the node runs. When given, the Kubernetes version has to suit it.
	OSVersion string `json:"osVersion"`
}

// validate prints the config that a request describes, unless Talos would refuse it or warn about it.
func validate(in io.Reader, out io.Writer) error {
	var request validateRequest

	decoder := json.NewDecoder(in)
	decoder.DisallowUnknownFields()

	if err := decoder.Decode(&request); err != nil {
		return fmt.Errorf("reading the request: %w", err)
	}

	secrets, err := machineconfig.NewSecrets()
	if err != nil {
		return err
	}

	text, err := machineconfig.Generate(request.Request, secrets)
	if err != nil {
		return err
	}

	if err = machineconfig.CheckStrictly(text, request.OSVersion); err != nil {
		return err
	}

	_, err = out.Write(text)

	return err
}
