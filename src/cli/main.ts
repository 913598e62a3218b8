#!/usr/bin/env node
import { runCli } from './run';

const { argv, env, stdout, stderr } = process;
// A reader such as `head` may leave early, which must not end a command halfway.
for (const stream of [stdout, stderr]) stream.on('error', () => undefined);

void runCli(argv.slice(2), { cwd: process.cwd(), env, stdout, stderr }).then((code) => {
  process.exitCode = code;
});
