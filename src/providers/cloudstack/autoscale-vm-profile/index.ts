// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface AutoscaleVmProfileConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#account_name AutoscaleVmProfile#account_name}
  */
  readonly accountName?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#autoscale_user_id AutoscaleVmProfile#autoscale_user_id}
  */
  readonly autoscaleUserId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#counter_param_list AutoscaleVmProfile#counter_param_list}
  */
  readonly counterParamList?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#destroy_vm_grace_period AutoscaleVmProfile#destroy_vm_grace_period}
  */
  readonly destroyVmGracePeriod?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#display AutoscaleVmProfile#display}
  */
  readonly display?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#domain_id AutoscaleVmProfile#domain_id}
  */
  readonly domainId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#id AutoscaleVmProfile#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#metadata AutoscaleVmProfile#metadata}
  */
  readonly metadata?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#other_deploy_params AutoscaleVmProfile#other_deploy_params}
  */
  readonly otherDeployParams?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#project_id AutoscaleVmProfile#project_id}
  */
  readonly projectId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#service_offering AutoscaleVmProfile#service_offering}
  */
  readonly serviceOffering: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#template AutoscaleVmProfile#template}
  */
  readonly template: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#user_data AutoscaleVmProfile#user_data}
  */
  readonly userData?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#user_data_details AutoscaleVmProfile#user_data_details}
  */
  readonly userDataDetails?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#user_data_id AutoscaleVmProfile#user_data_id}
  */
  readonly userDataId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#zone AutoscaleVmProfile#zone}
  */
  readonly zone: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile cloudstack_autoscale_vm_profile}
*/
export class AutoscaleVmProfile extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_autoscale_vm_profile";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a AutoscaleVmProfile resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the AutoscaleVmProfile to import
  * @param importFromId The id of the existing AutoscaleVmProfile that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the AutoscaleVmProfile to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_autoscale_vm_profile", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/autoscale_vm_profile cloudstack_autoscale_vm_profile} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options AutoscaleVmProfileConfig
  */
  public constructor(scope: Construct, id: string, config: AutoscaleVmProfileConfig) {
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
    this._accountName = config.accountName;
    this._autoscaleUserId = config.autoscaleUserId;
    this._counterParamList = config.counterParamList;
    this._destroyVmGracePeriod = config.destroyVmGracePeriod;
    this._display = config.display;
    this._domainId = config.domainId;
    this._id = config.id;
    this._metadata = config.metadata;
    this._otherDeployParams = config.otherDeployParams;
    this._projectId = config.projectId;
    this._serviceOffering = config.serviceOffering;
    this._template = config.template;
    this._userData = config.userData;
    this._userDataDetails = config.userDataDetails;
    this._userDataId = config.userDataId;
    this._zone = config.zone;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // account_name - computed: false, optional: true, required: false
  private _accountName?: string; 
  public get accountName() {
    return this.getStringAttribute('account_name');
  }
  public set accountName(value: string) {
    this._accountName = value;
  }
  public resetAccountName() {
    this._accountName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get accountNameInput() {
    return this._accountName;
  }

  // autoscale_user_id - computed: false, optional: true, required: false
  private _autoscaleUserId?: string; 
  public get autoscaleUserId() {
    return this.getStringAttribute('autoscale_user_id');
  }
  public set autoscaleUserId(value: string) {
    this._autoscaleUserId = value;
  }
  public resetAutoscaleUserId() {
    this._autoscaleUserId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get autoscaleUserIdInput() {
    return this._autoscaleUserId;
  }

  // counter_param_list - computed: false, optional: true, required: false
  private _counterParamList?: { [key: string]: string }; 
  public get counterParamList() {
    return this.getStringMapAttribute('counter_param_list');
  }
  public set counterParamList(value: { [key: string]: string }) {
    this._counterParamList = value;
  }
  public resetCounterParamList() {
    this._counterParamList = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get counterParamListInput() {
    return this._counterParamList;
  }

  // destroy_vm_grace_period - computed: true, optional: true, required: false
  private _destroyVmGracePeriod?: string; 
  public get destroyVmGracePeriod() {
    return this.getStringAttribute('destroy_vm_grace_period');
  }
  public set destroyVmGracePeriod(value: string) {
    this._destroyVmGracePeriod = value;
  }
  public resetDestroyVmGracePeriod() {
    this._destroyVmGracePeriod = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get destroyVmGracePeriodInput() {
    return this._destroyVmGracePeriod;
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

  // domain_id - computed: false, optional: true, required: false
  private _domainId?: string; 
  public get domainId() {
    return this.getStringAttribute('domain_id');
  }
  public set domainId(value: string) {
    this._domainId = value;
  }
  public resetDomainId() {
    this._domainId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get domainIdInput() {
    return this._domainId;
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

  // metadata - computed: true, optional: true, required: false
  private _metadata?: { [key: string]: string }; 
  public get metadata() {
    return this.getStringMapAttribute('metadata');
  }
  public set metadata(value: { [key: string]: string }) {
    this._metadata = value;
  }
  public resetMetadata() {
    this._metadata = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get metadataInput() {
    return this._metadata;
  }

  // other_deploy_params - computed: true, optional: true, required: false
  private _otherDeployParams?: { [key: string]: string }; 
  public get otherDeployParams() {
    return this.getStringMapAttribute('other_deploy_params');
  }
  public set otherDeployParams(value: { [key: string]: string }) {
    this._otherDeployParams = value;
  }
  public resetOtherDeployParams() {
    this._otherDeployParams = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get otherDeployParamsInput() {
    return this._otherDeployParams;
  }

  // project_id - computed: false, optional: true, required: false
  private _projectId?: string; 
  public get projectId() {
    return this.getStringAttribute('project_id');
  }
  public set projectId(value: string) {
    this._projectId = value;
  }
  public resetProjectId() {
    this._projectId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get projectIdInput() {
    return this._projectId;
  }

  // service_offering - computed: false, optional: false, required: true
  private _serviceOffering?: string; 
  public get serviceOffering() {
    return this.getStringAttribute('service_offering');
  }
  public set serviceOffering(value: string) {
    this._serviceOffering = value;
  }
  // Temporarily expose input value. Use with caution.
  public get serviceOfferingInput() {
    return this._serviceOffering;
  }

  // template - computed: false, optional: false, required: true
  private _template?: string; 
  public get template() {
    return this.getStringAttribute('template');
  }
  public set template(value: string) {
    this._template = value;
  }
  // Temporarily expose input value. Use with caution.
  public get templateInput() {
    return this._template;
  }

  // user_data - computed: false, optional: true, required: false
  private _userData?: string; 
  public get userData() {
    return this.getStringAttribute('user_data');
  }
  public set userData(value: string) {
    this._userData = value;
  }
  public resetUserData() {
    this._userData = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get userDataInput() {
    return this._userData;
  }

  // user_data_details - computed: false, optional: true, required: false
  private _userDataDetails?: { [key: string]: string }; 
  public get userDataDetails() {
    return this.getStringMapAttribute('user_data_details');
  }
  public set userDataDetails(value: { [key: string]: string }) {
    this._userDataDetails = value;
  }
  public resetUserDataDetails() {
    this._userDataDetails = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get userDataDetailsInput() {
    return this._userDataDetails;
  }

  // user_data_id - computed: false, optional: true, required: false
  private _userDataId?: string; 
  public get userDataId() {
    return this.getStringAttribute('user_data_id');
  }
  public set userDataId(value: string) {
    this._userDataId = value;
  }
  public resetUserDataId() {
    this._userDataId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get userDataIdInput() {
    return this._userDataId;
  }

  // zone - computed: false, optional: false, required: true
  private _zone?: string; 
  public get zone() {
    return this.getStringAttribute('zone');
  }
  public set zone(value: string) {
    this._zone = value;
  }
  // Temporarily expose input value. Use with caution.
  public get zoneInput() {
    return this._zone;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      account_name: cdktf.stringToTerraform(this._accountName),
      autoscale_user_id: cdktf.stringToTerraform(this._autoscaleUserId),
      counter_param_list: cdktf.hashMapper(cdktf.stringToTerraform)(this._counterParamList),
      destroy_vm_grace_period: cdktf.stringToTerraform(this._destroyVmGracePeriod),
      display: cdktf.booleanToTerraform(this._display),
      domain_id: cdktf.stringToTerraform(this._domainId),
      id: cdktf.stringToTerraform(this._id),
      metadata: cdktf.hashMapper(cdktf.stringToTerraform)(this._metadata),
      other_deploy_params: cdktf.hashMapper(cdktf.stringToTerraform)(this._otherDeployParams),
      project_id: cdktf.stringToTerraform(this._projectId),
      service_offering: cdktf.stringToTerraform(this._serviceOffering),
      template: cdktf.stringToTerraform(this._template),
      user_data: cdktf.stringToTerraform(this._userData),
      user_data_details: cdktf.hashMapper(cdktf.stringToTerraform)(this._userDataDetails),
      user_data_id: cdktf.stringToTerraform(this._userDataId),
      zone: cdktf.stringToTerraform(this._zone),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      account_name: {
        value: cdktf.stringToHclTerraform(this._accountName),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      autoscale_user_id: {
        value: cdktf.stringToHclTerraform(this._autoscaleUserId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      counter_param_list: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._counterParamList),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      destroy_vm_grace_period: {
        value: cdktf.stringToHclTerraform(this._destroyVmGracePeriod),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      display: {
        value: cdktf.booleanToHclTerraform(this._display),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      domain_id: {
        value: cdktf.stringToHclTerraform(this._domainId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      id: {
        value: cdktf.stringToHclTerraform(this._id),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      metadata: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._metadata),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      other_deploy_params: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._otherDeployParams),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      project_id: {
        value: cdktf.stringToHclTerraform(this._projectId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      service_offering: {
        value: cdktf.stringToHclTerraform(this._serviceOffering),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      template: {
        value: cdktf.stringToHclTerraform(this._template),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      user_data: {
        value: cdktf.stringToHclTerraform(this._userData),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      user_data_details: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._userDataDetails),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      user_data_id: {
        value: cdktf.stringToHclTerraform(this._userDataId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      zone: {
        value: cdktf.stringToHclTerraform(this._zone),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
