import * as path from 'node:path';
import { App, IResolveContext, Lazy, TerraformLocal, TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import {
  DataTalosMachineConfiguration, DataTalosMachineConfigurationMachineSecrets,
} from '../../../providers/talos/data-talos-machine-configuration';
import { MachineSecrets } from '../../../providers/talos/machine-secrets';
import { TalosProvider } from '../../../providers/talos/provider';
import { enableChecks } from '../../checks/enable';
import { appPath } from '../../core/app-files';
import { BirthValue } from '../../core/birth-value';
import { literal, literalTree, yamlOf } from '../../core/literal';
import { ensureProvider } from '../../core/providers';
import { importInto } from '../../core/raw-block';
import { optionalList } from '../../core/shapes';
import { BirthGuard } from './birth-guard';
import { holdSettings } from './birth-settings';
import { ClusterSettings } from './cluster-settings';
import { RenderedPatch, renderPatch, TalosPatch } from './patch';
import { checkedRanges, lastSetting, Ranges, report, requireKnownKinds } from './patch-checks';
import { patchFaults } from '../../../analysis/talos/patch-faults';
import { parseVersion } from '../../../analysis/talos/versions';
import { Role } from '../../../analysis/talos/patch-shape';

export const KUBERNETES_PORT = 6443;
export const TALOS_PORT = 50000;

const INSTALLER_KEY = 'machine.install.image';

export function kubernetesUrl(host: string): string {
  return `https://${host}:${KUBERNETES_PORT}`;
}

/** One patch of an add-on. */
export interface AddOnPatch {
  /** The patches of different add-ons are applied in the order of this key, whatever the order of the calls. */
  readonly owner: string;
  readonly roles: Role[];
  readonly patch: RenderedPatch;
  readonly applies: (context: IResolveContext) => boolean;
}

/**
 * A cluster's secrets, and the machine configuration of each group of nodes.
 *
 * The configuration reads everything through locals. A direct reference to a resource with any pending change would
 * put the read off until apply, and provider 0.11.0 then fails with an inconsistent plan.
 */
export class MachineConfigs {
  public readonly secrets: MachineSecrets;
  public readonly birthGuard: BirthGuard;

  private readonly secretsLocal: TerraformLocal;
  private readonly contract: string;
  private readonly endpoint: string;
  private readonly basePatch: string;
  private readonly sharedPatches: RenderedPatch[];
  private controlPlaneRanges?: Ranges;
  private readonly addOnPatches: AddOnPatch[] = [];

  /**
   * @param apiAddress where nodes and Terraform reach the control planes
   * @param networkCidr the range of the nodes' network, if that is CloudStack's
   */
  constructor(
    private readonly cluster: Construct,
    public readonly settings: ClusterSettings,
    apiAddress: string,
    patches: TalosPatch[] | undefined,
    private readonly networkCidr?: string,
  ) {
    enableChecks(cluster);
    ensureProvider(cluster, TalosProvider);
    // Held apart from the secrets, because an import records their version as v1.3 whatever it was.
    const born = new BirthValue(cluster, 'BirthContract', settings.chosenContract ?? settings.birthContract);
    this.contract = new TerraformLocal(cluster, 'Contract', settings.chosenContract ?? born.value).asString;
    this.birthGuard = new BirthGuard(cluster, holdSettings(cluster, settings, this.contract));
    this.secrets = new MachineSecrets(cluster, 'Secrets', {
      talosVersion: settings.birthContract,
      // Every call to a node needs the secrets, so even a targeted plan meets the guard.
      dependsOn: [this.birthGuard.resource],
      // Lowering the version would replace every certificate authority.
      lifecycle: { ignoreChanges: ['talos_version'], preventDestroy: settings.deletionProtection },
    });
    if (settings.secretsFile !== undefined) this.importSecrets(cluster, settings.secretsFile);

    this.endpoint = new TerraformLocal(cluster, 'Endpoint', kubernetesUrl(apiAddress)).asString;
    const secrets = this.secrets.interpolationForAttribute('machine_secrets');
    this.secretsLocal = new TerraformLocal(cluster, 'MachineSecrets', secrets);

    this.basePatch = yamlOf(cluster, 'BasePatch', literalTree({
      machine: {
        // Talos puts the cluster endpoint into the Kubernetes certificate by itself, but not into its own.
        certSANs: [apiAddress, settings.apiDnsName].filter((name) => name !== undefined),
        install: { image: settings.installerImage },
      },
      cluster: { network: { podSubnets: [settings.podCidr], serviceSubnets: [settings.serviceCidr] } },
    }));
    this.sharedPatches = optionalList(cluster, 'patches', patches)
      .map((patch, index) => this.readPatch(cluster, index, patch, ['controlplane', 'worker']));
  }

  /** The ranges of the pods, as the props and the control planes' patches leave them. */
  public get podRanges(): string[] {
    return this.controlPlaneRanges?.podCidr ?? [this.settings.podCidr];
  }

  /** The image that `upgrade` installs, which a patch for the whole cluster may have set. */
  public get installerImage(): string {
    const { value } = lastSetting(this.sharedPatches, INSTALLER_KEY) ?? {};
    return typeof value === 'string' && !value.includes('token') ? value : this.settings.installerImage;
  }

  /** Reads a patch, and holds it to the checks of the props that set the same things. */
  public readPatch(scope: Construct, index: number, given: TalosPatch, roles: Role[]): RenderedPatch {
    const patch = renderPatch(scope, index, given, roles);
    const { talosVersion, kubernetesVersion } = this.settings;
    const talosMinor = parseVersion(talosVersion, '').minor;
    const target = { roles, talosMinor, kubernetesVersion, networkCidr: this.networkCidr };
    report(patch, patchFaults(patch.documents, target));
    requireKnownKinds(patch);
    if (scope !== this.cluster && lastSetting([patch], INSTALLER_KEY)) {
      const problem = `sets ${INSTALLER_KEY} for some nodes, but the upgrade command gives all the cluster's installer`;
      report(patch, [{ level: 'advice', problem, cure: 'upgrade those nodes with talosctl' }]);
    }
    return patch;
  }

  /** Reads a group's `patches` prop, and returns all the user's patches for that group, in their order. */
  public userPatches(group: Construct, role: Role, given: TalosPatch[] | undefined): RenderedPatch[] {
    const own = optionalList(group, 'patches', given)
      .map((patch, index) => this.readPatch(group, index, patch, [role]));
    const patches = [...this.sharedPatches, ...own];
    // The first group is always one of control planes.
    const ranges = checkedRanges(this.cluster, this.settings, patches, this.controlPlaneRanges);
    this.controlPlaneRanges ??= ranges;
    return patches;
  }

  /** Adds a patch to every group of its roles, below the user's patches. Groups that exist already get it too. */
  public addAddOnPatch(addOnPatch: AddOnPatch): void {
    const { patch } = addOnPatch;
    if (['podSubnets', 'serviceSubnets'].some((key) => lastSetting([patch], `cluster.network.${key}`))) {
      const problem = 'sets the cluster\'s ranges, which other add-ons have read already';
      report(patch, [{ level: 'fatal', problem, cure: 'leave them to podCidr and serviceCidr' }]);
    }
    this.addOnPatches.push(addOnPatch);
    this.addOnPatches.sort((a, b) => Number(a.owner > b.owner) - Number(a.owner < b.owner));
  }

  /**
   * @param own the library's patches for this group, which the user's patches can override
   * @param last the texts of what `userPatches` returned, and of whatever must win over those
   */
  public forGroup(group: Construct, role: Role, own: string[], last: string[]): DataTalosMachineConfiguration {
    const addOns = (context: IResolveContext): string[] => this.addOnPatches
      .filter(({ roles, applies }) => roles.includes(role) && applies(context)).map(({ patch }) => patch.text);
    const patches = Lazy.anyValue({ produce: (context) => [this.basePatch, ...own, ...addOns(context), ...last] });
    return new DataTalosMachineConfiguration(group, 'Config', {
      clusterName: literal(this.settings.name),
      clusterEndpoint: this.endpoint,
      machineType: role,
      machineSecrets: this.secretsLocal.expression as DataTalosMachineConfigurationMachineSecrets,
      talosVersion: this.contract,
      kubernetesVersion: this.settings.kubernetesVersion,
      configPatches: new TerraformLocal(group, 'Patches', patches).asList,
    });
  }

  private importSecrets(cluster: Construct, file: string): void {
    // Terraform runs in the stack's output folder. An asset would put the secrets among the synthesized files.
    const stackFolder = path.resolve(App.of(cluster).outdir, 'stacks', TerraformStack.of(cluster).node.id);
    const id = Token.isUnresolved(file)
      ? file
      : path.relative(stackFolder, appPath(cluster, file)).split(path.sep).join('/');
    importInto(this.secrets, literal(id));
  }
}
