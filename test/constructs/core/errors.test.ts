import * as fs from 'node:fs';
import * as path from 'node:path';
import { CloudStackConnection, InvalidPropError, Port } from '../../../src';
import { editionOf } from '../../../src/constructs/core/edition';
import { newStack, newVpc } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';

function thrownBy(mistake: () => unknown): any {
  try {
    mistake();
  } catch (error) {
    return error;
  }
}

test('a refusal is an Error that carries the path and the prop', () => {
  const error = thrownBy(() => newVpc().addTier('web', { cidr: '10.0.1.1/24' }));
  expect(error).toBeInstanceOf(InvalidPropError);
  expect(error).toBeInstanceOf(Error);
  expect({ ...error }).toEqual({ constructPath: 'test/vpc/web', prop: 'cidr' });
  expect(error.message)
    .toBe('test/vpc/web: cidr has host bits set, got "10.0.1.1/24"; use 10.0.1.0/24, or 10.0.1.1/32 for one address');
  expect(error.stack).toMatch(/^InvalidPropError: test\/vpc\/web: cidr /);
});

test('a refused argument of a method is one too', () => {
  const tier = newVpc().addTier('web', { cidr: '10.0.1.0/24' });
  expect(thrownBy(() => tier.allowFrom(tier, Port.tcp(0))))
    .toMatchObject({ name: 'InvalidPropError', constructPath: 'test/vpc/web', prop: 'port' });
});

test('so is a literal secret, which the error does not hold', () => {
  const error = thrownBy(() => new CloudStackConnection(newStack(), 'other', { alias: 'b', secretKey: 'hunter2' }));
  expect(error).toBeInstanceOf(InvalidPropError);
  expect({ ...error }).toEqual({ constructPath: 'test/other', prop: 'secretKey' });
  expect(error.stack).not.toContain('hunter2');
});

test('so is an edition that cannot be read', () => {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'cdktf.json'), '{');
  expect(thrownBy(() => editionOf(newApp(folder))))
    .toMatchObject({ name: 'InvalidPropError', prop: 'the context key cdktf-sovereign:edition' });
});
