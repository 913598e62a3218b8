import { Command } from '../command';
import { check } from './check';
import { diagram } from './diagram';
import { doctor } from './doctor';
import { guard } from './guard';
import { replaceNode } from './replace-node';
import { resize } from './resize';
import { upgrade } from './upgrade';

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Command[] = [
  check,
  guard,
  doctor,
  diagram,
  upgrade,
  resize,
  replaceNode,
];
