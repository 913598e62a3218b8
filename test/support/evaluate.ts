import * as fs from 'node:fs';
import * as path from 'node:path';
import { Engine, Workspace } from '../e2e/support/engine';

/**
 * Has a real engine work out parts of a synthesized stack, with no provider.
 * @param stubs text to stand for each reference to a resource that `values` reach
 */
export async function evaluate(
  engine: Engine, json: any, values: unknown, variables: object = {}, stubs: Record<string, string> = {},
): Promise<any> {
  const stubbed = (value: unknown) => JSON.parse(Object.entries(stubs)
    .reduce((text, [reference, stub]) => text.replaceAll(`\${${reference}}`, stub), JSON.stringify(value)));
  const locals: Record<string, unknown> = {};
  const collect = (value: unknown) => {
    for (const [, name] of JSON.stringify(value).matchAll(/\blocal\.([\w-]+)/g)) {
      if (name in locals) continue;
      locals[name] = stubbed(json.locals[name]);
      collect(locals[name]);
    }
  };
  collect(values);
  const workspace = new Workspace(engine);
  try {
    await workspace.load({ variable: json.variable, locals, output: { result: { value: stubbed(values) } } });
    fs.writeFileSync(path.join(workspace.dir, 'terraform.tfvars.json'), JSON.stringify(variables));
    await workspace.apply();
    return (await workspace.outputs()).result;
  } finally {
    await workspace.dispose();
  }
}
