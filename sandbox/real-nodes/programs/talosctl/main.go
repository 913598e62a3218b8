// Command talosctl has Talos's own commands for a running cluster. Talos's main package also links those that create
// local clusters, and with them the Image Factory.
package main

import (
	"fmt"
	"os"

	"github.com/siderolabs/talos/cmd/talosctl/cmd/talos"
	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "talosctl", SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(talos.Commands...)

	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
