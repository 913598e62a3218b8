import { Model, notesOf, readStack, Value } from '../../analysis/model';
import { fromJson, Json, objectAt, objectsIn } from '../../analysis/model/value';

/** A stack as its first deploy would see it, with variables from the environment or their defaults. */
export function firstDeployOf(json: Json, env: NodeJS.ProcessEnv): Model {
  const stack = structuredClone(json);
  const bodyAt = (address: string): Json => objectAt(stack, 'resource', ...address.split('.'));
  // Only Terraform can evaluate a pool's keys, but at the first deploy the current image is its only one.
  for (const [address, { download, currentTemplate, machines }] of Object.entries(notesOf(stack).imagePools)) {
    Object.assign(bodyAt(address), download ?? { count: 0 });
    for (const machine of machines) bodyAt(machine).template = currentTemplate;
  }
  const variable = (name: string): Value =>
    env[`TF_VAR_${name}`] ?? fromJson(objectAt(stack, 'variable', name).default);
  return readStack(stack, { variable, attribute: () => undefined });
}

/** The addresses of the resources that the stack imports, and so does not create. */
export function adoptedIn(json: Json): Set<unknown> {
  return new Set(objectsIn(json.import).map(({ to }) => to));
}
