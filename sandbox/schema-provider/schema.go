package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/zclconf/go-cty/cty"
)

var blockNesting = map[tfjson.SchemaNestingMode]tfprotov6.SchemaNestedBlockNestingMode{
	tfjson.SchemaNestingModeSingle: tfprotov6.SchemaNestedBlockNestingModeSingle,
	tfjson.SchemaNestingModeGroup:  tfprotov6.SchemaNestedBlockNestingModeGroup,
	tfjson.SchemaNestingModeList:   tfprotov6.SchemaNestedBlockNestingModeList,
	tfjson.SchemaNestingModeSet:    tfprotov6.SchemaNestedBlockNestingModeSet,
	tfjson.SchemaNestingModeMap:    tfprotov6.SchemaNestedBlockNestingModeMap,
}

var objectNesting = map[tfjson.SchemaNestingMode]tfprotov6.SchemaObjectNestingMode{
	tfjson.SchemaNestingModeSingle: tfprotov6.SchemaObjectNestingModeSingle,
	tfjson.SchemaNestingModeList:   tfprotov6.SchemaObjectNestingModeList,
	tfjson.SchemaNestingModeSet:    tfprotov6.SchemaObjectNestingModeSet,
	tfjson.SchemaNestingModeMap:    tfprotov6.SchemaObjectNestingModeMap,
}

// load reads a recorded schema, and returns the provider's address and the schema in the protocol's terms.
func load(file string) (string, *tfprotov6.GetProviderSchemaResponse, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return "", nil, err
	}
	var recorded tfjson.ProviderSchemas
	if err := json.Unmarshal(text, &recorded); err != nil {
		return "", nil, err
	}
	addresses := slices.Collect(maps.Keys(recorded.Schemas))
	if len(addresses) != 1 {
		return "", nil, fmt.Errorf("expected one provider, found %d", len(addresses))
	}
	provider := recorded.Schemas[addresses[0]]
	actions := map[string]*tfprotov6.ActionSchema{}
	for name, action := range provider.ActionSchemas {
		actions[name] = &tfprotov6.ActionSchema{Schema: &tfprotov6.Schema{Block: toBlock(action.Block)}}
	}
	return addresses[0], &tfprotov6.GetProviderSchemaResponse{
		ServerCapabilities:       &tfprotov6.ServerCapabilities{GetProviderSchemaOptional: true},
		Provider:                 toSchema(provider.ConfigSchema),
		ResourceSchemas:          toSchemas(provider.ResourceSchemas),
		DataSourceSchemas:        toSchemas(provider.DataSourceSchemas),
		EphemeralResourceSchemas: toSchemas(provider.EphemeralResourceSchemas),
		ActionSchemas:            actions,
	}, nil
}

func toSchemas(recorded map[string]*tfjson.Schema) map[string]*tfprotov6.Schema {
	schemas := map[string]*tfprotov6.Schema{}
	for name, schema := range recorded {
		schemas[name] = toSchema(schema)
	}
	return schemas
}

func toSchema(recorded *tfjson.Schema) *tfprotov6.Schema {
	if recorded == nil {
		return &tfprotov6.Schema{Block: toBlock(nil)}
	}
	return &tfprotov6.Schema{Version: int64(recorded.Version), Block: toBlock(recorded.Block)}
}

func toBlock(recorded *tfjson.SchemaBlock) *tfprotov6.SchemaBlock {
	if recorded == nil {
		return &tfprotov6.SchemaBlock{}
	}
	block := &tfprotov6.SchemaBlock{Attributes: toAttributes(recorded.Attributes), Deprecated: recorded.Deprecated}
	for name, nested := range recorded.NestedBlocks {
		block.BlockTypes = append(block.BlockTypes, &tfprotov6.SchemaNestedBlock{
			TypeName: name,
			Block:    toBlock(nested.Block),
			Nesting:  blockNesting[nested.NestingMode],
			MinItems: int64(nested.MinItems),
			MaxItems: int64(nested.MaxItems),
		})
	}
	return block
}

func toAttributes(recorded map[string]*tfjson.SchemaAttribute) (attributes []*tfprotov6.SchemaAttribute) {
	for name, from := range recorded {
		attribute := &tfprotov6.SchemaAttribute{
			Name:       name,
			Required:   from.Required,
			Optional:   from.Optional,
			Computed:   from.Computed,
			Sensitive:  from.Sensitive,
			Deprecated: from.Deprecated,
			WriteOnly:  from.WriteOnly,
		}
		if nested := from.AttributeNestedType; nested != nil {
			attribute.NestedType = &tfprotov6.SchemaObject{
				Attributes: toAttributes(nested.Attributes),
				Nesting:    objectNesting[nested.NestingMode],
			}
		} else {
			attribute.Type = toType(from.AttributeType)
		}
		attributes = append(attributes, attribute)
	}
	return attributes
}

func toType(recorded cty.Type) tftypes.Type {
	switch {
	case recorded == cty.String:
		return tftypes.String
	case recorded == cty.Number:
		return tftypes.Number
	case recorded == cty.Bool:
		return tftypes.Bool
	case recorded == cty.DynamicPseudoType:
		return tftypes.DynamicPseudoType
	case recorded.IsListType():
		return tftypes.List{ElementType: toType(recorded.ElementType())}
	case recorded.IsSetType():
		return tftypes.Set{ElementType: toType(recorded.ElementType())}
	case recorded.IsMapType():
		return tftypes.Map{ElementType: toType(recorded.ElementType())}
	case recorded.IsObjectType():
		attributes := map[string]tftypes.Type{}
		for name, attribute := range recorded.AttributeTypes() {
			attributes[name] = toType(attribute)
		}
		return tftypes.Object{AttributeTypes: attributes}
	default:
		panic(fmt.Sprintf("unsupported attribute type %#v", recorded))
	}
}
