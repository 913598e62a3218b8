import * as fs from 'node:fs';
import { Sandbox, startSandbox } from '../../../sandbox';
import { protectedIn } from '../../../src/analysis/protection/protection';
import { appFolder, recordFile, refusalOf } from '../../support/editing';
import { synth } from '../../support/synth';
import { Engine, Workspace } from '../support/engine';
import { build, Part, Program, START } from './program';

export const NAME = 'test-k8s';

/** The `moved` blocks for the addresses in the record, and no others. */
export function movesByHand(program: Program, next: Program) {
  const [before, after] = [program, next].map((each) => protectedIn(synth(build(each)).json));
  const only = (these: object, those: object) =>
    Object.keys(these).filter((key) => !(key in those) && !key.includes(' '));
  const arrived = only(after, before);
  return only(before, after).map((from, index) => ({ from, to: arrived[index] }));
}

/** The program, deployed into a sandbox from a folder that keeps its record. */
export class Site {
  public sandbox!: Sandbox;
  public workspace!: Workspace;
  private readonly folder = appFolder();

  public async open(engine: Engine) {
    this.sandbox = await startSandbox({ minio: false });
    this.workspace = new Workspace(engine, this.sandbox.env);
    await this.load(START);
    await this.workspace.apply();
  }

  public async close() {
    await this.workspace?.dispose();
    await this.sandbox?.stop();
  }

  public load(program: Program) {
    return this.workspace.load(synth(build(program, this.folder)).dir);
  }

  /** Synth's error, or an empty text. */
  public refusal(program: Program) {
    return refusalOf(() => synth(build(program, this.folder)));
  }

  /** Returns what puts the record back as it is now, as a checkout of the last commit would. */
  public commit() {
    const record = fs.readFileSync(recordFile(this.folder));
    return () => fs.writeFileSync(recordFile(this.folder), record);
  }

  /** The identities of all that the program protects, as the cloud and the cluster know them. */
  public async valuables(): Promise<Partial<Record<Part, string[]>>> {
    const { vms, volumes, addresses, balancers } = this.sandbox.cloud.state;
    const { nodes, clusters } = await this.sandbox.talos.status();
    const live = vms.filter(({ state }) => state !== 'Destroyed');
    const api = balancers.find(({ publicPort }) => publicPort === 6443)?.addressId;
    const isApi = ({ id }: { id: string }) => id === api;
    const { body } = await this.sandbox.talos.kube(NAME, 'GET', '/api/v1/persistentvolumeclaims');
    const claims = (isWanted: (name: string) => boolean): string[] => (body.items as any[]).map((each) => each.metadata)
      .filter(({ name, deletionTimestamp }) => isWanted(name) && !deletionTimestamp).map(({ uid }) => uid);
    return {
      cluster: [
        ...live.filter(({ name }) => name === `${NAME}-cp-1`).map(({ id }) => id),
        ...nodes.filter(({ name }) => name === `${NAME}-cp-1`).map(({ state }) => `cp-1 is ${state}`),
        ...clusters.map(({ bootstraps, quorumLosses }) => `${bootstraps} bootstraps, ${quorumLosses} losses of quorum`),
        ...addresses.filter(isApi).map(({ id }) => id),
      ],
      ingress: addresses.filter((each) => !each.sourceNat && !isApi(each)).map(({ id }) => id),
      machine: live.filter(({ name }) => !name.startsWith(NAME)).map(({ id }) => id),
      volume: volumes.filter(({ type }) => type === 'DATADISK').map(({ id }) => id),
      manifest: claims((name) => name === 'data'),
      chart: claims((name) => name !== 'data'),
    };
  }
}
