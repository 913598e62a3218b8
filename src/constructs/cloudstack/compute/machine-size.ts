import { IConstruct } from 'constructs';
import { invalid, requireIntegerOrToken } from '../../core/errors';
import { offering } from '../references';

/** The figures that a custom offering leaves open. */
export interface CustomSizeOptions {
  /** The number of virtual CPUs. */
  readonly cpus: number;

  /** The memory of the machine in MiB. */
  readonly memoryMib: number;

  /**
   * The speed of each CPU in MHz. An unconstrained offering needs it, and a constrained one refuses it.
   * @default - the offering fixes the speed
   */
  readonly cpuMhz?: number;
}

/** The CPU and memory of a machine. */
export class MachineSize {
  /** Uses a compute offering with fixed figures, by name or UUID. */
  public static offering(nameOrId: string): MachineSize {
    return new MachineSize(nameOrId);
  }

  /** Uses a custom compute offering, by name or UUID, with the figures to fill it with. */
  public static custom(nameOrId: string, options: CustomSizeOptions): MachineSize {
    return new MachineSize(nameOrId, { ...options });
  }

  /** @internal */
  public readonly _offering: string;

  /** @internal */
  public readonly _custom?: CustomSizeOptions;

  private constructor(nameOrId: string, custom?: CustomSizeOptions) {
    this._offering = nameOrId;
    this._custom = custom;
  }
}

/** A size, checked and in the instance resource's terms. */
export interface InstanceSize {
  /** The name or UUID of the offering is not yet escaped. */
  readonly offering: string;
  readonly custom?: CustomSizeOptions;
  readonly details?: Record<string, string>;
}

export function instanceSize(scope: IConstruct, prop: string, size: MachineSize): InstanceSize {
  if (!(size instanceof MachineSize)) {
    throw invalid(scope, prop, size, 'is not a MachineSize', 'use MachineSize.offering(name) or MachineSize.custom');
  }
  const name = offering(scope, prop, size._offering);
  const custom = size._custom;
  if (!custom) return { offering: name };

  const figure = (key: string, value: number, min: number, max: number): string =>
    `${requireIntegerOrToken(scope, `${prop}.${key}`, value, min, max)}`;
  const details = {
    cpuNumber: figure('cpus', custom.cpus, 1, 1024),
    // The bounds catch GiB and bytes given for MiB, and GHz for MHz.
    memory: figure('memoryMib', custom.memoryMib, 128, 2 ** 24),
    ...(custom.cpuMhz !== undefined && { cpuSpeed: figure('cpuMhz', custom.cpuMhz, 100, 100_000) }),
  };
  return { offering: name, custom, details };
}
