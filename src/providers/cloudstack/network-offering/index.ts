// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface NetworkOfferingConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#conserve_mode NetworkOffering#conserve_mode}
  */
  readonly conserveMode?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#display_text NetworkOffering#display_text}
  */
  readonly displayText: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#domain_id NetworkOffering#domain_id}
  */
  readonly domainId?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#enable NetworkOffering#enable}
  */
  readonly enable?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#for_nsx NetworkOffering#for_nsx}
  */
  readonly forNsx?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#for_vpc NetworkOffering#for_vpc}
  */
  readonly forVpc?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#guest_ip_type NetworkOffering#guest_ip_type}
  */
  readonly guestIpType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#id NetworkOffering#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#internet_protocol NetworkOffering#internet_protocol}
  */
  readonly internetProtocol?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#max_connections NetworkOffering#max_connections}
  */
  readonly maxConnections?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#name NetworkOffering#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#network_mode NetworkOffering#network_mode}
  */
  readonly networkMode?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#network_rate NetworkOffering#network_rate}
  */
  readonly networkRate?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#routing_mode NetworkOffering#routing_mode}
  */
  readonly routingMode?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#service_provider_list NetworkOffering#service_provider_list}
  */
  readonly serviceProviderList?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#specify_as_number NetworkOffering#specify_as_number}
  */
  readonly specifyAsNumber?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#specify_ip_ranges NetworkOffering#specify_ip_ranges}
  */
  readonly specifyIpRanges?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#specify_vlan NetworkOffering#specify_vlan}
  */
  readonly specifyVlan?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#supported_services NetworkOffering#supported_services}
  */
  readonly supportedServices?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#traffic_type NetworkOffering#traffic_type}
  */
  readonly trafficType: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering cloudstack_network_offering}
*/
export class NetworkOffering extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_network_offering";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a NetworkOffering resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the NetworkOffering to import
  * @param importFromId The id of the existing NetworkOffering that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the NetworkOffering to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_network_offering", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/network_offering cloudstack_network_offering} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options NetworkOfferingConfig
  */
  public constructor(scope: Construct, id: string, config: NetworkOfferingConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_network_offering',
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
    this._conserveMode = config.conserveMode;
    this._displayText = config.displayText;
    this._domainId = config.domainId;
    this._enable = config.enable;
    this._forNsx = config.forNsx;
    this._forVpc = config.forVpc;
    this._guestIpType = config.guestIpType;
    this._id = config.id;
    this._internetProtocol = config.internetProtocol;
    this._maxConnections = config.maxConnections;
    this._name = config.name;
    this._networkMode = config.networkMode;
    this._networkRate = config.networkRate;
    this._routingMode = config.routingMode;
    this._serviceProviderList = config.serviceProviderList;
    this._specifyAsNumber = config.specifyAsNumber;
    this._specifyIpRanges = config.specifyIpRanges;
    this._specifyVlan = config.specifyVlan;
    this._supportedServices = config.supportedServices;
    this._trafficType = config.trafficType;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // conserve_mode - computed: false, optional: true, required: false
  private _conserveMode?: boolean | cdktf.IResolvable; 
  public get conserveMode() {
    return this.getBooleanAttribute('conserve_mode');
  }
  public set conserveMode(value: boolean | cdktf.IResolvable) {
    this._conserveMode = value;
  }
  public resetConserveMode() {
    this._conserveMode = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get conserveModeInput() {
    return this._conserveMode;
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

  // domain_id - computed: false, optional: true, required: false
  private _domainId?: string[]; 
  public get domainId() {
    return this.getListAttribute('domain_id');
  }
  public set domainId(value: string[]) {
    this._domainId = value;
  }
  public resetDomainId() {
    this._domainId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get domainIdInput() {
    return this._domainId;
  }

  // enable - computed: false, optional: true, required: false
  private _enable?: boolean | cdktf.IResolvable; 
  public get enable() {
    return this.getBooleanAttribute('enable');
  }
  public set enable(value: boolean | cdktf.IResolvable) {
    this._enable = value;
  }
  public resetEnable() {
    this._enable = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get enableInput() {
    return this._enable;
  }

  // for_nsx - computed: false, optional: true, required: false
  private _forNsx?: boolean | cdktf.IResolvable; 
  public get forNsx() {
    return this.getBooleanAttribute('for_nsx');
  }
  public set forNsx(value: boolean | cdktf.IResolvable) {
    this._forNsx = value;
  }
  public resetForNsx() {
    this._forNsx = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forNsxInput() {
    return this._forNsx;
  }

  // for_vpc - computed: false, optional: true, required: false
  private _forVpc?: boolean | cdktf.IResolvable; 
  public get forVpc() {
    return this.getBooleanAttribute('for_vpc');
  }
  public set forVpc(value: boolean | cdktf.IResolvable) {
    this._forVpc = value;
  }
  public resetForVpc() {
    this._forVpc = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get forVpcInput() {
    return this._forVpc;
  }

  // guest_ip_type - computed: false, optional: false, required: true
  private _guestIpType?: string; 
  public get guestIpType() {
    return this.getStringAttribute('guest_ip_type');
  }
  public set guestIpType(value: string) {
    this._guestIpType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get guestIpTypeInput() {
    return this._guestIpType;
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

  // internet_protocol - computed: false, optional: true, required: false
  private _internetProtocol?: string; 
  public get internetProtocol() {
    return this.getStringAttribute('internet_protocol');
  }
  public set internetProtocol(value: string) {
    this._internetProtocol = value;
  }
  public resetInternetProtocol() {
    this._internetProtocol = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get internetProtocolInput() {
    return this._internetProtocol;
  }

  // max_connections - computed: false, optional: true, required: false
  private _maxConnections?: number; 
  public get maxConnections() {
    return this.getNumberAttribute('max_connections');
  }
  public set maxConnections(value: number) {
    this._maxConnections = value;
  }
  public resetMaxConnections() {
    this._maxConnections = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get maxConnectionsInput() {
    return this._maxConnections;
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

  // network_mode - computed: false, optional: true, required: false
  private _networkMode?: string; 
  public get networkMode() {
    return this.getStringAttribute('network_mode');
  }
  public set networkMode(value: string) {
    this._networkMode = value;
  }
  public resetNetworkMode() {
    this._networkMode = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get networkModeInput() {
    return this._networkMode;
  }

  // network_rate - computed: false, optional: true, required: false
  private _networkRate?: number; 
  public get networkRate() {
    return this.getNumberAttribute('network_rate');
  }
  public set networkRate(value: number) {
    this._networkRate = value;
  }
  public resetNetworkRate() {
    this._networkRate = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get networkRateInput() {
    return this._networkRate;
  }

  // routing_mode - computed: false, optional: true, required: false
  private _routingMode?: string; 
  public get routingMode() {
    return this.getStringAttribute('routing_mode');
  }
  public set routingMode(value: string) {
    this._routingMode = value;
  }
  public resetRoutingMode() {
    this._routingMode = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get routingModeInput() {
    return this._routingMode;
  }

  // service_provider_list - computed: false, optional: true, required: false
  private _serviceProviderList?: { [key: string]: string }; 
  public get serviceProviderList() {
    return this.getStringMapAttribute('service_provider_list');
  }
  public set serviceProviderList(value: { [key: string]: string }) {
    this._serviceProviderList = value;
  }
  public resetServiceProviderList() {
    this._serviceProviderList = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get serviceProviderListInput() {
    return this._serviceProviderList;
  }

  // specify_as_number - computed: false, optional: true, required: false
  private _specifyAsNumber?: boolean | cdktf.IResolvable; 
  public get specifyAsNumber() {
    return this.getBooleanAttribute('specify_as_number');
  }
  public set specifyAsNumber(value: boolean | cdktf.IResolvable) {
    this._specifyAsNumber = value;
  }
  public resetSpecifyAsNumber() {
    this._specifyAsNumber = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get specifyAsNumberInput() {
    return this._specifyAsNumber;
  }

  // specify_ip_ranges - computed: false, optional: true, required: false
  private _specifyIpRanges?: boolean | cdktf.IResolvable; 
  public get specifyIpRanges() {
    return this.getBooleanAttribute('specify_ip_ranges');
  }
  public set specifyIpRanges(value: boolean | cdktf.IResolvable) {
    this._specifyIpRanges = value;
  }
  public resetSpecifyIpRanges() {
    this._specifyIpRanges = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get specifyIpRangesInput() {
    return this._specifyIpRanges;
  }

  // specify_vlan - computed: false, optional: true, required: false
  private _specifyVlan?: boolean | cdktf.IResolvable; 
  public get specifyVlan() {
    return this.getBooleanAttribute('specify_vlan');
  }
  public set specifyVlan(value: boolean | cdktf.IResolvable) {
    this._specifyVlan = value;
  }
  public resetSpecifyVlan() {
    this._specifyVlan = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get specifyVlanInput() {
    return this._specifyVlan;
  }

  // supported_services - computed: false, optional: true, required: false
  private _supportedServices?: string[]; 
  public get supportedServices() {
    return cdktf.Fn.tolist(this.getListAttribute('supported_services'));
  }
  public set supportedServices(value: string[]) {
    this._supportedServices = value;
  }
  public resetSupportedServices() {
    this._supportedServices = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get supportedServicesInput() {
    return this._supportedServices;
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

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      conserve_mode: cdktf.booleanToTerraform(this._conserveMode),
      display_text: cdktf.stringToTerraform(this._displayText),
      domain_id: cdktf.listMapper(cdktf.stringToTerraform, false)(this._domainId),
      enable: cdktf.booleanToTerraform(this._enable),
      for_nsx: cdktf.booleanToTerraform(this._forNsx),
      for_vpc: cdktf.booleanToTerraform(this._forVpc),
      guest_ip_type: cdktf.stringToTerraform(this._guestIpType),
      id: cdktf.stringToTerraform(this._id),
      internet_protocol: cdktf.stringToTerraform(this._internetProtocol),
      max_connections: cdktf.numberToTerraform(this._maxConnections),
      name: cdktf.stringToTerraform(this._name),
      network_mode: cdktf.stringToTerraform(this._networkMode),
      network_rate: cdktf.numberToTerraform(this._networkRate),
      routing_mode: cdktf.stringToTerraform(this._routingMode),
      service_provider_list: cdktf.hashMapper(cdktf.stringToTerraform)(this._serviceProviderList),
      specify_as_number: cdktf.booleanToTerraform(this._specifyAsNumber),
      specify_ip_ranges: cdktf.booleanToTerraform(this._specifyIpRanges),
      specify_vlan: cdktf.booleanToTerraform(this._specifyVlan),
      supported_services: cdktf.listMapper(cdktf.stringToTerraform, false)(this._supportedServices),
      traffic_type: cdktf.stringToTerraform(this._trafficType),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      conserve_mode: {
        value: cdktf.booleanToHclTerraform(this._conserveMode),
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
      domain_id: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._domainId),
        isBlock: false,
        type: "list",
        storageClassType: "stringList",
      },
      enable: {
        value: cdktf.booleanToHclTerraform(this._enable),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      for_nsx: {
        value: cdktf.booleanToHclTerraform(this._forNsx),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      for_vpc: {
        value: cdktf.booleanToHclTerraform(this._forVpc),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      guest_ip_type: {
        value: cdktf.stringToHclTerraform(this._guestIpType),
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
      internet_protocol: {
        value: cdktf.stringToHclTerraform(this._internetProtocol),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      max_connections: {
        value: cdktf.numberToHclTerraform(this._maxConnections),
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
      network_mode: {
        value: cdktf.stringToHclTerraform(this._networkMode),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      network_rate: {
        value: cdktf.numberToHclTerraform(this._networkRate),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      routing_mode: {
        value: cdktf.stringToHclTerraform(this._routingMode),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      service_provider_list: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._serviceProviderList),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      specify_as_number: {
        value: cdktf.booleanToHclTerraform(this._specifyAsNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      specify_ip_ranges: {
        value: cdktf.booleanToHclTerraform(this._specifyIpRanges),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      specify_vlan: {
        value: cdktf.booleanToHclTerraform(this._specifyVlan),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      supported_services: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._supportedServices),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
      traffic_type: {
        value: cdktf.stringToHclTerraform(this._trafficType),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
