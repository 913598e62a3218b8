// https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface NodeScriptConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script#id NodeScript#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script#script NodeScript#script}
  */
  readonly script: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script maas_node_script}
*/
export class NodeScript extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "maas_node_script";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a NodeScript resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the NodeScript to import
  * @param importFromId The id of the existing NodeScript that should be imported. Refer to the {@link https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the NodeScript to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "maas_node_script", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/canonical/maas/2.7.1/docs/resources/node_script maas_node_script} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options NodeScriptConfig
  */
  public constructor(scope: Construct, id: string, config: NodeScriptConfig) {
    super(scope, id, {
      terraformResourceType: 'maas_node_script',
      terraformGeneratorMetadata: {
        providerName: 'maas',
        providerVersion: '2.7.1',
        providerVersionConstraint: '2.7.1'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._id = config.id;
    this._script = config.script;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // apply_configured_networking - computed: true, optional: false, required: false
  public get applyConfiguredNetworking() {
    return this.getBooleanAttribute('apply_configured_networking');
  }

  // description - computed: true, optional: false, required: false
  public get description() {
    return this.getStringAttribute('description');
  }

  // destructive - computed: true, optional: false, required: false
  public get destructive() {
    return this.getBooleanAttribute('destructive');
  }

  // for_hardware - computed: true, optional: false, required: false
  public get forHardware() {
    return this.getListAttribute('for_hardware');
  }

  // hardware_type - computed: true, optional: false, required: false
  public get hardwareType() {
    return this.getStringAttribute('hardware_type');
  }

  // id - computed: true, optional: true, required: false
  private _id?: string; 
  public get id() {
    return this.getStringAttribute('id');
  }
  public set id(value: string) {
    this._id = value;
  }
  public resetId() {
    this._id = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get idInput() {
    return this._id;
  }

  // may_reboot - computed: true, optional: false, required: false
  public get mayReboot() {
    return this.getBooleanAttribute('may_reboot');
  }

  // name - computed: true, optional: false, required: false
  public get name() {
    return this.getStringAttribute('name');
  }

  // packages - computed: true, optional: false, required: false
  public get packages() {
    return this.getStringAttribute('packages');
  }

  // parallel - computed: true, optional: false, required: false
  public get parallel() {
    return this.getStringAttribute('parallel');
  }

  // parameters - computed: true, optional: false, required: false
  public get parameters() {
    return this.getStringAttribute('parameters');
  }

  // recommission - computed: true, optional: false, required: false
  public get recommission() {
    return this.getBooleanAttribute('recommission');
  }

  // results - computed: true, optional: false, required: false
  public get results() {
    return this.getStringAttribute('results');
  }

  // script - computed: false, optional: false, required: true
  private _script?: string; 
  public get script() {
    return this.getStringAttribute('script');
  }
  public set script(value: string) {
    this._script = value;
  }
  // Temporarily expose input value. Use with caution.
  public get scriptInput() {
    return this._script;
  }

  // script_type - computed: true, optional: false, required: false
  public get scriptType() {
    return this.getStringAttribute('script_type');
  }

  // tags - computed: true, optional: false, required: false
  public get tags() {
    return this.getListAttribute('tags');
  }

  // timeout - computed: true, optional: false, required: false
  public get timeout() {
    return this.getStringAttribute('timeout');
  }

  // title - computed: true, optional: false, required: false
  public get title() {
    return this.getStringAttribute('title');
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      id: cdktf.stringToTerraform(this._id),
      script: cdktf.stringToTerraform(this._script),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      id: {
        value: cdktf.stringToHclTerraform(this._id),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      script: {
        value: cdktf.stringToHclTerraform(this._script),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
