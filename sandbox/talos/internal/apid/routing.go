package apid

import (
	"context"
	"errors"
	"path"
	"sync"

	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"cdktf-sovereign/sandbox/talos/internal/world"
)

type targetKey struct{}

func targetOf(ctx context.Context) world.Target {
	return ctx.Value(targetKey{}).(world.Target)
}

func (s *Server) towards(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, targetKey{}, s.world.Route(sessionOf(ctx).node, address))
}

// single routes a call for one node: to the one that it names, or else to whichever node took the connection.
func (s *Server) single(ctx context.Context) (context.Context, error) {
	node := metadata.ValueFromIncomingContext(ctx, "node")
	if len(node) == 0 {
		node = metadata.ValueFromIncomingContext(ctx, "nodes")
	}

	switch len(node) {
	case 0:
		return context.WithValue(ctx, targetKey{}, sessionOf(ctx).node), nil
	case 1:
		return s.towards(ctx, node[0]), nil
	default:
		return nil, status.Error(codes.InvalidArgument, "node metadata must be single-valued")
	}
}

// routeUnary answers `nodes` with one message per node, in which a node's failure is data and not a gRPC error.
func (s *Server) routeUnary(
	ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler,
) (any, error) {
	nodes := metadata.ValueFromIncomingContext(ctx, "nodes")
	if len(nodes) == 0 || !isMachineCall(info.FullMethod) {
		ctx, err := s.single(ctx)
		if err != nil {
			return nil, err
		}

		return handler(ctx, request)
	}

	merged := newReply(info.FullMethod)

	field := merged.Descriptor().Fields().ByName("messages")
	if field == nil {
		return nil, status.Errorf(codes.Unimplemented, "%s cannot go to several nodes", info.FullMethod)
	}

	messages := merged.Mutable(field).List()

	for _, address := range nodes {
		message := messages.NewElement().Message()

		reply, err := handler(s.towards(ctx, address), request)
		if err == nil {
			message = reply.(proto.Message).ProtoReflect().Get(field).List().Get(0).Message()
		}

		messages.Append(protoreflect.ValueOfMessage(stamp(message, address, err)))
	}

	return merged, nil
}

func (s *Server) routeStream(
	service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler,
) error {
	nodes := metadata.ValueFromIncomingContext(stream.Context(), "nodes")
	if len(nodes) == 0 || !isMachineCall(info.FullMethod) {
		ctx, err := s.single(stream.Context())
		if err != nil {
			return err
		}

		return handler(service, &routedStream{stream, ctx})
	}

	request := dynamicpb.NewMessage(describe(info.FullMethod).Input())
	if err := stream.RecvMsg(request); err != nil {
		return err
	}

	var (
		sending sync.Mutex
		done    sync.WaitGroup
	)

	failures := make([]error, len(nodes))

	for i, address := range nodes {
		branch := &branchStream{routedStream{stream, s.towards(stream.Context(), address)}, address, request, &sending}

		done.Go(func() {
			if err := handler(service, branch); err != nil {
				failures[i] = branch.send(newReply(info.FullMethod), err)
			}
		})
	}

	done.Wait()

	return errors.Join(failures...)
}

type routedStream struct {
	grpc.ServerStream

	ctx context.Context
}

func (s *routedStream) Context() context.Context { return s.ctx }

// branchStream is one node's share of a stream that goes to several.
type branchStream struct {
	routedStream

	address string
	request proto.Message
	sending *sync.Mutex
}

func (s *branchStream) RecvMsg(into any) error {
	proto.Merge(into.(proto.Message), s.request)

	return nil
}

func (s *branchStream) SendMsg(message any) error {
	return s.send(message.(proto.Message).ProtoReflect(), nil)
}

func (s *branchStream) send(message protoreflect.Message, failure error) error {
	s.sending.Lock()
	defer s.sending.Unlock()

	return s.ServerStream.SendMsg(stamp(message, s.address, failure).Interface())
}

// stamp marks a reply with the node that it is from.
func stamp(message protoreflect.Message, address string, failure error) protoreflect.Message {
	origin := &common.Metadata{Hostname: address}
	if failure != nil {
		origin.Error, origin.Status = failure.Error(), status.Convert(failure).Proto()
	}

	if field := message.Descriptor().Fields().ByName("metadata"); field != nil {
		message.Set(field, protoreflect.ValueOfMessage(origin.ProtoReflect()))
	}

	return message
}

var methods = machine.File_machine_machine_proto.Services().ByName("MachineService").Methods()

// isMachineCall tells the calls that the stand-in can send to several nodes at once.
func isMachineCall(method string) bool {
	return path.Dir(method) == "/"+machine.MachineService_ServiceDesc.ServiceName
}

func describe(method string) protoreflect.MethodDescriptor {
	return methods.ByName(protoreflect.Name(path.Base(method)))
}

func newReply(method string) *dynamicpb.Message {
	return dynamicpb.NewMessage(describe(method).Output())
}
