import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf } from '../../core/raw-block';
import { TerraformData } from '../../core/terraform-data';

export interface KubernetesHold {
  readonly running: BirthValue;
  readonly target: BirthValue;
  /** This fails the plan. Whatever sends a configuration must depend on it, so that a targeted plan fails too. */
  readonly guard: TerraformData;
}

/**
 * Keeps an apply from changing the Kubernetes version, which would restart it on every node at once.
 *
 * The upgrade command moves `target` before it starts and `running` when it has finished. The conditions sit on a
 * resource of their own: on the machine configuration they would put its read off until apply.
 */
export function holdKubernetes(cluster: Construct, version: string): KubernetesHold {
  const running = new BirthValue(cluster, 'KubernetesRunning', version);
  const target = new BirthValue(cluster, 'KubernetesTarget', version);
  const [from, to] = [running, target].map((record) => `${addressOf(record)}.input`);
  const path = literal(cluster.node.path);
  const command = `cdktf-sovereign upgrade --stack ${literal(TerraformStack.of(cluster).node.id)}`;

  const guard = new TerraformData(cluster, 'KubernetesGuard', {
    lifecycle: {
      precondition: [{
        condition: `\${${from} == ${to}}`,
        errorMessage: `${path}: the upgrade from Kubernetes \${${from}} to \${${to}} has not finished. `
          + `Set kubernetesVersion to \${${to}} and run: ${command}`,
      }, {
        condition: `\${${from} != ${to} || ${from} == "${version}"}`,
        errorMessage: `${path}: kubernetesVersion is ${version}, but the cluster runs \${${from}}, and an apply would `
          + `change every node at once. Set it to \${${from}}, or upgrade with: ${command}`,
      }],
    },
  });
  return { running, target, guard };
}
