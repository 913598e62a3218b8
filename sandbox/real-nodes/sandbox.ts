import { CLIENTS, type RealNodes, type RealNodesOptions, startRealNodes } from '.';
import { type SandboxOptions, startSandbox } from '..';
import type { Credentials } from './cloud';
import { ensureKit, KUBERNETES_VERSION } from './kit';
import { requireLoopback } from './network';

export interface RealSandboxOptions extends Omit<SandboxOptions, 'talos' | 'minio' | 'publicPrefix'> {
  /** A server, such as CloudStack's simulator, to use in place of the stand-in. */
  server?: Credentials;
  metal?: RealNodesOptions['metal'];
  /** Whether to boot the cloud's machines and serve its rules. Defaults to true. */
  followCloud?: boolean;
}

export interface RealSandbox {
  nodes: RealNodes;
  /** What an engine, cdktf and the example apps need, in the admin's namespace. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

/** The server that the provider's own variables name. */
export function serverIn(env: NodeJS.ProcessEnv): Credentials {
  const { CLOUDSTACK_API_URL: url, CLOUDSTACK_API_KEY: apiKey, CLOUDSTACK_SECRET_KEY: secretKey } = env;
  if (!url || !apiKey || !secretKey) {
    throw new Error('Name the server with CLOUDSTACK_API_URL, CLOUDSTACK_API_KEY and CLOUDSTACK_SECRET_KEY');
  }
  return { url: new URL(url), apiKey, secretKey };
}

/** The sandbox, with real nodes in place of the Talos stand-in. */
export async function startRealSandbox(settings: RealSandboxOptions = {}): Promise<RealSandbox> {
  const { server, metal, followCloud = true, ...options } = settings;
  if (server) requireLoopback(server.url.href);
  await ensureKit(options);
  // To a node, a loopback address would be itself.
  const sandbox = await startSandbox({ ...options, talos: false, publicPrefix: '192.0.2' });
  let nodes: RealNodes | undefined;
  const stop = async (): Promise<void> => {
    await nodes?.stop();
    await sandbox.stop();
  };
  try {
    const cloud = server ?? serverIn(sandbox.env);
    nodes = await startRealNodes({ cloud: followCloud ? cloud : undefined, metal, log: options.log });
    for (const url of [cloud.url.href, sandbox.minio.url, sandbox.maas.url]) await nodes.share(url);
    const env = {
      ...sandbox.env,
      CLOUDSTACK_API_URL: cloud.url.href,
      CLOUDSTACK_API_KEY: cloud.apiKey,
      CLOUDSTACK_SECRET_KEY: cloud.secretKey,
      ADMIN_CIDRS: `${CLIENTS.admin}/32`,
      SANDBOX_KUBERNETES_VERSION: KUBERNETES_VERSION,
      SANDBOX_TALOS_PATCH: nodes.patchFile,
    };
    return { nodes, env, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
