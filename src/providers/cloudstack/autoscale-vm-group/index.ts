// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface AutoscaleVmGroupConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#cleanup AutoscaleVmGroup#cleanup}
  */
  readonly cleanup?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#display AutoscaleVmGroup#display}
  */
  readonly display?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#id AutoscaleVmGroup#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#interval AutoscaleVmGroup#interval}
  */
  readonly interval?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#lbrule_id AutoscaleVmGroup#lbrule_id}
  */
  readonly lbruleId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#max_members AutoscaleVmGroup#max_members}
  */
  readonly maxMembers: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#min_members AutoscaleVmGroup#min_members}
  */
  readonly minMembers: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#name AutoscaleVmGroup#name}
  */
  readonly name?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#scaledown_policy_ids AutoscaleVmGroup#scaledown_policy_ids}
  */
  readonly scaledownPolicyIds: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#scaleup_policy_ids AutoscaleVmGroup#scaleup_policy_ids}
  */
  readonly scaleupPolicyIds: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#state AutoscaleVmGroup#state}
  */
  readonly state?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#vm_profile_id AutoscaleVmGroup#vm_profile_id}
  */
  readonly vmProfileId: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group cloudstack_autoscale_vm_group}
*/
export class AutoscaleVmGroup extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_autoscale_vm_group";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a AutoscaleVmGroup resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the AutoscaleVmGroup to import
  * @param importFromId The id of the existing AutoscaleVmGroup that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the AutoscaleVmGroup to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_autoscale_vm_group", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_group cloudstack_autoscale_vm_group} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options AutoscaleVmGroupConfig
  */
  public constructor(scope: Construct, id: string, config: AutoscaleVmGroupConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_autoscale_vm_group',
      terraformGeneratorMetadata: {
        providerName: 'cloudstack',
        providerVersion: '0.6.0',
        providerVersionConstraint: '0.6.0'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._cleanup = config.cleanup;
    this._display = config.display;
    this._id = config.id;
    this._interval = config.interval;
    this._lbruleId = config.lbruleId;
    this._maxMembers = config.maxMembers;
    this._minMembers = config.minMembers;
    this._name = config.name;
    this._scaledownPolicyIds = config.scaledownPolicyIds;
    this._scaleupPolicyIds = config.scaleupPolicyIds;
    this._state = config.state;
    this._vmProfileId = config.vmProfileId;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // cleanup - computed: false, optional: true, required: false
  private _cleanup?: boolean | cdktf.IResolvable; 
  public get cleanup() {
    return this.getBooleanAttribute('cleanup');
  }
  public set cleanup(value: boolean | cdktf.IResolvable) {
    this._cleanup = value;
  }
  public resetCleanup() {
    this._cleanup = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cleanupInput() {
    return this._cleanup;
  }

  // display - computed: false, optional: true, required: false
  private _display?: boolean | cdktf.IResolvable; 
  public get display() {
    return this.getBooleanAttribute('display');
  }
  public set display(value: boolean | cdktf.IResolvable) {
    this._display = value;
  }
  public resetDisplay() {
    this._display = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get displayInput() {
    return this._display;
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

  // interval - computed: false, optional: true, required: false
  private _interval?: number; 
  public get interval() {
    return this.getNumberAttribute('interval');
  }
  public set interval(value: number) {
    this._interval = value;
  }
  public resetInterval() {
    this._interval = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get intervalInput() {
    return this._interval;
  }

  // lbrule_id - computed: false, optional: false, required: true
  private _lbruleId?: string; 
  public get lbruleId() {
    return this.getStringAttribute('lbrule_id');
  }
  public set lbruleId(value: string) {
    this._lbruleId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get lbruleIdInput() {
    return this._lbruleId;
  }

  // max_members - computed: false, optional: false, required: true
  private _maxMembers?: number; 
  public get maxMembers() {
    return this.getNumberAttribute('max_members');
  }
  public set maxMembers(value: number) {
    this._maxMembers = value;
  }
  // Temporarily expose input value. Use with caution.
  public get maxMembersInput() {
    return this._maxMembers;
  }

  // min_members - computed: false, optional: false, required: true
  private _minMembers?: number; 
  public get minMembers() {
    return this.getNumberAttribute('min_members');
  }
  public set minMembers(value: number) {
    this._minMembers = value;
  }
  // Temporarily expose input value. Use with caution.
  public get minMembersInput() {
    return this._minMembers;
  }

  // name - computed: false, optional: true, required: false
  private _name?: string; 
  public get name() {
    return this.getStringAttribute('name');
  }
  public set name(value: string) {
    this._name = value;
  }
  public resetName() {
    this._name = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nameInput() {
    return this._name;
  }

  // scaledown_policy_ids - computed: false, optional: false, required: true
  private _scaledownPolicyIds?: string[]; 
  public get scaledownPolicyIds() {
    return cdktf.Fn.tolist(this.getListAttribute('scaledown_policy_ids'));
  }
  public set scaledownPolicyIds(value: string[]) {
    this._scaledownPolicyIds = value;
  }
  // Temporarily expose input value. Use with caution.
  public get scaledownPolicyIdsInput() {
    return this._scaledownPolicyIds;
  }

  // scaleup_policy_ids - computed: false, optional: false, required: true
  private _scaleupPolicyIds?: string[]; 
  public get scaleupPolicyIds() {
    return cdktf.Fn.tolist(this.getListAttribute('scaleup_policy_ids'));
  }
  public set scaleupPolicyIds(value: string[]) {
    this._scaleupPolicyIds = value;
  }
  // Temporarily expose input value. Use with caution.
  public get scaleupPolicyIdsInput() {
    return this._scaleupPolicyIds;
  }

  // state - computed: false, optional: true, required: false
  private _state?: string; 
  public get state() {
    return this.getStringAttribute('state');
  }
  public set state(value: string) {
    this._state = value;
  }
  public resetState() {
    this._state = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get stateInput() {
    return this._state;
  }

  // vm_profile_id - computed: false, optional: false, required: true
  private _vmProfileId?: string; 
  public get vmProfileId() {
    return this.getStringAttribute('vm_profile_id');
  }
  public set vmProfileId(value: string) {
    this._vmProfileId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get vmProfileIdInput() {
    return this._vmProfileId;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      cleanup: cdktf.booleanToTerraform(this._cleanup),
      display: cdktf.booleanToTerraform(this._display),
      id: cdktf.stringToTerraform(this._id),
      interval: cdktf.numberToTerraform(this._interval),
      lbrule_id: cdktf.stringToTerraform(this._lbruleId),
      max_members: cdktf.numberToTerraform(this._maxMembers),
      min_members: cdktf.numberToTerraform(this._minMembers),
      name: cdktf.stringToTerraform(this._name),
      scaledown_policy_ids: cdktf.listMapper(cdktf.stringToTerraform, false)(this._scaledownPolicyIds),
      scaleup_policy_ids: cdktf.listMapper(cdktf.stringToTerraform, false)(this._scaleupPolicyIds),
      state: cdktf.stringToTerraform(this._state),
      vm_profile_id: cdktf.stringToTerraform(this._vmProfileId),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      cleanup: {
        value: cdktf.booleanToHclTerraform(this._cleanup),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      display: {
        value: cdktf.booleanToHclTerraform(this._display),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      id: {
        value: cdktf.stringToHclTerraform(this._id),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      interval: {
        value: cdktf.numberToHclTerraform(this._interval),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      lbrule_id: {
        value: cdktf.stringToHclTerraform(this._lbruleId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      max_members: {
        value: cdktf.numberToHclTerraform(this._maxMembers),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      min_members: {
        value: cdktf.numberToHclTerraform(this._minMembers),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      scaledown_policy_ids: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._scaledownPolicyIds),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
      scaleup_policy_ids: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._scaleupPolicyIds),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
      state: {
        value: cdktf.stringToHclTerraform(this._state),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      vm_profile_id: {
        value: cdktf.stringToHclTerraform(this._vmProfileId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
