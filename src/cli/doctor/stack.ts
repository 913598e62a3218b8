import { Model, readStack, Value } from '../../analysis/model';
import { fromJson, Json, objectAt, objectsIn } from '../../analysis/model/value';

/** A machine keeps the image that it was born with. At the first deploy, that is the one in this local. */
const BIRTH_IMAGE = /^\$\{terraform_data\.[\w-]+\.input == "" \? (local\.[\w-]+) : .*\}$/;

/** A stack as its first deploy would see it, with variables from the environment or their defaults. */
export function firstDeployOf(json: Json, env: NodeJS.ProcessEnv): Model {
  const stack = structuredClone(json);
  for (const machine of objectsIn(Object.values(objectAt(stack, 'resource', 'cloudstack_instance')))) {
    const local = BIRTH_IMAGE.exec(String(machine.template))?.[1];
    if (local) machine.template = `\${${local}}`;
  }
  const variable = (name: string): Value =>
    env[`TF_VAR_${name}`] ?? fromJson(objectAt(stack, 'variable', name).default);
  return readStack(stack, { variable, attribute: () => undefined });
}

/** The addresses of the resources that the stack imports, and so does not create. */
export function adoptedIn(json: Json): Set<unknown> {
  return new Set(objectsIn(json.import).map(({ to }) => to));
}
