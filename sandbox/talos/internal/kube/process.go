package kube

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// process is a child that is killed when its context ends.
type process struct {
	kill   context.CancelFunc
	exited chan struct{}
	// failure says why it exited, once it has.
	failure error
}

func launch(ctx context.Context, logFile, program string, args ...string) *process {
	ctx, kill := context.WithCancel(ctx)
	p := &process{kill: kill, exited: make(chan struct{})}

	go func() {
		defer close(p.exited)

		// The kernel sends the parent-death signal when the thread that forked ends, so that thread has to stay.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()

		output, err := os.OpenFile(logFile, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
		if err == nil {
			defer output.Close()

			command := exec.CommandContext(ctx, program, args...)
			command.Stdout, command.Stderr, command.SysProcAttr = output, output, dieWithParent()
			// An empty environment keeps out proxies and ETCD_ settings. Rarer garbage collection shortens the start.
			command.Env = []string{"GOGC=300"}
			err = command.Run()
		}

		p.failure = fmt.Errorf("%s exited (%v); see %s", filepath.Base(program), err, logFile)
	}()

	return p
}

func (p *process) stop() {
	if p != nil {
		p.kill()
		<-p.exited
	}
}

// freeAddress picks a loopback address of its own, so that nobody takes the port before the child binds it.
func freeAddress() (netip.AddrPort, error) {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.254.%d.%d:0", rand.IntN(256), 1+rand.IntN(254)))
	if err != nil {
		return netip.AddrPort{}, err
	}
	defer listener.Close()

	return netip.ParseAddrPort(listener.Addr().String())
}
