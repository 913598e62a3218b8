// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface KubernetesClusterConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#account KubernetesCluster#account}
  */
  readonly account?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#as_number KubernetesCluster#as_number}
  */
  readonly asNumber?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#autoscaling_enabled KubernetesCluster#autoscaling_enabled}
  */
  readonly autoscalingEnabled?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#cni_config_details KubernetesCluster#cni_config_details}
  */
  readonly cniConfigDetails?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#cni_configuration_id KubernetesCluster#cni_configuration_id}
  */
  readonly cniConfigurationId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#control_nodes_size KubernetesCluster#control_nodes_size}
  */
  readonly controlNodesSize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#description KubernetesCluster#description}
  */
  readonly description?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#docker_registry_password KubernetesCluster#docker_registry_password}
  */
  readonly dockerRegistryPassword?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#docker_registry_url KubernetesCluster#docker_registry_url}
  */
  readonly dockerRegistryUrl?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#docker_registry_username KubernetesCluster#docker_registry_username}
  */
  readonly dockerRegistryUsername?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#domain_id KubernetesCluster#domain_id}
  */
  readonly domainId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#etcd_nodes_size KubernetesCluster#etcd_nodes_size}
  */
  readonly etcdNodesSize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#hypervisor KubernetesCluster#hypervisor}
  */
  readonly hypervisor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#id KubernetesCluster#id}
  *
  * Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
  * If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
  */
  readonly id?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#keypair KubernetesCluster#keypair}
  */
  readonly keypair?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#kubernetes_version KubernetesCluster#kubernetes_version}
  */
  readonly kubernetesVersion: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#max_size KubernetesCluster#max_size}
  */
  readonly maxSize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#min_size KubernetesCluster#min_size}
  */
  readonly minSize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#name KubernetesCluster#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#network_id KubernetesCluster#network_id}
  */
  readonly networkId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#node_offerings KubernetesCluster#node_offerings}
  */
  readonly nodeOfferings?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#node_templates KubernetesCluster#node_templates}
  */
  readonly nodeTemplates?: { [key: string]: string };
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#noderootdisksize KubernetesCluster#noderootdisksize}
  */
  readonly noderootdisksize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#project KubernetesCluster#project}
  */
  readonly project?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#service_offering KubernetesCluster#service_offering}
  */
  readonly serviceOffering: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#size KubernetesCluster#size}
  */
  readonly size?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#state KubernetesCluster#state}
  */
  readonly state?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#zone KubernetesCluster#zone}
  */
  readonly zone: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster cloudstack_kubernetes_cluster}
*/
export class KubernetesCluster extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_kubernetes_cluster";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a KubernetesCluster resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the KubernetesCluster to import
  * @param importFromId The id of the existing KubernetesCluster that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the KubernetesCluster to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_kubernetes_cluster", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/kubernetes_cluster cloudstack_kubernetes_cluster} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options KubernetesClusterConfig
  */
  public constructor(scope: Construct, id: string, config: KubernetesClusterConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_kubernetes_cluster',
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
    this._asNumber = config.asNumber;
    this._autoscalingEnabled = config.autoscalingEnabled;
    this._cniConfigDetails = config.cniConfigDetails;
    this._cniConfigurationId = config.cniConfigurationId;
    this._controlNodesSize = config.controlNodesSize;
    this._description = config.description;
    this._dockerRegistryPassword = config.dockerRegistryPassword;
    this._dockerRegistryUrl = config.dockerRegistryUrl;
    this._dockerRegistryUsername = config.dockerRegistryUsername;
    this._domainId = config.domainId;
    this._etcdNodesSize = config.etcdNodesSize;
    this._hypervisor = config.hypervisor;
    this._id = config.id;
    this._keypair = config.keypair;
    this._kubernetesVersion = config.kubernetesVersion;
    this._maxSize = config.maxSize;
    this._minSize = config.minSize;
    this._name = config.name;
    this._networkId = config.networkId;
    this._nodeOfferings = config.nodeOfferings;
    this._nodeTemplates = config.nodeTemplates;
    this._noderootdisksize = config.noderootdisksize;
    this._project = config.project;
    this._serviceOffering = config.serviceOffering;
    this._size = config.size;
    this._state = config.state;
    this._zone = config.zone;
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

  // as_number - computed: false, optional: true, required: false
  private _asNumber?: number; 
  public get asNumber() {
    return this.getNumberAttribute('as_number');
  }
  public set asNumber(value: number) {
    this._asNumber = value;
  }
  public resetAsNumber() {
    this._asNumber = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get asNumberInput() {
    return this._asNumber;
  }

  // autoscaling_enabled - computed: false, optional: true, required: false
  private _autoscalingEnabled?: boolean | cdktf.IResolvable; 
  public get autoscalingEnabled() {
    return this.getBooleanAttribute('autoscaling_enabled');
  }
  public set autoscalingEnabled(value: boolean | cdktf.IResolvable) {
    this._autoscalingEnabled = value;
  }
  public resetAutoscalingEnabled() {
    this._autoscalingEnabled = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get autoscalingEnabledInput() {
    return this._autoscalingEnabled;
  }

  // cni_config_details - computed: false, optional: true, required: false
  private _cniConfigDetails?: { [key: string]: string }; 
  public get cniConfigDetails() {
    return this.getStringMapAttribute('cni_config_details');
  }
  public set cniConfigDetails(value: { [key: string]: string }) {
    this._cniConfigDetails = value;
  }
  public resetCniConfigDetails() {
    this._cniConfigDetails = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cniConfigDetailsInput() {
    return this._cniConfigDetails;
  }

  // cni_configuration_id - computed: false, optional: true, required: false
  private _cniConfigurationId?: string; 
  public get cniConfigurationId() {
    return this.getStringAttribute('cni_configuration_id');
  }
  public set cniConfigurationId(value: string) {
    this._cniConfigurationId = value;
  }
  public resetCniConfigurationId() {
    this._cniConfigurationId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cniConfigurationIdInput() {
    return this._cniConfigurationId;
  }

  // control_nodes_size - computed: true, optional: true, required: false
  private _controlNodesSize?: number; 
  public get controlNodesSize() {
    return this.getNumberAttribute('control_nodes_size');
  }
  public set controlNodesSize(value: number) {
    this._controlNodesSize = value;
  }
  public resetControlNodesSize() {
    this._controlNodesSize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get controlNodesSizeInput() {
    return this._controlNodesSize;
  }

  // description - computed: true, optional: true, required: false
  private _description?: string; 
  public get description() {
    return this.getStringAttribute('description');
  }
  public set description(value: string) {
    this._description = value;
  }
  public resetDescription() {
    this._description = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get descriptionInput() {
    return this._description;
  }

  // docker_registry_password - computed: false, optional: true, required: false
  private _dockerRegistryPassword?: string; 
  public get dockerRegistryPassword() {
    return this.getStringAttribute('docker_registry_password');
  }
  public set dockerRegistryPassword(value: string) {
    this._dockerRegistryPassword = value;
  }
  public resetDockerRegistryPassword() {
    this._dockerRegistryPassword = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dockerRegistryPasswordInput() {
    return this._dockerRegistryPassword;
  }

  // docker_registry_url - computed: false, optional: true, required: false
  private _dockerRegistryUrl?: string; 
  public get dockerRegistryUrl() {
    return this.getStringAttribute('docker_registry_url');
  }
  public set dockerRegistryUrl(value: string) {
    this._dockerRegistryUrl = value;
  }
  public resetDockerRegistryUrl() {
    this._dockerRegistryUrl = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dockerRegistryUrlInput() {
    return this._dockerRegistryUrl;
  }

  // docker_registry_username - computed: false, optional: true, required: false
  private _dockerRegistryUsername?: string; 
  public get dockerRegistryUsername() {
    return this.getStringAttribute('docker_registry_username');
  }
  public set dockerRegistryUsername(value: string) {
    this._dockerRegistryUsername = value;
  }
  public resetDockerRegistryUsername() {
    this._dockerRegistryUsername = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dockerRegistryUsernameInput() {
    return this._dockerRegistryUsername;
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

  // etcd_nodes_size - computed: false, optional: true, required: false
  private _etcdNodesSize?: number; 
  public get etcdNodesSize() {
    return this.getNumberAttribute('etcd_nodes_size');
  }
  public set etcdNodesSize(value: number) {
    this._etcdNodesSize = value;
  }
  public resetEtcdNodesSize() {
    this._etcdNodesSize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get etcdNodesSizeInput() {
    return this._etcdNodesSize;
  }

  // hypervisor - computed: false, optional: true, required: false
  private _hypervisor?: string; 
  public get hypervisor() {
    return this.getStringAttribute('hypervisor');
  }
  public set hypervisor(value: string) {
    this._hypervisor = value;
  }
  public resetHypervisor() {
    this._hypervisor = undefined;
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

  // ip_address - computed: true, optional: false, required: false
  public get ipAddress() {
    return this.getStringAttribute('ip_address');
  }

  // keypair - computed: false, optional: true, required: false
  private _keypair?: string; 
  public get keypair() {
    return this.getStringAttribute('keypair');
  }
  public set keypair(value: string) {
    this._keypair = value;
  }
  public resetKeypair() {
    this._keypair = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get keypairInput() {
    return this._keypair;
  }

  // kubernetes_version - computed: false, optional: false, required: true
  private _kubernetesVersion?: string; 
  public get kubernetesVersion() {
    return this.getStringAttribute('kubernetes_version');
  }
  public set kubernetesVersion(value: string) {
    this._kubernetesVersion = value;
  }
  // Temporarily expose input value. Use with caution.
  public get kubernetesVersionInput() {
    return this._kubernetesVersion;
  }

  // max_size - computed: false, optional: true, required: false
  private _maxSize?: number; 
  public get maxSize() {
    return this.getNumberAttribute('max_size');
  }
  public set maxSize(value: number) {
    this._maxSize = value;
  }
  public resetMaxSize() {
    this._maxSize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get maxSizeInput() {
    return this._maxSize;
  }

  // min_size - computed: false, optional: true, required: false
  private _minSize?: number; 
  public get minSize() {
    return this.getNumberAttribute('min_size');
  }
  public set minSize(value: number) {
    this._minSize = value;
  }
  public resetMinSize() {
    this._minSize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get minSizeInput() {
    return this._minSize;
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

  // node_offerings - computed: false, optional: true, required: false
  private _nodeOfferings?: { [key: string]: string }; 
  public get nodeOfferings() {
    return this.getStringMapAttribute('node_offerings');
  }
  public set nodeOfferings(value: { [key: string]: string }) {
    this._nodeOfferings = value;
  }
  public resetNodeOfferings() {
    this._nodeOfferings = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nodeOfferingsInput() {
    return this._nodeOfferings;
  }

  // node_templates - computed: false, optional: true, required: false
  private _nodeTemplates?: { [key: string]: string }; 
  public get nodeTemplates() {
    return this.getStringMapAttribute('node_templates');
  }
  public set nodeTemplates(value: { [key: string]: string }) {
    this._nodeTemplates = value;
  }
  public resetNodeTemplates() {
    this._nodeTemplates = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nodeTemplatesInput() {
    return this._nodeTemplates;
  }

  // noderootdisksize - computed: false, optional: true, required: false
  private _noderootdisksize?: number; 
  public get noderootdisksize() {
    return this.getNumberAttribute('noderootdisksize');
  }
  public set noderootdisksize(value: number) {
    this._noderootdisksize = value;
  }
  public resetNoderootdisksize() {
    this._noderootdisksize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get noderootdisksizeInput() {
    return this._noderootdisksize;
  }

  // project - computed: false, optional: true, required: false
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

  // service_offering - computed: false, optional: false, required: true
  private _serviceOffering?: string; 
  public get serviceOffering() {
    return this.getStringAttribute('service_offering');
  }
  public set serviceOffering(value: string) {
    this._serviceOffering = value;
  }
  // Temporarily expose input value. Use with caution.
  public get serviceOfferingInput() {
    return this._serviceOffering;
  }

  // size - computed: false, optional: true, required: false
  private _size?: number; 
  public get size() {
    return this.getNumberAttribute('size');
  }
  public set size(value: number) {
    this._size = value;
  }
  public resetSize() {
    this._size = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get sizeInput() {
    return this._size;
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

  // zone - computed: false, optional: false, required: true
  private _zone?: string; 
  public get zone() {
    return this.getStringAttribute('zone');
  }
  public set zone(value: string) {
    this._zone = value;
  }
  // Temporarily expose input value. Use with caution.
  public get zoneInput() {
    return this._zone;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      account: cdktf.stringToTerraform(this._account),
      as_number: cdktf.numberToTerraform(this._asNumber),
      autoscaling_enabled: cdktf.booleanToTerraform(this._autoscalingEnabled),
      cni_config_details: cdktf.hashMapper(cdktf.stringToTerraform)(this._cniConfigDetails),
      cni_configuration_id: cdktf.stringToTerraform(this._cniConfigurationId),
      control_nodes_size: cdktf.numberToTerraform(this._controlNodesSize),
      description: cdktf.stringToTerraform(this._description),
      docker_registry_password: cdktf.stringToTerraform(this._dockerRegistryPassword),
      docker_registry_url: cdktf.stringToTerraform(this._dockerRegistryUrl),
      docker_registry_username: cdktf.stringToTerraform(this._dockerRegistryUsername),
      domain_id: cdktf.stringToTerraform(this._domainId),
      etcd_nodes_size: cdktf.numberToTerraform(this._etcdNodesSize),
      hypervisor: cdktf.stringToTerraform(this._hypervisor),
      id: cdktf.stringToTerraform(this._id),
      keypair: cdktf.stringToTerraform(this._keypair),
      kubernetes_version: cdktf.stringToTerraform(this._kubernetesVersion),
      max_size: cdktf.numberToTerraform(this._maxSize),
      min_size: cdktf.numberToTerraform(this._minSize),
      name: cdktf.stringToTerraform(this._name),
      network_id: cdktf.stringToTerraform(this._networkId),
      node_offerings: cdktf.hashMapper(cdktf.stringToTerraform)(this._nodeOfferings),
      node_templates: cdktf.hashMapper(cdktf.stringToTerraform)(this._nodeTemplates),
      noderootdisksize: cdktf.numberToTerraform(this._noderootdisksize),
      project: cdktf.stringToTerraform(this._project),
      service_offering: cdktf.stringToTerraform(this._serviceOffering),
      size: cdktf.numberToTerraform(this._size),
      state: cdktf.stringToTerraform(this._state),
      zone: cdktf.stringToTerraform(this._zone),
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
      as_number: {
        value: cdktf.numberToHclTerraform(this._asNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      autoscaling_enabled: {
        value: cdktf.booleanToHclTerraform(this._autoscalingEnabled),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      cni_config_details: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._cniConfigDetails),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      cni_configuration_id: {
        value: cdktf.stringToHclTerraform(this._cniConfigurationId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      control_nodes_size: {
        value: cdktf.numberToHclTerraform(this._controlNodesSize),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      description: {
        value: cdktf.stringToHclTerraform(this._description),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      docker_registry_password: {
        value: cdktf.stringToHclTerraform(this._dockerRegistryPassword),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      docker_registry_url: {
        value: cdktf.stringToHclTerraform(this._dockerRegistryUrl),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      docker_registry_username: {
        value: cdktf.stringToHclTerraform(this._dockerRegistryUsername),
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
      etcd_nodes_size: {
        value: cdktf.numberToHclTerraform(this._etcdNodesSize),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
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
      keypair: {
        value: cdktf.stringToHclTerraform(this._keypair),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      kubernetes_version: {
        value: cdktf.stringToHclTerraform(this._kubernetesVersion),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      max_size: {
        value: cdktf.numberToHclTerraform(this._maxSize),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      min_size: {
        value: cdktf.numberToHclTerraform(this._minSize),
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
      network_id: {
        value: cdktf.stringToHclTerraform(this._networkId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      node_offerings: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._nodeOfferings),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      node_templates: {
        value: cdktf.hashMapperHcl(cdktf.stringToHclTerraform)(this._nodeTemplates),
        isBlock: false,
        type: "map",
        storageClassType: "stringMap",
      },
      noderootdisksize: {
        value: cdktf.numberToHclTerraform(this._noderootdisksize),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      project: {
        value: cdktf.stringToHclTerraform(this._project),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      service_offering: {
        value: cdktf.stringToHclTerraform(this._serviceOffering),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      size: {
        value: cdktf.numberToHclTerraform(this._size),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      state: {
        value: cdktf.stringToHclTerraform(this._state),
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
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
