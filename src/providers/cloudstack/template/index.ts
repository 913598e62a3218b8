// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface TemplateConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#display_text Template#display_text}
  */
  readonly displayText?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#for_cks Template#for_cks}
  */
  readonly forCks?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#format Template#format}
  */
  readonly format: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#hypervisor Template#hypervisor}
  */
  readonly hypervisor: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#id Template#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#is_dynamically_scalable Template#is_dynamically_scalable}
  */
  readonly isDynamicallyScalable?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#is_extractable Template#is_extractable}
  */
  readonly isExtractable?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#is_featured Template#is_featured}
  */
  readonly isFeatured?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#is_public Template#is_public}
  */
  readonly isPublic?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#is_ready_timeout Template#is_ready_timeout}
  */
  readonly isReadyTimeout?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#name Template#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#os_type Template#os_type}
  */
  readonly osType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#password_enabled Template#password_enabled}
  */
  readonly passwordEnabled?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#project Template#project}
  */
  readonly project?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#tags Template#tags}
  */
  readonly tags?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#url Template#url}
  */
  readonly url: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#zone Template#zone}
  */
  readonly zone?: string;
  /**
  * userdata_link block
  *
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#userdata_link Template#userdata_link}
  */
  readonly userdataLink?: TemplateUserdataLink;
}
export interface TemplateUserdataLink {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#userdata_id Template#userdata_id}
  */
  readonly userdataId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#userdata_policy Template#userdata_policy}
  */
  readonly userdataPolicy?: string;
}

export function templateUserdataLinkToTerraform(struct?: TemplateUserdataLinkOutputReference | TemplateUserdataLink): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    userdata_id: cdktf.stringToTerraform(struct!.userdataId),
    userdata_policy: cdktf.stringToTerraform(struct!.userdataPolicy),
  }
}


export function templateUserdataLinkToHclTerraform(struct?: TemplateUserdataLinkOutputReference | TemplateUserdataLink): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    userdata_id: {
      value: cdktf.stringToHclTerraform(struct!.userdataId),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    userdata_policy: {
      value: cdktf.stringToHclTerraform(struct!.userdataPolicy),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class TemplateUserdataLinkOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false, 0);
  }

  public get internalValue(): TemplateUserdataLink | undefined {
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._userdataId !== undefined) {
      hasAnyValues = true;
      internalValueResult.userdataId = this._userdataId;
    }
    if (this._userdataPolicy !== undefined) {
      hasAnyValues = true;
      internalValueResult.userdataPolicy = this._userdataPolicy;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: TemplateUserdataLink | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this._userdataId = undefined;
      this._userdataPolicy = undefined;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this._userdataId = value.userdataId;
      this._userdataPolicy = value.userdataPolicy;
    }
  }

  // userdata_id - computed: false, optional: false, required: true
  private _userdataId?: string; 
  public get userdataId() {
    return this.getStringAttribute('userdata_id');
  }
  public set userdataId(value: string) {
    this._userdataId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get userdataIdInput() {
    return this._userdataId;
  }

  // userdata_name - computed: true, optional: false, required: false
  public get userdataName() {
    return this.getStringAttribute('userdata_name');
  }

  // userdata_params - computed: true, optional: false, required: false
  public get userdataParams() {
    return this.getStringAttribute('userdata_params');
  }

  // userdata_policy - computed: false, optional: true, required: false
  private _userdataPolicy?: string; 
  public get userdataPolicy() {
    return this.getStringAttribute('userdata_policy');
  }
  public set userdataPolicy(value: string) {
    this._userdataPolicy = value;
  }
  public resetUserdataPolicy() {
    this._userdataPolicy = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get userdataPolicyInput() {
    return this._userdataPolicy;
  }
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template cloudstack_template}
*/
export class Template extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_template";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Template resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Template to import
  * @param importFromId The id of the existing Template that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Template to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_template", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/template cloudstack_template} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options TemplateConfig
  */
  public constructor(scope: Construct, id: string, config: TemplateConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_template',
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
    this._displayText = config.displayText;
    this._forCks = config.forCks;
    this._format = config.format;
    this._hypervisor = config.hypervisor;
    this._id = config.id;
    this._isDynamicallyScalable = config.isDynamicallyScalable;
    this._isExtractable = config.isExtractable;
    this._isFeatured = config.isFeatured;
    this._isPublic = config.isPublic;
    this._isReadyTimeout = config.isReadyTimeout;
    this._name = config.name;
    this._osType = config.osType;
    this._passwordEnabled = config.passwordEnabled;
    this._project = config.project;
    this._tags = config.tags;
    this._url = config.url;
    this._zone = config.zone;
    this._userdataLink.internalValue = config.userdataLink;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // display_text - computed: true, optional: true, required: false
  private _displayText?: string; 
  public get displayText() {
    return this.getStringAttribute('display_text');
  }
  public set displayText(value: string) {
    this._displayText = value;
  }
  public resetDisplayText() {
    this._displayText = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get displayTextInput() {
    return this._displayText;
  }

  // for_cks - computed: true, optional: true, required: false
  private _forCks?: boolean | cdktf.IResolvable; 
  public get forCks() {
    return this.getBooleanAttribute('for_cks');
  }
  public set forCks(value: boolean | cdktf.IResolvable) {
    this._forCks = value;
  }
  public resetForCks() {
    this._forCks = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forCksInput() {
    return this._forCks;
  }

  // format - computed: false, optional: false, required: true
  private _format?: string; 
  public get format() {
    return this.getStringAttribute('format');
  }
  public set format(value: string) {
    this._format = value;
  }
  // Temporarily expose input value. Use with caution.
  public get formatInput() {
    return this._format;
  }

  // hypervisor - computed: false, optional: false, required: true
  private _hypervisor?: string; 
  public get hypervisor() {
    return this.getStringAttribute('hypervisor');
  }
  public set hypervisor(value: string) {
    this._hypervisor = value;
  }
  // Temporarily expose input value. Use with caution.
  public get hypervisorInput() {
    return this._hypervisor;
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

  // is_dynamically_scalable - computed: true, optional: true, required: false
  private _isDynamicallyScalable?: boolean | cdktf.IResolvable; 
  public get isDynamicallyScalable() {
    return this.getBooleanAttribute('is_dynamically_scalable');
  }
  public set isDynamicallyScalable(value: boolean | cdktf.IResolvable) {
    this._isDynamicallyScalable = value;
  }
  public resetIsDynamicallyScalable() {
    this._isDynamicallyScalable = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isDynamicallyScalableInput() {
    return this._isDynamicallyScalable;
  }

  // is_extractable - computed: true, optional: true, required: false
  private _isExtractable?: boolean | cdktf.IResolvable; 
  public get isExtractable() {
    return this.getBooleanAttribute('is_extractable');
  }
  public set isExtractable(value: boolean | cdktf.IResolvable) {
    this._isExtractable = value;
  }
  public resetIsExtractable() {
    this._isExtractable = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isExtractableInput() {
    return this._isExtractable;
  }

  // is_featured - computed: true, optional: true, required: false
  private _isFeatured?: boolean | cdktf.IResolvable; 
  public get isFeatured() {
    return this.getBooleanAttribute('is_featured');
  }
  public set isFeatured(value: boolean | cdktf.IResolvable) {
    this._isFeatured = value;
  }
  public resetIsFeatured() {
    this._isFeatured = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isFeaturedInput() {
    return this._isFeatured;
  }

  // is_public - computed: true, optional: true, required: false
  private _isPublic?: boolean | cdktf.IResolvable; 
  public get isPublic() {
    return this.getBooleanAttribute('is_public');
  }
  public set isPublic(value: boolean | cdktf.IResolvable) {
    this._isPublic = value;
  }
  public resetIsPublic() {
    this._isPublic = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isPublicInput() {
    return this._isPublic;
  }

  // is_ready - computed: true, optional: false, required: false
  public get isReady() {
    return this.getBooleanAttribute('is_ready');
  }

  // is_ready_timeout - computed: false, optional: true, required: false
  private _isReadyTimeout?: number; 
  public get isReadyTimeout() {
    return this.getNumberAttribute('is_ready_timeout');
  }
  public set isReadyTimeout(value: number) {
    this._isReadyTimeout = value;
  }
  public resetIsReadyTimeout() {
    this._isReadyTimeout = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isReadyTimeoutInput() {
    return this._isReadyTimeout;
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

  // os_type - computed: false, optional: false, required: true
  private _osType?: string; 
  public get osType() {
    return this.getStringAttribute('os_type');
  }
  public set osType(value: string) {
    this._osType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get osTypeInput() {
    return this._osType;
  }

  // password_enabled - computed: true, optional: true, required: false
  private _passwordEnabled?: boolean | cdktf.IResolvable; 
  public get passwordEnabled() {
    return this.getBooleanAttribute('password_enabled');
  }
  public set passwordEnabled(value: boolean | cdktf.IResolvable) {
    this._passwordEnabled = value;
  }
  public resetPasswordEnabled() {
    this._passwordEnabled = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get passwordEnabledInput() {
    return this._passwordEnabled;
  }

  // project - computed: true, optional: true, required: false
  private _project?: string; 
  public get project() {
    return this.getStringAttribute('project');
  }
  public set project(value: string) {
    this._project = value;
  }
  public resetProject() {
    this._project = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get projectInput() {
    return this._project;
  }

  // tags - computed: true, optional: true, required: false
  private _tags?: { [key: string]: string }; 
  public get tags() {
    return this.getStringMapAttribute('tags');
  }
  public set tags(value: { [key: string]: string }) {
    this._tags = value;
  }
  public resetTags() {
    this._tags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tagsInput() {
    return this._tags;
  }

  // url - computed: false, optional: false, required: true
  private _url?: string; 
  public get url() {
    return this.getStringAttribute('url');
  }
  public set url(value: string) {
    this._url = value;
  }
  // Temporarily expose input value. Use with caution.
  public get urlInput() {
    return this._url;
  }

  // zone - computed: false, optional: true, required: false
  private _zone?: string; 
  public get zone() {
    return this.getStringAttribute('zone');
  }
  public set zone(value: string) {
    this._zone = value;
  }
  public resetZone() {
    this._zone = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get zoneInput() {
    return this._zone;
  }

  // userdata_link - computed: false, optional: true, required: false
  private _userdataLink = new TemplateUserdataLinkOutputReference(this, "userdata_link");
  public get userdataLink() {
    return this._userdataLink;
  }
  public putUserdataLink(value: TemplateUserdataLink) {
    this._userdataLink.internalValue = value;
  }
  public resetUserdataLink() {
    this._userdataLink.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get userdataLinkInput() {
    return this._userdataLink.internalValue;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      display_text: cdktf.stringToTerraform(this._displayText),
      for_cks: cdktf.booleanToTerraform(this._forCks),
      format: cdktf.stringToTerraform(this._format),
      hypervisor: cdktf.stringToTerraform(this._hypervisor),
      id: cdktf.stringToTerraform(this._id),
      is_dynamically_scalable: cdktf.booleanToTerraform(this._isDynamicallyScalable),
      is_extractable: cdktf.booleanToTerraform(this._isExtractable),
      is_featured: cdktf.booleanToTerraform(this._isFeatured),
      is_public: cdktf.booleanToTerraform(this._isPublic),
      is_ready_timeout: cdktf.numberToTerraform(this._isReadyTimeout),
      name: cdktf.stringToTerraform(this._name),
      os_type: cdktf.stringToTerraform(this._osType),
      password_enabled: cdktf.booleanToTerraform(this._passwordEnabled),
      project: cdktf.stringToTerraform(this._project),
      tags: cdktf.hashMapper(cdktf.stringToTerraform)(this._tags),
      url: cdktf.stringToTerraform(this._url),
      zone: cdktf.stringToTerraform(this._zone),
      userdata_link: templateUserdataLinkToTerraform(this._userdataLink.internalValue),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      display_text: {
        value: cdktf.stringToHclTerraform(this._displayText),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      for_cks: {
        value: cdktf.booleanToHclTerraform(this._forCks),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      format: {
        value: cdktf.stringToHclTerraform(this._format),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      hypervisor: {
        value: cdktf.stringToHclTerraform(this._hypervisor),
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
      is_dynamically_scalable: {
        value: cdktf.booleanToHclTerraform(this._isDynamicallyScalable),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      is_extractable: {
        value: cdktf.booleanToHclTerraform(this._isExtractable),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      is_featured: {
        value: cdktf.booleanToHclTerraform(this._isFeatured),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      is_public: {
        value: cdktf.booleanToHclTerraform(this._isPublic),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      is_ready_timeout: {
        value: cdktf.numberToHclTerraform(this._isReadyTimeout),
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
      os_type: {
        value: cdktf.stringToHclTerraform(this._osType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      password_enabled: {
        value: cdktf.booleanToHclTerraform(this._passwordEnabled),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      project: {
        value: cdktf.stringToHclTerraform(this._project),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      tags: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._tags),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      url: {
        value: cdktf.stringToHclTerraform(this._url),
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
      userdata_link: {
        value: templateUserdataLinkToHclTerraform(this._userdataLink.internalValue),
        isBlock: true,
        type: "list",
        storageClassType: "TemplateUserdataLinkList",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
