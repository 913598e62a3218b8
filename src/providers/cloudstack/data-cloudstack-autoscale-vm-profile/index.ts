// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/data-sources/autoscale_vm_profile
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface DataCloudstackAutoscaleVmProfileConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/data-sources/autoscale_vm_profile#id DataCloudstackAutoscaleVmProfile#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/data-sources/autoscale_vm_profile cloudstack_autoscale_vm_profile}
*/
export class DataCloudstackAutoscaleVmProfile extends cdktf.TerraformDataSource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_autoscale_vm_profile";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a DataCloudstackAutoscaleVmProfile resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the DataCloudstackAutoscaleVmProfile to import
  * @param importFromId The id of the existing DataCloudstackAutoscaleVmProfile that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/data-sources/autoscale_vm_profile#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the DataCloudstackAutoscaleVmProfile to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_autoscale_vm_profile", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/data-sources/autoscale_vm_profile cloudstack_autoscale_vm_profile} Data Source
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options DataCloudstackAutoscaleVmProfileConfig = {}
  */
  public constructor(scope: Construct, id: string, config: DataCloudstackAutoscaleVmProfileConfig = {}) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_autoscale_vm_profile',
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
    this._id = config.id;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // account_name - computed: true, optional: false, required: false
  public get accountName() {
    return this.getStringAttribute('account_name');
  }

  // counter_param_list - computed: true, optional: false, required: false
  private _counterParamList = new cdktf.StringMap(this, "counter_param_list");
  public get counterParamList() {
    return this._counterParamList;
  }

  // destroy_vm_grace_period - computed: true, optional: false, required: false
  public get destroyVmGracePeriod() {
    return this.getStringAttribute('destroy_vm_grace_period');
  }

  // display - computed: true, optional: false, required: false
  public get display() {
    return this.getBooleanAttribute('display');
  }

  // domain_id - computed: true, optional: false, required: false
  public get domainId() {
    return this.getStringAttribute('domain_id');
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

  // other_deploy_params - computed: true, optional: false, required: false
  private _otherDeployParams = new cdktf.StringMap(this, "other_deploy_params");
  public get otherDeployParams() {
    return this._otherDeployParams;
  }

  // project_id - computed: true, optional: false, required: false
  public get projectId() {
    return this.getStringAttribute('project_id');
  }

  // service_offering - computed: true, optional: false, required: false
  public get serviceOffering() {
    return this.getStringAttribute('service_offering');
  }

  // template - computed: true, optional: false, required: false
  public get template() {
    return this.getStringAttribute('template');
  }

  // user_data - computed: true, optional: false, required: false
  public get userData() {
    return this.getStringAttribute('user_data');
  }

  // user_data_details - computed: true, optional: false, required: false
  private _userDataDetails = new cdktf.StringMap(this, "user_data_details");
  public get userDataDetails() {
    return this._userDataDetails;
  }

  // zone - computed: true, optional: false, required: false
  public get zone() {
    return this.getStringAttribute('zone');
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      id: cdktf.stringToTerraform(this._id),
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
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
