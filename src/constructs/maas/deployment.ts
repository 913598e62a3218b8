import { Fn, TerraformCondition, TerraformMetaArguments, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { Instance, InstanceAllocateParams, InstanceReleaseParams } from '../../providers/maas/instance';
import { oneOf } from '../core/choices';
import { condition, localOf } from '../core/conditions';
import { invalid, requirePlainText } from '../core/errors';
import { addressOf } from '../core/raw-block';
import { encodeUserData } from '../core/user-data';
import { architectureOf, requirePattern, systemIdOf } from './checks';
import { MaasDeploymentOptions, MaasDiskErasure } from './deployment-options';
import { Nic } from './interfaces';
import { BirthRecord } from './records';

const USER_DATA_LIMIT = 2 ** 20;
const RELEASE = /^[a-z][\w./-]*$/;

const ERASURES: Record<MaasDiskErasure, InstanceReleaseParams | undefined> = {
  NONE: undefined,
  // The server looks at the other two flags only when `erase` is set.
  QUICK: { erase: true, quickErase: true },
  SECURE: { erase: true, secureErase: true },
  FULL: { erase: true },
};

export const REPLACE_CURE = 'set replaceOnChange and turn off deletionProtection to start again with empty disks';

type Props = MaasDeploymentOptions & { readonly importId?: string };

/** Which machine to deploy, and what has to come first. */
export interface Target {
  readonly meta: TerraformMetaArguments;
  readonly allocate: InstanceAllocateParams;
  /** The interfaces that MAAS links between allocation and deployment. */
  readonly nics?: Nic[];
  /** The resource whose replacement makes a new machine. */
  readonly machine?: TerraformResource;
  readonly preconditions?: TerraformCondition[];
  /** Further settings that the machine's `BirthRecord` holds. */
  readonly settings?: Record<string, unknown>;
}

/** Refuses settings that contradict each other, and returns the id to adopt. */
export function checkLifecycle(scope: Construct, props: Props): string | undefined {
  const { importId, replaceOnChange, deletionProtection } = props;
  if (replaceOnChange && importId !== undefined) {
    const cure = 'leave it out, and reinstall with terraform apply -replace';
    throw invalid(scope, 'replaceOnChange', true, 'would reinstall an adopted machine at once', cure);
  }
  if (replaceOnChange && deletionProtection !== false) {
    const cure = 'set deletionProtection: false as well, if the disks hold nothing of value';
    throw invalid(scope, 'replaceOnChange', true, 'cannot work under deletion protection', cure);
  }
  if (importId === undefined) return undefined;
  return systemIdOf(scope, 'importId', requirePlainText(scope, 'importId', importId));
}

/** Allocates a machine and installs it. */
export function deploy(scope: Construct, props: Props, target: Target): { resource: Instance; record: BirthRecord } {
  const { replaceOnChange = false, diskErasure = MaasDiskErasure.NONE } = props;
  const { allocate, nics = [], machine } = target;
  const userData = props.userData === undefined ? undefined : encodeUserData(scope, props.userData, USER_DATA_LIMIT);
  const distroSeries = props.distroSeries === undefined
    ? undefined
    : requirePattern(scope, 'distroSeries', props.distroSeries, RELEASE, 'use the release\'s name, such as noble');
  const architecture = architectureOf(scope, props.architecture);
  const pin = allocate.systemId && localOf(scope, 'SystemId', allocate.systemId);
  const moved = 'the code names another machine than ${self.hostname}, which is deployed; name that one, '
    + 'or release it with terraform apply -replace';

  const resource = new Instance(scope, 'Resource', {
    ...target.meta,
    // Provider 2.7.1 has a default architecture and later ones have none, so it is always written out.
    allocateParams: { ...allocate, architecture },
    // The provider passes base64 on as it is, and would take some plain text for base64.
    deployParams: distroSeries || userData ? { distroSeries, userData: userData?.base64 } : undefined,
    networkInterfaces: nics.length > 0 ? nics : undefined,
    releaseParams: ERASURES[oneOf(scope, 'diskErasure', diskErasure, Object.values(MaasDiskErasure))],
    lifecycle: {
      preventDestroy: props.deletionProtection ?? true,
      // Any difference in these blocks reinstalls the machine, and an import leaves them empty.
      ignoreChanges: ['allocate_params', ...replaceOnChange ? [] : ['deploy_params', 'network_interfaces']],
      replaceTriggeredBy: machine && [`${addressOf(machine)}.id`],
      precondition: [...target.preconditions ?? [], ...userData?.preconditions ?? []],
      postcondition: pin ? [condition(scope, `self.id == ${pin}`, moved)] : [],
    },
  });
  const record = new BirthRecord(scope, 'Installed', resource, {
    architecture,
    distroSeries: distroSeries ?? '',
    userData: userData ? Fn.sha256(userData.base64) : '',
    networkInterfaces: nics,
    ...target.settings,
  });
  record.refuseEdit('architecture', 'release the machine with terraform apply -replace');
  if (!replaceOnChange) {
    record.warnOfEdits(['userData', 'distroSeries'], `the machine keeps what it was installed with; ${REPLACE_CURE}`);
    if (target.nics) record.refuseEdit('networkInterfaces', REPLACE_CURE);
  }
  return { resource, record };
}
