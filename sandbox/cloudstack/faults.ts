import type { DelayRule, DropRule, FailRule, Fault, FaultRule, Faults, Params } from './types';

interface Rules {
  fail: FailRule;
  delay: DelayRule;
  drop: DropRule;
  slowTemplate: DelayRule;
}

export class ArmedFault<R extends FaultRule> implements Fault {
  hits = 0;
  readonly reached: Promise<void>;
  private reach!: () => void;
  private removed = false;
  private readonly releases: (() => void)[] = [];

  constructor(readonly kind: keyof Rules, readonly rule: R) {
    this.reached = new Promise((resolve) => (this.reach = resolve));
  }

  /** Counts the call if the fault applies to it. */
  hit(command: string, params: Params): boolean {
    const { rule } = this;
    if (this.removed || this.hits >= (rule.times ?? Infinity) || rule.command !== command) return false;
    if (rule.when && !rule.when(params)) return false;
    this.hits += 1;
    this.reach();
    return true;
  }

  onRemove(release: () => void): void {
    if (this.removed) release();
    else this.releases.push(release);
  }

  /** Waits for `ms`, or until the fault is removed. */
  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.min(ms, 2 ** 31 - 1));
      this.onRemove(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  remove(): void {
    this.removed = true;
    this.releases.splice(0).forEach((release) => release());
  }
}

export class FaultTable implements Faults {
  private readonly armed: ArmedFault<FaultRule>[] = [];

  constructor(private readonly knows: (command: string) => boolean) {}

  fail(rule: FailRule): Fault {
    return this.arm('fail', rule);
  }

  delay(rule: DelayRule): Fault {
    return this.arm('delay', rule);
  }

  drop(rule: DropRule): Fault {
    return this.arm('drop', rule);
  }

  slowTemplates(rule: Omit<DelayRule, 'command'>): Fault {
    return this.arm('slowTemplate', { ...rule, command: 'registerTemplate' });
  }

  clear(): void {
    this.armed.splice(0).forEach((fault) => fault.remove());
  }

  /** The first fault of a kind that applies to a call. */
  take<K extends keyof Rules>(kind: K, command: string, params: Params): ArmedFault<Rules[K]> | undefined {
    return this.armed.find((fault) => fault.kind === kind && fault.hit(command, params)) as ArmedFault<Rules[K]>;
  }

  private arm(kind: keyof Rules, rule: FaultRule): Fault {
    // A misspelt command would give a test whose fault never happens.
    if (!this.knows(rule.command)) throw new Error(`The CloudStack stand-in has no command ${rule.command}`);
    const fault = new ArmedFault(kind, rule);
    this.armed.push(fault);
    return fault;
  }
}
