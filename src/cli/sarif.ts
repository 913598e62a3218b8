import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Finding } from '../analysis/findings';
import { RuleInfo } from '../analysis/rule';
import { PROGRAM } from './help';

/** A finding, and the place in a file that it is about. */
export interface Located extends Finding {
  readonly stack?: string;
  readonly file: string;
  readonly line: number;
}

function uriOf(file: string, cwd: string): string {
  const steps = path.relative(cwd, file).split(path.sep);
  const isOutside = steps[0] === '..' || path.isAbsolute(steps[0]);
  return isOutside ? pathToFileURL(file).href : steps.map(encodeURIComponent).join('/');
}

/** A SARIF 2.1.0 log. It describes our rules and those of the findings. What is acknowledged is suppressed. */
export function sarifOf(findings: Located[], builtIn: RuleInfo[], cwd: string): object {
  const rules = [...new Map([...builtIn, ...findings.map(({ rule }) => rule)].map((rule) => [rule.id, rule])).values()];
  const driver = {
    name: PROGRAM,
    rules: rules.map(({ id, severity, edition, summary, reason, cure }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: reason },
      help: { text: cure },
      defaultConfiguration: { level: severity },
      ...edition && { properties: { edition } },
    })),
  };
  const results = findings.map(({ rule, severity, message, address, path: at, file, line, acknowledged }) => ({
    ruleId: rule.id,
    ruleIndex: rules.findIndex(({ id }) => id === rule.id),
    level: severity,
    message: { text: `${at ?? address}: ${message}. ${rule.cure}` },
    locations: [{
      physicalLocation: { artifactLocation: { uri: uriOf(file, cwd) }, region: { startLine: line } },
      logicalLocations: [{ name: address, fullyQualifiedName: at ?? address, kind: 'resource' }],
    }],
    ...acknowledged !== undefined && { suppressions: [{ kind: 'inSource', justification: acknowledged }] },
  }));
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return { $schema, version: '2.1.0', runs: [{ tool: { driver }, results }] };
}
