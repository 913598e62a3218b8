import { Command } from '../command';
import { replaceNode } from './replace-node';
import { resize } from './resize';
import { upgrade } from './upgrade';

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Command[] = [
  upgrade,
  resize,
  replaceNode,
];
