import { Command } from '../command';

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Command[] = [
];
