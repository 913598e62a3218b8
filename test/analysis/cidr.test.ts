import fc from 'fast-check';
import * as ipaddr from 'ipaddr.js';
import { contains, formatAddress, overlaps, parseAddress, parseCidr, sizeOf } from '../../src/analysis/values/cidr';
import { InputError } from '../../src/analysis/values/input-error';

const { IPv4 } = ipaddr;
const RUNS = { numRuns: 1000 };
const prefix = fc.integer({ min: 0, max: 32 });
const network = (address: string, bits: number) => `${IPv4.networkAddressFromCIDR(`${address}/${bits}`)}/${bits}`;
// Few distinct octets, so that two ranges often nest or touch.
const crowded = fc.array(fc.constantFrom(0, 1, 127, 128, 255), { minLength: 4, maxLength: 4 }).map((a) => a.join('.'));
const cidr = fc.tuple(fc.oneof(fc.ipV4(), crowded), prefix).map(([address, bits]) => network(address, bits));

test('a range runs from the network address to the broadcast address', () => {
  fc.assert(fc.property(cidr, (text) => {
    const range = parseCidr(text);
    expect(formatAddress(range.first)).toBe(`${IPv4.networkAddressFromCIDR(text)}`);
    expect(formatAddress(range.last)).toBe(`${IPv4.broadcastAddressFromCIDR(text)}`);
    expect(sizeOf(range)).toBe(2 ** (32 - IPv4.parseCIDR(text)[1]));
  }), RUNS);
});

test('host bits are refused, with the network as the cure', () => {
  fc.assert(fc.property(fc.ipV4(), prefix, (address, bits) => {
    fc.pre(network(address, bits) !== `${address}/${bits}`);
    expect(() => parseCidr(`${address}/${bits}`)).toThrow(`has host bits set; use ${network(address, bits)},`);
  }));
});

test('containment and overlap agree with ipaddr.js', () => {
  fc.assert(fc.property(cidr, cidr, (a, b) => {
    const [x, y] = [IPv4.parseCIDR(a), IPv4.parseCIDR(b)];
    expect(contains(parseCidr(a), parseCidr(b))).toBe(y[0].match(x) && x[1] <= y[1]);
    expect(overlaps(parseCidr(a), parseCidr(b))).toBe(y[0].match(x) || x[0].match(y));
  }), RUNS);
});

test('an address is four decimal octets and nothing else', () => {
  const odd = fc.constantFrom('', '01', '0x1', '-1', ' 1');
  const part = fc.oneof({ weight: 5, arbitrary: fc.nat(300).map(String) }, odd);
  fc.assert(fc.property(fc.array(part, { minLength: 3, maxLength: 5 }), (parts) => {
    const text = parts.join('.');
    if (IPv4.isValidFourPartDecimal(text)) expect(formatAddress(parseAddress(text))).toBe(text);
    else expect(() => parseAddress(text)).toThrow(InputError);
  }), RUNS);
});

test.each(['', '10.0.0.0/', '10.0.0.0/33', '10.0.0.0/08', '10.0.0.0/8/8', '10.0.0/8', '::/0', '10.0.0.0/8\n'])(
  '%j is not a CIDR', (text) => expect(() => parseCidr(text)).toThrow('is not an IPv4 CIDR'),
);
