package world

import (
	"context"
	"strconv"
	"sync"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
)

// Events is the event stream of one boot. It is safe for concurrent use.
type Events struct {
	mu       sync.Mutex
	history  []*machine.Event
	watchers int
	changed  chan struct{}
}

func newEvents() *Events {
	return &Events{changed: make(chan struct{})}
}

func (e *Events) update(step func()) {
	e.mu.Lock()
	defer e.mu.Unlock()

	step()
	close(e.changed)
	e.changed = make(chan struct{})
}

func (e *Events) snapshot() (history []*machine.Event, watchers int, changed <-chan struct{}) {
	e.mu.Lock()
	defer e.mu.Unlock()

	return e.history, e.watchers, e.changed
}

func (e *Events) publish(actor string, payload proto.Message) {
	value, err := proto.Marshal(payload)
	if err != nil {
		panic(err)
	}

	data := &anypb.Any{TypeUrl: "talos/runtime/" + string(proto.MessageName(payload)), Value: value}

	e.update(func() {
		e.history = append(e.history, &machine.Event{Id: strconv.Itoa(len(e.history)), ActorId: actor, Data: data})
	})
}

// Watch sends an empty greeting, as clients expect, then the last `tail` events (all, if negative), then new ones.
func (e *Events) Watch(ctx context.Context, tail int, send func(*machine.Event) error) error {
	next := 0

	e.update(func() {
		e.watchers++

		if tail >= 0 {
			next = max(len(e.history)-tail, 0)
		}
	})

	defer e.update(func() { e.watchers-- })

	if err := send(&machine.Event{}); err != nil {
		return err
	}

	for {
		history, _, changed := e.snapshot()

		for ; next < len(history); next++ {
			if err := send(proto.CloneOf(history[next])); err != nil {
				return err
			}
		}

		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (e *Events) awaitWatcher(ctx context.Context) {
	for ctx.Err() == nil {
		_, watchers, changed := e.snapshot()
		if watchers > 0 {
			return
		}

		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}
