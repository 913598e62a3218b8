// Command runc-wrapper takes runc's place on a node. Talos and containerd write specs for a machine of their own, and
// this changes the parts that cannot work in a user namespace before it runs the real runc.
package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/opencontainers/runtime-spec/specs-go"
)

const runc = "/usr/libexec/runc"

// The node's own /dev and /sys are made of mounts, which only a recursive bind carries along.
var madeOfMounts = []string{"/dev", "/sys", "/sys/fs/cgroup"}

func main() {
	if at := slices.Index(os.Args, "--bundle"); at > 0 && at+1 < len(os.Args) {
		if err := edit(filepath.Join(os.Args[at+1], "config.json")); err != nil {
			log.Fatal(err)
		}
	}
	log.Fatal(syscall.Exec(runc, os.Args, os.Environ()))
}

func edit(file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var spec specs.Spec
	if err := json.Unmarshal(text, &spec); err != nil {
		return err
	}
	adapt(&spec)
	if text, err = json.Marshal(spec); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600)
}

func adapt(spec *specs.Spec) {
	// Only the host's root may shield a process from the OOM killer.
	if score := spec.Process.OOMScoreAdj; score != nil && *score < 0 {
		spec.Process.OOMScoreAdj = nil
	}
	for _, mount := range spec.Mounts {
		if at := slices.Index(mount.Options, "bind"); at >= 0 && slices.Contains(madeOfMounts, mount.Source) {
			mount.Options[at] = "rbind"
		}
	}
}
