// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface VpnCustomerGatewayConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#cidr VpnCustomerGateway#cidr}
  */
  readonly cidr: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#dpd VpnCustomerGateway#dpd}
  */
  readonly dpd?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#esp_lifetime VpnCustomerGateway#esp_lifetime}
  */
  readonly espLifetime?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#esp_policy VpnCustomerGateway#esp_policy}
  */
  readonly espPolicy: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#gateway VpnCustomerGateway#gateway}
  */
  readonly gateway: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#id VpnCustomerGateway#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#ike_lifetime VpnCustomerGateway#ike_lifetime}
  */
  readonly ikeLifetime?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#ike_policy VpnCustomerGateway#ike_policy}
  */
  readonly ikePolicy: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#ipsec_psk VpnCustomerGateway#ipsec_psk}
  */
  readonly ipsecPsk: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#name VpnCustomerGateway#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#project VpnCustomerGateway#project}
  */
  readonly project?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway cloudstack_vpn_customer_gateway}
*/
export class VpnCustomerGateway extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_vpn_customer_gateway";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a VpnCustomerGateway resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the VpnCustomerGateway to import
  * @param importFromId The id of the existing VpnCustomerGateway that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the VpnCustomerGateway to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_vpn_customer_gateway", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vpn_customer_gateway cloudstack_vpn_customer_gateway} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options VpnCustomerGatewayConfig
  */
  public constructor(scope: Construct, id: string, config: VpnCustomerGatewayConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_vpn_customer_gateway',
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
    this._cidr = config.cidr;
    this._dpd = config.dpd;
    this._espLifetime = config.espLifetime;
    this._espPolicy = config.espPolicy;
    this._gateway = config.gateway;
    this._id = config.id;
    this._ikeLifetime = config.ikeLifetime;
    this._ikePolicy = config.ikePolicy;
    this._ipsecPsk = config.ipsecPsk;
    this._name = config.name;
    this._project = config.project;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // cidr - computed: false, optional: false, required: true
  private _cidr?: string; 
  public get cidr() {
    return this.getStringAttribute('cidr');
  }
  public set cidr(value: string) {
    this._cidr = value;
  }
  // Temporarily expose input value. Use with caution.
  public get cidrInput() {
    return this._cidr;
  }

  // dpd - computed: true, optional: true, required: false
  private _dpd?: boolean | cdktf.IResolvable; 
  public get dpd() {
    return this.getBooleanAttribute('dpd');
  }
  public set dpd(value: boolean | cdktf.IResolvable) {
    this._dpd = value;
  }
  public resetDpd() {
    this._dpd = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dpdInput() {
    return this._dpd;
  }

  // esp_lifetime - computed: true, optional: true, required: false
  private _espLifetime?: number; 
  public get espLifetime() {
    return this.getNumberAttribute('esp_lifetime');
  }
  public set espLifetime(value: number) {
    this._espLifetime = value;
  }
  public resetEspLifetime() {
    this._espLifetime = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get espLifetimeInput() {
    return this._espLifetime;
  }

  // esp_policy - computed: false, optional: false, required: true
  private _espPolicy?: string; 
  public get espPolicy() {
    return this.getStringAttribute('esp_policy');
  }
  public set espPolicy(value: string) {
    this._espPolicy = value;
  }
  // Temporarily expose input value. Use with caution.
  public get espPolicyInput() {
    return this._espPolicy;
  }

  // gateway - computed: false, optional: false, required: true
  private _gateway?: string; 
  public get gateway() {
    return this.getStringAttribute('gateway');
  }
  public set gateway(value: string) {
    this._gateway = value;
  }
  // Temporarily expose input value. Use with caution.
  public get gatewayInput() {
    return this._gateway;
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

  // ike_lifetime - computed: true, optional: true, required: false
  private _ikeLifetime?: number; 
  public get ikeLifetime() {
    return this.getNumberAttribute('ike_lifetime');
  }
  public set ikeLifetime(value: number) {
    this._ikeLifetime = value;
  }
  public resetIkeLifetime() {
    this._ikeLifetime = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ikeLifetimeInput() {
    return this._ikeLifetime;
  }

  // ike_policy - computed: false, optional: false, required: true
  private _ikePolicy?: string; 
  public get ikePolicy() {
    return this.getStringAttribute('ike_policy');
  }
  public set ikePolicy(value: string) {
    this._ikePolicy = value;
  }
  // Temporarily expose input value. Use with caution.
  public get ikePolicyInput() {
    return this._ikePolicy;
  }

  // ipsec_psk - computed: false, optional: false, required: true
  private _ipsecPsk?: string; 
  public get ipsecPsk() {
    return this.getStringAttribute('ipsec_psk');
  }
  public set ipsecPsk(value: string) {
    this._ipsecPsk = value;
  }
  // Temporarily expose input value. Use with caution.
  public get ipsecPskInput() {
    return this._ipsecPsk;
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

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      cidr: cdktf.stringToTerraform(this._cidr),
      dpd: cdktf.booleanToTerraform(this._dpd),
      esp_lifetime: cdktf.numberToTerraform(this._espLifetime),
      esp_policy: cdktf.stringToTerraform(this._espPolicy),
      gateway: cdktf.stringToTerraform(this._gateway),
      id: cdktf.stringToTerraform(this._id),
      ike_lifetime: cdktf.numberToTerraform(this._ikeLifetime),
      ike_policy: cdktf.stringToTerraform(this._ikePolicy),
      ipsec_psk: cdktf.stringToTerraform(this._ipsecPsk),
      name: cdktf.stringToTerraform(this._name),
      project: cdktf.stringToTerraform(this._project),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      cidr: {
        value: cdktf.stringToHclTerraform(this._cidr),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      dpd: {
        value: cdktf.booleanToHclTerraform(this._dpd),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      esp_lifetime: {
        value: cdktf.numberToHclTerraform(this._espLifetime),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      esp_policy: {
        value: cdktf.stringToHclTerraform(this._espPolicy),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      gateway: {
        value: cdktf.stringToHclTerraform(this._gateway),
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
      ike_lifetime: {
        value: cdktf.numberToHclTerraform(this._ikeLifetime),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      ike_policy: {
        value: cdktf.stringToHclTerraform(this._ikePolicy),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ipsec_psk: {
        value: cdktf.stringToHclTerraform(this._ipsecPsk),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      project: {
        value: cdktf.stringToHclTerraform(this._project),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
