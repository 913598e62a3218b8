package apid

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
)

// Fault spoils matching calls. The TypeScript types describe its fields.
type Fault struct {
	Kind    string     `json:"kind"`
	Method  string     `json:"method"`
	Node    string     `json:"node"`
	DryRun  *bool      `json:"dryRun"`
	Times   *int       `json:"times"`
	Code    codes.Code `json:"code"`
	Message string     `json:"message"`
	Ms      int        `json:"ms"`
	After   bool       `json:"after"`

	hits    int
	cleared chan struct{}
}

// Faults is a list in which the first match wins. The zero value is empty.
type Faults struct {
	mu   sync.Mutex
	list []*Fault
}

// Add refuses a fault that could never hit, so that a misspelling cannot make a test pass.
func (f *Faults) Add(fault Fault) error {
	if _, served := access[fault.Method]; !served {
		return fmt.Errorf("the stand-in serves no method %q", fault.Method)
	}

	if !slices.Contains([]string{"fail", "delay", "drop"}, fault.Kind) {
		return fmt.Errorf("unknown kind of fault %q", fault.Kind)
	}

	if fault.Code == codes.OK {
		fault.Code = codes.Unavailable
	}

	if fault.Message == "" {
		fault.Message = "injected fault"
	}

	f.mu.Lock()
	defer f.mu.Unlock()

	fault.cleared = make(chan struct{})
	f.list = append(f.list, &fault)

	return nil
}

// Clear removes every fault, and releases the calls that are being delayed.
func (f *Faults) Clear() {
	f.mu.Lock()
	defer f.mu.Unlock()

	for _, fault := range f.list {
		close(fault.cleared)
	}

	f.list = nil
}

// hit returns the fault for a call; without one, a fault of no kind.
func (f *Faults) hit(method, node string, dryRun bool) Fault {
	f.mu.Lock()
	defer f.mu.Unlock()

	for _, fault := range f.list {
		if fault.Method == method && (fault.Node == "" || fault.Node == node) &&
			(fault.DryRun == nil || *fault.DryRun == dryRun) && (fault.Times == nil || fault.hits < *fault.Times) {
			fault.hits++

			return *fault
		}
	}

	return Fault{}
}

func (f Fault) wait(ctx context.Context) error {
	select {
	case <-time.After(time.Duration(f.Ms) * time.Millisecond):
	case <-f.cleared:
	case <-ctx.Done():
	}

	return ctx.Err()
}
