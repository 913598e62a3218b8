// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface PhysicalNetworkConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#broadcast_domain_range PhysicalNetwork#broadcast_domain_range}
  */
  readonly broadcastDomainRange?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#domain_id PhysicalNetwork#domain_id}
  */
  readonly domainId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#id PhysicalNetwork#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#isolation_methods PhysicalNetwork#isolation_methods}
  */
  readonly isolationMethods?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#name PhysicalNetwork#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#network_speed PhysicalNetwork#network_speed}
  */
  readonly networkSpeed?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#tags PhysicalNetwork#tags}
  */
  readonly tags?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#vlan PhysicalNetwork#vlan}
  */
  readonly vlan?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#zone_id PhysicalNetwork#zone_id}
  */
  readonly zoneId: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network cloudstack_physical_network}
*/
export class PhysicalNetwork extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_physical_network";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a PhysicalNetwork resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the PhysicalNetwork to import
  * @param importFromId The id of the existing PhysicalNetwork that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the PhysicalNetwork to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_physical_network", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/physical_network cloudstack_physical_network} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options PhysicalNetworkConfig
  */
  public constructor(scope: Construct, id: string, config: PhysicalNetworkConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_physical_network',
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
    this._broadcastDomainRange = config.broadcastDomainRange;
    this._domainId = config.domainId;
    this._id = config.id;
    this._isolationMethods = config.isolationMethods;
    this._name = config.name;
    this._networkSpeed = config.networkSpeed;
    this._tags = config.tags;
    this._vlan = config.vlan;
    this._zoneId = config.zoneId;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // broadcast_domain_range - computed: false, optional: true, required: false
  private _broadcastDomainRange?: string; 
  public get broadcastDomainRange() {
    return this.getStringAttribute('broadcast_domain_range');
  }
  public set broadcastDomainRange(value: string) {
    this._broadcastDomainRange = value;
  }
  public resetBroadcastDomainRange() {
    this._broadcastDomainRange = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get broadcastDomainRangeInput() {
    return this._broadcastDomainRange;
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

  // isolation_methods - computed: false, optional: true, required: false
  private _isolationMethods?: string[]; 
  public get isolationMethods() {
    return this.getListAttribute('isolation_methods');
  }
  public set isolationMethods(value: string[]) {
    this._isolationMethods = value;
  }
  public resetIsolationMethods() {
    this._isolationMethods = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isolationMethodsInput() {
    return this._isolationMethods;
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

  // network_speed - computed: false, optional: true, required: false
  private _networkSpeed?: string; 
  public get networkSpeed() {
    return this.getStringAttribute('network_speed');
  }
  public set networkSpeed(value: string) {
    this._networkSpeed = value;
  }
  public resetNetworkSpeed() {
    this._networkSpeed = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get networkSpeedInput() {
    return this._networkSpeed;
  }

  // tags - computed: false, optional: true, required: false
  private _tags?: string; 
  public get tags() {
    return this.getStringAttribute('tags');
  }
  public set tags(value: string) {
    this._tags = value;
  }
  public resetTags() {
    this._tags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tagsInput() {
    return this._tags;
  }

  // vlan - computed: false, optional: true, required: false
  private _vlan?: string; 
  public get vlan() {
    return this.getStringAttribute('vlan');
  }
  public set vlan(value: string) {
    this._vlan = value;
  }
  public resetVlan() {
    this._vlan = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get vlanInput() {
    return this._vlan;
  }

  // zone_id - computed: false, optional: false, required: true
  private _zoneId?: string; 
  public get zoneId() {
    return this.getStringAttribute('zone_id');
  }
  public set zoneId(value: string) {
    this._zoneId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get zoneIdInput() {
    return this._zoneId;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      broadcast_domain_range: cdktf.stringToTerraform(this._broadcastDomainRange),
      domain_id: cdktf.stringToTerraform(this._domainId),
      id: cdktf.stringToTerraform(this._id),
      isolation_methods: cdktf.listMapper(cdktf.stringToTerraform, false)(this._isolationMethods),
      name: cdktf.stringToTerraform(this._name),
      network_speed: cdktf.stringToTerraform(this._networkSpeed),
      tags: cdktf.stringToTerraform(this._tags),
      vlan: cdktf.stringToTerraform(this._vlan),
      zone_id: cdktf.stringToTerraform(this._zoneId),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      broadcast_domain_range: {
        value: cdktf.stringToHclTerraform(this._broadcastDomainRange),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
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
      isolation_methods: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._isolationMethods),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      network_speed: {
        value: cdktf.stringToHclTerraform(this._networkSpeed),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      tags: {
        value: cdktf.stringToHclTerraform(this._tags),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      vlan: {
        value: cdktf.stringToHclTerraform(this._vlan),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      zone_id: {
        value: cdktf.stringToHclTerraform(this._zoneId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
