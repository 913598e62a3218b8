package main

import (
	"context"
	"fmt"
	"slices"

	tf "github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

type server struct {
	address string
	schemas *tf.GetProviderSchemaResponse
}

var _ tf.ActionServer = (*server)(nil)

func (s *server) refuse(what string) []*tf.Diagnostic {
	return []*tf.Diagnostic{{
		Severity: tf.DiagnosticSeverityError,
		Summary:  "The schema-only provider cannot " + what,
		Detail: fmt.Sprintf("The real %s is absent, and its stand-in only validates and plans. "+
			"Run `npm run tools -- --registry`, or set SOVEREIGN_PROVIDER_MIRROR to a mirror that has it.", s.address),
	}}
}

func (s *server) GetProviderSchema(
	context.Context, *tf.GetProviderSchemaRequest,
) (*tf.GetProviderSchemaResponse, error) {
	return s.schemas, nil
}

func (s *server) ValidateResourceConfig(
	_ context.Context, req *tf.ValidateResourceConfigRequest,
) (*tf.ValidateResourceConfigResponse, error) {
	diagnostics, err := validate(s.schemas.ResourceSchemas[req.TypeName], req.Config)
	return &tf.ValidateResourceConfigResponse{Diagnostics: diagnostics}, err
}

func (s *server) ValidateDataResourceConfig(
	_ context.Context, req *tf.ValidateDataResourceConfigRequest,
) (*tf.ValidateDataResourceConfigResponse, error) {
	diagnostics, err := validate(s.schemas.DataSourceSchemas[req.TypeName], req.Config)
	return &tf.ValidateDataResourceConfigResponse{Diagnostics: diagnostics}, err
}

func (s *server) ValidateEphemeralResourceConfig(
	_ context.Context, req *tf.ValidateEphemeralResourceConfigRequest,
) (*tf.ValidateEphemeralResourceConfigResponse, error) {
	diagnostics, err := validate(s.schemas.EphemeralResourceSchemas[req.TypeName], req.Config)
	return &tf.ValidateEphemeralResourceConfigResponse{Diagnostics: diagnostics}, err
}

func (s *server) PlanResourceChange(
	_ context.Context, req *tf.PlanResourceChangeRequest,
) (*tf.PlanResourceChangeResponse, error) {
	state, err := rewrite(s.schemas.ResourceSchemas[req.TypeName], req.Config, planned)
	return &tf.PlanResourceChangeResponse{PlannedState: state}, err
}

func (s *server) ReadDataSource(_ context.Context, req *tf.ReadDataSourceRequest) (*tf.ReadDataSourceResponse, error) {
	state, err := rewrite(s.schemas.DataSourceSchemas[req.TypeName], req.Config, read)
	return &tf.ReadDataSourceResponse{State: state}, err
}

func (s *server) OpenEphemeralResource(
	_ context.Context, req *tf.OpenEphemeralResourceRequest,
) (*tf.OpenEphemeralResourceResponse, error) {
	result, err := rewrite(s.schemas.EphemeralResourceSchemas[req.TypeName], req.Config, read)
	return &tf.OpenEphemeralResourceResponse{Result: result}, err
}

// Whatever would change or describe a real object is refused.

func (s *server) ApplyResourceChange(
	context.Context, *tf.ApplyResourceChangeRequest,
) (*tf.ApplyResourceChangeResponse, error) {
	return &tf.ApplyResourceChangeResponse{Diagnostics: s.refuse("apply")}, nil
}

func (s *server) ImportResourceState(
	context.Context, *tf.ImportResourceStateRequest,
) (*tf.ImportResourceStateResponse, error) {
	return &tf.ImportResourceStateResponse{Diagnostics: s.refuse("import")}, nil
}

func (s *server) UpgradeResourceState(
	context.Context, *tf.UpgradeResourceStateRequest,
) (*tf.UpgradeResourceStateResponse, error) {
	return &tf.UpgradeResourceStateResponse{Diagnostics: s.refuse("read existing state")}, nil
}

func (s *server) UpgradeResourceIdentity(
	context.Context, *tf.UpgradeResourceIdentityRequest,
) (*tf.UpgradeResourceIdentityResponse, error) {
	return &tf.UpgradeResourceIdentityResponse{Diagnostics: s.refuse("read existing state")}, nil
}

func (s *server) ReadResource(context.Context, *tf.ReadResourceRequest) (*tf.ReadResourceResponse, error) {
	return &tf.ReadResourceResponse{Diagnostics: s.refuse("refresh")}, nil
}

func (s *server) MoveResourceState(
	context.Context, *tf.MoveResourceStateRequest,
) (*tf.MoveResourceStateResponse, error) {
	return &tf.MoveResourceStateResponse{Diagnostics: s.refuse("move state")}, nil
}

func (s *server) GenerateResourceConfig(
	context.Context, *tf.GenerateResourceConfigRequest,
) (*tf.GenerateResourceConfigResponse, error) {
	return &tf.GenerateResourceConfigResponse{Diagnostics: s.refuse("generate configuration")}, nil
}

func (s *server) InvokeAction(context.Context, *tf.InvokeActionRequest) (*tf.InvokeActionServerStream, error) {
	refusal := tf.InvokeActionEvent{Type: tf.CompletedInvokeActionEventType{Diagnostics: s.refuse("invoke an action")}}
	return &tf.InvokeActionServerStream{Events: slices.Values([]tf.InvokeActionEvent{refusal})}, nil
}

func (s *server) CallFunction(context.Context, *tf.CallFunctionRequest) (*tf.CallFunctionResponse, error) {
	return &tf.CallFunctionResponse{Error: &tf.FunctionError{Text: "The schema-only provider has no functions"}}, nil
}

// The rest of the protocol has nothing to do here.

func (s *server) GetMetadata(context.Context, *tf.GetMetadataRequest) (*tf.GetMetadataResponse, error) {
	return &tf.GetMetadataResponse{}, nil
}

func (s *server) GetResourceIdentitySchemas(
	context.Context, *tf.GetResourceIdentitySchemasRequest,
) (*tf.GetResourceIdentitySchemasResponse, error) {
	return &tf.GetResourceIdentitySchemasResponse{}, nil
}

func (s *server) GetFunctions(context.Context, *tf.GetFunctionsRequest) (*tf.GetFunctionsResponse, error) {
	return &tf.GetFunctionsResponse{}, nil
}

func (s *server) ValidateProviderConfig(
	context.Context, *tf.ValidateProviderConfigRequest,
) (*tf.ValidateProviderConfigResponse, error) {
	return &tf.ValidateProviderConfigResponse{}, nil
}

func (s *server) ConfigureProvider(
	context.Context, *tf.ConfigureProviderRequest,
) (*tf.ConfigureProviderResponse, error) {
	return &tf.ConfigureProviderResponse{}, nil
}

func (s *server) StopProvider(context.Context, *tf.StopProviderRequest) (*tf.StopProviderResponse, error) {
	return &tf.StopProviderResponse{}, nil
}

func (s *server) RenewEphemeralResource(
	context.Context, *tf.RenewEphemeralResourceRequest,
) (*tf.RenewEphemeralResourceResponse, error) {
	return &tf.RenewEphemeralResourceResponse{}, nil
}

func (s *server) CloseEphemeralResource(
	context.Context, *tf.CloseEphemeralResourceRequest,
) (*tf.CloseEphemeralResourceResponse, error) {
	return &tf.CloseEphemeralResourceResponse{}, nil
}

func (s *server) ValidateActionConfig(
	context.Context, *tf.ValidateActionConfigRequest,
) (*tf.ValidateActionConfigResponse, error) {
	return &tf.ValidateActionConfigResponse{}, nil
}

func (s *server) PlanAction(context.Context, *tf.PlanActionRequest) (*tf.PlanActionResponse, error) {
	return &tf.PlanActionResponse{}, nil
}
