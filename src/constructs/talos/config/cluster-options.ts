import { TalosPatch } from './patch';

/** Settings that do not depend on where a Talos cluster's machines come from. */
export interface TalosClusterOptions {
  /**
   * Talos release, such as `v1.13.9`. Raising it gives new nodes the new image, and leaves running ones for
   * `cdktf-sovereign upgrade`.
   */
  readonly talosVersion: string;

  /**
   * Kubernetes release, such as `1.35.0`. After you raise it, every plan fails until you have run
   * `cdktf-sovereign upgrade`, because an apply would restart Kubernetes on every node at once.
   */
  readonly kubernetesVersion: string;

  /**
   * Whether to accept a Talos or Kubernetes release that is newer than any this library knows. You must then check
   * Talos's support matrix yourself. Patches stay limited to what the pinned Talos provider can read.
   * @default false
   */
  readonly allowNewerVersions?: boolean;

  /**
   * Name of the cluster, and the start of each node's name. After the first apply, a change fails the plan.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * Id of an Image Factory schematic, which selects system extensions.
   * @default - the schematic without extensions
   */
  readonly schematic?: string;

  /**
   * Scheme, host and port of the Image Factory, such as `https://factory.example.com:8443`. CloudStack downloads the
   * disk image from it, and follows no redirect unless the operator has turned that on. Nodes pull the installer from
   * it. A change leaves the templates that are already registered as they are.
   * @default - the public factory: `https://pxe.factory.talos.dev` for disk images, `factory.talos.dev` for installers
   */
  readonly imageFactoryUrl?: string;

  /**
   * The image that an upgrade installs.
   * @default - the Image Factory's installer for the version and schematic
   */
  readonly installerImage?: string;

  /**
   * A DNS name for the Kubernetes and Talos APIs. It goes into the certificates, `endpoint`, `kubeconfig` and
   * `talosconfig`. Nodes and Terraform keep using the address, so the record can be made after the first apply.
   * @default - clients use the address
   */
  readonly apiDnsName?: string;

  /**
   * Range for pod addresses. After the first apply, a change fails the plan.
   * @default "10.244.0.0/16"
   */
  readonly podCidr?: string;

  /**
   * Range for Service addresses, which before Kubernetes 1.34 is at most a /12.
   * After the first apply, a change fails the plan.
   * @default "10.96.0.0/12"
   */
  readonly serviceCidr?: string;

  /**
   * Patches for every node. One that needs a reboot is staged, and takes effect when you reboot the node.
   * @default - none
   */
  readonly patches?: TalosPatch[];

  /**
   * A file from `talosctl gen secrets` to import, from the folder that holds cdktf.json. Only the first apply reads
   * it, and it is never copied into the synthesized files.
   * @default - new secrets are generated
   */
  readonly secretsFile?: string;

  /**
   * The Talos release whose configuration format and defaults to use, such as `v1.12`. Set it when `secretsFile` comes
   * from a cluster that was born on an older Talos. After the first apply, a change fails the plan.
   * @default - held for good at the `talosVersion` of the first apply
   */
  readonly configContract?: string;

  /**
   * Whether Terraform refuses to destroy or replace the secrets, the API's address and the control planes.
   * @default true
   */
  readonly deletionProtection?: boolean;

  /**
   * How long an apply that changes a node waits for the Kubernetes API, and then for every node to be Ready.
   * The wait for the nodes is at most an hour.
   * @default 600
   */
  readonly readyTimeoutSeconds?: number;
}
