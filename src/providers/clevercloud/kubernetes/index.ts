// https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface KubernetesConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#name Kubernetes#name}
  */
  readonly name: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#node_autoprovisioning Kubernetes#node_autoprovisioning}
  */
  readonly nodeAutoprovisioning?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#persistent_storage Kubernetes#persistent_storage}
  */
  readonly persistentStorage?: boolean | cdktf.IResolvable;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#tags Kubernetes#tags}
  */
  readonly tags?: string[];
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#topology Kubernetes#topology}
  */
  readonly topology?: KubernetesTopology;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#version Kubernetes#version}
  */
  readonly version?: string;
}
export interface KubernetesTopologyComponentsApiserver {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
}

export function kubernetesTopologyComponentsApiserverToTerraform(struct?: KubernetesTopologyComponentsApiserver | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
  }
}


export function kubernetesTopologyComponentsApiserverToHclTerraform(struct?: KubernetesTopologyComponentsApiserver | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsApiserverOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponentsApiserver | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponentsApiserver | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
    }
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }
}
export interface KubernetesTopologyComponentsCloudControllerManager {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
}

export function kubernetesTopologyComponentsCloudControllerManagerToTerraform(struct?: KubernetesTopologyComponentsCloudControllerManager | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
  }
}


export function kubernetesTopologyComponentsCloudControllerManagerToHclTerraform(struct?: KubernetesTopologyComponentsCloudControllerManager | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsCloudControllerManagerOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponentsCloudControllerManager | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponentsCloudControllerManager | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
    }
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }
}
export interface KubernetesTopologyComponentsControllerManager {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
}

export function kubernetesTopologyComponentsControllerManagerToTerraform(struct?: KubernetesTopologyComponentsControllerManager | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
  }
}


export function kubernetesTopologyComponentsControllerManagerToHclTerraform(struct?: KubernetesTopologyComponentsControllerManager | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsControllerManagerOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponentsControllerManager | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponentsControllerManager | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
    }
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }
}
export interface KubernetesTopologyComponentsNodeGroupOperator {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
}

export function kubernetesTopologyComponentsNodeGroupOperatorToTerraform(struct?: KubernetesTopologyComponentsNodeGroupOperator | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
  }
}


export function kubernetesTopologyComponentsNodeGroupOperatorToHclTerraform(struct?: KubernetesTopologyComponentsNodeGroupOperator | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsNodeGroupOperatorOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponentsNodeGroupOperator | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponentsNodeGroupOperator | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
    }
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }
}
export interface KubernetesTopologyComponentsScheduler {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
}

export function kubernetesTopologyComponentsSchedulerToTerraform(struct?: KubernetesTopologyComponentsScheduler | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
  }
}


export function kubernetesTopologyComponentsSchedulerToHclTerraform(struct?: KubernetesTopologyComponentsScheduler | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsSchedulerOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponentsScheduler | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponentsScheduler | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
    }
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }
}
export interface KubernetesTopologyComponents {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#apiserver Kubernetes#apiserver}
  */
  readonly apiserver?: KubernetesTopologyComponentsApiserver;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#cloud_controller_manager Kubernetes#cloud_controller_manager}
  */
  readonly cloudControllerManager?: KubernetesTopologyComponentsCloudControllerManager;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#controller_manager Kubernetes#controller_manager}
  */
  readonly controllerManager?: KubernetesTopologyComponentsControllerManager;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#node_group_operator Kubernetes#node_group_operator}
  */
  readonly nodeGroupOperator?: KubernetesTopologyComponentsNodeGroupOperator;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#scheduler Kubernetes#scheduler}
  */
  readonly scheduler?: KubernetesTopologyComponentsScheduler;
}

export function kubernetesTopologyComponentsToTerraform(struct?: KubernetesTopologyComponents | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    apiserver: kubernetesTopologyComponentsApiserverToTerraform(struct!.apiserver),
    cloud_controller_manager: kubernetesTopologyComponentsCloudControllerManagerToTerraform(struct!.cloudControllerManager),
    controller_manager: kubernetesTopologyComponentsControllerManagerToTerraform(struct!.controllerManager),
    node_group_operator: kubernetesTopologyComponentsNodeGroupOperatorToTerraform(struct!.nodeGroupOperator),
    scheduler: kubernetesTopologyComponentsSchedulerToTerraform(struct!.scheduler),
  }
}


export function kubernetesTopologyComponentsToHclTerraform(struct?: KubernetesTopologyComponents | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    apiserver: {
      value: kubernetesTopologyComponentsApiserverToHclTerraform(struct!.apiserver),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponentsApiserver",
    },
    cloud_controller_manager: {
      value: kubernetesTopologyComponentsCloudControllerManagerToHclTerraform(struct!.cloudControllerManager),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponentsCloudControllerManager",
    },
    controller_manager: {
      value: kubernetesTopologyComponentsControllerManagerToHclTerraform(struct!.controllerManager),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponentsControllerManager",
    },
    node_group_operator: {
      value: kubernetesTopologyComponentsNodeGroupOperatorToHclTerraform(struct!.nodeGroupOperator),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponentsNodeGroupOperator",
    },
    scheduler: {
      value: kubernetesTopologyComponentsSchedulerToHclTerraform(struct!.scheduler),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponentsScheduler",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyComponentsOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopologyComponents | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._apiserver?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.apiserver = this._apiserver?.internalValue;
    }
    if (this._cloudControllerManager?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.cloudControllerManager = this._cloudControllerManager?.internalValue;
    }
    if (this._controllerManager?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.controllerManager = this._controllerManager?.internalValue;
    }
    if (this._nodeGroupOperator?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.nodeGroupOperator = this._nodeGroupOperator?.internalValue;
    }
    if (this._scheduler?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.scheduler = this._scheduler?.internalValue;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopologyComponents | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._apiserver.internalValue = undefined;
      this._cloudControllerManager.internalValue = undefined;
      this._controllerManager.internalValue = undefined;
      this._nodeGroupOperator.internalValue = undefined;
      this._scheduler.internalValue = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._apiserver.internalValue = value.apiserver;
      this._cloudControllerManager.internalValue = value.cloudControllerManager;
      this._controllerManager.internalValue = value.controllerManager;
      this._nodeGroupOperator.internalValue = value.nodeGroupOperator;
      this._scheduler.internalValue = value.scheduler;
    }
  }

  // apiserver - computed: true, optional: true, required: false
  private _apiserver = new KubernetesTopologyComponentsApiserverOutputReference(this, "apiserver");
  public get apiserver() {
    return this._apiserver;
  }
  public putApiserver(value: KubernetesTopologyComponentsApiserver) {
    this._apiserver.internalValue = value;
  }
  public resetApiserver() {
    this._apiserver.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get apiserverInput() {
    return this._apiserver.internalValue;
  }

  // cloud_controller_manager - computed: true, optional: true, required: false
  private _cloudControllerManager = new KubernetesTopologyComponentsCloudControllerManagerOutputReference(this, "cloud_controller_manager");
  public get cloudControllerManager() {
    return this._cloudControllerManager;
  }
  public putCloudControllerManager(value: KubernetesTopologyComponentsCloudControllerManager) {
    this._cloudControllerManager.internalValue = value;
  }
  public resetCloudControllerManager() {
    this._cloudControllerManager.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get cloudControllerManagerInput() {
    return this._cloudControllerManager.internalValue;
  }

  // controller_manager - computed: true, optional: true, required: false
  private _controllerManager = new KubernetesTopologyComponentsControllerManagerOutputReference(this, "controller_manager");
  public get controllerManager() {
    return this._controllerManager;
  }
  public putControllerManager(value: KubernetesTopologyComponentsControllerManager) {
    this._controllerManager.internalValue = value;
  }
  public resetControllerManager() {
    this._controllerManager.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get controllerManagerInput() {
    return this._controllerManager.internalValue;
  }

  // node_group_operator - computed: true, optional: true, required: false
  private _nodeGroupOperator = new KubernetesTopologyComponentsNodeGroupOperatorOutputReference(this, "node_group_operator");
  public get nodeGroupOperator() {
    return this._nodeGroupOperator;
  }
  public putNodeGroupOperator(value: KubernetesTopologyComponentsNodeGroupOperator) {
    this._nodeGroupOperator.internalValue = value;
  }
  public resetNodeGroupOperator() {
    this._nodeGroupOperator.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nodeGroupOperatorInput() {
    return this._nodeGroupOperator.internalValue;
  }

  // scheduler - computed: true, optional: true, required: false
  private _scheduler = new KubernetesTopologyComponentsSchedulerOutputReference(this, "scheduler");
  public get scheduler() {
    return this._scheduler;
  }
  public putScheduler(value: KubernetesTopologyComponentsScheduler) {
    this._scheduler.internalValue = value;
  }
  public resetScheduler() {
    this._scheduler.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get schedulerInput() {
    return this._scheduler.internalValue;
  }
}
export interface KubernetesTopology {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#components Kubernetes#components}
  */
  readonly components?: KubernetesTopologyComponents;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#flavor Kubernetes#flavor}
  */
  readonly flavor?: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#replication_factor Kubernetes#replication_factor}
  */
  readonly replicationFactor?: number;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#type Kubernetes#type}
  */
  readonly type?: string;
}

export function kubernetesTopologyToTerraform(struct?: KubernetesTopology | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  return {
    components: kubernetesTopologyComponentsToTerraform(struct!.components),
    flavor: cdktf.stringToTerraform(struct!.flavor),
    replication_factor: cdktf.numberToTerraform(struct!.replicationFactor),
    type: cdktf.stringToTerraform(struct!.type),
  }
}


export function kubernetesTopologyToHclTerraform(struct?: KubernetesTopology | cdktf.IResolvable): any {
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) { return struct; }
  if (cdktf.isComplexElement(struct)) {
    throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
  }
  const attrs = {
    components: {
      value: kubernetesTopologyComponentsToHclTerraform(struct!.components),
      isBlock: true,
      type: "struct",
      storageClassType: "KubernetesTopologyComponents",
    },
    flavor: {
      value: cdktf.stringToHclTerraform(struct!.flavor),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
    replication_factor: {
      value: cdktf.numberToHclTerraform(struct!.replicationFactor),
      isBlock: false,
      type: "simple",
      storageClassType: "number",
    },
    type: {
      value: cdktf.stringToHclTerraform(struct!.type),
      isBlock: false,
      type: "simple",
      storageClassType: "string",
    },
  };

  // remove undefined attributes
  return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}

export class KubernetesTopologyOutputReference extends cdktf.ComplexObject {
  private isEmptyObject = false;
  private resolvableValue?: cdktf.IResolvable;

  /**
  * @param terraformResource The parent resource
  * @param terraformAttribute The attribute on the parent resource this class is referencing
  */
  public constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string) {
    super(terraformResource, terraformAttribute, false);
  }

  public get internalValue(): KubernetesTopology | cdktf.IResolvable | undefined {
    if (this.resolvableValue) {
      return this.resolvableValue;
    }
    let hasAnyValues = this.isEmptyObject;
    const internalValueResult: any = {};
    if (this._components?.internalValue !== undefined) {
      hasAnyValues = true;
      internalValueResult.components = this._components?.internalValue;
    }
    if (this._flavor !== undefined) {
      hasAnyValues = true;
      internalValueResult.flavor = this._flavor;
    }
    if (this._replicationFactor !== undefined) {
      hasAnyValues = true;
      internalValueResult.replicationFactor = this._replicationFactor;
    }
    if (this._type !== undefined) {
      hasAnyValues = true;
      internalValueResult.type = this._type;
    }
    return hasAnyValues ? internalValueResult : undefined;
  }

  public set internalValue(value: KubernetesTopology | cdktf.IResolvable | undefined) {
    if (value === undefined) {
      this.isEmptyObject = false;
      this.resolvableValue = undefined;
      this._components.internalValue = undefined;
      this._flavor = undefined;
      this._replicationFactor = undefined;
      this._type = undefined;
    }
    else if (cdktf.Tokenization.isResolvable(value)) {
      this.isEmptyObject = false;
      this.resolvableValue = value;
    }
    else {
      this.isEmptyObject = Object.keys(value).length === 0;
      this.resolvableValue = undefined;
      this._components.internalValue = value.components;
      this._flavor = value.flavor;
      this._replicationFactor = value.replicationFactor;
      this._type = value.type;
    }
  }

  // components - computed: true, optional: true, required: false
  private _components = new KubernetesTopologyComponentsOutputReference(this, "components");
  public get components() {
    return this._components;
  }
  public putComponents(value: KubernetesTopologyComponents) {
    this._components.internalValue = value;
  }
  public resetComponents() {
    this._components.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get componentsInput() {
    return this._components.internalValue;
  }

  // flavor - computed: true, optional: true, required: false
  private _flavor?: string; 
  public get flavor() {
    return this.getStringAttribute('flavor');
  }
  public set flavor(value: string) {
    this._flavor = value;
  }
  public resetFlavor() {
    this._flavor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get flavorInput() {
    return this._flavor;
  }

  // replication_factor - computed: true, optional: true, required: false
  private _replicationFactor?: number; 
  public get replicationFactor() {
    return this.getNumberAttribute('replication_factor');
  }
  public set replicationFactor(value: number) {
    this._replicationFactor = value;
  }
  public resetReplicationFactor() {
    this._replicationFactor = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get replicationFactorInput() {
    return this._replicationFactor;
  }

  // type - computed: true, optional: true, required: false
  private _type?: string; 
  public get type() {
    return this.getStringAttribute('type');
  }
  public set type(value: string) {
    this._type = value;
  }
  public resetType() {
    this._type = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get typeInput() {
    return this._type;
  }
}

/**
* Represents a {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes clevercloud_kubernetes}
*/
export class Kubernetes extends cdktf.TerraformResource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "clevercloud_kubernetes";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a Kubernetes resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the Kubernetes to import
  * @param importFromId The id of the existing Kubernetes that should be imported. Refer to the {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the Kubernetes to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "clevercloud_kubernetes", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/resources/kubernetes clevercloud_kubernetes} Resource
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options KubernetesConfig
  */
  public constructor(scope: Construct, id: string, config: KubernetesConfig) {
    super(scope, id, {
      terraformResourceType: 'clevercloud_kubernetes',
      terraformGeneratorMetadata: {
        providerName: 'clevercloud',
        providerVersion: '3.1.0',
        providerVersionConstraint: '3.1.0'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._name = config.name;
    this._nodeAutoprovisioning = config.nodeAutoprovisioning;
    this._persistentStorage = config.persistentStorage;
    this._tags = config.tags;
    this._topology.internalValue = config.topology;
    this._version = config.version;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // id - computed: true, optional: false, required: false
  public get id() {
    return this.getStringAttribute('id');
  }

  // kubeconfig - computed: true, optional: false, required: false
  public get kubeconfig() {
    return this.getStringAttribute('kubeconfig');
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

  // node_autoprovisioning - computed: true, optional: true, required: false
  private _nodeAutoprovisioning?: boolean | cdktf.IResolvable; 
  public get nodeAutoprovisioning() {
    return this.getBooleanAttribute('node_autoprovisioning');
  }
  public set nodeAutoprovisioning(value: boolean | cdktf.IResolvable) {
    this._nodeAutoprovisioning = value;
  }
  public resetNodeAutoprovisioning() {
    this._nodeAutoprovisioning = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get nodeAutoprovisioningInput() {
    return this._nodeAutoprovisioning;
  }

  // persistent_storage - computed: true, optional: true, required: false
  private _persistentStorage?: boolean | cdktf.IResolvable; 
  public get persistentStorage() {
    return this.getBooleanAttribute('persistent_storage');
  }
  public set persistentStorage(value: boolean | cdktf.IResolvable) {
    this._persistentStorage = value;
  }
  public resetPersistentStorage() {
    this._persistentStorage = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get persistentStorageInput() {
    return this._persistentStorage;
  }

  // tags - computed: false, optional: true, required: false
  private _tags?: string[]; 
  public get tags() {
    return cdktf.Fn.tolist(this.getListAttribute('tags'));
  }
  public set tags(value: string[]) {
    this._tags = value;
  }
  public resetTags() {
    this._tags = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get tagsInput() {
    return this._tags;
  }

  // topology - computed: true, optional: true, required: false
  private _topology = new KubernetesTopologyOutputReference(this, "topology");
  public get topology() {
    return this._topology;
  }
  public putTopology(value: KubernetesTopology) {
    this._topology.internalValue = value;
  }
  public resetTopology() {
    this._topology.internalValue = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get topologyInput() {
    return this._topology.internalValue;
  }

  // version - computed: true, optional: true, required: false
  private _version?: string; 
  public get version() {
    return this.getStringAttribute('version');
  }
  public set version(value: string) {
    this._version = value;
  }
  public resetVersion() {
    this._version = undefined;
  }
  // Temporarily expose input value. Use with caution.
  public get versionInput() {
    return this._version;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      name: cdktf.stringToTerraform(this._name),
      node_autoprovisioning: cdktf.booleanToTerraform(this._nodeAutoprovisioning),
      persistent_storage: cdktf.booleanToTerraform(this._persistentStorage),
      tags: cdktf.listMapper(cdktf.stringToTerraform, false)(this._tags),
      topology: kubernetesTopologyToTerraform(this._topology.internalValue),
      version: cdktf.stringToTerraform(this._version),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      name: {
        value: cdktf.stringToHclTerraform(this._name),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      node_autoprovisioning: {
        value: cdktf.booleanToHclTerraform(this._nodeAutoprovisioning),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      persistent_storage: {
        value: cdktf.booleanToHclTerraform(this._persistentStorage),
        isBlock: false,
        type: "simple",
        storageClassType: "boolean",
      },
      tags: {
        value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._tags),
        isBlock: false,
        type: "set",
        storageClassType: "stringList",
      },
      topology: {
        value: kubernetesTopologyToHclTerraform(this._topology.internalValue),
        isBlock: true,
        type: "struct",
        storageClassType: "KubernetesTopology",
      },
      version: {
        value: cdktf.stringToHclTerraform(this._version),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
