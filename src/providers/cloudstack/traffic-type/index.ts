// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface TrafficTypeConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#hyperv_network_label TrafficType#hyperv_network_label}
  */
  readonly hypervNetworkLabel?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#id TrafficType#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#isolation_method TrafficType#isolation_method}
  */
  readonly isolationMethod?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#kvm_network_label TrafficType#kvm_network_label}
  */
  readonly kvmNetworkLabel?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#ovm3_network_label TrafficType#ovm3_network_label}
  */
  readonly ovm3NetworkLabel?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#physical_network_id TrafficType#physical_network_id}
  */
  readonly physicalNetworkId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#traffic_type TrafficType#traffic_type}
  */
  readonly trafficType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#vlan TrafficType#vlan}
  */
  readonly vlan?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#vmware_network_label TrafficType#vmware_network_label}
  */
  readonly vmwareNetworkLabel?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#xen_network_label TrafficType#xen_network_label}
  */
  readonly xenNetworkLabel?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type cloudstack_traffic_type}
*/
export class TrafficType extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_traffic_type";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a TrafficType resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the TrafficType to import
  * @param importFromId The id of the existing TrafficType that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the TrafficType to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_traffic_type", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/traffic_type cloudstack_traffic_type} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options TrafficTypeConfig
  */
  public constructor(scope: Construct, id: string, config: TrafficTypeConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_traffic_type',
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
    this._hypervNetworkLabel = config.hypervNetworkLabel;
    this._id = config.id;
    this._isolationMethod = config.isolationMethod;
    this._kvmNetworkLabel = config.kvmNetworkLabel;
    this._ovm3NetworkLabel = config.ovm3NetworkLabel;
    this._physicalNetworkId = config.physicalNetworkId;
    this._trafficType = config.trafficType;
    this._vlan = config.vlan;
    this._vmwareNetworkLabel = config.vmwareNetworkLabel;
    this._xenNetworkLabel = config.xenNetworkLabel;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // hyperv_network_label - computed: false, optional: true, required: false
  private _hypervNetworkLabel?: string; 
  public get hypervNetworkLabel() {
    return this.getStringAttribute('hyperv_network_label');
  }
  public set hypervNetworkLabel(value: string) {
    this._hypervNetworkLabel = value;
  }
  public resetHypervNetworkLabel() {
    this._hypervNetworkLabel = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get hypervNetworkLabelInput() {
    return this._hypervNetworkLabel;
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

  // isolation_method - computed: false, optional: true, required: false
  private _isolationMethod?: string; 
  public get isolationMethod() {
    return this.getStringAttribute('isolation_method');
  }
  public set isolationMethod(value: string) {
    this._isolationMethod = value;
  }
  public resetIsolationMethod() {
    this._isolationMethod = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isolationMethodInput() {
    return this._isolationMethod;
  }

  // kvm_network_label - computed: false, optional: true, required: false
  private _kvmNetworkLabel?: string; 
  public get kvmNetworkLabel() {
    return this.getStringAttribute('kvm_network_label');
  }
  public set kvmNetworkLabel(value: string) {
    this._kvmNetworkLabel = value;
  }
  public resetKvmNetworkLabel() {
    this._kvmNetworkLabel = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get kvmNetworkLabelInput() {
    return this._kvmNetworkLabel;
  }

  // ovm3_network_label - computed: false, optional: true, required: false
  private _ovm3NetworkLabel?: string; 
  public get ovm3NetworkLabel() {
    return this.getStringAttribute('ovm3_network_label');
  }
  public set ovm3NetworkLabel(value: string) {
    this._ovm3NetworkLabel = value;
  }
  public resetOvm3NetworkLabel() {
    this._ovm3NetworkLabel = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ovm3NetworkLabelInput() {
    return this._ovm3NetworkLabel;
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

  // traffic_type - computed: false, optional: false, required: true
  private _trafficType?: string; 
  public get trafficType() {
    return this.getStringAttribute('traffic_type');
  }
  public set trafficType(value: string) {
    this._trafficType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get trafficTypeInput() {
    return this._trafficType;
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

  // vmware_network_label - computed: false, optional: true, required: false
  private _vmwareNetworkLabel?: string; 
  public get vmwareNetworkLabel() {
    return this.getStringAttribute('vmware_network_label');
  }
  public set vmwareNetworkLabel(value: string) {
    this._vmwareNetworkLabel = value;
  }
  public resetVmwareNetworkLabel() {
    this._vmwareNetworkLabel = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get vmwareNetworkLabelInput() {
    return this._vmwareNetworkLabel;
  }

  // xen_network_label - computed: false, optional: true, required: false
  private _xenNetworkLabel?: string; 
  public get xenNetworkLabel() {
    return this.getStringAttribute('xen_network_label');
  }
  public set xenNetworkLabel(value: string) {
    this._xenNetworkLabel = value;
  }
  public resetXenNetworkLabel() {
    this._xenNetworkLabel = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get xenNetworkLabelInput() {
    return this._xenNetworkLabel;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      hyperv_network_label: cdktf.stringToTerraform(this._hypervNetworkLabel),
      id: cdktf.stringToTerraform(this._id),
      isolation_method: cdktf.stringToTerraform(this._isolationMethod),
      kvm_network_label: cdktf.stringToTerraform(this._kvmNetworkLabel),
      ovm3_network_label: cdktf.stringToTerraform(this._ovm3NetworkLabel),
      physical_network_id: cdktf.stringToTerraform(this._physicalNetworkId),
      traffic_type: cdktf.stringToTerraform(this._trafficType),
      vlan: cdktf.stringToTerraform(this._vlan),
      vmware_network_label: cdktf.stringToTerraform(this._vmwareNetworkLabel),
      xen_network_label: cdktf.stringToTerraform(this._xenNetworkLabel),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      hyperv_network_label: {
        value: cdktf.stringToHclTerraform(this._hypervNetworkLabel),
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
      isolation_method: {
        value: cdktf.stringToHclTerraform(this._isolationMethod),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      kvm_network_label: {
        value: cdktf.stringToHclTerraform(this._kvmNetworkLabel),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ovm3_network_label: {
        value: cdktf.stringToHclTerraform(this._ovm3NetworkLabel),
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
      traffic_type: {
        value: cdktf.stringToHclTerraform(this._trafficType),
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
      vmware_network_label: {
        value: cdktf.stringToHclTerraform(this._vmwareNetworkLabel),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      xen_network_label: {
        value: cdktf.stringToHclTerraform(this._xenNetworkLabel),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
