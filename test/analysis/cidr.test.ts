// Node's own address code is the oracle, since ipaddr.js is what is under test.
import { BlockList, isIPv4 } from 'node:net';
import fc from 'fast-check';
import {
  contains, formatAddress, overlaps, parseAddress, parseCidr, rangeOf, readCidr, sizeOf,
} from '../../src/analysis/values/cidr';
import { InputError } from '../../src/analysis/values/input-error';

const RUNS = { numRuns: 1000 };
const prefix = fc.integer({ min: 0, max: 32 });
function network(address: string, bits: number) {
  const binary = address.split('.').map((octet) => Number(octet).toString(2).padStart(8, '0')).join('');
  const octets = binary.slice(0, bits).padEnd(32, '0').match(/.{8}/g)!.map((octet) => parseInt(octet, 2));
  return `${octets.join('.')}/${bits}`;
}
// Few distinct octets, so that two ranges often nest or touch.
const crowded = fc.array(fc.constantFrom(0, 1, 127, 128, 255), { minLength: 4, maxLength: 4 }).map((a) => a.join('.'));
const cidr = fc.tuple(fc.oneof(fc.ipV4(), crowded), prefix).map(([address, bits]) => network(address, bits));
const [headOf, bitsOf] = [(text: string) => text.split('/')[0], (text: string) => Number(text.split('/')[1])];
function holds(text: string, address: string) {
  const list = new BlockList();
  list.addSubnet(headOf(text), bitsOf(text));
  return list.check(address);
}

test('a range runs from the network address to the broadcast address', () => {
  fc.assert(fc.property(cidr, (text) => {
    const range = parseCidr(text);
    expect(formatAddress(range.first)).toBe(headOf(text));
    expect(holds(text, formatAddress(range.last))).toBe(true);
    expect(sizeOf(range)).toBe(2 ** (32 - bitsOf(text)));
  }), RUNS);
});

test('host bits are refused, with the network as the cure', () => {
  fc.assert(fc.property(fc.ipV4(), prefix, (address, bits) => {
    fc.pre(network(address, bits) !== `${address}/${bits}`);
    expect(() => parseCidr(`${address}/${bits}`)).toThrow(`has host bits set; use ${network(address, bits)},`);
  }));
});

test('containment and overlap agree with Node', () => {
  fc.assert(fc.property(cidr, cidr, (a, b) => {
    expect(contains(parseCidr(a), parseCidr(b))).toBe(holds(a, headOf(b)) && bitsOf(a) <= bitsOf(b));
    expect(overlaps(parseCidr(a), parseCidr(b))).toBe(holds(a, headOf(b)) || holds(b, headOf(a)));
  }), RUNS);
});

test('an address is four decimal octets and nothing else', () => {
  const odd = fc.constantFrom('', '01', '0x1', '-1', ' 1');
  const part = fc.oneof({ weight: 5, arbitrary: fc.nat(300).map(String) }, odd);
  fc.assert(fc.property(fc.array(part, { minLength: 3, maxLength: 5 }), (parts) => {
    const text = parts.join('.');
    if (isIPv4(text)) expect(formatAddress(parseAddress(text))).toBe(text);
    else expect(() => parseAddress(text)).toThrow(InputError);
  }), RUNS);
});

test.each([
  '', '10.0.0.0/', '10.0.0.0/33', '10.0.0.0/08', '0.0.0.0/00', '10.0.0.0/8/8', '10.0.0/8', '10/8', '010.0.0.0/8',
  '0x0a.0.0.0/8', '167772160/8', '::/0', '::ffff:10.0.0.0/104', '10.0.0.0/8\n',
])('%j is not a CIDR', (text) => expect(() => parseCidr(text)).toThrow('is not an IPv4 CIDR'));

test('the general reader takes host bits and IPv6', () => {
  expect(rangeOf(readCidr('10.0.0.9/24')!)).toEqual(parseCidr('10.0.0.0/24'));
  expect(readCidr('2001:db8::1/64')).toEqual({ family: 'ipv6', address: 0x20010db8, prefixLength: 64 });
  expect(rangeOf(readCidr('2001:db8::1/64')!)).toEqual({ first: 0x20010db8, last: 0x20010db8 });
  expect(['10.0.0.1', '2001:db8::/129', 'web'].map(readCidr)).toEqual([undefined, undefined, undefined]);
});
