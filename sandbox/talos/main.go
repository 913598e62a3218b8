// Command talos is the sandbox's stand-in for the Talos API.
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "validate":
		return validate(os.Stdin, os.Stdout)
	case len(args) > 0 && args[0] == "serve":
		return serve(args[1:], os.Stdin, os.Stdout)
	default:
		return errors.New("usage: validate < request.json, or serve [-etcd path] [-kube-apiserver path] [-work-dir path]")
	}
}
