import * as fs from 'node:fs';
import * as path from 'node:path';
import { CAPABILITIES, NAMESPACES, WITHHELD } from './container';

/**
 * Every way in which a container is less than contained, as the kernel tells it. machined is an init system: as this
 * machine's root it would set the clock, load modules, wipe disks and power off.
 *
 * @param node the /proc folder of the container's process, made but not yet started
 * @param router the /proc folder of a process in the router's network namespace
 */
export function breaches(node: string, router: string): string[] {
  const read = (proc: string, name: string): string => fs.readFileSync(path.join(proc, name), 'utf8');
  const rows = (proc: string, name: string): string[][] =>
    read(proc, name).trim().split('\n').map((line) => line.trim().split(/\s+/));
  const shares = (proc: string, other: string, type: string): boolean =>
    fs.readlinkSync(`${proc}/ns/${type}`) === fs.readlinkSync(`${other}/ns/${type}`);
  const found: string[] = [];

  for (const type of Object.keys(NAMESPACES)) {
    const shared = shares(node, '/proc/self', type) || shares(node, router, type);
    if (shared) found.push(`it has no ${type} namespace of its own`);
  }
  for (const map of ['uid_map', 'gid_map']) {
    if (rows(node, map).some(([, outside]) => outside === '0')) found.push(`its ${map} holds this machine's root`);
  }
  const bounding = BigInt(`0x${rows(node, 'status').find(([key]) => key === 'CapBnd:')?.[1]}`);
  for (const name of WITHHELD) {
    if ((bounding >> BigInt(CAPABILITIES.indexOf(name))) & 1n) found.push(`it has ${name}`);
  }
  const roots = rows(node, 'mountinfo').filter((fields) => fields[4] === '/');
  if (!roots.at(-1)?.[5].split(',').includes('ro')) found.push('its root can be written to');
  for (const device of blockDevices(`${node}/root/dev`)) found.push(`it has the block device ${device}`);

  if (shares(router, '/proc/self', 'net')) found.push('its router is on this machine\'s network');
  if (rows(router, 'net/route').some((fields) => fields[7] === '00000000')) found.push('its router has a route out');
  return found;
}

function blockDevices(folder: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return blockDevices(file);
    // A device that is bound over a plain file is listed as that file.
    return fs.lstatSync(file).isBlockDevice() ? [entry.name] : [];
  });
}
