/** When a chart or a manifest is installed. Each stage waits for all earlier ones, and a destroy goes backwards. */
export enum AddOnStage {
  /** The pod network, which no other pod starts without. The wait for Ready nodes begins after it. */
  NETWORK = 'network',
  /** A cloud controller, which takes the taint off new nodes. */
  CLOUD = 'cloud',
  /** Storage drivers and their classes. */
  STORAGE = 'storage',
  /** Services of the cluster that may need volumes, such as monitoring. */
  SERVICE = 'service',
  /** The stage of the cluster's own `addHelmChart` and `addManifest`. */
  WORKLOAD = 'workload',
}

const STAGES = Object.values(AddOnStage);

export interface Step {
  readonly key: string;
  readonly stage: AddOnStage;
  /** The keys that it was told to wait for. */
  readonly after: string[];
  /** The namespaces that it puts objects in. */
  readonly uses: string[];
  /** The namespaces that it declares. */
  readonly declares: string[];
}

/**
 * For each step, what else it waits for: every earlier stage, and whatever declares its namespaces.
 * What a step was told wins, so a manifest that an add-on depends on moves ahead of that add-on.
 */
export function impliedOrder(steps: Step[]): Map<string, string[]> {
  const implied = new Map(steps.map(({ key }): [string, string[]] => [key, []]));
  const waitsFor = new Map(steps.map(({ key, after }): [string, string[]] => [key, [...after]]));
  const precede = (first: Step, follows: (step: Step) => boolean): void => {
    const ahead = new Set([first.key]);
    for (const key of ahead) for (const earlier of waitsFor.get(key) ?? []) ahead.add(earlier);
    for (const step of steps.filter((each) => follows(each) && !ahead.has(each.key))) {
      if (waitsFor.get(step.key)?.includes(first.key)) continue;
      waitsFor.get(step.key)?.push(first.key);
      implied.get(step.key)?.push(first.key);
    }
  };
  for (const first of steps.filter(({ declares }) => declares.length > 0)) {
    precede(first, ({ uses }) => uses.some((namespace) => first.declares.includes(namespace)));
  }
  for (const [rank, stage] of STAGES.slice(0, -1).entries()) {
    for (const first of steps.filter((step) => step.stage === stage)) {
      precede(first, (step) => STAGES.indexOf(step.stage) > rank);
    }
  }
  return implied;
}
