// An app that is edited and synthesized again and again in one folder, so that its record follows it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { tempFolder } from './synth';

export type Line = [from: string, to: string];

/** A folder with a cdktf.json, without which synth keeps no record. */
export function appFolder(): string {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'cdktf.json'), '{}');
  return folder;
}

export const recordFile = (folder: string) => path.join(folder, 'protected-resources.json');

/** The scope and id for a construct at this path, with plain constructs above it. */
export function place(stack: TerraformStack, at: string): [Construct, string] {
  const ids = at.split('/');
  const id = ids.pop()!;
  const child = (scope: Construct, each: string) => scope.node.tryFindChild(each) ?? new Construct(scope, each);
  return [ids.reduce(child, stack), id];
}

/** The message that `action` throws, or an empty one. */
export function refusalOf(action: () => unknown): string {
  try {
    action();
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

/** The lines that an error tells the user to write. */
export function linesIn(message: string): Line[] {
  return [...message.matchAll(/construct: Renames\.of\(stack\)\.add\('([^']+)', '([^']+)'\)/g)]
    .map(([, from, to]) => [from, to]);
}

/** A local chart that holds one claim. */
export function chartWithClaim(): string {
  const chart = tempFolder();
  fs.mkdirSync(path.join(chart, 'templates'));
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: store\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(chart, 'templates', 'claim.yaml'), `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: "{{ .Release.Name }}"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`);
  return chart;
}

export const claim = (name: string) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
});
