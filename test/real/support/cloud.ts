import { STOCK_SETTINGS } from '../../../sandbox/cloudstack';
import { type RealSandboxOptions, serverIn } from '../../../sandbox/real-nodes/sandbox';

/**
 * The stand-in, with stock quotas and only what the README asks of an operator. With SOVEREIGN_REAL_SERVER set, the
 * simulator that the provider's variables name takes its place.
 */
export function cloudUnderTest(): { options: RealSandboxOptions; hypervisor: string } {
  if (process.env.SOVEREIGN_REAL_SERVER) return { options: { server: serverIn(process.env) }, hypervisor: 'Simulator' };
  return { options: { settings: { ...STOCK_SETTINGS, 'allow.user.expunge.recover.vm': true } }, hypervisor: 'KVM' };
}
