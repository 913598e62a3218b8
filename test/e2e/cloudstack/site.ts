import { Sandbox, startSandbox } from '../../../sandbox';
import { MachineImage, MachineSize } from '../../../src';
import { Engine, Workspace } from '../support/engine';
import { Deployment } from './deployment';

export { ADMIN, changesOf, STATISTICS, STRANGER } from './deployment';

export const PLACE = { zone: 'zone-1', project: 'platform' };
export const UBUNTU = { image: MachineImage.lookup('Ubuntu 24.04 LTS'), size: MachineSize.offering('Medium Instance') };
export const PUBLIC_KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG5vdCBhIHJlYWwga2V5 me@example.com';

/** The stack `t` on a stand-in of its own. */
export class Site extends Deployment {
  /** Runs `body`, then destroys whatever is left and expects an empty cloud. */
  public static async run(engine: Engine, body: (site: Site) => Promise<unknown>) {
    const sandbox = await startSandbox({ talos: false, minio: false });
    const workspace = new Workspace(engine, sandbox.env);
    try {
      await body(new Site(sandbox, workspace));
      await workspace.destroy('-refresh=false');
      expect(sandbox.cloud.leftovers()).toEqual([]);
    } finally {
      await workspace.dispose();
      await sandbox.stop();
    }
  }

  private constructor(private readonly sandbox: Sandbox, workspace: Workspace) {
    super(workspace, 't');
  }

  public get cloud() {
    return this.sandbox.cloud;
  }

  public get state() {
    return this.cloud.state;
  }
}
