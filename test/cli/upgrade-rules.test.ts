import { checkUpgrade, isCurrent } from '../../src/cli/day-two/upgrade-rules';
import { SCHEMATIC_WITHOUT_EXTENSIONS as PLAIN } from '../../src/analysis/talos/versions';

const OTHER = 'ab'.repeat(32);
const wanted = (talosVersion: string, kubernetesVersion = '1.34.0', schematic = PLAIN) =>
  ({ talosVersion, kubernetesVersion, installerImage: `factory.talos.dev/installer/${schematic}:${talosVersion}` });
const check = (from: string, to: string, running = '1.34.0', next = running, target = running) => () =>
  checkUpgrade(wanted(to, next), { running, target }, new Map([['n', { version: from }]]));

test.each([
  ['v1.12.6', 'v1.12.6'], ['v1.12.9', 'v1.12.10'], ['v1.12.6', 'v1.13.0'],
  ['v1.13.0-beta.1', 'v1.13.0-rc.0'], ['v1.13.0-rc.2', 'v1.13.0'],
])('Talos may go from %s to %s', (from, to) => {
  expect(check(from, to)).not.toThrow();
});

test.each([
  ['v1.12.10', 'v1.12.9', 'downgrade'],
  ['v1.13.0', 'v1.13.0-rc.2', 'downgrade'],
  ['v1.13.0', 'v1.12.9', 'downgrade'],
  ['v1.11.5', 'v1.13.0', 'set talosVersion to the newest 1.12 release first'],
  ['v1.12.6-3-gabc', 'v1.13.0', 'not a release'],
])('Talos may not go from %s to %s', (from, to, message) => {
  expect(check(from, to)).toThrow(message);
});

test('the new Talos must support the Kubernetes that still runs', () => {
  expect(check('v1.12.6', 'v1.13.0', '1.30.2', '1.31.0')).toThrow('does not support the running Kubernetes 1.30.2');
});

test('an unfinished Kubernetes upgrade can go on or further, but not back', () => {
  const towards = (next: string) => check('v1.13.0', 'v1.13.0', '1.34.0', next, '1.35.0');
  expect(towards('1.35.0')).not.toThrow();
  expect(towards('1.35.2')).not.toThrow();
  expect(towards('1.34.0')).toThrow('some nodes may run Kubernetes 1.35.0');
  expect(towards('1.36.0')).toThrow('skip a minor');
});

test('an installer that was left at the old version is refused', () => {
  const stale = { ...wanted('v1.13.0'), installerImage: 'registry.example.com/installer:v1.12.6' };
  expect(() => checkUpgrade(stale, { running: '1.34.0', target: '1.34.0' }, new Map())).toThrow('make them agree');
});

test('a node is current by its version and, if the installer names one, its schematic', () => {
  const version = 'v1.13.0';
  expect(isCurrent(wanted(version), { version })).toBe(true);
  expect(isCurrent(wanted(version), { version: 'v1.12.6', schematic: PLAIN })).toBe(false);
  expect(isCurrent(wanted(version), { version, schematic: OTHER })).toBe(false);
  expect(isCurrent(wanted(version, '1.34.0', OTHER), { version })).toBe(false);
  const own = { ...wanted(version), installerImage: `registry.example.com/installer@sha256:${OTHER}` };
  expect(isCurrent(own, { version, schematic: PLAIN })).toBe(true);
});
