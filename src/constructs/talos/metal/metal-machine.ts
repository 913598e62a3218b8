import { Lazy, TerraformLocal, Token } from 'cdktf';
import { Construct } from 'constructs';
import { DataTalosMachineConfiguration } from '../../../providers/talos/data-talos-machine-configuration';
import { MachineConfigurationApply } from '../../../providers/talos/machine-configuration-apply';
import { birthIdOfChild } from '../../core/birth-path';
import { BirthValue } from '../../core/birth-value';
import { invalid, requireText } from '../../core/errors';
import { literal, literalTree, yamlOf } from '../../core/literal';
import { addressOf, RawBlock } from '../../core/raw-block';
import { optionalFlag } from '../../core/shapes';
import { TerraformData } from '../../core/terraform-data';
import { labelAndTaintPatches } from '../config/group-patch';
import { MachineConfigs } from '../config/machine-configs';
import { clientConfigurationOf, NodeSpec } from '../cluster/membership';
import { checkInstallation } from '../config/patch-checks';
import { Role } from '../../../analysis/talos/patch-shape';
import { TalosMetalMachineOptions } from './metal-options';

/** What a cluster gives each of its machines. */
export interface MetalContext {
  readonly role: Role;
  readonly configs: MachineConfigs;
  readonly patches: string[];
  /** Whether the machine is protected, unless it sets `deletionProtection` itself. */
  readonly protect: boolean;
}

/** From this contract on, the host name has a document of its own, and Talos refuses the older key beside it. */
const HOSTNAME_DOCUMENT_MINOR = 12;

/**
 * One machine of a `TalosMetalCluster`.
 *
 * @example
 * declare const cluster: TalosMetalCluster;
 * new TerraformOutput(stack, 'workers', { value: cluster.workers.map((machine) => machine.address) });
 */
export class TalosMetalMachine extends Construct {
  /** @internal */
  public static _create(
    cluster: Construct, options: TalosMetalMachineOptions, context: MetalContext,
  ): TalosMetalMachine {
    return new TalosMetalMachine(cluster, options, context);
  }

  /** The machine's host name, and the name of the Kubernetes node. */
  public readonly name: string;

  /** The IPv4 address at which Terraform and the other nodes reach the machine. */
  public readonly address: string;

  /** The data source that renders the machine's configuration. */
  public readonly configResource: DataTalosMachineConfiguration;

  /** The resource that sends the first configuration, which installs Talos. Replace it to install the machine again. */
  public readonly installResource: MachineConfigurationApply;

  /** @internal */
  public readonly _nodeSpec: NodeSpec;

  private constructor(cluster: Construct, options: TalosMetalMachineOptions, context: MetalContext) {
    super(cluster, `Machine-${options.name}`);
    const { role, configs } = context;
    this.name = options.name;
    this.address = options.address;
    const born = birthIdOfChild(cluster, 'Machine-', options.name);
    if (born !== options.name) {
      const cure = `write "${born}" again and take the call to Renames out, or remove the machine and add a new one`;
      throw invalid(this, 'name', options.name, 'is the name of a running node, which no rename can change', cure);
    }
    const disk = requireText(this, 'installDisk', options.installDisk);
    if (!Token.isUnresolved(disk) && !/^\/dev\/\S*[^\s/]$/.test(disk)) {
      throw invalid(this, 'installDisk', disk, 'is not a device path', 'give one such as /dev/sda');
    }
    const protect = optionalFlag(this, 'deletionProtection', options.deletionProtection) ?? context.protect;
    const wipe = optionalFlag(this, 'wipeOnRemoval', options.wipeOnRemoval) ?? false;
    if (wipe && protect) {
      // Terraform forgets the protection of what has left the code, and would wipe the machine all the same.
      const cure = 'set deletionProtection: false on this machine';
      throw invalid(this, 'wipeOnRemoval', wipe, 'does not go with deletion protection', cure);
    }

    const own = [
      yamlOf(this, 'DiskPatch', literalTree({ machine: { install: { disk } } })),
      this.hostnamePatch(),
      ...context.patches,
      ...labelAndTaintPatches(this, role, { labels: options.labels, taints: options.taints }),
    ];
    const userPatches = configs.userPatches(this, role, options.patches);
    checkInstallation(configs.settings, userPatches);
    this.configResource = configs.forGroup(this, role, own, userPatches.map(({ text }) => text));
    const config = this.configResource.machineConfiguration;
    this.installResource = this.install(configs, config, protect);
    this.warnOfNewDisk(disk);

    const machine = this.installResource;
    // Unknown until the installation is done, which keeps the provider's dry run away from maintenance mode.
    const address = `\${${addressOf(machine)}.id == "" ? "" : ${addressOf(machine)}.node}`;
    this._nodeSpec = {
      scope: this, name: this.name, role, address, config, machine, protect, onRemoval: wipe ? 'maintenance' : 'none',
    };
  }

  /** The resource that sends the machine every later configuration. */
  public get applyResource(): MachineConfigurationApply {
    return this.node.findChild('Apply') as MachineConfigurationApply;
  }

  /** The contract is held in state, so only Terraform can choose the form. */
  private hostnamePatch(): string {
    const { friendlyUniqueId: forms } = new TerraformLocal(this, 'HostnameForms', {
      document: { apiVersion: 'v1alpha1', kind: 'HostnameConfig', hostname: this.name, auto: 'off' },
      key: { machine: { network: { hostname: this.name } } },
    });
    const contract = Lazy.stringValue({ produce: () => this.configResource.talosVersionInput });
    const { friendlyUniqueId: held } = new TerraformLocal(this, 'Contract', contract);
    const hasDocument = `tonumber(split(".", local.${held})[1]) >= ${HOSTNAME_DOCUMENT_MINOR}`;
    return `\${${hasDocument} ? yamlencode(local.${forms}.document) : yamlencode(local.${forms}.key)}`;
  }

  /** In maintenance mode, Talos 1.12 refuses the staged mode that spares running nodes a reboot. */
  private install(configs: MachineConfigs, config: string, protect: boolean): MachineConfigurationApply {
    const address = new TerraformData(this, 'Address');
    address.addOverride('triggers_replace', literal(this.address));
    return new MachineConfigurationApply(this, 'Install', {
      endpoint: literal(this.address),
      nodeAttribute: literal(this.address),
      clientConfiguration: clientConfigurationOf(configs.secrets),
      machineConfigurationInput: config,
      applyMode: 'auto',
      lifecycle: {
        preventDestroy: protect,
        ignoreChanges: ['machine_configuration_input', 'client_configuration'],
        replaceTriggeredBy: [addressOf(address)],
      },
    });
  }

  private warnOfNewDisk(disk: string): void {
    const installed = new BirthValue(this, 'InstalledDisk', literal(disk));
    installed.addOverride('triggers_replace', this.installResource.machineConfigurationHash);
    const wanted = new TerraformLocal(this, 'Disk', literal(disk));
    const assert = [{
      condition: `\${${addressOf(installed)}.input == local.${wanted.friendlyUniqueId}}`,
      error_message: `${literal(this.node.path)} stays on the disk that it was installed on. To move it, reset the `
        + `machine to maintenance mode and apply with -replace=${addressOf(this.installResource)}`,
    }];
    new RawBlock(this, 'UpToDate', (block) => ({ check: { [block.friendlyUniqueId]: { assert } } }));
  }
}
