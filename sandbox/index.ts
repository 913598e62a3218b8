import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import {
  type CloudStackOptions, type CloudStackStandIn, describeCall, SANDBOX_CLOUD, startCloudStack,
} from './cloudstack';
import { describeCall as describeMaasCall, type MaasStandIn, startMaas } from './maas';
import { type Minio, startMinio } from './minio';
import { describeCall as describeTalosCall, startTalos, type TalosStandIn } from './talos';
import { ensureMirror, ensurePrograms, mirrorEnv } from './tools';
import { tempDir } from './tools/process';

/** `settings` are laid over those of `SANDBOX_CLOUD`, and any other option takes the place of its own. */
export interface SandboxOptions extends Omit<CloudStackOptions, 'publicPrefix'> {
  /** A range such as `192.0.2` for the public addresses, with `talos: false`. Defaults to a free one on loopback. */
  publicPrefix?: string;
  /** Short for the setting `vpc.max.networks`. */
  maxTiers?: number;
  /** Whether VMs become Talos nodes. Defaults to true. */
  talos?: boolean;
  /** Whether to start a state store. Defaults to true. */
  minio?: boolean;
  /** Gets a line for each API call, and for each thing that has to be installed first. */
  log?: (line: string) => void;
}

export interface Sandbox {
  cloud: CloudStackStandIn;
  maas: MaasStandIn;
  /** The first three octets of the loopback range that it has to itself. */
  prefix: string;
  /** Throws if it was turned off. */
  readonly talos: TalosStandIn;
  /** Throws if it was turned off. */
  readonly minio: Minio;
  /** What an engine, cdktf and the example apps need to use this sandbox. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

export const TALOS_PROGRAMS = ['talos-stand-in', 'etcd', 'kube-apiserver'] as const;

/** Any port will do that is below the ephemeral range and that no balancer rule uses. */
const CLAIM_PORT = 19127;

type Cleanup = () => Promise<unknown>;

/** Starts a cloud on loopback. Any number can run side by side, in one process or many. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { talos: withTalos = true, minio: withMinio = true, log, maxTiers, ...cloudOptions } = options;
  if (withTalos && options.publicPrefix !== undefined) {
    throw new Error('publicPrefix needs talos: false, because the Talos stand-in listens on the public addresses');
  }
  const tiers = maxTiers === undefined ? {} : { 'vpc.max.networks': maxTiers };
  const settings = { ...SANDBOX_CLOUD.settings, ...options.settings, ...tiers };
  const programs = await ensurePrograms([...withTalos ? TALOS_PROGRAMS : [], ...withMinio ? ['minio'] as const : []], {
    log,
  });
  const mirror = await ensureMirror({ log });
  const cleanups: Cleanup[] = [];
  const keep = <Part extends { stop: Cleanup }>(part: Part): Part => {
    cleanups.unshift(() => part.stop());
    return part;
  };
  try {
    const { prefix } = keep(await claimPrefix());
    // On an address of this sandbox's own, no other process can take the port that MinIO is about to open.
    const minio = withMinio ? keep(await startMinio({ binary: programs.minio, host: `${prefix}.254` })) : undefined;
    let talos: TalosStandIn | undefined;
    if (withTalos) {
      const { dir: workDir, remove } = tempDir();
      keep({ stop: remove });
      const { 'talos-stand-in': binary, etcd, 'kube-apiserver': kubeApiserver } = programs;
      talos = keep(await startTalos({ binary, etcd, kubeApiserver, workDir }));
      if (log) talos.onCall((call) => log(`talos       ${describeTalosCall(call)}`));
    }
    const cloud = keep(await startCloudStack({
      ...SANDBOX_CLOUD, ...cloudOptions, settings, publicPrefix: options.publicPrefix ?? prefix,
    }));
    cloud.onCall(async (call) => {
      log?.(`cloudstack  ${describeCall(call)}`);
      if (!/^(list|get|query)/.test(call.command)) await talos?.sync(cloud.topology());
    });
    const maas = keep(await startMaas({ onCall: (call) => log?.(`maas        ${describeMaasCall(call)}`) }));
    let stopped: Promise<void> | undefined;
    return {
      cloud,
      maas,
      prefix,
      get talos() {
        return talos ?? turnedOff('talos');
      },
      get minio() {
        return minio ?? turnedOff('minio');
      },
      env: {
        CLOUDSTACK_API_URL: cloud.url,
        CLOUDSTACK_API_KEY: cloud.apiKey,
        CLOUDSTACK_SECRET_KEY: cloud.secretKey,
        MAAS_API_URL: maas.url,
        MAAS_API_KEY: maas.apiKey,
        ...minio && {
          AWS_ACCESS_KEY_ID: minio.accessKey,
          AWS_SECRET_ACCESS_KEY: minio.secretKey,
          AWS_REQUEST_CHECKSUM_CALCULATION: 'when_required',
          STATE_ENDPOINT: minio.url,
        },
        AWS_EC2_METADATA_DISABLED: 'true',
        ADMIN_CIDRS: '127.0.0.1/32',
        ...mirrorEnv(mirror),
      },
      stop: () => (stopped ??= runAll(cleanups)),
    };
  } catch (error) {
    await runAll(cleanups).catch(() => undefined);
    throw error;
  }
}

function turnedOff(part: string): never {
  throw new Error(`This sandbox was started with ${part}: false`);
}

/** Runs every one, and then throws the first failure. */
async function runAll(cleanups: Cleanup[]): Promise<void> {
  const errors: unknown[] = [];
  for (const cleanup of cleanups) await cleanup().catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}

/** Claims a /24 by listening in it, so that the kernel settles ties and frees it when its owner dies. */
async function claimPrefix(): Promise<{ prefix: string; stop: Cleanup }> {
  for (let attempt = 1; ; attempt++) {
    const prefix = `127.${randomInt(16, 250)}.${randomInt(256)}`;
    const claim = createServer((socket) => socket.destroy()).listen(CLAIM_PORT, `${prefix}.254`);
    try {
      await once(claim, 'listening');
      return { prefix, stop: () => once(claim.close(), 'close') };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && attempt < 20) continue;
      throw new Error(`The sandbox needs all of 127.0.0.0/8, as Linux gives it, and port ${CLAIM_PORT}: ${message}`);
    }
  }
}
