package main

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// rewrite passes each attribute of a configuration, at any depth, through change.
func rewrite(
	schema *tfprotov6.Schema,
	config *tfprotov6.DynamicValue,
	change func(*tftypes.AttributePath, *tfprotov6.SchemaAttribute, tftypes.Value) tftypes.Value,
) (*tfprotov6.DynamicValue, error) {
	if schema == nil {
		return nil, fmt.Errorf("the recorded schema has no such type")
	}
	value, err := config.Unmarshal(schema.ValueType())
	if err != nil {
		return nil, err
	}
	value, err = tftypes.Transform(value, func(path *tftypes.AttributePath, value tftypes.Value) (tftypes.Value, error) {
		if attribute := attributeAt(schema.Block, path); attribute != nil {
			return change(path, attribute, value), nil
		}
		return value, nil
	})
	if err != nil {
		return nil, err
	}
	result, err := tfprotov6.NewDynamicValue(schema.ValueType(), value)
	return &result, err
}

// attributeAt returns nil for a path that ends at a block, at an element, or inside a plain attribute's value.
func attributeAt(block *tfprotov6.SchemaBlock, path *tftypes.AttributePath) (found *tfprotov6.SchemaAttribute) {
	for _, step := range path.Steps() {
		found = nil
		name, isName := step.(tftypes.AttributeName)
		if !isName {
			continue
		}
		inner := &tfprotov6.SchemaBlock{}
		for _, attribute := range block.Attributes {
			if attribute.Name == string(name) {
				found = attribute
				if attribute.NestedType != nil {
					inner.Attributes = attribute.NestedType.Attributes
				}
			}
		}
		for _, nested := range block.BlockTypes {
			if nested.TypeName == string(name) {
				inner = nested.Block
			}
		}
		block = inner
	}
	return found
}

// planned leaves unknown whatever the real provider would compute.
func planned(_ *tftypes.AttributePath, attribute *tfprotov6.SchemaAttribute, value tftypes.Value) tftypes.Value {
	switch {
	case attribute.WriteOnly:
		return tftypes.NewValue(value.Type(), nil)
	case attribute.Computed && value.IsNull():
		return tftypes.NewValue(value.Type(), tftypes.UnknownValue)
	default:
		return value
	}
}

// read fills in a data source, which the protocol does not allow to be unknown.
func read(_ *tftypes.AttributePath, attribute *tfprotov6.SchemaAttribute, value tftypes.Value) tftypes.Value {
	if attribute.Computed && value.IsNull() {
		return placeholder(value.Type())
	}
	return value
}

// placeholder avoids null, which would fail every required argument that refers to it.
func placeholder(of tftypes.Type) tftypes.Value {
	switch of := of.(type) {
	case tftypes.Object:
		attributes := map[string]tftypes.Value{}
		for name, attribute := range of.AttributeTypes {
			attributes[name] = placeholder(attribute)
		}
		return tftypes.NewValue(of, attributes)
	case tftypes.List, tftypes.Set:
		return tftypes.NewValue(of, []tftypes.Value{})
	case tftypes.Map:
		return tftypes.NewValue(of, map[string]tftypes.Value{})
	}
	switch {
	case of.Is(tftypes.String):
		return tftypes.NewValue(of, "schema-only")
	case of.Is(tftypes.Number):
		return tftypes.NewValue(of, 0)
	case of.Is(tftypes.Bool):
		return tftypes.NewValue(of, false)
	default:
		return tftypes.NewValue(of, nil)
	}
}

// validate refuses a value for a read-only attribute. The engines check names and types, but leave this to providers.
func validate(schema *tfprotov6.Schema, config *tfprotov6.DynamicValue) ([]*tfprotov6.Diagnostic, error) {
	var diagnostics []*tfprotov6.Diagnostic
	_, err := rewrite(schema, config,
		func(path *tftypes.AttributePath, attribute *tfprotov6.SchemaAttribute, value tftypes.Value) tftypes.Value {
			if attribute.Computed && !attribute.Optional && !value.IsNull() {
				diagnostics = append(diagnostics, &tfprotov6.Diagnostic{
					Severity:  tfprotov6.DiagnosticSeverityError,
					Summary:   "Read-only attribute",
					Detail:    fmt.Sprintf("The provider computes %q, so it cannot be set.", attribute.Name),
					Attribute: path,
				})
			}
			return value
		})
	return diagnostics, err
}
