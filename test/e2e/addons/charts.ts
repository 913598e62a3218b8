import * as fs from 'node:fs';
import * as path from 'node:path';
import type { AddOnSettings } from '../../../examples/talos-cluster/environment';
import { tempFolder } from '../../support/synth';

/** Records the values that it was given, and what its namespace allowed when it was first installed. */
const RECORD = `apiVersion: v1
kind: Secret
metadata: {name: {{ .Release.Name }}-record}
stringData:
  values: {{ toJson .Values | toJson }}
  security: {{ lookup "v1" "Namespace" "" .Release.Namespace
    | dig "metadata" "labels" "pod-security.kubernetes.io/enforce" "" | toJson }}
`;

/** The API server refuses this outside a privileged namespace. */
const HOST_POD = `apiVersion: v1
kind: Pod
metadata: {name: {{ .Release.Name }}}
spec: {hostNetwork: true, containers: [{name: c, image: none}]}
`;

/** The stand-in's nodes take this for a pod network. No controller runs it, so Helm must not wait for it. */
const NETWORK_DAEMON = `apiVersion: apps/v1
kind: DaemonSet
metadata: {name: {{ .Release.Name }}}
spec:
  selector: {matchLabels: {app: network}}
  template:
    metadata: {labels: {app: network}}
    spec: {containers: [{name: c, image: none}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d}}]}
`;

export const CHART_VERSION = '0.1.0';

export function localChart(...templates: string[]): string {
  const folder = tempFolder();
  fs.mkdirSync(path.join(folder, 'templates'));
  fs.writeFileSync(path.join(folder, 'Chart.yaml'), `apiVersion: v2\nname: small\nversion: ${CHART_VERSION}\n`);
  fs.writeFileSync(path.join(folder, 'templates', 'all.yaml'), [RECORD, ...templates].join('---\n'));
  return folder;
}

export const podNetworkChart = () => ({ chart: localChart(NETWORK_DAEMON), wait: false });

/** A small local chart in place of each real one. */
export function smallCharts(): Required<NonNullable<AddOnSettings['charts']>> {
  const plain = { chart: localChart() };
  const onHost = { chart: localChart(HOST_POD), wait: false };
  return {
    cilium: podNetworkChart(), controller: plain, cloudStackCsi: plain, argoCd: plain, applications: plain,
    cephCsi: onHost, monitoring: onHost,
  };
}
