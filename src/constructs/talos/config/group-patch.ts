import { Construct } from 'constructs';
import { oneOf } from '../../core/choices';
import { checked } from '../../core/errors';
import { literalTree, withoutTokens, yamlOf } from '../../core/literal';
import { optionalList, requireObject } from '../../core/shapes';
import { Taint, TaintEffect } from './taint';
import { checkKey, checkLabel, checkValue } from '../../../analysis/talos/node-labels';
import { Role } from '../../../analysis/talos/patch-shape';

interface LabelsAndTaints {
  readonly labels?: Record<string, string>;
  readonly taints?: Taint[];
}

/** The patch, if one is needed, that gives a group's nodes their labels and taints. */
export function labelAndTaintPatches(scope: Construct, role: Role, options: LabelsAndTaints): string[] {
  const readable = (text: string): string => (typeof text === 'string' ? withoutTokens(text) : text);
  const labels = Object.entries(requireObject(scope, 'labels', options.labels ?? {}));
  for (const [key, value] of labels) {
    checked(scope, 'labels', { [key]: value }, () => checkLabel(readable(key), readable(value), role));
  }
  const taints = optionalList(scope, 'taints', options.taints).map((taint) => {
    const { key, value, effect } = requireObject(scope, 'taints', taint);
    checked(scope, 'taints', taint, () => {
      checkKey(readable(key ?? ''));
      checkValue(readable(value ?? ''));
    });
    const cure = 'use TaintEffect.NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE';
    oneOf(scope, 'taints', effect, TaintEffect, { problem: 'has an unknown effect', cure, shown: taint });
    return { key, value, effect };
  });
  if (labels.length + taints.length === 0) return [];

  return [yamlOf(scope, 'LabelsAndTaints', literalTree({
    machine: {
      nodeLabels: labels.length > 0 ? options.labels : undefined,
      // Not `nodeTaints`: the API server refuses a worker's change to its own taints.
      kubelet: taints.length > 0 ? { extraConfig: { registerWithTaints: taints } } : undefined,
    },
  }))];
}
