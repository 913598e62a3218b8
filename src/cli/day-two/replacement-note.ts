import { CliError } from '../command';
import type { Session } from './session';
import { digestOf } from './stack';

/** After a day, running the command is taken for a new wish. */
const RERUN_WITHIN_MS = 24 * 60 * 60 * 1000;

/**
 * What `replace-node` last did to a node, by which a rerun knows the new machine from the old.
 * It is kept in the cluster, because a rerun may come from another checkout, such as a pipeline's next job.
 */
export class ReplacementNote {
  private readonly name: string;
  private oldMachine: string;

  /** @param machineId of the machine that the node has now, if any */
  constructor(private readonly session: Session, private readonly node: string, private readonly machineId = '') {
    this.name = `cdktf-sovereign-replace-${node}`;
    this.oldMachine = machineId;
  }

  /** Whether the node's machine is the new one. One that has since died, or fallen behind the code, is not. */
  public async isRerun(nodeAnswers: boolean): Promise<boolean> {
    const note = await this.session.kubernetes.readNote(this.name).catch(({ message }: Error) => {
      throw new CliError(`${message}, so ${this.node} may be a node that this command has just built; `
        + 'to replace it all the same, add --again');
    });
    if (!note || ['', note.oldMachine].includes(this.machineId)) return false;
    const isRerun = Date.now() - Date.parse(note.time) < RERUN_WITHIN_MS
      && (note.stage === 'begun' || (nodeAnswers && note.stack === digestOf(this.session.folder)));
    if (isRerun) this.oldMachine = note.oldMachine;
    return isRerun;
  }

  public write(stage: 'begun' | 'finished'): Promise<void> {
    const { kubernetes, folder } = this.session;
    const time = new Date().toISOString();
    return kubernetes.writeNote(this.name, { stage, time, oldMachine: this.oldMachine, stack: digestOf(folder) });
  }
}
