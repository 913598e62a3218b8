import { Fn, Lazy, TerraformIterator, TerraformLocal, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { DataCloudstackTemplate } from '../../../providers/cloudstack/data-cloudstack-template';
import { Template } from '../../../providers/cloudstack/template';
import { BirthValue } from '../../core/birth-value';
import { oneOf } from '../../core/choices';
import { invalid, requireIntegerOrToken, requirePlainText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { addNote } from '../../core/notes';
import { checkOptions } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { httpUrl } from '../../core/url';
import { inZone, IPlacement } from '../placement';
import { isUuid, nameOrId, requireSendable, uuid } from '../references';
import { formatOf } from './image-format';
import { ImageLookupOptions, ImageOwner, MachineImage, TemplateOptions } from './machine-image';

const HYPERVISORS = ['KVM', 'VMware', 'XenServer', 'Hyperv', 'Ovm3', 'LXC', 'Simulator'];
const TEMPLATE_FILTERS = {
  [ImageOwner.OPERATOR]: 'featured',
  [ImageOwner.ACCOUNT]: 'selfexecutable',
  [ImageOwner.ANYONE]: 'executable',
};

/** Makes a regular expression that matches exactly this text, because a lookup's filters are not anchored. */
function exactly(text: string): string {
  // RE2 reads everything between \Q and \E as it stands, which also serves for text that only Terraform knows.
  return hasToken(text)
    ? `^\\Q${literal(text)}\\E$`
    : literal(`^${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`);
}

/** Another origin with the same files. An image keeps its key, and so its template, wherever it is downloaded. */
export interface Mirror {
  /** The origin in the images' own URLs. */
  readonly of: string;
  /** The origin that CloudStack downloads from in its place. */
  readonly at: string;
}

/** What one machine boots from. */
export interface BirthImage {
  /** The id of the template. The machine must ignore changes to it. */
  readonly templateId: string;
  /** Remembers the machine's image. Replacing it must replace the machine, which then gets the current image. */
  readonly record: BirthValue;
}

/**
 * The templates behind a group of machines whose image may change while they run.
 *
 * CloudStack refuses to delete a template that a machine was built from. So each machine records the image it was
 * born with, and a template stays registered for as long as it is the current one or any record names it.
 */
export class ImagePool extends Construct {
  /**
   * The template resource has one instance for each downloaded image in use, keyed by "<hypervisor> <format> <URL>".
   */
  public readonly templates: Template;

  /** Whether the current image is one that CloudStack downloads. */
  public readonly downloads: boolean;

  /** The key of the current image, or empty if CloudStack has it already. */
  private readonly currentKey: string = '';
  private readonly current: TerraformLocal;
  private readonly keys: string[] = [];
  private readonly machines: TerraformResource[] = [];

  constructor(
    owner: Construct, id: string, placement: IPlacement, name: string, image: MachineImage, mirror?: Mirror,
  ) {
    super(owner, id);
    if (!(image instanceof MachineImage)) {
      throw invalid(owner, 'image', image, 'is not a MachineImage', 'use MachineImage.fromId, lookup or fromUrl');
    }
    const source = image._source;
    if (source.kind !== 'id') checkOptions(owner, 'image options', source.options);
    this.downloads = source.kind === 'url';
    const options = source.kind === 'url' ? source.options : {};
    let existingId: string | undefined;
    let download: { hypervisor: string; url: string } | undefined;
    if (source.kind === 'url') {
      const hypervisor = hypervisorOf(owner, options);
      const url = requireSendable(owner, 'image', httpUrl(owner, 'image', source.url));
      this.currentKey = `${hypervisor} ${formatOf(owner, this, url, options.format)} ${literal(url)}`;
      download = { hypervisor, url: literal(mirror ? url.replace(mirror.of, mirror.at) : url) };
    } else if (source.kind === 'id') {
      existingId = uuid(owner, 'image', source.id, 'use MachineImage.lookup for a name');
    } else {
      const { owner: whose = ImageOwner.OPERATOR } = source.options;
      const wording = { problem: 'is not one that a lookup knows', cure: 'use a member of ImageOwner' };
      oneOf(owner, 'owner', whose, ImageOwner, wording);
      existingId = this.lookUp(nameOrId(owner, 'image', source.name), source.options, placement);
    }

    const keys = new TerraformLocal(this, 'InUse', Lazy.anyValue({ produce: () => [this.currentKey, ...this.keys] }));
    const part = (index: number): string => `\${split(" ", each.key)[${index}]}`;
    const timeout = options.readyTimeoutSeconds ?? 1800;
    this.templates = new Template(this, 'Resource', {
      ...inZone(placement),
      forEach: TerraformIterator.fromList(Fn.compact(keys.asList)),
      name: `${literal(name)}-\${substr(sha256(each.key), 0, 8)}`,
      displayText: part(2),
      hypervisor: part(0),
      format: part(1),
      url: mirror ? `\${replace(split(" ", each.key)[2], "${mirror.of}/", "${mirror.at}/")}` : part(2),
      osType: literal(nameOrId(owner, 'osType', options.osType ?? 'Other PV Virtio-SCSI (64-bit)')),
      isReadyTimeout: requireIntegerOrToken(owner, 'readyTimeoutSeconds', timeout, 1, 86_400),
      // The key stands for the file. Where it was downloaded from no longer matters once the template exists.
      lifecycle: { ignoreChanges: ['url'] },
    });
    const registeredId = `\${${addressOf(this.templates)}[local.${keys.friendlyUniqueId}[0]].id}`;
    this.current = new TerraformLocal(this, 'Current', existingId ?? registeredId);
    addNote(this, 'imagePools', () => [
      addressOf(this.templates),
      { download, currentTemplate: this.current.asString, machines: this.machines.map(addressOf) },
    ]);
  }

  /** Records the image of the machine that `scope` is about to make. */
  public recordImage(scope: Construct): BirthImage {
    const record = new BirthValue(scope, 'Image', this.currentKey);
    this.keys.push(record.value);
    const registered = `${addressOf(this.templates)}[${addressOf(record)}.input].id`;
    const current = `local.${this.current.friendlyUniqueId}`;
    return { record, templateId: `\${${addressOf(record)}.input == "" ? ${current} : ${registered}}` };
  }

  /** Tells the command line that this machine boots from the pool. */
  public noteMachine(machine: TerraformResource): void {
    this.machines.push(machine);
  }

  private lookUp(name: string, options: ImageLookupOptions, { zone, provider }: IPlacement): string {
    return new DataCloudstackTemplate(this, 'Lookup', {
      provider,
      templateFilter: TEMPLATE_FILTERS[options.owner ?? ImageOwner.OPERATOR],
      filter: [
        { name: 'name', value: exactly(name) },
        { name: isUuid(zone) ? 'zoneid' : 'zonename', value: exactly(zone) },
      ],
    }).id;
  }
}

function hypervisorOf(owner: Construct, options: TemplateOptions): string {
  const hypervisor = requirePlainText(owner, 'hypervisor', options.hypervisor ?? 'KVM');
  // The server accepts any letter case but reports its own, and the difference would replace the template for ever.
  const wording = { problem: 'is not one that CloudStack names', cure: `use ${HYPERVISORS.join(', ')}` };
  return oneOf(owner, 'hypervisor', hypervisor, HYPERVISORS, wording);
}
