// Whether a script that reads a command's exit code and JSON still finds what it found. Nothing here leaves loopback.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { SANDBOX_CLOUD, startCloudStack } from '../sandbox/cloudstack';
import { start, tempDir } from '../sandbox/tools/process';
import { isBlock, Json, objectAt } from '../src/analysis/model/value';
import { startEmptyApi } from './empty-api';
import { readStack } from './examples';

const INPUTS = path.join(__dirname, 'inputs');

/** `CLUSTER` is a stack with one control plane and one worker, and `TIERS` one with tiers, machines and entrances. */
const LINES = [
  'check faulty --json',
  'check faulty --sarif',
  'check edit/plan.json --json',
  'guard edit/plan.json --allow none --json',
  'diagram --stack TIERS --json',
  'doctor --stack edit --engine ./engine --json',
  'upgrade --stack CLUSTER --engine ./engine --talosctl ./talosctl --dry-run --json',
  'upgrade --stack CLUSTER --engine ./engine --talosctl ./talosctl --record-kubernetes --json',
  'resize --stack CLUSTER --engine ./engine --talosctl ./talosctl --dry-run --json',
  'replace-node sandbox-k8s-general-1 --stack CLUSTER --engine ./engine --talosctl ./talosctl --dry-run --json',
];

export const SARIF_LINE = LINES[1];

export type Cli = (args: string[], host: { cwd: string; env: Record<string, string> }) =>
Promise<{ code: number; stdout: string; output: string }>;

/** By command line. `json` is absent if it printed none, and `output` then says why. */
export type Replies = Record<string, { code: number; json?: Json; output: string }>;

/** By command line, the exit code and each path in the JSON with its type. */
export type Answers = Record<string, { code: number; shape: string[] }>;

/** The command of the library that was compiled in `folder`. */
export function compiledCli(folder: string): Cli {
  return (args, host) => start(process.execPath, [path.join(folder, 'lib', 'cli', 'main.js'), ...args], host).done;
}

/** As much of a deployed cluster's state as the commands read. */
function stateOf(stack: Json, access: Json): Json {
  const attributes: Record<string, (index: number) => Json> = {
    talos_machine_secrets: () => ({ client_configuration: access }),
    talos_cluster_kubeconfig: () => ({ kubernetes_client_configuration: access }),
    talos_machine_configuration_apply: (index) => ({ node: `127.0.0.${index + 1}`, endpoint: '127.0.0.1' }),
    terraform_data: () => ({ input: { value: '1.35.0' } }),
  };
  const resourcesOf = (type: string): Json[] => Object.keys(objectAt(stack, 'resource', type)).map((name, index) =>
    ({ mode: 'managed', type, name, instances: [{ attributes: attributes[type]?.(index) ?? {} }] }));
  return { resources: Object.keys(objectAt(stack, 'resource')).flatMap(resourcesOf) };
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** Runs every line. The two stacks are folders that the same library synthesized. */
export async function repliesOf(cli: Cli, stacks: { CLUSTER: string; TIERS: string }): Promise<Replies> {
  const { dir: cwd, remove } = tempDir();
  const cloud = await startCloudStack({ ...SANDBOX_CLOUD, publicPrefix: '192.0.2' });
  const kubernetes = await startEmptyApi();
  try {
    fs.cpSync(INPUTS, cwd, { recursive: true });
    for (const [name, folder] of Object.entries(stacks)) fs.cpSync(folder, path.join(cwd, name), { recursive: true });
    const state = stateOf(readStack(stacks.CLUSTER), kubernetes.access);
    fs.writeFileSync(path.join(cwd, 'CLUSTER', 'state.json'), JSON.stringify(state));
    const env = {
      PATH: process.env.PATH ?? '',
      CLOUDSTACK_API_URL: cloud.url,
      CLOUDSTACK_API_KEY: cloud.apiKey,
      CLOUDSTACK_SECRET_KEY: cloud.secretKey,
    };
    const replies: Replies = {};
    for (const line of LINES) {
      const { code, stdout, output } = await cli(line.split(' '), { cwd, env });
      replies[line] = { code, json: parsed(stdout), output };
    }
    return replies;
  } finally {
    await kubernetes.stop();
    await cloud.stop();
    await remove();
  }
}

function shapeOf(value: unknown, at = ''): string[] {
  if (Array.isArray(value)) return [`${at || '.'}: list`, ...value.flatMap((item) => shapeOf(item, `${at}[]`))];
  if (isBlock(value)) return Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${at}.${key}`));
  return [`${at}: ${value === null ? 'null' : typeof value}`];
}

/** Throws if a line printed no JSON. */
export function answersOf(replies: Replies): Answers {
  return Object.fromEntries(Object.entries(replies).map(([line, { code, json, output }]) => {
    if (json === undefined) throw new Error(`"${line}" printed no JSON:\n${output}`);
    return [line, { code, shape: [...new Set(shapeOf(json))].sort() }];
  }));
}

/** New keys are no break. */
export function answerBreaks(released: Answers, current: Answers): string[] {
  return Object.entries(released).flatMap(([line, { code, shape }]) => {
    const now = current[line];
    if (!now) return `"${line}" is no longer run`;
    return [
      ...now.code === code ? [] : [`"${line}" exited with ${code}, and exits with ${now.code}`],
      ...shape.filter((each) => !now.shape.includes(each)).map((each) => `"${line}" no longer prints ${each}`),
    ];
  });
}
