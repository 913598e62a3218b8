// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ServiceOfferingConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#cpu_number ServiceOffering#cpu_number}
  */
  readonly cpuNumber?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#cpu_speed ServiceOffering#cpu_speed}
  */
  readonly cpuSpeed?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#customized ServiceOffering#customized}
  */
  readonly customized?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#display_text ServiceOffering#display_text}
  */
  readonly displayText: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#encrypt_root ServiceOffering#encrypt_root}
  */
  readonly encryptRoot?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#host_tags ServiceOffering#host_tags}
  */
  readonly hostTags?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#id ServiceOffering#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#limit_cpu_use ServiceOffering#limit_cpu_use}
  */
  readonly limitCpuUse?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#max_cpu_number ServiceOffering#max_cpu_number}
  */
  readonly maxCpuNumber?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#max_memory ServiceOffering#max_memory}
  */
  readonly maxMemory?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#memory ServiceOffering#memory}
  */
  readonly memory?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#min_cpu_number ServiceOffering#min_cpu_number}
  */
  readonly minCpuNumber?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#min_memory ServiceOffering#min_memory}
  */
  readonly minMemory?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#name ServiceOffering#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#offer_ha ServiceOffering#offer_ha}
  */
  readonly offerHa?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#service_offering_details ServiceOffering#service_offering_details}
  */
  readonly serviceOfferingDetails?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#storage_tags ServiceOffering#storage_tags}
  */
  readonly storageTags?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#storage_type ServiceOffering#storage_type}
  */
  readonly storageType?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering cloudstack_service_offering}
*/
export class ServiceOffering extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_service_offering";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a ServiceOffering resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the ServiceOffering to import
  * @param importFromId The id of the existing ServiceOffering that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the ServiceOffering to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_service_offering", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering cloudstack_service_offering} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ServiceOfferingConfig
  */
  public constructor(scope: Construct, id: string, config: ServiceOfferingConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_service_offering',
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
    this._cpuNumber = config.cpuNumber;
    this._cpuSpeed = config.cpuSpeed;
    this._customized = config.customized;
    this._displayText = config.displayText;
    this._encryptRoot = config.encryptRoot;
    this._hostTags = config.hostTags;
    this._id = config.id;
    this._limitCpuUse = config.limitCpuUse;
    this._maxCpuNumber = config.maxCpuNumber;
    this._maxMemory = config.maxMemory;
    this._memory = config.memory;
    this._minCpuNumber = config.minCpuNumber;
    this._minMemory = config.minMemory;
    this._name = config.name;
    this._offerHa = config.offerHa;
    this._serviceOfferingDetails = config.serviceOfferingDetails;
    this._storageTags = config.storageTags;
    this._storageType = config.storageType;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // cpu_number - computed: false, optional: true, required: false
  private _cpuNumber?: number; 
  public get cpuNumber() {
    return this.getNumberAttribute('cpu_number');
  }
  public set cpuNumber(value: number) {
    this._cpuNumber = value;
  }
  public resetCpuNumber() {
    this._cpuNumber = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cpuNumberInput() {
    return this._cpuNumber;
  }

  // cpu_speed - computed: false, optional: true, required: false
  private _cpuSpeed?: number; 
  public get cpuSpeed() {
    return this.getNumberAttribute('cpu_speed');
  }
  public set cpuSpeed(value: number) {
    this._cpuSpeed = value;
  }
  public resetCpuSpeed() {
    this._cpuSpeed = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cpuSpeedInput() {
    return this._cpuSpeed;
  }

  // customized - computed: true, optional: true, required: false
  private _customized?: boolean | cdktf.IResolvable; 
  public get customized() {
    return this.getBooleanAttribute('customized');
  }
  public set customized(value: boolean | cdktf.IResolvable) {
    this._customized = value;
  }
  public resetCustomized() {
    this._customized = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get customizedInput() {
    return this._customized;
  }

  // display_text - computed: false, optional: false, required: true
  private _displayText?: string; 
  public get displayText() {
    return this.getStringAttribute('display_text');
  }
  public set displayText(value: string) {
    this._displayText = value;
  }
  // Temporarily expose input value. Use with caution.
  public get displayTextInput() {
    return this._displayText;
  }

  // encrypt_root - computed: false, optional: true, required: false
  private _encryptRoot?: boolean | cdktf.IResolvable; 
  public get encryptRoot() {
    return this.getBooleanAttribute('encrypt_root');
  }
  public set encryptRoot(value: boolean | cdktf.IResolvable) {
    this._encryptRoot = value;
  }
  public resetEncryptRoot() {
    this._encryptRoot = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get encryptRootInput() {
    return this._encryptRoot;
  }

  // host_tags - computed: false, optional: true, required: false
  private _hostTags?: string; 
  public get hostTags() {
    return this.getStringAttribute('host_tags');
  }
  public set hostTags(value: string) {
    this._hostTags = value;
  }
  public resetHostTags() {
    this._hostTags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get hostTagsInput() {
    return this._hostTags;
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

  // limit_cpu_use - computed: false, optional: true, required: false
  private _limitCpuUse?: boolean | cdktf.IResolvable; 
  public get limitCpuUse() {
    return this.getBooleanAttribute('limit_cpu_use');
  }
  public set limitCpuUse(value: boolean | cdktf.IResolvable) {
    this._limitCpuUse = value;
  }
  public resetLimitCpuUse() {
    this._limitCpuUse = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get limitCpuUseInput() {
    return this._limitCpuUse;
  }

  // max_cpu_number - computed: false, optional: true, required: false
  private _maxCpuNumber?: number; 
  public get maxCpuNumber() {
    return this.getNumberAttribute('max_cpu_number');
  }
  public set maxCpuNumber(value: number) {
    this._maxCpuNumber = value;
  }
  public resetMaxCpuNumber() {
    this._maxCpuNumber = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get maxCpuNumberInput() {
    return this._maxCpuNumber;
  }

  // max_memory - computed: false, optional: true, required: false
  private _maxMemory?: number; 
  public get maxMemory() {
    return this.getNumberAttribute('max_memory');
  }
  public set maxMemory(value: number) {
    this._maxMemory = value;
  }
  public resetMaxMemory() {
    this._maxMemory = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get maxMemoryInput() {
    return this._maxMemory;
  }

  // memory - computed: false, optional: true, required: false
  private _memory?: number; 
  public get memory() {
    return this.getNumberAttribute('memory');
  }
  public set memory(value: number) {
    this._memory = value;
  }
  public resetMemory() {
    this._memory = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get memoryInput() {
    return this._memory;
  }

  // min_cpu_number - computed: false, optional: true, required: false
  private _minCpuNumber?: number; 
  public get minCpuNumber() {
    return this.getNumberAttribute('min_cpu_number');
  }
  public set minCpuNumber(value: number) {
    this._minCpuNumber = value;
  }
  public resetMinCpuNumber() {
    this._minCpuNumber = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get minCpuNumberInput() {
    return this._minCpuNumber;
  }

  // min_memory - computed: false, optional: true, required: false
  private _minMemory?: number; 
  public get minMemory() {
    return this.getNumberAttribute('min_memory');
  }
  public set minMemory(value: number) {
    this._minMemory = value;
  }
  public resetMinMemory() {
    this._minMemory = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get minMemoryInput() {
    return this._minMemory;
  }

  // name - computed: false, optional: false, required: true
  private _name?: string; 
  public get name() {
    return this.getStringAttribute('name');
  }
  public set name(value: string) {
    this._name = value;
  }
  // Temporarily expose input value. Use with caution.
  public get nameInput() {
    return this._name;
  }

  // offer_ha - computed: false, optional: true, required: false
  private _offerHa?: boolean | cdktf.IResolvable; 
  public get offerHa() {
    return this.getBooleanAttribute('offer_ha');
  }
  public set offerHa(value: boolean | cdktf.IResolvable) {
    this._offerHa = value;
  }
  public resetOfferHa() {
    this._offerHa = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get offerHaInput() {
    return this._offerHa;
  }

  // service_offering_details - computed: false, optional: true, required: false
  private _serviceOfferingDetails?: { [key: string]: string }; 
  public get serviceOfferingDetails() {
    return this.getStringMapAttribute('service_offering_details');
  }
  public set serviceOfferingDetails(value: { [key: string]: string }) {
    this._serviceOfferingDetails = value;
  }
  public resetServiceOfferingDetails() {
    this._serviceOfferingDetails = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get serviceOfferingDetailsInput() {
    return this._serviceOfferingDetails;
  }

  // storage_tags - computed: false, optional: true, required: false
  private _storageTags?: string; 
  public get storageTags() {
    return this.getStringAttribute('storage_tags');
  }
  public set storageTags(value: string) {
    this._storageTags = value;
  }
  public resetStorageTags() {
    this._storageTags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get storageTagsInput() {
    return this._storageTags;
  }

  // storage_type - computed: false, optional: true, required: false
  private _storageType?: string; 
  public get storageType() {
    return this.getStringAttribute('storage_type');
  }
  public set storageType(value: string) {
    this._storageType = value;
  }
  public resetStorageType() {
    this._storageType = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get storageTypeInput() {
    return this._storageType;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      cpu_number: cdktf.numberToTerraform(this._cpuNumber),
      cpu_speed: cdktf.numberToTerraform(this._cpuSpeed),
      customized: cdktf.booleanToTerraform(this._customized),
      display_text: cdktf.stringToTerraform(this._displayText),
      encrypt_root: cdktf.booleanToTerraform(this._encryptRoot),
      host_tags: cdktf.stringToTerraform(this._hostTags),
      id: cdktf.stringToTerraform(this._id),
      limit_cpu_use: cdktf.booleanToTerraform(this._limitCpuUse),
      max_cpu_number: cdktf.numberToTerraform(this._maxCpuNumber),
      max_memory: cdktf.numberToTerraform(this._maxMemory),
      memory: cdktf.numberToTerraform(this._memory),
      min_cpu_number: cdktf.numberToTerraform(this._minCpuNumber),
      min_memory: cdktf.numberToTerraform(this._minMemory),
      name: cdktf.stringToTerraform(this._name),
      offer_ha: cdktf.booleanToTerraform(this._offerHa),
      service_offering_details: cdktf.hashMapper(cdktf.stringToTerraform)(this._serviceOfferingDetails),
      storage_tags: cdktf.stringToTerraform(this._storageTags),
      storage_type: cdktf.stringToTerraform(this._storageType),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      cpu_number: {
        value: cdktf.numberToHclTerraform(this._cpuNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      cpu_speed: {
        value: cdktf.numberToHclTerraform(this._cpuSpeed),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      customized: {
        value: cdktf.booleanToHclTerraform(this._customized),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      display_text: {
        value: cdktf.stringToHclTerraform(this._displayText),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      encrypt_root: {
        value: cdktf.booleanToHclTerraform(this._encryptRoot),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      host_tags: {
        value: cdktf.stringToHclTerraform(this._hostTags),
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
      limit_cpu_use: {
        value: cdktf.booleanToHclTerraform(this._limitCpuUse),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      max_cpu_number: {
        value: cdktf.numberToHclTerraform(this._maxCpuNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      max_memory: {
        value: cdktf.numberToHclTerraform(this._maxMemory),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      memory: {
        value: cdktf.numberToHclTerraform(this._memory),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      min_cpu_number: {
        value: cdktf.numberToHclTerraform(this._minCpuNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      min_memory: {
        value: cdktf.numberToHclTerraform(this._minMemory),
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
      offer_ha: {
        value: cdktf.booleanToHclTerraform(this._offerHa),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      service_offering_details: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._serviceOfferingDetails),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      storage_tags: {
        value: cdktf.stringToHclTerraform(this._storageTags),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      storage_type: {
        value: cdktf.stringToHclTerraform(this._storageType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
