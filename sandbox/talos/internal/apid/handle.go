package apid

import (
	"context"
	"path"
	"slices"

	"github.com/siderolabs/talos/pkg/machinery/role"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

var (
	admins  = role.MakeSet(role.Admin)
	readers = role.MakeSet(role.Admin, role.Operator, role.Reader)
)

// access lists the methods that are served, who may call them, and whether workers have them.
var access = map[string]struct {
	roles            role.Set
	controlPlaneOnly bool
}{
	"ApplyConfiguration":   {admins, false},
	"Bootstrap":            {admins, true},
	"Disks":                {readers, false},
	"EtcdMemberList":       {role.MakeSet(role.Admin, role.Operator, role.Reader, role.EtcdBackup), true},
	"EtcdRemoveMemberByID": {admins, true},
	"Events":               {readers, false},
	"Get":                  {admins, false},
	"HealthCheck":          {readers, true},
	"Kubeconfig":           {admins, true},
	"List":                 {readers, false},
	"Pull":                 {admins, false},
	"Read":                 {admins, false},
	"Reboot":               {admins, false},
	"Reset":                {admins, false},
	"Upgrade":              {admins, false},
	"Version":              {readers, false},
	"Watch":                {admins, false},
}

// inMaintenance lists the methods that a node without a config serves, to anybody.
var inMaintenance = []string{"ApplyConfiguration", "Disks", "Version"}

// handle takes a call through faults and access checks to its node, and logs it. `run` may add to the detail.
func (s *Server) handle(ctx context.Context, detail world.Detail, run func(*world.Node) error) error {
	fullMethod, _ := grpc.Method(ctx)
	method, target, caller := path.Base(fullMethod), targetOf(ctx), sessionOf(ctx)

	deliver := func() error {
		return s.world.Handle(target, method, detail, func(n *world.Node) error {
			switch rule := access[method]; {
			case target.Maintenance && !slices.Contains(inMaintenance, method):
				return status.Error(codes.Unimplemented, "API is not implemented in maintenance mode")
			case target.Maintenance:
			case !caller.roles.IncludesAny(rule.roles):
				return status.Error(codes.PermissionDenied, "not authorized")
			case rule.controlPlaneOnly && !n.Config().IsControlPlane():
				return status.Errorf(codes.Unimplemented, "%s is only available on control plane nodes", method)
			}

			return run(n)
		})
	}

	fault := s.Faults.hit(method, target.Name, detail["dryRun"] == true)
	if fault.Kind == "" {
		return deliver()
	}

	var err error
	if fault.After {
		err = deliver()
	}

	s.world.Note(target, "fault", world.Detail{"kind": fault.Kind, "call": method}, nil)

	var spoiled error

	switch fault.Kind {
	case "fail":
		spoiled = status.Error(fault.Code, fault.Message)
	case "drop":
		spoiled = status.Error(codes.Unavailable, "the connection was dropped")

		defer caller.Close()
	case "delay":
		spoiled = fault.wait(ctx)
	}

	switch {
	case spoiled == nil && fault.After:
		return err
	case spoiled == nil:
		return deliver()
	case !fault.After:
		s.world.Note(target, method, detail, spoiled)
	}

	return spoiled
}
