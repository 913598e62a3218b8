import { CUSTOM_SIZE, entryOf, Needs, ScenarioName } from './catalog';
import { Target } from './target';

const QUOTAS = {
  vm: 'machines',
  cpu: 'CPUs',
  memory: 'MiB of memory',
  volume: 'volumes',
  primarystorage: 'GiB of primary storage',
  ip: 'public addresses',
  network: 'networks',
  vpc: 'VPCs',
};

export type Quota = keyof typeof QUOTAS;
export type Usage = Record<Quota, number>;

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
const quotas = Object.keys(QUOTAS) as Quota[];

/** Counts every machine at the largest of the sizes. */
export function usageOf({ dataDisks = [], ...needs }: Needs, { offering, largerOffering, template }: Target): Usage {
  const largest = (field: string, least: number) => Math.max(offering[field] ?? 0, largerOffering[field] ?? 0, least);
  const rootGib = largest('rootdisksize', Math.ceil((template.size ?? 0) / 2 ** 30));
  return {
    ...needs,
    cpu: needs.vm * largest('cpunumber', CUSTOM_SIZE.cpus),
    memory: needs.vm * largest('memory', CUSTOM_SIZE.memoryMib),
    volume: needs.vm + dataDisks.length,
    primarystorage: needs.vm * rootGib + sum(dataDisks),
  };
}

/** What a run would do. */
export interface Proposal {
  url: string;
  target: Target;
  /** The key's own account. */
  account: any;
  scenarios: ScenarioName[];
  engines: string[];
  /** How many scenarios run at once. */
  jobs: number;
}

/** For the project and for the account, the most that any `jobs` of the scenarios hold together. */
function peaks({ target, account, scenarios, jobs }: Proposal) {
  return [false, true].flatMap((inAccount) => {
    const usages = scenarios.map(entryOf).filter((entry) => Boolean(entry.inAccount) === inAccount)
      .map(({ needs }) => usageOf(needs, target));
    const peak = (quota: Quota) => sum(usages.map((usage) => usage[quota]).sort((a, b) => b - a).slice(0, jobs));
    const owner = inAccount ? account : target.project;
    return usages.length === 0 ? [] : [{ owner, title: `${inAccount ? 'account' : 'project'} "${owner.name}"`, peak }];
  });
}

export function shortages(proposal: Proposal): string[] {
  return peaks(proposal).flatMap(({ owner, title, peak }) => quotas
    // No limit reads as "Unlimited", which is not a number and so never too small.
    .filter((quota) => Number(owner[`${quota}available`]) < peak(quota))
    .map((quota) => `The ${title} has room for ${owner[`${quota}available`]} ${QUOTAS[quota]}, and the run needs `
      + `${peak(quota)}. Lower --jobs, name fewer scenarios, or have the quota raised.`));
}

export function notice(proposal: Proposal): string {
  const { url, target, scenarios, engines, jobs } = proposal;
  const entries = scenarios.map((name) => ({ name, ...entryOf(name) }));
  const outside = entries.filter(({ inAccount }) => inAccount);
  const opening = entries.filter(({ opens }) => opens);
  return [
    `This test creates and then removes resources at ${new URL(url).origin}, which may be billed.`,
    `It works in zone "${target.zone.name}" and project "${target.project.name}", and its machines boot `
    + `"${target.template.name}".`,
    ...outside.map(({ name }) => `The ${name} scenario works OUTSIDE the project, in the key's own account.`),
    '',
    `It runs these scenarios, ${jobs} at a time, with ${engines.join(' and then ')}:`,
    ...entries.map(({ name, covers }) => `  ${name.padEnd(10)} ${covers}`),
    ...peaks(proposal).flatMap(({ title, peak }) => [
      '',
      `In the ${title} it holds at most:`,
      ...quotas.map((quota) => `  ${QUOTAS[quota].padEnd(23)} ${peak(quota)}`),
    ]),
    '',
    'For some minutes, the whole Internet can reach:',
    ...opening.map(({ name, opens }) => `  ${opens!.join(' and ')} of the machines of the ${name} scenario`),
    '  whatever the cloud\'s routers serve themselves, such as IKE and the balancer\'s statistics on tcp/8081',
    'Every other rule admits only private ranges, or ranges that are reserved for documentation.',
  ].join('\n');
}
