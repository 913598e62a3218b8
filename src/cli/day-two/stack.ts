import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { itemsOf, notesOf, readStack, Value } from '../../analysis/model';
import { likenessOf } from '../../analysis/model/likeness';
import { reference } from '../../analysis/model/value';
import { ClusterDescription } from '../../analysis/talos/description';
import { CliError } from '../command';
import { readJsonObject } from '../files';

const FILE = 'cdk.tf.json';

/** The folder of a synthesized stack, from its name or path. Without either, there must be only one. */
export function stackFolder(cwd: string, stack?: string): string {
  const stacks = path.join(cwd, 'cdktf.out', 'stacks');
  const holdsStack = (folder: string): boolean => fs.existsSync(path.join(folder, FILE));
  const names = (fs.existsSync(stacks) ? fs.readdirSync(stacks) : [])
    .filter((name) => holdsStack(path.join(stacks, name)));
  const candidates = stack === undefined
    ? [cwd, ...names.length === 1 ? [path.join(stacks, names[0])] : []]
    : [path.join(stacks, stack), path.resolve(cwd, stack), ...path.basename(cwd) === stack ? [cwd] : []];
  const found = candidates.find(holdsStack);
  if (found) return found;
  if (names.length > 0) throw new CliError(`give --stack one of: ${names.join(', ')}`);
  throw new CliError(`found no synthesized stack in ${stacks}; run cdktf synth, or give --stack a stack's folder`);
}

export function clustersIn(folder: string): ClusterDescription[] {
  const file = path.join(folder, FILE);
  const clusters = Object.values(notesOf(readJsonObject(file)).clusters);
  if (clusters.length === 0) throw new CliError(`${file} holds no Talos cluster`);
  return clusters;
}

/** A hash of the stack, which differs after any edit of the code that reaches Terraform. */
export function digestOf(folder: string): string {
  return createHash('sha256').update(fs.readFileSync(path.join(folder, FILE))).digest('hex');
}

/** The addresses of the balancer rules, ours or the user's own, that may have a machine among their members. */
export function balancersOver(folder: string, machine: string): string[] {
  const mayBeMachine = (member: Value): boolean => likenessOf(member, reference(machine, 'id')) !== 'other';
  return readStack(readJsonObject(path.join(folder, FILE))).ofType('cloudstack_loadbalancer_rule')
    .filter((rule) => itemsOf(rule.get('member_ids')).some(mayBeMachine))
    .map(({ address }) => address);
}

export function clusterNamed(clusters: ClusterDescription[], name?: string): ClusterDescription {
  const matching = clusters.filter((cluster) => name === undefined || cluster.name === name);
  if (matching.length === 1) return matching[0];
  throw new CliError(`give --cluster one of: ${clusters.map((cluster) => cluster.name).join(', ')}`);
}
