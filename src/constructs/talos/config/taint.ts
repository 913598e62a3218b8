/** What a taint does to pods that do not tolerate it. */
export enum TaintEffect {
  /** Such pods are not scheduled on the node. */
  NO_SCHEDULE = 'NoSchedule',
  /** Such pods are scheduled on the node only as a last resort. */
  PREFER_NO_SCHEDULE = 'PreferNoSchedule',
  /** Such pods are not scheduled on the node, and those that run there are evicted. */
  NO_EXECUTE = 'NoExecute',
}

/** A Kubernetes node taint. */
export interface Taint {
  /** The key that a pod's toleration must name. */
  readonly key: string;

  /**
   * The value that a toleration can match.
   * @default - none
   */
  readonly value?: string;

  /** What the taint does to pods that do not tolerate it. */
  readonly effect: TaintEffect;
}
