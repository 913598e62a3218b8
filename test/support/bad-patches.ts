/** Patches that the shape check refuses for workers, each with its cure. Real Talos is asked about them too. */
export const BAD_PATCHES: [yaml: string, cure: string][] = [
  ['{}', 'remove it'],
  ['- {op: add, path: /machine/env, value: {}}', 'write a mapping'],
  ['just some words', 'start with "machine:"'],
  ['machine: [', 'mend that place'],
  ['machine: {env: {A: b}, env: {B: c}}', 'mend that place'],
  ['Machine: {}', 'use machine'],
  ['machine: {certSans: [a]}', 'use certSANs'],
  ['cluster: {nope: 1}', 'apiServer'],
  ['machine: text', 'put keys under it'],
  ['cluster: {etcd: {advertisedSubnets: [10.0.0.0/8]}}', 'controlPlane.patches'],
  ['cluster: {apiServer: {admissionControl: {$patch: delete}}}', 'controlPlane.patches'],
  ['kind: HostnameConfig\nauto: stable', 'apiVersion: v1alpha1'],
  ['machine: {env: {A: b}}\n---\nmachine: {env: {B: c}}', 'two patches'],
];
