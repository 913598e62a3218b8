import { InputError } from '../values/input-error';
import { Role } from './patch-shape';

const NAME = /^[a-z0-9]([\w.-]{0,61}[a-z0-9])?$/i;
const PREFIX = /^(?=.{1,253}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/;

/** Kubernetes keeps its own domains for administrators, but for these, which a kubelet may set on itself. */
const RESERVED = /(^|\.)(kubernetes|k8s)\.io\//;
const OPEN_TO_KUBELETS = /(^|\.)(kubelet|node)\.kubernetes\.io\/|^topology\.kubernetes\.io\/(zone|region)$/;

export function checkKey(key: string): void {
  const parts = key.split('/');
  if (parts.length > 2 || !NAME.test(parts[parts.length - 1]) || (parts.length === 2 && !PREFIX.test(parts[0]))) {
    const cure = 'use up to 63 letters, digits, "-", "_" and ".", after an optional "domain/"';
    throw new InputError('has an invalid key', cure);
  }
}

export function checkValue(value: string): void {
  if (typeof value !== 'string' || (value !== '' && !NAME.test(value))) {
    throw new InputError('has an invalid value', 'use a string of up to 63 letters, digits, "-", "_" and "."');
  }
}

export function checkLabel(key: string, value: string, role: Role): void {
  checkKey(key);
  checkValue(value);
  if (role === 'worker' && RESERVED.test(key) && !OPEN_TO_KUBELETS.test(key)) {
    throw new InputError('has a key that Kubernetes forbids a worker to set on itself', 'use a domain of your own');
  }
}
