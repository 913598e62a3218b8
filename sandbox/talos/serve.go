package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"cdktf-sovereign/sandbox/talos/internal/apid"
	"cdktf-sovereign/sandbox/talos/internal/kube"
	"cdktf-sovereign/sandbox/talos/internal/world"
)

// command is a line of input. Which fields count depends on Op.
type command struct {
	ID       int             `json:"id"`
	Op       string          `json:"op"`
	Topology topology        `json:"topology"`
	Machine  world.VM        `json:"machine"`
	Fault    apid.Fault      `json:"fault"`
	Name     string          `json:"name"`
	Down     bool            `json:"down"`
	Ms       int             `json:"ms"`
	Method   string          `json:"method"`
	Path     string          `json:"path"`
	Body     json.RawMessage `json:"body"`
}

// message is a line of output: a call, or the answer to a command.
type message struct {
	Call   *world.Call `json:"call,omitempty"`
	ID     int         `json:"id,omitempty"`
	Result any         `json:"result,omitempty"`
	Error  string      `json:"error,omitempty"`
}

// serve obeys commands until its input closes.
func serve(args []string, in io.Reader, out io.Writer) error {
	var programs kube.Programs

	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	flags.StringVar(&programs.Etcd, "etcd", "etcd", "path of etcd")
	flags.StringVar(&programs.APIServer, "kube-apiserver", "kube-apiserver", "path of kube-apiserver")
	flags.StringVar(&programs.WorkDir, "work-dir", os.TempDir(), "folder for keys, data and logs")

	if err := flags.Parse(args); err != nil {
		return err
	}

	if err := os.MkdirAll(programs.WorkDir, 0o700); err != nil {
		return err
	}

	// The owner may be gone by the time the last events are written, and the clean-up still has to finish.
	signal.Ignore(syscall.SIGPIPE)

	var writing sync.Mutex

	write := func(m message) {
		writing.Lock()
		defer writing.Unlock()

		_ = json.NewEncoder(out).Encode(m)
	}

	s := newStandIn(world.Options{
		Log:        func(call world.Call) { write(message{Call: &call}) },
		StartAPI:   func(report kube.Reporter) world.API { return programs.Start(report) },
		RebootTime: 2 * time.Second,
	})
	defer s.close()

	return s.obey(in, write)
}

func (s *standIn) obey(in io.Reader, write func(message)) error {
	for decoder := json.NewDecoder(in); ; {
		var line json.RawMessage

		if err := decoder.Decode(&line); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}

		// The id comes first in a line, so it is known even if a later field is bad.
		var c command
		if err := json.Unmarshal(line, &c); err != nil {
			write(message{ID: c.ID, Error: err.Error()})

			continue
		}

		answer := func() {
			if result, err := s.execute(c); err != nil {
				write(message{ID: c.ID, Error: err.Error()})
			} else {
				write(message{ID: c.ID, Result: result})
			}
		}

		// Commands take effect in order, but none has to wait for a starting API server.
		if c.Op == "kube" {
			go answer()
		} else {
			answer()
		}
	}
}

func (s *standIn) execute(c command) (any, error) {
	switch c.Op {
	case "sync":
		return nil, s.sync(c.Topology)
	case "addMachine":
		return nil, s.addMachine(c.Machine)
	case "status":
		return s.Status(), nil
	case "kube":
		api, err := s.API(c.Name)
		if err != nil {
			return nil, err
		}

		return api.Request(c.Method, c.Path, c.Body)
	case "setNodeDown":
		return nil, s.SetNodeDown(c.Name, c.Down)
	case "setApiDown":
		return nil, s.SetAPIDown(c.Name, c.Down)
	case "stopKubelet":
		s.StopKubelet(c.Name)

		return nil, nil
	case "breakPodNetwork":
		s.BreakPodNetwork(c.Name)

		return nil, nil
	case "slowApi":
		s.SlowAPI(time.Duration(c.Ms) * time.Millisecond)

		return nil, nil
	case "inject":
		return nil, s.apid.Faults.Add(c.Fault)
	case "clearFaults":
		s.ClearFaults()
		s.apid.Faults.Clear()

		return nil, nil
	default:
		return nil, fmt.Errorf("unknown operation %q", c.Op)
	}
}
