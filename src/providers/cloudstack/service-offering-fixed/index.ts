// https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface ServiceOfferingFixedConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#cpu_number ServiceOfferingFixed#cpu_number}
  */
  readonly cpuNumber: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#cpu_speed ServiceOfferingFixed#cpu_speed}
  */
  readonly cpuSpeed: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#deployment_planner ServiceOfferingFixed#deployment_planner}
  */
  readonly deploymentPlanner?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#disk_hypervisor ServiceOfferingFixed#disk_hypervisor}
  */
  readonly diskHypervisor?: ServiceOfferingFixedDiskHypervisor;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#disk_offering ServiceOfferingFixed#disk_offering}
  */
  readonly diskOffering?: ServiceOfferingFixedDiskOffering;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#disk_offering_id ServiceOfferingFixed#disk_offering_id}
  */
  readonly diskOfferingId?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#disk_storage ServiceOfferingFixed#disk_storage}
  */
  readonly diskStorage?: ServiceOfferingFixedDiskStorage;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#display_text ServiceOfferingFixed#display_text}
  */
  readonly displayText: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#domain_ids ServiceOfferingFixed#domain_ids}
  */
  readonly domainIds?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#dynamic_scaling_enabled ServiceOfferingFixed#dynamic_scaling_enabled}
  */
  readonly dynamicScalingEnabled?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#host_tags ServiceOfferingFixed#host_tags}
  */
  readonly hostTags?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#is_volatile ServiceOfferingFixed#is_volatile}
  */
  readonly isVolatile?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#limit_cpu_use ServiceOfferingFixed#limit_cpu_use}
  */
  readonly limitCpuUse?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#memory ServiceOfferingFixed#memory}
  */
  readonly memory: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#name ServiceOfferingFixed#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#network_rate ServiceOfferingFixed#network_rate}
  */
  readonly networkRate?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#offer_ha ServiceOfferingFixed#offer_ha}
  */
  readonly offerHa?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#zone_ids ServiceOfferingFixed#zone_ids}
  */
  readonly zoneIds?: string[];
}
export interface ServiceOfferingFixedDiskHypervisor {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_read_rate ServiceOfferingFixed#bytes_read_rate}
  */
  readonly bytesReadRate: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_read_rate_max ServiceOfferingFixed#bytes_read_rate_max}
  */
  readonly bytesReadRateMax: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_read_rate_max_length ServiceOfferingFixed#bytes_read_rate_max_length}
  */
  readonly bytesReadRateMaxLength: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_write_rate ServiceOfferingFixed#bytes_write_rate}
  */
  readonly bytesWriteRate: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_write_rate_max ServiceOfferingFixed#bytes_write_rate_max}
  */
  readonly bytesWriteRateMax: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#bytes_write_rate_max_length ServiceOfferingFixed#bytes_write_rate_max_length}
  */
  readonly bytesWriteRateMaxLength: number;
}

export function serviceOfferingFixedDiskHypervisorToTerraform(struct?: ServiceOfferingFixedDiskHypervisor | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    bytes_read_rate: cdktf.numberToTerraform(struct!.bytesReadRate),
    bytes_read_rate_max: cdktf.numberToTerraform(struct!.bytesReadRateMax),
    bytes_read_rate_max_length: cdktf.numberToTerraform(struct!.bytesReadRateMaxLength),
    bytes_write_rate: cdktf.numberToTerraform(struct!.bytesWriteRate),
    bytes_write_rate_max: cdktf.numberToTerraform(struct!.bytesWriteRateMax),
    bytes_write_rate_max_length: cdktf.numberToTerraform(struct!.bytesWriteRateMaxLength),
  }
}


export function serviceOfferingFixedDiskHypervisorToHclTerraform(struct?: ServiceOfferingFixedDiskHypervisor | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    bytes_read_rate: {
      value: cdktf.numberToHclTerraform(struct!.bytesReadRate),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    bytes_read_rate_max: {
      value: cdktf.numberToHclTerraform(struct!.bytesReadRateMax),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    bytes_read_rate_max_length: {
      value: cdktf.numberToHclTerraform(struct!.bytesReadRateMaxLength),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    bytes_write_rate: {
      value: cdktf.numberToHclTerraform(struct!.bytesWriteRate),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    bytes_write_rate_max: {
      value: cdktf.numberToHclTerraform(struct!.bytesWriteRateMax),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    bytes_write_rate_max_length: {
      value: cdktf.numberToHclTerraform(struct!.bytesWriteRateMaxLength),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class ServiceOfferingFixedDiskHypervisorOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ServiceOfferingFixedDiskHypervisor | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._bytesReadRate !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesReadRate = this._bytesReadRate;
    }
    if (this._bytesReadRateMax !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesReadRateMax = this._bytesReadRateMax;
    }
    if (this._bytesReadRateMaxLength !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesReadRateMaxLength = this._bytesReadRateMaxLength;
    }
    if (this._bytesWriteRate !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesWriteRate = this._bytesWriteRate;
    }
    if (this._bytesWriteRateMax !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesWriteRateMax = this._bytesWriteRateMax;
    }
    if (this._bytesWriteRateMaxLength !== undefined) {
      hasAnyValues = true;
      internalValueResult.bytesWriteRateMaxLength = this._bytesWriteRateMaxLength;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ServiceOfferingFixedDiskHypervisor | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._bytesReadRate = undefined;
      this._bytesReadRateMax = undefined;
      this._bytesReadRateMaxLength = undefined;
      this._bytesWriteRate = undefined;
      this._bytesWriteRateMax = undefined;
      this._bytesWriteRateMaxLength = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._bytesReadRate = value.bytesReadRate;
      this._bytesReadRateMax = value.bytesReadRateMax;
      this._bytesReadRateMaxLength = value.bytesReadRateMaxLength;
      this._bytesWriteRate = value.bytesWriteRate;
      this._bytesWriteRateMax = value.bytesWriteRateMax;
      this._bytesWriteRateMaxLength = value.bytesWriteRateMaxLength;
    }
  }

  // bytes_read_rate - computed: false, optional: false, required: true
  private _bytesReadRate?: number; 
  public get bytesReadRate() {
    return this.getNumberAttribute('bytes_read_rate');
  }
  public set bytesReadRate(value: number) {
    this._bytesReadRate = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesReadRateInput() {
    return this._bytesReadRate;
  }

  // bytes_read_rate_max - computed: false, optional: false, required: true
  private _bytesReadRateMax?: number; 
  public get bytesReadRateMax() {
    return this.getNumberAttribute('bytes_read_rate_max');
  }
  public set bytesReadRateMax(value: number) {
    this._bytesReadRateMax = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesReadRateMaxInput() {
    return this._bytesReadRateMax;
  }

  // bytes_read_rate_max_length - computed: false, optional: false, required: true
  private _bytesReadRateMaxLength?: number; 
  public get bytesReadRateMaxLength() {
    return this.getNumberAttribute('bytes_read_rate_max_length');
  }
  public set bytesReadRateMaxLength(value: number) {
    this._bytesReadRateMaxLength = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesReadRateMaxLengthInput() {
    return this._bytesReadRateMaxLength;
  }

  // bytes_write_rate - computed: false, optional: false, required: true
  private _bytesWriteRate?: number; 
  public get bytesWriteRate() {
    return this.getNumberAttribute('bytes_write_rate');
  }
  public set bytesWriteRate(value: number) {
    this._bytesWriteRate = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesWriteRateInput() {
    return this._bytesWriteRate;
  }

  // bytes_write_rate_max - computed: false, optional: false, required: true
  private _bytesWriteRateMax?: number; 
  public get bytesWriteRateMax() {
    return this.getNumberAttribute('bytes_write_rate_max');
  }
  public set bytesWriteRateMax(value: number) {
    this._bytesWriteRateMax = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesWriteRateMaxInput() {
    return this._bytesWriteRateMax;
  }

  // bytes_write_rate_max_length - computed: false, optional: false, required: true
  private _bytesWriteRateMaxLength?: number; 
  public get bytesWriteRateMaxLength() {
    return this.getNumberAttribute('bytes_write_rate_max_length');
  }
  public set bytesWriteRateMaxLength(value: number) {
    this._bytesWriteRateMaxLength = value;
  }
  // Temporarily expose input value. Use with caution.
  public get bytesWriteRateMaxLengthInput() {
    return this._bytesWriteRateMaxLength;
  }
}
export interface ServiceOfferingFixedDiskOffering {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#cache_mode ServiceOfferingFixed#cache_mode}
  */
  readonly cacheMode: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#disk_offering_strictness ServiceOfferingFixed#disk_offering_strictness}
  */
  readonly diskOfferingStrictness: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#provisioning_type ServiceOfferingFixed#provisioning_type}
  */
  readonly provisioningType: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#root_disk_size ServiceOfferingFixed#root_disk_size}
  */
  readonly rootDiskSize?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#storage_tags ServiceOfferingFixed#storage_tags}
  */
  readonly storageTags?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#storage_type ServiceOfferingFixed#storage_type}
  */
  readonly storageType: string;
}

export function serviceOfferingFixedDiskOfferingToTerraform(struct?: ServiceOfferingFixedDiskOffering | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    cache_mode: cdktf.stringToTerraform(struct!.cacheMode),
    disk_offering_strictness: cdktf.booleanToTerraform(struct!.diskOfferingStrictness),
    provisioning_type: cdktf.stringToTerraform(struct!.provisioningType),
    root_disk_size: cdktf.numberToTerraform(struct!.rootDiskSize),
    storage_tags: cdktf.stringToTerraform(struct!.storageTags),
    storage_type: cdktf.stringToTerraform(struct!.storageType),
  }
}


export function serviceOfferingFixedDiskOfferingToHclTerraform(struct?: ServiceOfferingFixedDiskOffering | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    cache_mode: {
      value: cdktf.stringToHclTerraform(struct!.cacheMode),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    disk_offering_strictness: {
      value: cdktf.booleanToHclTerraform(struct!.diskOfferingStrictness),
      isBlock: false,
      type: "simple",
      storageClassType: "boolean",
    },
    provisioning_type: {
      value: cdktf.stringToHclTerraform(struct!.provisioningType),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    root_disk_size: {
      value: cdktf.numberToHclTerraform(struct!.rootDiskSize),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    storage_tags: {
      value: cdktf.stringToHclTerraform(struct!.storageTags),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    storage_type: {
      value: cdktf.stringToHclTerraform(struct!.storageType),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class ServiceOfferingFixedDiskOfferingOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ServiceOfferingFixedDiskOffering | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._cacheMode !== undefined) {
      hasAnyValues = true;
      internalValueResult.cacheMode = this._cacheMode;
    }
    if (this._diskOfferingStrictness !== undefined) {
      hasAnyValues = true;
      internalValueResult.diskOfferingStrictness = this._diskOfferingStrictness;
    }
    if (this._provisioningType !== undefined) {
      hasAnyValues = true;
      internalValueResult.provisioningType = this._provisioningType;
    }
    if (this._rootDiskSize !== undefined) {
      hasAnyValues = true;
      internalValueResult.rootDiskSize = this._rootDiskSize;
    }
    if (this._storageTags !== undefined) {
      hasAnyValues = true;
      internalValueResult.storageTags = this._storageTags;
    }
    if (this._storageType !== undefined) {
      hasAnyValues = true;
      internalValueResult.storageType = this._storageType;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ServiceOfferingFixedDiskOffering | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._cacheMode = undefined;
      this._diskOfferingStrictness = undefined;
      this._provisioningType = undefined;
      this._rootDiskSize = undefined;
      this._storageTags = undefined;
      this._storageType = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._cacheMode = value.cacheMode;
      this._diskOfferingStrictness = value.diskOfferingStrictness;
      this._provisioningType = value.provisioningType;
      this._rootDiskSize = value.rootDiskSize;
      this._storageTags = value.storageTags;
      this._storageType = value.storageType;
    }
  }

  // cache_mode - computed: false, optional: false, required: true
  private _cacheMode?: string; 
  public get cacheMode() {
    return this.getStringAttribute('cache_mode');
  }
  public set cacheMode(value: string) {
    this._cacheMode = value;
  }
  // Temporarily expose input value. Use with caution.
  public get cacheModeInput() {
    return this._cacheMode;
  }

  // disk_offering_strictness - computed: false, optional: false, required: true
  private _diskOfferingStrictness?: boolean | cdktf.IResolvable; 
  public get diskOfferingStrictness() {
    return this.getBooleanAttribute('disk_offering_strictness');
  }
  public set diskOfferingStrictness(value: boolean | cdktf.IResolvable) {
    this._diskOfferingStrictness = value;
  }
  // Temporarily expose input value. Use with caution.
  public get diskOfferingStrictnessInput() {
    return this._diskOfferingStrictness;
  }

  // provisioning_type - computed: false, optional: false, required: true
  private _provisioningType?: string; 
  public get provisioningType() {
    return this.getStringAttribute('provisioning_type');
  }
  public set provisioningType(value: string) {
    this._provisioningType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get provisioningTypeInput() {
    return this._provisioningType;
  }

  // root_disk_size - computed: false, optional: true, required: false
  private _rootDiskSize?: number; 
  public get rootDiskSize() {
    return this.getNumberAttribute('root_disk_size');
  }
  public set rootDiskSize(value: number) {
    this._rootDiskSize = value;
  }
  public resetRootDiskSize() {
    this._rootDiskSize = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get rootDiskSizeInput() {
    return this._rootDiskSize;
  }

  // storage_tags - computed: false, optional: true, required: false
  private _storageTags?: string; 
  public get storageTags() {
    return this.getStringAttribute('storage_tags');
  }
  public set storageTags(value: string) {
    this._storageTags = value;
  }
  public resetStorageTags() {
    this._storageTags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get storageTagsInput() {
    return this._storageTags;
  }

  // storage_type - computed: false, optional: false, required: true
  private _storageType?: string; 
  public get storageType() {
    return this.getStringAttribute('storage_type');
  }
  public set storageType(value: string) {
    this._storageType = value;
  }
  // Temporarily expose input value. Use with caution.
  public get storageTypeInput() {
    return this._storageType;
  }
}
export interface ServiceOfferingFixedDiskStorage {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#customized_iops ServiceOfferingFixed#customized_iops}
  */
  readonly customizedIops?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#hypervisor_snapshot_reserve ServiceOfferingFixed#hypervisor_snapshot_reserve}
  */
  readonly hypervisorSnapshotReserve?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#max_iops ServiceOfferingFixed#max_iops}
  */
  readonly maxIops?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#min_iops ServiceOfferingFixed#min_iops}
  */
  readonly minIops?: number;
}

export function serviceOfferingFixedDiskStorageToTerraform(struct?: ServiceOfferingFixedDiskStorage | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    customized_iops: cdktf.booleanToTerraform(struct!.customizedIops),
    hypervisor_snapshot_reserve: cdktf.numberToTerraform(struct!.hypervisorSnapshotReserve),
    max_iops: cdktf.numberToTerraform(struct!.maxIops),
    min_iops: cdktf.numberToTerraform(struct!.minIops),
  }
}


export function serviceOfferingFixedDiskStorageToHclTerraform(struct?: ServiceOfferingFixedDiskStorage | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    customized_iops: {
      value: cdktf.booleanToHclTerraform(struct!.customizedIops),
      isBlock: false,
      type: "simple",
      storageClassType: "boolean",
    },
    hypervisor_snapshot_reserve: {
      value: cdktf.numberToHclTerraform(struct!.hypervisorSnapshotReserve),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    max_iops: {
      value: cdktf.numberToHclTerraform(struct!.maxIops),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    min_iops: {
      value: cdktf.numberToHclTerraform(struct!.minIops),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class ServiceOfferingFixedDiskStorageOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): ServiceOfferingFixedDiskStorage | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._customizedIops !== undefined) {
      hasAnyValues = true;
      internalValueResult.customizedIops = this._customizedIops;
    }
    if (this._hypervisorSnapshotReserve !== undefined) {
      hasAnyValues = true;
      internalValueResult.hypervisorSnapshotReserve = this._hypervisorSnapshotReserve;
    }
    if (this._maxIops !== undefined) {
      hasAnyValues = true;
      internalValueResult.maxIops = this._maxIops;
    }
    if (this._minIops !== undefined) {
      hasAnyValues = true;
      internalValueResult.minIops = this._minIops;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: ServiceOfferingFixedDiskStorage | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._customizedIops = undefined;
      this._hypervisorSnapshotReserve = undefined;
      this._maxIops = undefined;
      this._minIops = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._customizedIops = value.customizedIops;
      this._hypervisorSnapshotReserve = value.hypervisorSnapshotReserve;
      this._maxIops = value.maxIops;
      this._minIops = value.minIops;
    }
  }

  // customized_iops - computed: false, optional: true, required: false
  private _customizedIops?: boolean | cdktf.IResolvable; 
  public get customizedIops() {
    return this.getBooleanAttribute('customized_iops');
  }
  public set customizedIops(value: boolean | cdktf.IResolvable) {
    this._customizedIops = value;
  }
  public resetCustomizedIops() {
    this._customizedIops = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get customizedIopsInput() {
    return this._customizedIops;
  }

  // hypervisor_snapshot_reserve - computed: false, optional: true, required: false
  private _hypervisorSnapshotReserve?: number; 
  public get hypervisorSnapshotReserve() {
    return this.getNumberAttribute('hypervisor_snapshot_reserve');
  }
  public set hypervisorSnapshotReserve(value: number) {
    this._hypervisorSnapshotReserve = value;
  }
  public resetHypervisorSnapshotReserve() {
    this._hypervisorSnapshotReserve = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get hypervisorSnapshotReserveInput() {
    return this._hypervisorSnapshotReserve;
  }

  // max_iops - computed: false, optional: true, required: false
  private _maxIops?: number; 
  public get maxIops() {
    return this.getNumberAttribute('max_iops');
  }
  public set maxIops(value: number) {
    this._maxIops = value;
  }
  public resetMaxIops() {
    this._maxIops = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get maxIopsInput() {
    return this._maxIops;
  }

  // min_iops - computed: false, optional: true, required: false
  private _minIops?: number; 
  public get minIops() {
    return this.getNumberAttribute('min_iops');
  }
  public set minIops(value: number) {
    this._minIops = value;
  }
  public resetMinIops() {
    this._minIops = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get minIopsInput() {
    return this._minIops;
  }
}

/**
* Represents a {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed cloudstack_service_offering_fixed}
*/
export class ServiceOfferingFixed extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "cloudstack_service_offering_fixed";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a ServiceOfferingFixed resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the ServiceOfferingFixed to import
  * @param importFromId The id of the existing ServiceOfferingFixed that should be imported. Refer to the {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the ServiceOfferingFixed to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "cloudstack_service_offering_fixed", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/cloudstack/cloudstack/0.6.0/docs/resources/service_offering_fixed cloudstack_service_offering_fixed} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options ServiceOfferingFixedConfig
  */
  public constructor(scope: Construct, id: string, config: ServiceOfferingFixedConfig) {
    super(scope, id, {
      terraformResourceType: 'cloudstack_service_offering_fixed',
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
    this._cpuNumber = config.cpuNumber;
    this._cpuSpeed = config.cpuSpeed;
    this._deploymentPlanner = config.deploymentPlanner;
    this._diskHypervisor.internalValue = config.diskHypervisor;
    this._diskOffering.internalValue = config.diskOffering;
    this._diskOfferingId = config.diskOfferingId;
    this._diskStorage.internalValue = config.diskStorage;
    this._displayText = config.displayText;
    this._domainIds = config.domainIds;
    this._dynamicScalingEnabled = config.dynamicScalingEnabled;
    this._hostTags = config.hostTags;
    this._isVolatile = config.isVolatile;
    this._limitCpuUse = config.limitCpuUse;
    this._memory = config.memory;
    this._name = config.name;
    this._networkRate = config.networkRate;
    this._offerHa = config.offerHa;
    this._zoneIds = config.zoneIds;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // cpu_number - computed: false, optional: false, required: true
  private _cpuNumber?: number; 
  public get cpuNumber() {
    return this.getNumberAttribute('cpu_number');
  }
  public set cpuNumber(value: number) {
    this._cpuNumber = value;
  }
  // Temporarily expose input value. Use with caution.
  public get cpuNumberInput() {
    return this._cpuNumber;
  }

  // cpu_speed - computed: false, optional: false, required: true
  private _cpuSpeed?: number; 
  public get cpuSpeed() {
    return this.getNumberAttribute('cpu_speed');
  }
  public set cpuSpeed(value: number) {
    this._cpuSpeed = value;
  }
  // Temporarily expose input value. Use with caution.
  public get cpuSpeedInput() {
    return this._cpuSpeed;
  }

  // deployment_planner - computed: false, optional: true, required: false
  private _deploymentPlanner?: string; 
  public get deploymentPlanner() {
    return this.getStringAttribute('deployment_planner');
  }
  public set deploymentPlanner(value: string) {
    this._deploymentPlanner = value;
  }
  public resetDeploymentPlanner() {
    this._deploymentPlanner = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get deploymentPlannerInput() {
    return this._deploymentPlanner;
  }

  // disk_hypervisor - computed: false, optional: true, required: false
  private _diskHypervisor = new ServiceOfferingFixedDiskHypervisorOutputReference(this, "disk_hypervisor");
  public get diskHypervisor() {
    return this._diskHypervisor;
  }
  public putDiskHypervisor(value: ServiceOfferingFixedDiskHypervisor) {
    this._diskHypervisor.internalValue = value;
  }
  public resetDiskHypervisor() {
    this._diskHypervisor.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get diskHypervisorInput() {
    return this._diskHypervisor.internalValue;
  }

  // disk_offering - computed: false, optional: true, required: false
  private _diskOffering = new ServiceOfferingFixedDiskOfferingOutputReference(this, "disk_offering");
  public get diskOffering() {
    return this._diskOffering;
  }
  public putDiskOffering(value: ServiceOfferingFixedDiskOffering) {
    this._diskOffering.internalValue = value;
  }
  public resetDiskOffering() {
    this._diskOffering.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get diskOfferingInput() {
    return this._diskOffering.internalValue;
  }

  // disk_offering_id - computed: false, optional: true, required: false
  private _diskOfferingId?: string; 
  public get diskOfferingId() {
    return this.getStringAttribute('disk_offering_id');
  }
  public set diskOfferingId(value: string) {
    this._diskOfferingId = value;
  }
  public resetDiskOfferingId() {
    this._diskOfferingId = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get diskOfferingIdInput() {
    return this._diskOfferingId;
  }

  // disk_storage - computed: false, optional: true, required: false
  private _diskStorage = new ServiceOfferingFixedDiskStorageOutputReference(this, "disk_storage");
  public get diskStorage() {
    return this._diskStorage;
  }
  public putDiskStorage(value: ServiceOfferingFixedDiskStorage) {
    this._diskStorage.internalValue = value;
  }
  public resetDiskStorage() {
    this._diskStorage.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get diskStorageInput() {
    return this._diskStorage.internalValue;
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

  // domain_ids - computed: false, optional: true, required: false
  private _domainIds?: string[]; 
  public get domainIds() {
    return cdktf.Fn.tolist(this.getListAttribute('domain_ids'));
  }
  public set domainIds(value: string[]) {
    this._domainIds = value;
  }
  public resetDomainIds() {
    this._domainIds = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get domainIdsInput() {
    return this._domainIds;
  }

  // dynamic_scaling_enabled - computed: true, optional: true, required: false
  private _dynamicScalingEnabled?: boolean | cdktf.IResolvable; 
  public get dynamicScalingEnabled() {
    return this.getBooleanAttribute('dynamic_scaling_enabled');
  }
  public set dynamicScalingEnabled(value: boolean | cdktf.IResolvable) {
    this._dynamicScalingEnabled = value;
  }
  public resetDynamicScalingEnabled() {
    this._dynamicScalingEnabled = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get dynamicScalingEnabledInput() {
    return this._dynamicScalingEnabled;
  }

  // host_tags - computed: false, optional: true, required: false
  private _hostTags?: string; 
  public get hostTags() {
    return this.getStringAttribute('host_tags');
  }
  public set hostTags(value: string) {
    this._hostTags = value;
  }
  public resetHostTags() {
    this._hostTags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get hostTagsInput() {
    return this._hostTags;
  }

  // id - computed: true, optional: false, required: false
  public get id() {
    return this.getStringAttribute('id');
  }

  // is_volatile - computed: true, optional: true, required: false
  private _isVolatile?: boolean | cdktf.IResolvable; 
  public get isVolatile() {
    return this.getBooleanAttribute('is_volatile');
  }
  public set isVolatile(value: boolean | cdktf.IResolvable) {
    this._isVolatile = value;
  }
  public resetIsVolatile() {
    this._isVolatile = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get isVolatileInput() {
    return this._isVolatile;
  }

  // limit_cpu_use - computed: true, optional: true, required: false
  private _limitCpuUse?: boolean | cdktf.IResolvable; 
  public get limitCpuUse() {
    return this.getBooleanAttribute('limit_cpu_use');
  }
  public set limitCpuUse(value: boolean | cdktf.IResolvable) {
    this._limitCpuUse = value;
  }
  public resetLimitCpuUse() {
    this._limitCpuUse = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get limitCpuUseInput() {
    return this._limitCpuUse;
  }

  // memory - computed: false, optional: false, required: true
  private _memory?: number; 
  public get memory() {
    return this.getNumberAttribute('memory');
  }
  public set memory(value: number) {
    this._memory = value;
  }
  // Temporarily expose input value. Use with caution.
  public get memoryInput() {
    return this._memory;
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

  // offer_ha - computed: true, optional: true, required: false
  private _offerHa?: boolean | cdktf.IResolvable; 
  public get offerHa() {
    return this.getBooleanAttribute('offer_ha');
  }
  public set offerHa(value: boolean | cdktf.IResolvable) {
    this._offerHa = value;
  }
  public resetOfferHa() {
    this._offerHa = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get offerHaInput() {
    return this._offerHa;
  }

  // zone_ids - computed: false, optional: true, required: false
  private _zoneIds?: string[]; 
  public get zoneIds() {
    return cdktf.Fn.tolist(this.getListAttribute('zone_ids'));
  }
  public set zoneIds(value: string[]) {
    this._zoneIds = value;
  }
  public resetZoneIds() {
    this._zoneIds = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get zoneIdsInput() {
    return this._zoneIds;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      cpu_number: cdktf.numberToTerraform(this._cpuNumber),
      cpu_speed: cdktf.numberToTerraform(this._cpuSpeed),
      deployment_planner: cdktf.stringToTerraform(this._deploymentPlanner),
      disk_hypervisor: serviceOfferingFixedDiskHypervisorToTerraform(this._diskHypervisor.internalValue),
      disk_offering: serviceOfferingFixedDiskOfferingToTerraform(this._diskOffering.internalValue),
      disk_offering_id: cdktf.stringToTerraform(this._diskOfferingId),
      disk_storage: serviceOfferingFixedDiskStorageToTerraform(this._diskStorage.internalValue),
      display_text: cdktf.stringToTerraform(this._displayText),
      domain_ids: cdktf.listMapper(cdktf.stringToTerraform, false)(this._domainIds),
      dynamic_scaling_enabled: cdktf.booleanToTerraform(this._dynamicScalingEnabled),
      host_tags: cdktf.stringToTerraform(this._hostTags),
      is_volatile: cdktf.booleanToTerraform(this._isVolatile),
      limit_cpu_use: cdktf.booleanToTerraform(this._limitCpuUse),
      memory: cdktf.numberToTerraform(this._memory),
      name: cdktf.stringToTerraform(this._name),
      network_rate: cdktf.numberToTerraform(this._networkRate),
      offer_ha: cdktf.booleanToTerraform(this._offerHa),
      zone_ids: cdktf.listMapper(cdktf.stringToTerraform, false)(this._zoneIds),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      cpu_number: {
        value: cdktf.numberToHclTerraform(this._cpuNumber),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      cpu_speed: {
        value: cdktf.numberToHclTerraform(this._cpuSpeed),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      deployment_planner: {
        value: cdktf.stringToHclTerraform(this._deploymentPlanner),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      disk_hypervisor: {
        value: serviceOfferingFixedDiskHypervisorToHclTerraform(this._diskHypervisor.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ServiceOfferingFixedDiskHypervisor",
      },
      disk_offering: {
        value: serviceOfferingFixedDiskOfferingToHclTerraform(this._diskOffering.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ServiceOfferingFixedDiskOffering",
      },
      disk_offering_id: {
        value: cdktf.stringToHclTerraform(this._diskOfferingId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      disk_storage: {
        value: serviceOfferingFixedDiskStorageToHclTerraform(this._diskStorage.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "ServiceOfferingFixedDiskStorage",
      },
      display_text: {
        value: cdktf.stringToHclTerraform(this._displayText),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      domain_ids: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._domainIds),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
      dynamic_scaling_enabled: {
        value: cdktf.booleanToHclTerraform(this._dynamicScalingEnabled),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      host_tags: {
        value: cdktf.stringToHclTerraform(this._hostTags),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      is_volatile: {
        value: cdktf.booleanToHclTerraform(this._isVolatile),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      limit_cpu_use: {
        value: cdktf.booleanToHclTerraform(this._limitCpuUse),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      memory: {
        value: cdktf.numberToHclTerraform(this._memory),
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
      network_rate: {
        value: cdktf.numberToHclTerraform(this._networkRate),
        isBlock: false,
        type: "simple",
        storageClassType: "number",
      },
      offer_ha: {
        value: cdktf.booleanToHclTerraform(this._offerHa),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      zone_ids: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._zoneIds),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
