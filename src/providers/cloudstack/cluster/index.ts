// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ClusterConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#allocation_state Cluster#allocation_state}
  */
  readonly allocationState?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#cluster_name Cluster#cluster_name}
  */
  readonly clusterName: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#cluster_type Cluster#cluster_type}
  */
  readonly clusterType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#guest_vswitch_name Cluster#guest_vswitch_name}
  */
  readonly guestVswitchName?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#guest_vswitch_type Cluster#guest_vswitch_type}
  */
  readonly guestVswitchType?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#hypervisor Cluster#hypervisor}
  */
  readonly hypervisor: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#id Cluster#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#ovm3_cluster Cluster#ovm3_cluster}
  */
  readonly ovm3Cluster?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#ovm3_pool Cluster#ovm3_pool}
  */
  readonly ovm3Pool?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#ovm3_vip Cluster#ovm3_vip}
  */
  readonly ovm3Vip?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#password Cluster#password}
  */
  readonly password?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#pod_id Cluster#pod_id}
  */
  readonly podId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#public_vswitch_name Cluster#public_vswitch_name}
  */
  readonly publicVswitchName?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#public_vswitch_type Cluster#public_vswitch_type}
  */
  readonly publicVswitchType?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#url Cluster#url}
  */
  readonly url?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#username Cluster#username}
  */
  readonly username?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#vsm_ip_address Cluster#vsm_ip_address}
  */
  readonly vsmIpAddress?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#vsm_password Cluster#vsm_password}
  */
  readonly vsmPassword?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#vsm_username Cluster#vsm_username}
  */
  readonly vsmUsername?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#zone_id Cluster#zone_id}
  */
  readonly zoneId: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster cloudstack_cluster}
*/
export class Cluster extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_cluster";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Cluster resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Cluster to import
  * @param importFromId The id of the existing Cluster that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Cluster to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_cluster", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/cluster cloudstack_cluster} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ClusterConfig
  */
  public constructor(scope: Construct, id: string, config: ClusterConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_cluster',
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
    this._allocationState = config.allocationState;
    this._clusterName = config.clusterName;
    this._clusterType = config.clusterType;
    this._guestVswitchName = config.guestVswitchName;
    this._guestVswitchType = config.guestVswitchType;
    this._hypervisor = config.hypervisor;
    this._id = config.id;
    this._ovm3Cluster = config.ovm3Cluster;
    this._ovm3Pool = config.ovm3Pool;
    this._ovm3Vip = config.ovm3Vip;
    this._password = config.password;
    this._podId = config.podId;
    this._publicVswitchName = config.publicVswitchName;
    this._publicVswitchType = config.publicVswitchType;
    this._url = config.url;
    this._username = config.username;
    this._vsmIpAddress = config.vsmIpAddress;
    this._vsmPassword = config.vsmPassword;
    this._vsmUsername = config.vsmUsername;
    this._zoneId = config.zoneId;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // allocation_state - computed: true, optional: true, required: false
  private _allocationState?: string; 
  public get allocationState() {
    return this.getStringAttribute('allocation_state');
  }
  public set allocationState(value: string) {
    this._allocationState = value;
  }
  public resetAllocationState() {
    this._allocationState = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get allocationStateInput() {
    return this._allocationState;
  }

  // cluster_name - computed: false, optional: false, required: true
  private _clusterName?: string; 
  public get clusterName() {
    return this.getStringAttribute('cluster_name');
  }
  public set clusterName(value: string) {
    this._clusterName = value;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterNameInput() {
    return this._clusterName;
  }

  // cluster_type - computed: false, optional: false, required: true
  private _clusterType?: string; 
  public get clusterType() {
    return this.getStringAttribute('cluster_type');
  }
  public set clusterType(value: string) {
    this._clusterType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get clusterTypeInput() {
    return this._clusterType;
  }

  // guest_vswitch_name - computed: false, optional: true, required: false
  private _guestVswitchName?: string; 
  public get guestVswitchName() {
    return this.getStringAttribute('guest_vswitch_name');
  }
  public set guestVswitchName(value: string) {
    this._guestVswitchName = value;
  }
  public resetGuestVswitchName() {
    this._guestVswitchName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get guestVswitchNameInput() {
    return this._guestVswitchName;
  }

  // guest_vswitch_type - computed: false, optional: true, required: false
  private _guestVswitchType?: string; 
  public get guestVswitchType() {
    return this.getStringAttribute('guest_vswitch_type');
  }
  public set guestVswitchType(value: string) {
    this._guestVswitchType = value;
  }
  public resetGuestVswitchType() {
    this._guestVswitchType = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get guestVswitchTypeInput() {
    return this._guestVswitchType;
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

  // ovm3_cluster - computed: false, optional: true, required: false
  private _ovm3Cluster?: string; 
  public get ovm3Cluster() {
    return this.getStringAttribute('ovm3_cluster');
  }
  public set ovm3Cluster(value: string) {
    this._ovm3Cluster = value;
  }
  public resetOvm3Cluster() {
    this._ovm3Cluster = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ovm3ClusterInput() {
    return this._ovm3Cluster;
  }

  // ovm3_pool - computed: false, optional: true, required: false
  private _ovm3Pool?: string; 
  public get ovm3Pool() {
    return this.getStringAttribute('ovm3_pool');
  }
  public set ovm3Pool(value: string) {
    this._ovm3Pool = value;
  }
  public resetOvm3Pool() {
    this._ovm3Pool = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ovm3PoolInput() {
    return this._ovm3Pool;
  }

  // ovm3_vip - computed: false, optional: true, required: false
  private _ovm3Vip?: string; 
  public get ovm3Vip() {
    return this.getStringAttribute('ovm3_vip');
  }
  public set ovm3Vip(value: string) {
    this._ovm3Vip = value;
  }
  public resetOvm3Vip() {
    this._ovm3Vip = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ovm3VipInput() {
    return this._ovm3Vip;
  }

  // password - computed: false, optional: true, required: false
  private _password?: string; 
  public get password() {
    return this.getStringAttribute('password');
  }
  public set password(value: string) {
    this._password = value;
  }
  public resetPassword() {
    this._password = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get passwordInput() {
    return this._password;
  }

  // pod_id - computed: false, optional: false, required: true
  private _podId?: string; 
  public get podId() {
    return this.getStringAttribute('pod_id');
  }
  public set podId(value: string) {
    this._podId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get podIdInput() {
    return this._podId;
  }

  // public_vswitch_name - computed: false, optional: true, required: false
  private _publicVswitchName?: string; 
  public get publicVswitchName() {
    return this.getStringAttribute('public_vswitch_name');
  }
  public set publicVswitchName(value: string) {
    this._publicVswitchName = value;
  }
  public resetPublicVswitchName() {
    this._publicVswitchName = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get publicVswitchNameInput() {
    return this._publicVswitchName;
  }

  // public_vswitch_type - computed: false, optional: true, required: false
  private _publicVswitchType?: string; 
  public get publicVswitchType() {
    return this.getStringAttribute('public_vswitch_type');
  }
  public set publicVswitchType(value: string) {
    this._publicVswitchType = value;
  }
  public resetPublicVswitchType() {
    this._publicVswitchType = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get publicVswitchTypeInput() {
    return this._publicVswitchType;
  }

  // url - computed: false, optional: true, required: false
  private _url?: string; 
  public get url() {
    return this.getStringAttribute('url');
  }
  public set url(value: string) {
    this._url = value;
  }
  public resetUrl() {
    this._url = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get urlInput() {
    return this._url;
  }

  // username - computed: false, optional: true, required: false
  private _username?: string; 
  public get username() {
    return this.getStringAttribute('username');
  }
  public set username(value: string) {
    this._username = value;
  }
  public resetUsername() {
    this._username = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get usernameInput() {
    return this._username;
  }

  // vsm_ip_address - computed: false, optional: true, required: false
  private _vsmIpAddress?: string; 
  public get vsmIpAddress() {
    return this.getStringAttribute('vsm_ip_address');
  }
  public set vsmIpAddress(value: string) {
    this._vsmIpAddress = value;
  }
  public resetVsmIpAddress() {
    this._vsmIpAddress = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get vsmIpAddressInput() {
    return this._vsmIpAddress;
  }

  // vsm_password - computed: false, optional: true, required: false
  private _vsmPassword?: string; 
  public get vsmPassword() {
    return this.getStringAttribute('vsm_password');
  }
  public set vsmPassword(value: string) {
    this._vsmPassword = value;
  }
  public resetVsmPassword() {
    this._vsmPassword = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get vsmPasswordInput() {
    return this._vsmPassword;
  }

  // vsm_username - computed: false, optional: true, required: false
  private _vsmUsername?: string; 
  public get vsmUsername() {
    return this.getStringAttribute('vsm_username');
  }
  public set vsmUsername(value: string) {
    this._vsmUsername = value;
  }
  public resetVsmUsername() {
    this._vsmUsername = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get vsmUsernameInput() {
    return this._vsmUsername;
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
      allocation_state: cdktf.stringToTerraform(this._allocationState),
      cluster_name: cdktf.stringToTerraform(this._clusterName),
      cluster_type: cdktf.stringToTerraform(this._clusterType),
      guest_vswitch_name: cdktf.stringToTerraform(this._guestVswitchName),
      guest_vswitch_type: cdktf.stringToTerraform(this._guestVswitchType),
      hypervisor: cdktf.stringToTerraform(this._hypervisor),
      id: cdktf.stringToTerraform(this._id),
      ovm3_cluster: cdktf.stringToTerraform(this._ovm3Cluster),
      ovm3_pool: cdktf.stringToTerraform(this._ovm3Pool),
      ovm3_vip: cdktf.stringToTerraform(this._ovm3Vip),
      password: cdktf.stringToTerraform(this._password),
      pod_id: cdktf.stringToTerraform(this._podId),
      public_vswitch_name: cdktf.stringToTerraform(this._publicVswitchName),
      public_vswitch_type: cdktf.stringToTerraform(this._publicVswitchType),
      url: cdktf.stringToTerraform(this._url),
      username: cdktf.stringToTerraform(this._username),
      vsm_ip_address: cdktf.stringToTerraform(this._vsmIpAddress),
      vsm_password: cdktf.stringToTerraform(this._vsmPassword),
      vsm_username: cdktf.stringToTerraform(this._vsmUsername),
      zone_id: cdktf.stringToTerraform(this._zoneId),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      allocation_state: {
        value: cdktf.stringToHclTerraform(this._allocationState),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      cluster_name: {
        value: cdktf.stringToHclTerraform(this._clusterName),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      cluster_type: {
        value: cdktf.stringToHclTerraform(this._clusterType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      guest_vswitch_name: {
        value: cdktf.stringToHclTerraform(this._guestVswitchName),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      guest_vswitch_type: {
        value: cdktf.stringToHclTerraform(this._guestVswitchType),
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
      ovm3_cluster: {
        value: cdktf.stringToHclTerraform(this._ovm3Cluster),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ovm3_pool: {
        value: cdktf.stringToHclTerraform(this._ovm3Pool),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ovm3_vip: {
        value: cdktf.stringToHclTerraform(this._ovm3Vip),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      password: {
        value: cdktf.stringToHclTerraform(this._password),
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
      public_vswitch_name: {
        value: cdktf.stringToHclTerraform(this._publicVswitchName),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      public_vswitch_type: {
        value: cdktf.stringToHclTerraform(this._publicVswitchType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      url: {
        value: cdktf.stringToHclTerraform(this._url),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      username: {
        value: cdktf.stringToHclTerraform(this._username),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      vsm_ip_address: {
        value: cdktf.stringToHclTerraform(this._vsmIpAddress),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      vsm_password: {
        value: cdktf.stringToHclTerraform(this._vsmPassword),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      vsm_username: {
        value: cdktf.stringToHclTerraform(this._vsmUsername),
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
