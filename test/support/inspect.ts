import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { InvalidPropError } from '../../src';
import { synth } from './synth';

/** The synthesized JSON of the stack that holds `construct`. */
export function jsonOf(construct: IConstruct): any {
  return synth(TerraformStack.of(construct)).json;
}

/** Every resource and data source by address, without cdktf's metadata. */
export function blocksOf(json: any): Record<string, any> {
  const flatten = (types: object = {}, prefix = '') => Object.entries(types).flatMap(([type, blocks]) =>
    Object.entries<any>(blocks).map(([name, { '//': _, ...block }]) => [`${prefix}${type}.${name}`, block]));
  return Object.fromEntries([...flatten(json.resource), ...flatten(json.data, 'data.')]);
}

/** The blocks of one type, such as `cloudstack_vpc` or `data.http`, in the order of their addresses. */
export function all(json: any, type: string): any[] {
  return Object.entries(blocksOf(json)).filter(([address]) => address.startsWith(`${type}.`)).map(([, block]) => block);
}

export function only(json: any, type: string): any {
  const found = all(json, type);
  expect(found).toHaveLength(1);
  return found[0];
}

/** The block that a binding object became. */
export function blockOf(json: any, element: { terraformResourceType: string; friendlyUniqueId: string }): any {
  const { terraformResourceType: type, friendlyUniqueId: name } = element;
  return json.resource?.[type]?.[name] ?? json.data[type][name];
}

/** The local whose name starts with `prefix`. */
export function local(json: any, prefix: string): any {
  return Object.entries(json.locals).find(([name]) => name.startsWith(`${prefix}_`))?.[1];
}

/** A mistake, and what its error must say. The value is as the message shows it. */
export type Refusal = [path: string, prop: string, value: string, cure: string, mistake: () => unknown];

/** One test for each row. A mistake that returns a construct is synthesized too, for the late checks. */
export function refuses(rows: Refusal[]): void {
  test.each(rows)('%s refuses %s %s', (path, prop, value, cure, mistake) => {
    let message = 'nothing was refused';
    try {
      const made = mistake() as IConstruct | undefined;
      if (made?.node) jsonOf(made);
    } catch (error) {
      message = (error as Error).message;
      // cdktf gathers what validations find into an error of its own, in which each path is in brackets.
      if (message.startsWith(`${path}: `)) {
        expect(error).toBeInstanceOf(InvalidPropError);
        expect(error).toMatchObject({ constructPath: path });
        expect(message).toContain(`${path}: ${(error as InvalidPropError).prop} `);
      }
    }
    const [p, name, shown, advice] = [path, prop, value, cure].map((text) => text.replace(/\W/g, '\\$&'));
    expect(message).toMatch(new RegExp(`(^${p}:|\\[${p}\\]) ${name} .*${shown}.*; (?=\\S).*${advice}`));
  });
}
