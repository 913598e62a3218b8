import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, Lazy, TerraformAsset, TerraformCount, Token } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { Release } from '../../../providers/helm/release';
import { DataHttp } from '../../../providers/http/data-http';
import { birthLogicalId } from '../../core/birth-path';
import { yamlOf } from '../../core/literal';
import { hashFolder } from '../addons/local-chart';
import { Membership } from './membership';
import { isNew, kubernetesAccess, runMarker } from './readiness';

/**
 * Declares each removed node as a hook, which Helm deletes before and after it creates it. So the release never owns a
 * Node, and no uninstall can take a live one. A node that was reset a moment ago is cordoned, but still looks Ready.
 */
const TEMPLATE = String.raw`{{- range (lookup "v1" "Node" "" "").items }}
  {{- $isWanted := has .metadata.name $.Values.names }}
  {{- range .status.addresses }}{{ if has .address $.Values.addresses }}{{ $isWanted = true }}{{ end }}{{ end }}
  {{- $isGone := hasKey (.metadata.annotations | default dict) "talos.dev/cordoned" }}
  {{- if $.Values.pattern }}
    {{- $isGone = .spec.unschedulable }}
    {{- range .status.conditions }}
      {{- if and (eq .type "Ready") (eq .status "Unknown") }}{{ $isGone = true }}{{ end }}
    {{- end }}
    {{- $isGone = and $isGone (regexMatch $.Values.pattern .metadata.name) }}
  {{- end }}
  {{- if and $isGone (not $isWanted) }}
---
apiVersion: v1
kind: Node
metadata:
  name: {{ .metadata.name | quote }}
  annotations:
    helm.sh/hook: pre-install
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
  {{- end }}
{{- end }}
`;

function writeChart(scope: Construct): string {
  const folder = path.resolve(App.of(scope).outdir, 'charts', 'node-sweep');
  fs.mkdirSync(path.join(folder, 'templates'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'Chart.yaml'), 'apiVersion: v2\nname: node-sweep\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(folder, 'templates', 'nodes.yaml'), TEMPLATE);
  return `./${new TerraformAsset(scope, 'Files', { path: folder, assetHash: hashFolder(folder) }).path}`;
}

/**
 * Deletes the Node objects of removed machines, in each run that changes which nodes the cluster has.
 *
 * Talos leaves them, and of our providers only Helm can delete anything in Kubernetes. The release is kept in the
 * provider's memory, so the next plan finds it gone and has nothing to uninstall.
 */
export function sweepNodes(cluster: Construct, clusterName: string, membership: Membership, gate: DataHttp): void {
  const scope = new Construct(cluster, 'NodeSweep');
  const each = (key: 'name' | 'address'): string[] =>
    Lazy.listValue({ produce: () => membership.members.map((member) => member[key]) });
  const marker = runMarker(scope, 'Marker', each('name'), [gate]);
  // The state remembers these, so the marker's successor waits for the reset of each node that has since been removed.
  membership.holdBack(marker);
  const birth = runMarker(scope, 'Birth', [], []);

  // Metal has names of the user's choosing, and a machine that leaves the code runs on unless it is wiped.
  const pattern = membership.route.direct ? '' : `^${clusterName}-[a-z0-9-]+-[0-9]+$`;
  new Release(scope, 'Resource', {
    count: TerraformCount.of(Token.asNumber(`\${${isNew(marker)} && !(${isNew(birth)}) ? 1 : 0}`)),
    provider: new HelmProvider(scope, 'Helm', {
      alias: `sweep_${birthLogicalId(cluster)}`, helmDriver: 'memory', kubernetes: kubernetesAccess(membership),
    }),
    name: 'node-sweep',
    namespace: 'kube-system',
    chart: writeChart(scope),
    values: [yamlOf(scope, 'Values', { names: each('name'), addresses: each('address'), pattern })],
    dependsOn: [marker],
  });
}
