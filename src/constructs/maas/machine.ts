import { Construct } from 'constructs';
import { Machine } from '../../providers/maas/machine';
import { oneOf } from '../core/choices';
import { localOf } from '../core/conditions';
import { invalid } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { checkProps } from '../core/props';
import { requireSecret } from '../core/secrets';
import { requireObject } from '../core/shapes';
import {
  architectureOf, claim, metaArgumentsOf, newHostName, optionalText, requirePattern, withoutPassword,
} from './checks';
import { MaasOptions } from './options';
import { BirthRecord } from './records';

const POWER_TYPES = [
  'amt', 'apc', 'dli', 'eaton', 'hmc', 'ipmi', 'lxd', 'manual', 'moonshot', 'mscm', 'msftocs', 'nova', 'openbmc',
  'proxmox', 'recs_box', 'redfish', 'sm15k', 'ucsm', 'virsh', 'vmware', 'webhook', 'wedge',
];

const SECRET_KEY = /(pass|password|secret|token|key|k_g)$/i;

/** The settings of a `MaasMachine`. */
export interface MaasMachineProps extends MaasOptions {
  /** The power driver, such as `ipmi` or `redfish`. */
  readonly powerType: string;

  /**
   * The driver's settings, such as `power_address`, `power_user` and `power_pass`. A password, token or key must be the
   * value of a `TerraformVariable`.
   */
  readonly powerParameters: Record<string, string>;

  /**
   * The MAC address of the interface that the machine boots from. If MAAS knows it already, the apply fails and leaves
   * that machine as it is. An edit fails the plan.
   */
  readonly macAddress: string;

  /**
   * The host name of the machine, in at most 63 lower-case letters, digits and hyphens.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The architecture of the machine.
   * @default "amd64/generic"
   */
  readonly architecture?: string;

  /**
   * The name of the machine's resource pool.
   * @default - a new machine joins the default pool, and any other stays where it is
   */
  readonly pool?: string;

  /**
   * The name of the machine's zone.
   * @default - a new machine joins the default zone, and any other stays where it is
   */
  readonly zone?: string;

  /**
   * Whether a plan that would remove the machine from MAAS fails.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/**
 * Enlists a physical machine by its power settings. MAAS restarts and commissions it, which leaves it Ready.
 *
 * @example
 * const password = new TerraformVariable(stack, 'bmc_password', { type: 'string', sensitive: true });
 * const machine = new MaasMachine(stack, 'rack-1', {
 *   macAddress: '52:54:00:12:34:56',
 *   powerType: 'ipmi',
 *   powerParameters: { power_address: '10.10.0.11', power_user: 'maas', power_pass: password.stringValue },
 * });
 * new MaasServer(stack, 'db', { systemId: machine.systemId });
 */
export class MaasMachine extends Construct {
  /** The system id of the machine, for a `MaasServer` or a `MaasVmHost`. */
  public readonly systemId: string;

  /** The generated `maas_machine` resource. */
  public readonly resource: Machine;

  constructor(scope: Construct, id: string, props: MaasMachineProps) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props, 'deletionProtection'));
    const cure = 'write six pairs, as in 52:54:00:12:34:56';
    const given = requirePattern(this, 'macAddress', props.macAddress, /^[0-9a-f]{2}([:-][0-9a-f]{2}){5}$/i, cure);
    const macAddress = hasToken(given) ? given : given.toLowerCase().replace(/-/g, ':');
    claim(this, props, 'macAddress', macAddress, 'enlist each machine once');
    this.resource = new Machine(this, 'Resource', {
      ...meta,
      hostname: newHostName(this, props),
      powerType: hasToken(String(props.powerType))
        ? literal(props.powerType)
        : oneOf(this, 'powerType', props.powerType, POWER_TYPES),
      powerParameters: `\${jsonencode(${localOf(this, 'Power', this.powerOf(props))})}`,
      // After any failure to enlist, provider 2.7.1 deletes whichever machine has exactly this text as its boot MAC,
      // its name or its id. With the space it is none of those, and MAAS trims the space.
      pxeMacAddress: `${macAddress} `,
      architecture: architectureOf(this, props.architecture),
      pool: optionalText(this, 'pool', props.pool),
      zone: optionalText(this, 'zone', props.zone),
      // Imported machines and those of release 1 have the address without the space.
      lifecycle: { preventDestroy: props.deletionProtection ?? true, ignoreChanges: ['pxe_mac_address'] },
    });
    new BirthRecord(this, 'Enlisted', this.resource, { macAddress })
      .refuseEdit('macAddress', 'enlist the other machine under a new id');
    this.systemId = this.resource.id;
  }

  private powerOf({ powerParameters }: MaasMachineProps): Record<string, string | undefined> {
    // Anything but an object could be a JSON text with the password in it, which no message may repeat.
    requireObject(this, 'powerParameters', typeof powerParameters === 'string' ? 'text' : powerParameters);
    return Object.fromEntries(Object.entries(powerParameters).map(([key, value]) => {
      const prop = `powerParameters.${key}`;
      if (SECRET_KEY.test(key)) return [literal(key), requireSecret(this, prop, value)];
      if (typeof value !== 'string') throw invalid(this, prop, value, 'must be a string', 'put it in quotes');
      return [literal(key), withoutPassword(this, prop, value)];
    }));
  }
}
