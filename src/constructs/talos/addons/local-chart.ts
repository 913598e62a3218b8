import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { readTextFile } from '../../core/app-files';
import { InputError } from '../../../analysis/values/input-error';
import { checkItemCount, checkLength } from '../../../analysis/values/limits';
import { isMapping, parseYaml } from '../../../analysis/values/yaml';

/** The `version` in a chart's Chart.yaml. */
export function localChartVersion(folder: string): string {
  const file = path.join(folder, 'Chart.yaml');
  if (!fs.existsSync(file)) {
    throw new InputError(`is not a chart folder (looked for ${file})`, 'give its path from beside cdktf.json');
  }
  const [chart] = parseYaml(readTextFile(file), 'failsafe');
  if (!isMapping(chart) || typeof chart.version !== 'string' || chart.version === '') {
    throw new InputError('has no version in its Chart.yaml', 'add one, such as "version: 0.1.0"');
  }
  return chart.version;
}

/** Hashes names as well as contents: cdktf's own hash would miss a template that is only renamed. */
export function hashFolder(folder: string): string {
  const hash = createHash('sha256');
  let [entries, size] = [0, 0];
  const visit = (relative: string, above: string[]): void => {
    checkItemCount(entries++);
    const full = path.join(folder, relative);
    const stats = fs.statSync(full, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const real = fs.realpathSync(full);
      if (above.includes(real)) throw new InputError(`holds ${relative}, a link to a folder above it`, 'remove it');
      for (const name of fs.readdirSync(full).sort()) visit(path.posix.join(relative, name), [...above, real]);
    } else {
      if (!stats?.isFile()) throw new InputError(`holds ${relative}, which is no file or folder`, 'remove it');
      checkLength(size += stats.size);
      const bytes = fs.readFileSync(full);
      hash.update(`${relative}\0${bytes.length}\0`).update(bytes);
    }
  };
  visit('', []);
  return hash.digest('hex').slice(0, 32);
}
