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

/** Patches of a sound shape that Talos refuses for workers too, each with its cure. */
export const FATAL_PATCHES: [yaml: string, cure: string][] = [
  ['machine: {nodeLabels: {"a b": c}}', '63 letters'],
  ['machine: {nodeLabels: {a: "b/c"}}', '63 letters'],
  ['machine: {network: {interfaces: [{interface: eth0, vip: {ip: 10.0.1.9}}]}}', 'control planes'],
  ['{apiVersion: v1alpha1, kind: SysctlConfig, params: {a: b}}', 'machine.sysctls'],
  ['{apiVersion: v1alpha1, kind: hostnameConfig, auto: stable}', 'use HostnameConfig'],
  ['{apiVersion: v1, kind: TimeSyncConfig, enabled: false}', 'use v1alpha1'],
];
