// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface NetworkServiceProviderConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#destination_physical_network_id NetworkServiceProvider#destination_physical_network_id}
  */
  readonly destinationPhysicalNetworkId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#id NetworkServiceProvider#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#name NetworkServiceProvider#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#physical_network_id NetworkServiceProvider#physical_network_id}
  */
  readonly physicalNetworkId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#service_list NetworkServiceProvider#service_list}
  */
  readonly serviceList?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#state NetworkServiceProvider#state}
  */
  readonly state?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider cloudstack_network_service_provider}
*/
export class NetworkServiceProvider extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_network_service_provider";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a NetworkServiceProvider resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the NetworkServiceProvider to import
  * @param importFromId The id of the existing NetworkServiceProvider that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the NetworkServiceProvider to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_network_service_provider", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_service_provider cloudstack_network_service_provider} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options NetworkServiceProviderConfig
  */
  public constructor(scope: Construct, id: string, config: NetworkServiceProviderConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_network_service_provider',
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
    this._destinationPhysicalNetworkId = config.destinationPhysicalNetworkId;
    this._id = config.id;
    this._name = config.name;
    this._physicalNetworkId = config.physicalNetworkId;
    this._serviceList = config.serviceList;
    this._state = config.state;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // destination_physical_network_id - computed: false, optional: true, required: false
  private _destinationPhysicalNetworkId?: string; 
  public get destinationPhysicalNetworkId() {
    return this.getStringAttribute('destination_physical_network_id');
  }
  public set destinationPhysicalNetworkId(value: string) {
    this._destinationPhysicalNetworkId = value;
  }
  public resetDestinationPhysicalNetworkId() {
    this._destinationPhysicalNetworkId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get destinationPhysicalNetworkIdInput() {
    return this._destinationPhysicalNetworkId;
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

  // physical_network_id - computed: false, optional: false, required: true
  private _physicalNetworkId?: string; 
  public get physicalNetworkId() {
    return this.getStringAttribute('physical_network_id');
  }
  public set physicalNetworkId(value: string) {
    this._physicalNetworkId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get physicalNetworkIdInput() {
    return this._physicalNetworkId;
  }

  // service_list - computed: false, optional: true, required: false
  private _serviceList?: string[]; 
  public get serviceList() {
    return this.getListAttribute('service_list');
  }
  public set serviceList(value: string[]) {
    this._serviceList = value;
  }
  public resetServiceList() {
    this._serviceList = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get serviceListInput() {
    return this._serviceList;
  }

  // state - computed: true, optional: true, required: false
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

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      destination_physical_network_id: cdktf.stringToTerraform(this._destinationPhysicalNetworkId),
      id: cdktf.stringToTerraform(this._id),
      name: cdktf.stringToTerraform(this._name),
      physical_network_id: cdktf.stringToTerraform(this._physicalNetworkId),
      service_list: cdktf.listMapper(cdktf.stringToTerraform, false)(this._serviceList),
      state: cdktf.stringToTerraform(this._state),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      destination_physical_network_id: {
        value: cdktf.stringToHclTerraform(this._destinationPhysicalNetworkId),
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
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      physical_network_id: {
        value: cdktf.stringToHclTerraform(this._physicalNetworkId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      service_list: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._serviceList),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      state: {
        value: cdktf.stringToHclTerraform(this._state),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
