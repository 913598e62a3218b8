//go:build !linux

package kube

import "syscall"

// Only Linux can do this. Elsewhere, children are stopped on every exit but a SIGKILL of this very process.
func dieWithParent() *syscall.SysProcAttr { return nil }
