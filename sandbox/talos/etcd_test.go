package main

import (
	"context"
	"errors"
	"testing"

	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/client"
	"google.golang.org/grpc/codes"
)

func newCluster(t *testing.T, names ...string) *fixture {
	f := newFixture(t, names...)
	f.ok(f.bootstrap("cp-1"))

	return f
}

// reset returns the outcome that the events tell. It opens their stream last, as the provider may.
func (f *fixture) reset(name string, graceful bool) error {
	ctx, cancel := context.WithCancel(f.to(name))
	defer cancel()

	admin, events := f.admin(), make(chan client.EventResult)

	reply, err := admin.ResetGenericWithResponse(ctx, &machine.ResetRequest{
		Graceful:               graceful,
		SystemPartitionsToWipe: []*machine.ResetPartitionSpec{{Label: "STATE", Wipe: true}, {Label: "EPHEMERAL", Wipe: true}},
	})
	if err != nil {
		return err
	}

	f.ok(admin.EventsWatchV2(ctx, events))

	for {
		result := <-events
		f.ok(result.Error)
		f.equal(result.Event.ActorID, reply.Messages[0].ActorId)

		switch event := result.Event.Payload.(type) {
		case *machine.TaskEvent:
			f.equal(event.Task, "stopAllServices")

			return nil
		case *machine.SequenceEvent:
			if event.Error != nil {
				return errors.New(event.Error.Message)
			}
		}
	}
}

func (f *fixture) etcdIs(members string, quorumLosses int) {
	f.Helper()

	cluster := f.standIn.Status().Clusters[0]
	f.equal(cluster.Members, members)
	f.equal(cluster.QuorumLosses, quorumLosses)
}

func TestBootstrapHappensOnce(t *testing.T) {
	f := newFixture(t, "cp-1", "cp-2", "worker-1")
	f.equal(client.StatusCode(f.bootstrap("worker-1")), codes.Unimplemented)
	f.etcdIs("[]", 0)

	f.ok(f.bootstrap("cp-2"))
	f.add("cp-3", f.config("cp-3"))
	f.etcdIs("[cp-2 cp-1 cp-3]", 0)
	f.equal(client.StatusCode(f.bootstrap("cp-1")), codes.AlreadyExists)
}

func TestGracefulResetsKeepQuorumDownToTheLastMember(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")

	f.ok(f.reset("cp-3", true))
	f.ok(f.reset("cp-2", true))
	f.etcdIs("[cp-1]", 0)
	f.equal(f.node("cp-2").State, "halted")
	f.equal(client.StatusCode(f.version("cp-2")), codes.Unavailable)

	f.ok(f.reset("cp-1", false))
	f.etcdIs("[]", 0)
	f.equal(len(f.logged("etcd-gone")), 1)
}

func TestTheLastMemberCannotLeave(t *testing.T) {
	f := newCluster(t, "cp-1")
	f.fails(f.reset("cp-1", true), "not enough started members")
	f.awaitRunning("cp-1")
	f.etcdIs("[cp-1]", 1)
	f.equal(f.node("cp-1").Reboots, 1)
}

func TestDeletedVMsStayMembers(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")
	f.delete("cp-3")
	f.etcdIs("[cp-1 cp-2 cp-3]", 0)
	f.delete("cp-2")
	f.etcdIs("[cp-1 cp-2 cp-3]", 1)
	f.fails(f.reset("cp-1", true), "no leader")
}

func TestALiveMemberCannotLeaveBesideADeadOne(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")
	f.delete("cp-3")
	f.fails(f.reset("cp-2", true), "unhealthy cluster")
}

func TestADeadMemberBlocksJoinsUntilRemoved(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")
	f.delete("cp-3")
	f.add("cp-4", f.config("cp-4"))
	f.etcdIs("[cp-1 cp-2 cp-3]", 0)

	dead := must(f.admin().EtcdMemberList(f.to("cp-1"), &machine.EtcdMemberListRequest{})).Messages[0].Members[2]
	remove := &machine.EtcdRemoveMemberByIDRequest{MemberId: dead.Id}

	f.ok(f.admin().EtcdRemoveMemberByID(f.to("cp-1"), remove))
	f.etcdIs("[cp-1 cp-2 cp-4]", 0)
	f.equal(client.StatusCode(f.admin().EtcdRemoveMemberByID(f.to("cp-1"), remove)), codes.NotFound)
}

func TestANodeOfTheSameNameReplacesADeadMember(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")
	f.delete("cp-2")
	f.add("cp-2", f.config("cp-2"))
	f.etcdIs("[cp-1 cp-3 cp-2]", 0)
}

func TestOnlyOverlappingOutagesLoseQuorum(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2", "cp-3")
	must(f.apply("cp-2", "REBOOT", false, livePatch))
	f.awaitRunning("cp-2")
	f.power("cp-3", false)
	f.etcdIs("[cp-1 cp-2 cp-3]", 0)

	must(f.apply("cp-2", "REBOOT", false, livePatch))
	f.awaitRunning("cp-2")
	f.etcdIs("[cp-1 cp-2 cp-3]", 1)
	f.equal(len(f.logged("quorum-back")), 1)
}

func TestAGracefulResetDoesNotNeedKubernetes(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2")
	f.ok(f.standIn.SetAPIDown("test", true))
	f.ok(f.reset("cp-2", true))
	f.etcdIs("[cp-1]", 0)
	f.fails(f.logged("drain")[0].Error, "API is down")
}

func TestAResetNodeBootsFromUserDataAgain(t *testing.T) {
	f := newCluster(t, "cp-1", "cp-2")
	must(f.apply("cp-2", "AUTO", false, livePatch))
	f.ok(f.reset("cp-2", true))
	f.sync()
	f.equal(f.node("cp-2").State, "halted")

	f.power("cp-2", false)
	f.power("cp-2", true)
	f.equal(f.node("cp-2").Config, string(f.config("cp-2")))
	f.etcdIs("[cp-1 cp-2]", 0)
}
