// The README's program, with one control plane and one worker, through the commands that the README gives.
import { CLIENTS } from '../../sandbox/real-nodes';
import { type RealSandbox, startRealSandbox } from '../../sandbox/real-nodes/sandbox';
import { needsProvider } from '../e2e/support/providers';
import { cloudUnderTest } from './support/cloud';
import { CHART, eventually, get, kube, log, readiness, withConsoles } from './support/lab';
import { ReadmeApp } from './support/readme-app';

const [CONTROL_PLANE, WORKER] = ['prod-k8s-cp-1', 'prod-k8s-general-1'];

needsProvider('talos').describe('the README\'s program on real nodes', () => {
  const { options, hypervisor } = cloudUnderTest();
  let sandbox: RealSandbox;
  let app: ReadmeApp;
  let outputs: { kubeconfig: string; ingress: string };

  beforeAll(async () => {
    sandbox = await startRealSandbox({ ...options, log });
    app = new ReadmeApp(sandbox, hypervisor)
      .edit(/count: 3/g, 'count: 1')
      .edit('import { CloudStackConnection,', '$& Peer,')
      .edit('cluster.addWorkerPool', 'const pool = $&')
      .edit('app.synth', `cluster.addHelmChart('web', { chart: '${CHART}', namespace: 'web' });
        const allowedSources = [Peer.ipv4('${CLIENTS.admin}/32')];
        const ingress = cluster.addIngress('web', { pool, ports: [{ port: 80, targetPort: 30080 }], allowedSources });
        new TerraformOutput(stack, 'ingress', { value: ingress.publicIp });
        $&`);
  });
  afterAll(() => app.destroyCloudSide().finally(() => sandbox.stop()));

  test('doctor passes it', async () => {
    await app.cdktf('synth');
    expect(await app.sovereign('doctor')).toMatch(/cloudstack-amd64\.raw\.gz/);
  });

  test('when cdktf deploy ends, every node is Ready', async () => {
    await app.cdktf('deploy', '--auto-approve').catch(withConsoles(sandbox.nodes));
    const { kubeconfig, ingress } = JSON.parse(await app.terraform('output', '-json'));
    outputs = { kubeconfig: kubeconfig.value, ingress: ingress.value };
    expect(await readiness(sandbox.nodes, outputs.kubeconfig)).toEqual({ [CONTROL_PLANE]: 'True', [WORKER]: 'True' });
  });

  test('the chart\'s pod answers an allowed source through the ingress, and no other', async () => {
    const { admin, stranger } = sandbox.nodes.clients;
    const url = `http://${outputs.ingress}`;
    await eventually(async () => expect(await get(admin, url)).toBe(`Hello from ${WORKER}\n`));
    expect(await get(stranger, url)).toBe('ECONNRESET');
  });

  test('a stranger reaches neither API, and nobody outside reaches a node\'s own address', async () => {
    const { admin, stranger } = sandbox.nodes.clients;
    const api = /server: (.*):6443/.exec(outputs.kubeconfig)![1];
    for (const url of [`${api}:6443`, `${api}:50000`]) {
      expect(await get(admin, url)).toBe('UNABLE_TO_VERIFY_LEAF_SIGNATURE');
      expect(await get(stranger, url)).toBe('ECONNRESET');
    }
    const { status } = await kube(sandbox.nodes, outputs.kubeconfig, `/api/v1/nodes/${WORKER}`);
    const { address } = status.addresses.find(({ type }: any) => type === 'InternalIP');
    expect(address).toMatch(/^10\.0\.1\./);
    expect(await get(admin, `http://${address}:30080`)).toBe('EHOSTUNREACH');
  });

  test('the API server reaches the pod on the other node, over Flannel', async () => {
    const { items: [pod] } = await kube(sandbox.nodes, outputs.kubeconfig, '/api/v1/namespaces/web/pods');
    const page = `/api/v1/namespaces/web/pods/${pod.metadata.name}:8080/proxy/`;
    expect(await kube(sandbox.nodes, outputs.kubeconfig, page, String)).toBe(`Hello from ${WORKER}\n`);
  });

  test('the next plan is empty', async () => {
    expect(await app.terraform('plan', '-detailed-exitcode')).toContain('No changes.');
  });
});
