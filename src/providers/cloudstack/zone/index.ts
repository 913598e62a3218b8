// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ZoneConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#allocation_state Zone#allocation_state}
  */
  readonly allocationState?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#dhcp_provider Zone#dhcp_provider}
  */
  readonly dhcpProvider?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#dns1 Zone#dns1}
  */
  readonly dns1: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#dns2 Zone#dns2}
  */
  readonly dns2?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#domain Zone#domain}
  */
  readonly domain?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#domain_id Zone#domain_id}
  */
  readonly domainId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#guest_cidr_address Zone#guest_cidr_address}
  */
  readonly guestCidrAddress?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#id Zone#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#internal_dns1 Zone#internal_dns1}
  */
  readonly internalDns1: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#internal_dns2 Zone#internal_dns2}
  */
  readonly internalDns2?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#ip6_dns1 Zone#ip6_dns1}
  */
  readonly ip6Dns1?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#ip6_dns2 Zone#ip6_dns2}
  */
  readonly ip6Dns2?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#local_storage_enabled Zone#local_storage_enabled}
  */
  readonly localStorageEnabled?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#name Zone#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#network_type Zone#network_type}
  */
  readonly networkType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#security_group_enabled Zone#security_group_enabled}
  */
  readonly securityGroupEnabled?: boolean | cdktf.IResolvable;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone cloudstack_zone}
*/
export class Zone extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_zone";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Zone resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Zone to import
  * @param importFromId The id of the existing Zone that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Zone to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_zone", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/zone cloudstack_zone} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ZoneConfig
  */
  public constructor(scope: Construct, id: string, config: ZoneConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_zone',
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
    this._dhcpProvider = config.dhcpProvider;
    this._dns1 = config.dns1;
    this._dns2 = config.dns2;
    this._domain = config.domain;
    this._domainId = config.domainId;
    this._guestCidrAddress = config.guestCidrAddress;
    this._id = config.id;
    this._internalDns1 = config.internalDns1;
    this._internalDns2 = config.internalDns2;
    this._ip6Dns1 = config.ip6Dns1;
    this._ip6Dns2 = config.ip6Dns2;
    this._localStorageEnabled = config.localStorageEnabled;
    this._name = config.name;
    this._networkType = config.networkType;
    this._securityGroupEnabled = config.securityGroupEnabled;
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

  // dhcp_provider - computed: true, optional: true, required: false
  private _dhcpProvider?: string; 
  public get dhcpProvider() {
    return this.getStringAttribute('dhcp_provider');
  }
  public set dhcpProvider(value: string) {
    this._dhcpProvider = value;
  }
  public resetDhcpProvider() {
    this._dhcpProvider = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dhcpProviderInput() {
    return this._dhcpProvider;
  }

  // dns1 - computed: false, optional: false, required: true
  private _dns1?: string; 
  public get dns1() {
    return this.getStringAttribute('dns1');
  }
  public set dns1(value: string) {
    this._dns1 = value;
  }
  // Temporarily expose input value. Use with caution.
  public get dns1Input() {
    return this._dns1;
  }

  // dns2 - computed: false, optional: true, required: false
  private _dns2?: string; 
  public get dns2() {
    return this.getStringAttribute('dns2');
  }
  public set dns2(value: string) {
    this._dns2 = value;
  }
  public resetDns2() {
    this._dns2 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dns2Input() {
    return this._dns2;
  }

  // domain - computed: true, optional: true, required: false
  private _domain?: string; 
  public get domain() {
    return this.getStringAttribute('domain');
  }
  public set domain(value: string) {
    this._domain = value;
  }
  public resetDomain() {
    this._domain = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get domainInput() {
    return this._domain;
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

  // guest_cidr_address - computed: false, optional: true, required: false
  private _guestCidrAddress?: string; 
  public get guestCidrAddress() {
    return this.getStringAttribute('guest_cidr_address');
  }
  public set guestCidrAddress(value: string) {
    this._guestCidrAddress = value;
  }
  public resetGuestCidrAddress() {
    this._guestCidrAddress = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get guestCidrAddressInput() {
    return this._guestCidrAddress;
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

  // internal_dns1 - computed: false, optional: false, required: true
  private _internalDns1?: string; 
  public get internalDns1() {
    return this.getStringAttribute('internal_dns1');
  }
  public set internalDns1(value: string) {
    this._internalDns1 = value;
  }
  // Temporarily expose input value. Use with caution.
  public get internalDns1Input() {
    return this._internalDns1;
  }

  // internal_dns2 - computed: false, optional: true, required: false
  private _internalDns2?: string; 
  public get internalDns2() {
    return this.getStringAttribute('internal_dns2');
  }
  public set internalDns2(value: string) {
    this._internalDns2 = value;
  }
  public resetInternalDns2() {
    this._internalDns2 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get internalDns2Input() {
    return this._internalDns2;
  }

  // ip6_dns1 - computed: false, optional: true, required: false
  private _ip6Dns1?: string; 
  public get ip6Dns1() {
    return this.getStringAttribute('ip6_dns1');
  }
  public set ip6Dns1(value: string) {
    this._ip6Dns1 = value;
  }
  public resetIp6Dns1() {
    this._ip6Dns1 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ip6Dns1Input() {
    return this._ip6Dns1;
  }

  // ip6_dns2 - computed: false, optional: true, required: false
  private _ip6Dns2?: string; 
  public get ip6Dns2() {
    return this.getStringAttribute('ip6_dns2');
  }
  public set ip6Dns2(value: string) {
    this._ip6Dns2 = value;
  }
  public resetIp6Dns2() {
    this._ip6Dns2 = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get ip6Dns2Input() {
    return this._ip6Dns2;
  }

  // local_storage_enabled - computed: true, optional: true, required: false
  private _localStorageEnabled?: boolean | cdktf.IResolvable; 
  public get localStorageEnabled() {
    return this.getBooleanAttribute('local_storage_enabled');
  }
  public set localStorageEnabled(value: boolean | cdktf.IResolvable) {
    this._localStorageEnabled = value;
  }
  public resetLocalStorageEnabled() {
    this._localStorageEnabled = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get localStorageEnabledInput() {
    return this._localStorageEnabled;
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

  // network_type - computed: false, optional: false, required: true
  private _networkType?: string; 
  public get networkType() {
    return this.getStringAttribute('network_type');
  }
  public set networkType(value: string) {
    this._networkType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get networkTypeInput() {
    return this._networkType;
  }

  // security_group_enabled - computed: false, optional: true, required: false
  private _securityGroupEnabled?: boolean | cdktf.IResolvable; 
  public get securityGroupEnabled() {
    return this.getBooleanAttribute('security_group_enabled');
  }
  public set securityGroupEnabled(value: boolean | cdktf.IResolvable) {
    this._securityGroupEnabled = value;
  }
  public resetSecurityGroupEnabled() {
    this._securityGroupEnabled = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get securityGroupEnabledInput() {
    return this._securityGroupEnabled;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      allocation_state: cdktf.stringToTerraform(this._allocationState),
      dhcp_provider: cdktf.stringToTerraform(this._dhcpProvider),
      dns1: cdktf.stringToTerraform(this._dns1),
      dns2: cdktf.stringToTerraform(this._dns2),
      domain: cdktf.stringToTerraform(this._domain),
      domain_id: cdktf.stringToTerraform(this._domainId),
      guest_cidr_address: cdktf.stringToTerraform(this._guestCidrAddress),
      id: cdktf.stringToTerraform(this._id),
      internal_dns1: cdktf.stringToTerraform(this._internalDns1),
      internal_dns2: cdktf.stringToTerraform(this._internalDns2),
      ip6_dns1: cdktf.stringToTerraform(this._ip6Dns1),
      ip6_dns2: cdktf.stringToTerraform(this._ip6Dns2),
      local_storage_enabled: cdktf.booleanToTerraform(this._localStorageEnabled),
      name: cdktf.stringToTerraform(this._name),
      network_type: cdktf.stringToTerraform(this._networkType),
      security_group_enabled: cdktf.booleanToTerraform(this._securityGroupEnabled),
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
      dhcp_provider: {
        value: cdktf.stringToHclTerraform(this._dhcpProvider),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      dns1: {
        value: cdktf.stringToHclTerraform(this._dns1),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      dns2: {
        value: cdktf.stringToHclTerraform(this._dns2),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      domain: {
        value: cdktf.stringToHclTerraform(this._domain),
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
      guest_cidr_address: {
        value: cdktf.stringToHclTerraform(this._guestCidrAddress),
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
      internal_dns1: {
        value: cdktf.stringToHclTerraform(this._internalDns1),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      internal_dns2: {
        value: cdktf.stringToHclTerraform(this._internalDns2),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ip6_dns1: {
        value: cdktf.stringToHclTerraform(this._ip6Dns1),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      ip6_dns2: {
        value: cdktf.stringToHclTerraform(this._ip6Dns2),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      local_storage_enabled: {
        value: cdktf.booleanToHclTerraform(this._localStorageEnabled),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      network_type: {
        value: cdktf.stringToHclTerraform(this._networkType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      security_group_enabled: {
        value: cdktf.booleanToHclTerraform(this._securityGroupEnabled),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
