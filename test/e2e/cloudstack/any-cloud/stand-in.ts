import { Sandbox, startSandbox } from '../../../../sandbox';
import { STOCK_SETTINGS } from '../../../../sandbox/cloudstack/settings';

/** Runs `body` on a stand-in with stock quotas, and gives it the variables that would name a real cloud. */
export async function onStandIn(body: (sandbox: Sandbox, env: Record<string, string>) => Promise<void>) {
  const settings = { ...STOCK_SETTINGS, 'allow.user.expunge.recover.vm': true };
  const sandbox = await startSandbox({ talos: false, minio: false, settings });
  try {
    await body(sandbox, {
      ...sandbox.env,
      CLOUDSTACK_TEST_ZONE: 'zone-1',
      CLOUDSTACK_TEST_PROJECT: 'platform',
      CLOUDSTACK_TEST_TEMPLATE: 'Ubuntu 24.04 LTS',
    });
  } finally {
    await sandbox.stop();
  }
}
