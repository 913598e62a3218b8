// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface VlanIpRangeConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#account VlanIpRange#account}
  */
  readonly account?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#domain_id VlanIpRange#domain_id}
  */
  readonly domainId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#end_ip VlanIpRange#end_ip}
  */
  readonly endIp?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#end_ipv6 VlanIpRange#end_ipv6}
  */
  readonly endIpv6?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#for_system_vms VlanIpRange#for_system_vms}
  */
  readonly forSystemVms?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#for_virtual_network VlanIpRange#for_virtual_network}
  */
  readonly forVirtualNetwork?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#gateway VlanIpRange#gateway}
  */
  readonly gateway?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#id VlanIpRange#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#ip6_cidr VlanIpRange#ip6_cidr}
  */
  readonly ip6Cidr?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#ip6_gateway VlanIpRange#ip6_gateway}
  */
  readonly ip6Gateway?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#netmask VlanIpRange#netmask}
  */
  readonly netmask?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#network_id VlanIpRange#network_id}
  */
  readonly networkId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#physical_network_id VlanIpRange#physical_network_id}
  */
  readonly physicalNetworkId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#pod_id VlanIpRange#pod_id}
  */
  readonly podId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#project_id VlanIpRange#project_id}
  */
  readonly projectId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#start_ip VlanIpRange#start_ip}
  */
  readonly startIp?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#start_ipv6 VlanIpRange#start_ipv6}
  */
  readonly startIpv6?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#vlan VlanIpRange#vlan}
  */
  readonly vlan?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#zone_id VlanIpRange#zone_id}
  */
  readonly zoneId?: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range cloudstack_vlan_ip_range}
*/
export class VlanIpRange extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_vlan_ip_range";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a VlanIpRange resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the VlanIpRange to import
  * @param importFromId The id of the existing VlanIpRange that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the VlanIpRange to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_vlan_ip_range", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/vlan_ip_range cloudstack_vlan_ip_range} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options VlanIpRangeConfig = {}
  */
  public constructor(scope: Construct, id: string, config: VlanIpRangeConfig = {}) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_vlan_ip_range',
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
    this._account = config.account;
    this._domainId = config.domainId;
    this._endIp = config.endIp;
    this._endIpv6 = config.endIpv6;
    this._forSystemVms = config.forSystemVms;
    this._forVirtualNetwork = config.forVirtualNetwork;
    this._gateway = config.gateway;
    this._id = config.id;
    this._ip6Cidr = config.ip6Cidr;
    this._ip6Gateway = config.ip6Gateway;
    this._netmask = config.netmask;
    this._networkId = config.networkId;
    this._physicalNetworkId = config.physicalNetworkId;
    this._podId = config.podId;
    this._projectId = config.projectId;
    this._startIp = config.startIp;
    this._startIpv6 = config.startIpv6;
    this._vlan = config.vlan;
    this._zoneId = config.zoneId;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // account - computed: false, optional: true, required: false
  private _account?: string; 
  public get account() {
    return this.getStringAttribute('account');
  }
  public set account(value: string) {
    this._account = value;
  }
  public resetAccount() {
    this._account = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get accountInput() {
    return this._account;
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

  // end_ip - computed: false, optional: true, required: false
  private _endIp?: string; 
  public get endIp() {
    return this.getStringAttribute('end_ip');
  }
  public set endIp(value: string) {
    this._endIp = value;
  }
  public resetEndIp() {
    this._endIp = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get endIpInput() {
    return this._endIp;
  }

  // end_ipv6 - computed: false, optional: true, required: false
  private _endIpv6?: string; 
  public get endIpv6() {
    return this.getStringAttribute('end_ipv6');
  }
  public set endIpv6(value: string) {
    this._endIpv6 = value;
  }
  public resetEndIpv6() {
    this._endIpv6 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get endIpv6Input() {
    return this._endIpv6;
  }

  // for_system_vms - computed: false, optional: true, required: false
  private _forSystemVms?: boolean | cdktf.IResolvable; 
  public get forSystemVms() {
    return this.getBooleanAttribute('for_system_vms');
  }
  public set forSystemVms(value: boolean | cdktf.IResolvable) {
    this._forSystemVms = value;
  }
  public resetForSystemVms() {
    this._forSystemVms = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forSystemVmsInput() {
    return this._forSystemVms;
  }

  // for_virtual_network - computed: false, optional: true, required: false
  private _forVirtualNetwork?: boolean | cdktf.IResolvable; 
  public get forVirtualNetwork() {
    return this.getBooleanAttribute('for_virtual_network');
  }
  public set forVirtualNetwork(value: boolean | cdktf.IResolvable) {
    this._forVirtualNetwork = value;
  }
  public resetForVirtualNetwork() {
    this._forVirtualNetwork = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forVirtualNetworkInput() {
    return this._forVirtualNetwork;
  }

  // gateway - computed: false, optional: true, required: false
  private _gateway?: string; 
  public get gateway() {
    return this.getStringAttribute('gateway');
  }
  public set gateway(value: string) {
    this._gateway = value;
  }
  public resetGateway() {
    this._gateway = undefined;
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

  // ip6_cidr - computed: false, optional: true, required: false
  private _ip6Cidr?: string; 
  public get ip6Cidr() {
    return this.getStringAttribute('ip6_cidr');
  }
  public set ip6Cidr(value: string) {
    this._ip6Cidr = value;
  }
  public resetIp6Cidr() {
    this._ip6Cidr = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ip6CidrInput() {
    return this._ip6Cidr;
  }

  // ip6_gateway - computed: false, optional: true, required: false
  private _ip6Gateway?: string; 
  public get ip6Gateway() {
    return this.getStringAttribute('ip6_gateway');
  }
  public set ip6Gateway(value: string) {
    this._ip6Gateway = value;
  }
  public resetIp6Gateway() {
    this._ip6Gateway = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ip6GatewayInput() {
    return this._ip6Gateway;
  }

  // netmask - computed: false, optional: true, required: false
  private _netmask?: string; 
  public get netmask() {
    return this.getStringAttribute('netmask');
  }
  public set netmask(value: string) {
    this._netmask = value;
  }
  public resetNetmask() {
    this._netmask = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get netmaskInput() {
    return this._netmask;
  }

  // network_id - computed: true, optional: true, required: false
  private _networkId?: string; 
  public get networkId() {
    return this.getStringAttribute('network_id');
  }
  public set networkId(value: string) {
    this._networkId = value;
  }
  public resetNetworkId() {
    this._networkId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get networkIdInput() {
    return this._networkId;
  }

  // physical_network_id - computed: false, optional: true, required: false
  private _physicalNetworkId?: string; 
  public get physicalNetworkId() {
    return this.getStringAttribute('physical_network_id');
  }
  public set physicalNetworkId(value: string) {
    this._physicalNetworkId = value;
  }
  public resetPhysicalNetworkId() {
    this._physicalNetworkId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get physicalNetworkIdInput() {
    return this._physicalNetworkId;
  }

  // pod_id - computed: false, optional: true, required: false
  private _podId?: string; 
  public get podId() {
    return this.getStringAttribute('pod_id');
  }
  public set podId(value: string) {
    this._podId = value;
  }
  public resetPodId() {
    this._podId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get podIdInput() {
    return this._podId;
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

  // start_ip - computed: false, optional: true, required: false
  private _startIp?: string; 
  public get startIp() {
    return this.getStringAttribute('start_ip');
  }
  public set startIp(value: string) {
    this._startIp = value;
  }
  public resetStartIp() {
    this._startIp = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get startIpInput() {
    return this._startIp;
  }

  // start_ipv6 - computed: false, optional: true, required: false
  private _startIpv6?: string; 
  public get startIpv6() {
    return this.getStringAttribute('start_ipv6');
  }
  public set startIpv6(value: string) {
    this._startIpv6 = value;
  }
  public resetStartIpv6() {
    this._startIpv6 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get startIpv6Input() {
    return this._startIpv6;
  }

  // vlan - computed: true, optional: true, required: false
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

  // zone_id - computed: false, optional: true, required: false
  private _zoneId?: string; 
  public get zoneId() {
    return this.getStringAttribute('zone_id');
  }
  public set zoneId(value: string) {
    this._zoneId = value;
  }
  public resetZoneId() {
    this._zoneId = undefined;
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
      account: cdktf.stringToTerraform(this._account),
      domain_id: cdktf.stringToTerraform(this._domainId),
      end_ip: cdktf.stringToTerraform(this._endIp),
      end_ipv6: cdktf.stringToTerraform(this._endIpv6),
      for_system_vms: cdktf.booleanToTerraform(this._forSystemVms),
      for_virtual_network: cdktf.booleanToTerraform(this._forVirtualNetwork),
      gateway: cdktf.stringToTerraform(this._gateway),
      id: cdktf.stringToTerraform(this._id),
      ip6_cidr: cdktf.stringToTerraform(this._ip6Cidr),
      ip6_gateway: cdktf.stringToTerraform(this._ip6Gateway),
      netmask: cdktf.stringToTerraform(this._netmask),
      network_id: cdktf.stringToTerraform(this._networkId),
      physical_network_id: cdktf.stringToTerraform(this._physicalNetworkId),
      pod_id: cdktf.stringToTerraform(this._podId),
      project_id: cdktf.stringToTerraform(this._projectId),
      start_ip: cdktf.stringToTerraform(this._startIp),
      start_ipv6: cdktf.stringToTerraform(this._startIpv6),
      vlan: cdktf.stringToTerraform(this._vlan),
      zone_id: cdktf.stringToTerraform(this._zoneId),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      account: {
        value: cdktf.stringToHclTerraform(this._account),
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
      end_ip: {
        value: cdktf.stringToHclTerraform(this._endIp),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      end_ipv6: {
        value: cdktf.stringToHclTerraform(this._endIpv6),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      for_system_vms: {
        value: cdktf.booleanToHclTerraform(this._forSystemVms),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      for_virtual_network: {
        value: cdktf.booleanToHclTerraform(this._forVirtualNetwork),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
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
      ip6_cidr: {
        value: cdktf.stringToHclTerraform(this._ip6Cidr),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ip6_gateway: {
        value: cdktf.stringToHclTerraform(this._ip6Gateway),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      netmask: {
        value: cdktf.stringToHclTerraform(this._netmask),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      network_id: {
        value: cdktf.stringToHclTerraform(this._networkId),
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
      pod_id: {
        value: cdktf.stringToHclTerraform(this._podId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      project_id: {
        value: cdktf.stringToHclTerraform(this._projectId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      start_ip: {
        value: cdktf.stringToHclTerraform(this._startIp),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      start_ipv6: {
        value: cdktf.stringToHclTerraform(this._startIpv6),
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
