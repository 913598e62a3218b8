import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { checked, invalid, requireText } from '../../core/errors';
import { hasToken, literalTree } from '../../core/literal';
import { optionalFlag, requireObject } from '../../core/shapes';
import { httpUrl } from '../../core/url';
import type { Mapping } from '../../../analysis/values/yaml';
import type { AddOnScope } from './add-on';
import { NodeRole } from './add-on-options';
import { neededSecret } from './chart';
import { destinationOf, openEgress } from './egress';
import { jsonPatch } from './json-patch';
import { AddOnStage } from './order';
import { objectsChart, secretObject } from './objects-chart';

/** Settings of scheduled etcd backups. */
export interface EtcdBackupOptions {
  /** URL of the S3 service, as the nodes reach it. */
  readonly endpoint: string;

  /** A bucket that exists. No backup is ever deleted, so give it a lifecycle rule. */
  readonly bucket: string;

  /** The S3 access key, as the value of a sensitive `TerraformVariable`. A literal is refused. */
  readonly accessKey: string;

  /** The S3 secret key, as the value of a sensitive `TerraformVariable`. A literal is refused. */
  readonly secretKey: string;

  /** The public key from `age-keygen` that each backup is encrypted to. Keep the private key outside the cluster. */
  readonly agePublicKey: string;

  /**
   * When to take a backup, as a cron expression in UTC.
   * @default - at the start of every hour
   */
  readonly schedule?: string;

  /**
   * The folder in the bucket.
   * @default - the cluster's name
   */
  readonly prefix?: string;

  /**
   * The bucket's region.
   * @default "us-east-1"
   */
  readonly region?: string;

  /**
   * Whether the bucket goes in the URL's path, and not in its host name.
   * @default true
   */
  readonly usePathStyle?: boolean;

  /**
   * A mirror or another version of the talos-backup image.
   * @default "ghcr.io/siderolabs/talos-backup:v0.1.0-beta.3"
   */
  readonly image?: string;

  /**
   * Fields merged deeply over the CronJob, such as `{ spec: { suspend: true } }`.
   * @default - none
   */
  readonly cronJob?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Where the service is, for a network that filters egress. The URL's port is opened, or 443 if the URL is a token.
   * @default - the address in `endpoint`
   */
  readonly egressCidrs?: string[];

  /**
   * What else must come first.
   * @default - only the cluster and the add-ons that this one needs
   */
  readonly dependsOn?: ITerraformDependable[];
}

const NAME = 'etcd-backup';
const ROLE = 'os:etcd:backup';
const IMAGE = 'ghcr.io/siderolabs/talos-backup:v0.1.0-beta.3';
const CRON = /^(@(yearly|annually|monthly|weekly|daily|midnight|hourly)|([\w*?,/-]+ +){4}[\w*?,/-]+)$/;

const mapping = (properties: Mapping): Mapping => ({ type: 'object', properties });

/** Talos defines this kind too, but only some time after it has accepted the patch, so Helm could come first. */
const TALOS_ACCOUNTS = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'serviceaccounts.talos.dev' },
  spec: {
    group: 'talos.dev',
    scope: 'Namespaced',
    names: { kind: 'ServiceAccount', plural: 'serviceaccounts', singular: 'serviceaccount', shortNames: ['tsa'] },
    versions: [{
      name: 'v1alpha1',
      served: true,
      storage: true,
      schema: {
        openAPIV3Schema: mapping({
          spec: mapping({ roles: { type: 'array', items: { type: 'string' } } }),
          status: mapping({ failureReason: { type: 'string' } }),
        }),
      },
    }],
  },
};

function agePublicKey(scope: Construct, value: string): string {
  const text = requireText(scope, 'agePublicKey', value);
  if (hasToken(text) || /^age1[02-9ac-hj-np-z]{58}$/.test(text)) return text;
  // Only its start is shown, because it may be the private key.
  const cure = 'give the line that `age-keygen -y` prints, which starts with age1';
  throw invalid(scope, 'agePublicKey', `${text.slice(0, 14)}...`, 'is not an age public key', cure);
}

function cronJob(schedule: string, image: string, environment: Record<string, string>): Mapping {
  const container = {
    name: NAME,
    image,
    command: ['/talos-backup'],
    workingDir: '/tmp',
    env: Object.entries(environment).map(([name, value]) => ({ name, value })),
    envFrom: [{ secretRef: { name: `${NAME}-s3` } }],
    volumeMounts: [{ name: 'work', mountPath: '/tmp' }, { name: 'talos', mountPath: '/var/run/secrets/talos.dev' }],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
  };
  const pod = {
    restartPolicy: 'Never',
    automountServiceAccountToken: false,
    tolerations: [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists', effect: 'NoSchedule' }],
    securityContext: {
      runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000, seccompProfile: { type: 'RuntimeDefault' },
    },
    containers: [container],
    volumes: [{ name: 'work', emptyDir: {} }, { name: 'talos', secret: { secretName: NAME } }],
  };
  return {
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name: NAME },
    spec: {
      schedule,
      timeZone: 'Etc/UTC',
      concurrencyPolicy: 'Forbid',
      // Without a deadline, one stuck job would hold back every later one.
      jobTemplate: { spec: { activeDeadlineSeconds: 1800, backoffLimit: 2, template: { spec: pod } } },
    },
  };
}

export function installEtcdBackup(scope: AddOnScope, options: EtcdBackupOptions): void {
  const { clusterName } = scope;
  const endpoint = httpUrl(scope, 'endpoint', options.endpoint);
  const schedule = requireText(scope, 'schedule', options.schedule ?? '0 * * * *');
  if (!hasToken(schedule) && !CRON.test(schedule)) {
    throw invalid(scope, 'schedule', schedule, 'is not a cron expression', 'write five fields, such as "0 3 * * *"');
  }
  const job = cronJob(schedule, requireText(scope, 'image', options.image ?? IMAGE), {
    CLUSTER_NAME: clusterName,
    CUSTOM_S3_ENDPOINT: endpoint,
    BUCKET: requireText(scope, 'bucket', options.bucket),
    S3_PREFIX: requireText(scope, 'prefix', options.prefix ?? clusterName),
    AWS_REGION: requireText(scope, 'region', options.region ?? 'us-east-1'),
    AGE_X25519_PUBLIC_KEY: agePublicKey(scope, options.agePublicKey),
    // talos-backup 0.1.0-beta.3 reads this the wrong way round.
    USE_PATH_STYLE: `${!(optionalFlag(scope, 'usePathStyle', options.usePathStyle) ?? true)}`,
    // Many S3 services refuse the checksums that AWS's SDK adds by default.
    AWS_REQUEST_CHECKSUM_CALCULATION: 'when_required',
    AWS_EC2_METADATA_DISABLED: 'true',
  });
  const secretValues = secretObject(`${NAME}-s3`, {
    AWS_ACCESS_KEY_ID: neededSecret(scope, 'accessKey', options.accessKey),
    AWS_SECRET_ACCESS_KEY: neededSecret(scope, 'secretKey', options.secretKey),
  });
  const { cronJob: fields, dependsOn } = options;
  checked(scope, 'cronJob', fields, () => literalTree(requireObject(scope, 'cronJob', fields ?? {})));
  openEgress(scope, destinationOf('the store of etcd backups', endpoint), options.egressCidrs);

  const access = { enabled: true, allowedRoles: [ROLE], allowedKubernetesNamespaces: [NAME] };
  const patch = jsonPatch({ machine: { features: { kubernetesTalosAPIAccess: access } } });
  scope.addPatch(patch, { role: NodeRole.CONTROL_PLANE });
  // Talos answers this with a Secret of the same name, which holds a certificate for that one role.
  const account = {
    apiVersion: 'talos.dev/v1alpha1', kind: 'ServiceAccount', metadata: { name: NAME }, spec: { roles: [ROLE] },
  };
  scope.addHelmChart(NAME, AddOnStage.SERVICE, {
    ...objectsChart(scope, TALOS_ACCOUNTS),
    namespace: NAME,
    createNamespace: true,
    values: fields && { objects: { job: fields } },
    dependsOn,
    defaultValues: { objects: { account, job }, namespace: NAME },
    secretValues,
  });
}
