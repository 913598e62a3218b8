import * as path from 'node:path';
import { isComplete, once, type ToolOptions, toolsDir } from './cache';
import { onPath, run } from './process';

export interface Package {
  /** Where it is, or will be, installed. */
  prefix: string;
  /** The program that would have to install it, when that is needed and absent. */
  lacks?: string;
  install(): Promise<string>;
}

export function condaPackage(spec: string, options: ToolOptions): Package {
  const env = options.env ?? process.env;
  return describePackage('conda', spec, 'micromamba', options, (micromamba, prefix) =>
    run(micromamba, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', spec], { env }));
}

export function pipPackage(spec: string, options: ToolOptions): Package {
  const env = options.env ?? process.env;
  return describePackage('pip', spec, 'python3', options, async (python, prefix) => {
    await run(python, ['-m', 'venv', prefix], { env });
    await run(path.join(prefix, 'bin', 'python'), ['-m', 'pip', 'install', '--quiet', spec], { env });
  });
}

function describePackage(
  kind: string,
  spec: string,
  installerName: string,
  options: ToolOptions,
  install: (installer: string, prefix: string) => Promise<void>,
): Package {
  const prefix = path.join(toolsDir(options), kind, spec.replace(/=+/, '-'));
  const [installer] = onPath(installerName, options.env ?? process.env);
  return {
    prefix,
    lacks: installer || isComplete(prefix) ? undefined : installerName,
    install: () => once(prefix, () => {
      options.log?.(`Installing ${spec} with ${installerName}`);
      return install(installer, prefix);
    }, options),
  };
}
