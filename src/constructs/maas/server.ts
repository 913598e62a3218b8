import { Fn, TerraformMetaArguments } from 'cdktf';
import { Construct } from 'constructs';
import { DataMaasMachines } from '../../providers/maas/data-maas-machines';
import { Instance, InstanceAllocateParams } from '../../providers/maas/instance';
import { condition, localOf } from '../core/conditions';
import { invalid, requireIntegerOrToken } from '../core/errors';
import { checkProps } from '../core/props';
import { addressOf, importInto } from '../core/raw-block';
import { optionalList } from '../core/shapes';
import {
  claim, exactlyOne, hostNameOf, memoryOf, metaArgumentsOf, optionalText, refuseUnused, systemIdOf, tagNameOf,
} from './checks';
import { checkLifecycle, deploy, Target } from './deployment';
import { MaasDeploymentOptions } from './deployment-options';
import { interfacesOf } from './interfaces';

/**
 * The settings of a `MaasServer`. Choose the machine by one of `hostname`, `systemId`, `tags` and `importId`.
 *
 * An edit that would choose another machine fails the plan, even with `replaceOnChange`.
 */
export interface MaasServerProps extends MaasDeploymentOptions {
  /**
   * The host name of a Ready machine, without its domain.
   * @default - chosen in another way
   */
  readonly hostname?: string;

  /**
   * The system id of a Ready machine, such as that of a `MaasMachine`.
   * @default - chosen in another way
   */
  readonly systemId?: string;

  /**
   * Chooses the smallest Ready machine that has all of these tags. Minimums alone would match anybody's idle machine.
   * @default - chosen in another way
   */
  readonly tags?: string[];

  /**
   * The fewest CPUs that a machine chosen by `tags` must have.
   * @default - any number
   */
  readonly minCpus?: number;

  /**
   * The least memory, in MiB, that a machine chosen by `tags` must have.
   * @default - any amount
   */
  readonly minMemoryMib?: number;

  /**
   * The resource pool from which `tags` chooses the machine.
   * @default - any
   */
  readonly pool?: string;

  /**
   * The zone from which `tags` chooses the machine.
   * @default - any
   */
  readonly zone?: string;

  /**
   * The system id of a deployed machine to manage from now on, with no reinstall. It can become `systemId` afterwards.
   * @default - a Ready machine is deployed
   */
  readonly importId?: string;
}

type Choice = Pick<Target, 'allocate' | 'preconditions'>;

/**
 * Deploys a machine that MAAS knows already. Destroying this releases the machine, which stays registered.
 *
 * @example
 * new MaasServer(stack, 'db', {
 *   hostname: 'rack-1',
 *   distroSeries: 'noble',
 *   userData: UserData.cloudConfig({ packages: ['postgresql'] }),
 * });
 */
export class MaasServer extends Construct {
  /** The system id of the machine. */
  public readonly systemId: string;

  /** The name of the machine in the DNS of MAAS. */
  public readonly fqdn: string;

  /** The addresses of the deployed machine, sorted as text. */
  public readonly ipAddresses: string[];

  /** The generated `maas_instance` resource, which deploys the machine. */
  public readonly resource: Instance;

  constructor(scope: Construct, id: string, props: MaasServerProps) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props, 'replaceOnChange', 'deletionProtection'));
    const importId = checkLifecycle(this, props);
    const way = exactlyOne(this, props, 'hostname', 'systemId', 'tags', 'importId');
    if (way !== 'tags') refuseUnused(this, props, 'without tags', 'minCpus', 'minMemoryMib', 'pool', 'zone');
    const choice: Choice = way === 'tags'
      ? { allocate: this.matching(props) }
      : way === 'hostname' ? this.named(props, meta) : this.pinned(props, importId);
    const { nics, dependsOn } = interfacesOf(this, props);

    const constraints = way === 'tags' ? choice.allocate : {};
    const { resource, record } = deploy(this, props, {
      ...choice, meta: { ...meta, dependsOn }, nics, settings: { choice: constraints },
    });
    if (way === 'tags') {
      const cure = 'release the machine with terraform apply -replace';
      record.refuseEdit('choice', cure, 'the choice by tags, minimums, pool and zone');
      // With no match, the server composes a VM in place of refusing.
      record.require(
        `length(setsubtract(${localOf(this, 'Tags', constraints.tags)}, ${addressOf(resource)}.tags)) == 0`,
        `the machine lacks one of its tags, and may be a VM that MAAS composed for want of a match; tag it, or ${cure}`,
      );
    }
    importInto(resource, importId);
    this.resource = resource;
    this.systemId = resource.id;
    this.fqdn = resource.fqdn;
    this.ipAddresses = Fn.sort(resource.ipAddresses);
  }

  private pinned(props: MaasServerProps, importId?: string): Choice {
    const systemId = importId ?? systemIdOf(this, 'systemId', props.systemId as string);
    claim(this, props, 'systemId', systemId, 'deploy each machine once');
    return { allocate: { systemId } };
  }

  /**
   * Asked for a host name that is not Ready, the server composes a VM, so the name is turned into a system id first.
   * The lookup of one machine is of no use for that: it would copy the machine's power password into the state.
   */
  private named(props: MaasServerProps, meta: TerraformMetaArguments): Choice {
    const hostname = hostNameOf(this, 'hostname', props.hostname as string);
    claim(this, props, 'hostname', hostname, 'deploy each machine once');
    const name = localOf(this, 'Hostname', hostname);
    const machines = `data.maas_machines.${new DataMaasMachines(this, 'Machines', meta).friendlyUniqueId}.machines`;
    const ids = localOf(this, 'Matches', `\${[for each in ${machines} : each.system_id if each.hostname == ${name}]}`);
    const message = `hostname names no machine, got \${jsonencode(${name})}; use one that MAAS lists`;
    return {
      allocate: { systemId: `\${try(${ids}[0], "absent")}` },
      preconditions: [condition(this, `length(${ids}) == 1`, message)],
    };
  }

  private matching({ tags, minCpus, minMemoryMib, pool, zone }: MaasServerProps): InstanceAllocateParams {
    const names = optionalList(this, 'tags', tags).map((tag, index) => tagNameOf(this, `tags[${index}]`, tag));
    if (names.length === 0) throw invalid(this, 'tags', tags, 'would match any idle machine', 'give at least one');
    return {
      tags: names.every((name) => /^[\w-]+$/.test(name)) ? [...names].sort() : names,
      minCpuCount: minCpus === undefined ? undefined : requireIntegerOrToken(this, 'minCpus', minCpus, 1, 1023),
      minMemory: minMemoryMib === undefined ? undefined : memoryOf(this, 'minMemoryMib', minMemoryMib),
      pool: optionalText(this, 'pool', pool),
      zone: optionalText(this, 'zone', zone),
    };
  }
}
