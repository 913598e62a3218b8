import * as fs from 'node:fs';
import * as path from 'node:path';

/**
 * Matches the kind of a PersistentVolumeClaim at the left margin, or in flow style. A StatefulSet's claim templates are
 * indented, and outlive the release.
 */
const CLAIM = /(^|[{,]\s*)"?kind"?: *["']?PersistentVolumeClaim\b/m;

/** Whether a template of the chart, or of an unpacked subchart, makes a claim that an uninstall would delete. */
export function declaresClaim(folder: string): boolean {
  return fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(^|[\\/])templates[\\/].*\.(ya?ml|json|tpl)$/.test(name))
    .map((name) => path.join(folder, name))
    .some((file) => fs.statSync(file).isFile() && CLAIM.test(fs.readFileSync(file, 'utf8')));
}
