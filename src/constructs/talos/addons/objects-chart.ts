import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { App } from 'cdktf';
import { Construct } from 'constructs';
import type { Mapping } from '../../../analysis/values/yaml';
import type { HelmChartOptions } from './helm-chart';

/**
 * Emits the `objects` and the YAML `texts` in its values. Helm never evaluates a value, so their text stays text.
 * Helm parses the texts, and not synth, so that `0644` and `yes` mean what they mean to kubectl.
 */
const TEMPLATE = String.raw`{{- $documents := list }}
{{- range .Values.objects }}{{ $documents = append $documents . }}{{ end }}
{{- range .Values.texts }}
  {{- range regexSplit "(?m)^---(\\s|$)" . -1 }}
    {{- $document := fromYaml . }}
    {{- if and $document.Error (not $document.kind) }}{{ fail "a manifest is not a YAML mapping" }}{{ end }}
    {{- if $document }}{{ $documents = append $documents $document }}{{ end }}
  {{- end }}
{{- end }}
{{- range $documents }}
  {{- $objects := list . }}
  {{- if and (hasSuffix "List" .kind) (hasKey . "items") }}{{ $objects = .items }}{{ end }}
  {{- range $objects }}
    {{- $_ := set .metadata "namespace" (.metadata.namespace | default $.Values.namespace) }}
    {{- if has .kind ($.Values.keep | default list) }}
      {{- $_ := set .metadata "annotations" (.metadata.annotations | default dict) }}
      {{- $_ := set .metadata.annotations "helm.sh/resource-policy" "keep" }}
    {{- end }}
---
{{ toJson . }}
  {{- end }}
{{- end }}
`;

/** The kinds whose deletion takes data with it. */
export const HOLDERS_OF_DATA = ['CustomResourceDefinition', 'Namespace', 'PersistentVolume', 'PersistentVolumeClaim'];

/**
 * A release of the chart above, which is written into the app's output folder.
 * The release is recorded in kube-system, which exists before any namespace that the objects declare.
 *
 * @param definitions created before the objects if they are missing, and never changed or deleted
 */
export function objectsChart(scope: Construct, ...definitions: Mapping[]): HelmChartOptions {
  const files = [
    ['Chart.yaml', 'apiVersion: v2\nname: objects\nversion: 1.0.0\n'],
    ['templates/objects.yaml', TEMPLATE],
    ...definitions.map((definition, index) => [`crds/${index}.yaml`, JSON.stringify(definition)]),
  ];
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16);
  const chart = path.resolve(App.of(scope).outdir, 'charts', hash);
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(chart, name)), { recursive: true });
    fs.writeFileSync(path.join(chart, name), text);
  }
  return { chart, namespace: 'kube-system', createNamespace: false, deletionProtection: false };
}

/** An opaque Secret, for the `secretValues` of an objects chart. */
export function secretObject(name: string, stringData: Record<string, string>): Mapping {
  return { objects: { secret: { apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData } } };
}
