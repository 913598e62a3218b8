// `INetwork` and `IVpc` are sealed: constructs rely on internal members that only this library can fill in.
import { IConstruct } from 'constructs';
import { invalid } from '../../core/errors';

// The symbol is registered, so that a second copy of this library knows it too.
const SEAL = Symbol.for('cdktf-sovereign/sealed');

/** Marks the internals of a network or a VPC as made by this library. */
export function seal<T extends object>(internals: T): T {
  return Object.defineProperty(internals, SEAL, { value: true });
}

export function isSealed(internals: unknown): boolean {
  return typeof internals === 'object' && internals !== null && SEAL in internals;
}

const INTERFACES = {
  INetwork: {
    member: 'networkId',
    cure: 'describe it with Tier.fromAttributes(), IsolatedNetwork.fromAttributes() or SharedNetwork.fromAttributes()',
  },
  IVpc: { member: 'addTier', cure: 'describe it with SecureVpc.fromAttributes()' },
};

/** Takes a value that is known not to be ours, and refuses it if it is somebody's attempt at the interface. */
export function refuseImplementation(
  user: IConstruct, prop: string, value: unknown, name: keyof typeof INTERFACES,
): void {
  const { member, cure } = INTERFACES[name];
  // A generated resource may have a `networkId` too, and is a mistake of another kind.
  if (typeof value !== 'object' || value === null || !(member in value) || 'terraformResourceType' in value) return;
  const path = (value as Partial<IConstruct>).node?.path;
  throw invalid(user, prop, path ?? 'an object', `is your own implementation of ${name}, which is sealed`, cure);
}
