import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { run } from '../../tools/process';
import { KUBERNETES_VERSION, OLDER_KUBERNETES_VERSION, type Parts } from './parts';
import { Tree } from './tree';

/** As an OCI manifest names a blob. */
export interface Descriptor {
  mediaType: string;
  digest: string;
  size: number;
}

export interface Image {
  /** Its name without the registry's host, which a mirror is not told in the path. */
  repository: string;
  /** Without one, it is served under whichever tag Talos or a chart asks for. */
  tag?: string;
  manifest: Descriptor;
}

const OCI = 'application/vnd.oci.image';

/** kubelet would otherwise stop at the kernel-wide settings that it may not change. */
const KUBELET = '#!/bin/sh\nexec /usr/libexec/kubelet --feature-gates=KubeletInUserNamespace=true "$@"\n';

/** Makes the images that Talos pulls, and busybox for the user's own pods. */
export async function assembleImages(blobs: string, parts: Parts): Promise<Image[]> {
  const store = new BlobStore(blobs);
  const built = (name: string): string => path.join(parts.programs, name);
  const program = (name: string, source: string): Promise<Descriptor> => store.layer((tree) => tree.copy(name, source));

  const base = await store.layer(async (tree) => {
    await tree.addBase(parts.base);
    tree.folders('/run', '/tmp');
    tree.link('/var/run', '/run');
  });
  const kubernetes = async (version: string, folder: string): Promise<Image[]> => {
    const kubelet = await store.layer((tree) => {
      tree.copy('/usr/libexec/kubelet', path.join(folder, 'bin/kubelet'));
      tree.write('/usr/local/bin/kubelet', KUBELET, 0o755);
    });
    const images = [store.image('siderolabs/kubelet', [base, kubelet])];
    for (const name of ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kube-proxy']) {
      images.push(store.image(name, [base, await program(`/usr/local/bin/${name}`, path.join(folder, 'bin', name))]));
    }
    return images.map((image) => ({ ...image, tag: `v${version}` }));
  };
  return [
    ...await kubernetes(KUBERNETES_VERSION, parts.kubernetes),
    ...await kubernetes(OLDER_KUBERNETES_VERSION, parts.olderKubernetes),
    store.image('etcd', [await program('/usr/local/bin/etcd', built('server'))]),
    store.image('siderolabs/flannel', [base, await program('/opt/bin/flanneld', built('flanneld'))]),
    store.image('coredns/coredns', [await program('/coredns', parts.coredns)], { Entrypoint: ['/coredns'] }),
    store.image('pause', [base], { Entrypoint: ['/bin/sleep', 'inf'] }),
    store.image('library/busybox', [base], { Cmd: ['sh'] }),
  ];
}

class BlobStore {
  constructor(private readonly dir: string) {
    fs.mkdirSync(dir, { recursive: true });
  }

  /** Layers are not compressed, since they only cross a bridge. */
  public async layer(fill: (tree: Tree) => unknown): Promise<Descriptor> {
    const tree = new Tree(path.join(this.dir, 'layer'));
    const archive = `${tree.dir}.tar`;
    await fill(tree);
    await run('tar', ['-cf', archive, '--owner=0', '--group=0', '-C', tree.dir, '.'], { env: process.env });
    const layer = this.add('layer.v1.tar', fs.readFileSync(archive));
    for (const scratch of [archive, tree.dir]) fs.rmSync(scratch, { recursive: true });
    return layer;
  }

  public image(repository: string, layers: Descriptor[], process: object = {}): Image {
    const config = this.add('config.v1+json', JSON.stringify({
      architecture: 'amd64',
      os: 'linux',
      config: { Env: ['PATH=/usr/local/bin:/usr/sbin:/usr/bin'], ...process },
      rootfs: { type: 'layers', diff_ids: layers.map(({ digest }) => digest) },
    }));
    const manifest = { schemaVersion: 2, mediaType: `${OCI}.manifest.v1+json`, config, layers };
    return { repository, manifest: this.add('manifest.v1+json', JSON.stringify(manifest)) };
  }

  private add(type: string, content: Buffer | string): Descriptor {
    const digest = `sha256:${createHash('sha256').update(content).digest('hex')}`;
    fs.writeFileSync(path.join(this.dir, digest), content);
    return { mediaType: `${OCI}.${type}`, digest, size: Buffer.byteLength(content) };
  }
}
