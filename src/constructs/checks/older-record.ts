// Release 1 protected less, so its record lacks addresses that an edit made together with the upgrade could lose.
// It wrote no notes on those either, so this migration goes by its construct ids, which can no longer change.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { App, TerraformStack } from 'cdktf';
import { logicalIdAt } from '../core/birth-path';
import { declaresClaim } from '../core/chart-claims';
import { protectCarriers } from '../../analysis/protection/carriers';
import { Finding } from '../../analysis/findings';
import { notesOf } from '../../analysis/model/notes';
import { Json, objectAt } from '../../analysis/model/value';
import { Protected, protectedIn, protectionLost, readRecord, updateRecord } from '../../analysis/protection/protection';
import { Block, blocksOf, isProtected, parentOf } from '../../analysis/protection/stack-blocks';

const isIngressAddress = ({ type, path: at }: Block): boolean =>
  type === 'cloudstack_ipaddress' && /\/Ingress-[^/]+\/Address\/Resource$/.test(at);

const outputFolder = (stack: TerraformStack): string => path.join(App.of(stack).outdir, 'stacks', stack.node.id);

const isChart = ({ type, path: at }: Block): boolean => type === 'helm_release' && /\/Chart-[^/]+\/Resource$/.test(at);

/** Whether a chart's copy in the output folder has a claim. */
function holdsClaim(stack: TerraformStack, { body }: Block): boolean {
  const folder = path.join(outputFolder(stack), String(body.chart));
  return String(body.chart).startsWith('./assets/') && fs.existsSync(folder) && declaresClaim(folder);
}

/** What release 1 last wrote for the stack, if that is still in the output folder and is what the record describes. */
function olderOutput(stack: TerraformStack, recorded: Protected): Json | undefined {
  const file = path.join(outputFolder(stack), 'cdk.tf.json');
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  let json: Json;
  try {
    json = objectAt(JSON.parse(text));
  } catch {
    return undefined;
  }
  return notesOf(json).version === 1 && isDeepStrictEqual(protectedIn(json), recorded) ? json : undefined;
}

/**
 * Adds to the stack's record what this release would have put there. It is written at once, because a failed synth
 * invalidates the output that some of it comes from.
 *
 * @returns a warning if an ingress or a chart may have been renamed or removed unseen
 */
export function completeRecord(folder: string, stack: TerraformStack, json: Json): Finding[] {
  const recorded = readRecord(folder).get(stack.node.id);
  if (!recorded) return [];
  const entries = Object.entries(recorded);
  const clusters = entries.filter(([address]) => address.startsWith('talos_machine_secrets.'))
    .map(([, at]) => parentOf(at));
  const isIn = (at: string, levels: number): boolean => clusters.includes(at.split('/').slice(0, -levels).join('/'));

  // Destroying a control plane's apply resets it.
  const applies = entries
    .filter(([address, at]) => address.startsWith('cloudstack_instance.') && /\/cp\/\d+\/Resource$/.test(at))
    .filter(([, at]) => isIn(at, 3))
    .map(([, at]) => `${parentOf(at)}/Apply`)
    .filter((at) => !Object.values(recorded).includes(at))
    .map((at) => [`talos_machine_configuration_apply.${logicalIdAt(stack, at.slice(stack.node.path.length + 1))}`, at]);

  const before = olderOutput(stack, recorded);
  if (before) protectCarriers(before);
  const seen = blocksOf(before ?? {}).filter((each) => isProtected(each)
    || (isIngressAddress(each) && isIn(each.path, 3))
    || (isChart(each) && isIn(each.path, 2) && holdsClaim(stack, each)));
  const all = [...entries, ...applies, ...seen.map(({ address, path: at }) => [address, at])];
  updateRecord(folder, stack.node.id, Object.fromEntries(all) as Protected);

  if (before || applies.length === 0) return [];
  const unsure = blocksOf(json).filter((each) => (isIngressAddress(each) || isChart(each)) && isProtected(each));
  return unsure.map(({ address, path: at }) => ({
    rule: protectionLost,
    severity: 'warning',
    unknown: true,
    address,
    path: at,
    message: 'this is protected from now on, but the record does not say which ingresses and charts there were before; '
      + 'if one was renamed or removed together with the upgrade of this library, the next apply destroys it',
  }));
}
