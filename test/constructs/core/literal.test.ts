// What the escapes evaluate to is tested on real engines, in test/e2e/text.test.ts.
import { Fn, Lazy, Token } from 'cdktf';
import { isWholeToken, literal, literalTree, operand, withoutTokens } from '../../../src/constructs/core/literal';
import { newStack, variable } from '../../support/stacks';

const stack = newStack();
const text = variable(stack, 'a.b c').stringValue;

test('cdktf spells tokens as the escaping expects', () => {
  expect(text).toMatch(/^\$\{TfToken\[TOKEN\.\d+\]\}$/);
  const hinted = Token.asString(Lazy.anyValue({ produce: () => 1 }), { displayHint: 'a b/c[d]:e' });
  const numbers = Array.from({ length: 3000 }, () => `${Lazy.numberValue({ produce: () => 1 })}`);
  expect([text, hinted, Fn.upper(text), ...numbers].filter((token) => !isWholeToken(token))).toEqual([]);
  expect(variable(stack, 'list', 'list(string)').listValue).toEqual([expect.stringMatching(/^#\{TfToken\[/)]);
});

test('tokens are told from the text around them', () => {
  expect(withoutTokens(`a${text}\${b}`)).toBe('atoken${b}');
  expect([`a${text}`, text + text, 'token', '${var.x}'].filter(isWholeToken)).toEqual([]);
  expect(operand(`a${text}`)).toBeUndefined();
});

test('ordinary text stays readable', () => {
  expect(literal('5$ and 5% of ${HOME} %{x}')).toBe('5$ and 5% of $${HOME} %%{x}');
});

test.each([[NaN], [Infinity], [new Date(0)], [new Map()], [() => 1], [1n], [Buffer.from('x')]])(
  'a tree refuses %p and says where', (value) => {
    expect(() => literalTree({ a: [value] })).toThrow('holds something that YAML cannot at .a[0]');
  },
);

test('a tree refuses a key that JavaScript would drop', () => {
  expect(() => literalTree(JSON.parse('{"__proto__": 1}'))).toThrow('holds the key __proto__; pass it as YAML text');
});
