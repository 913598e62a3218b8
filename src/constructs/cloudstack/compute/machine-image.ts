/** The disk formats that CloudStack can register. */
export enum ImageFormat {
  /** A raw disk, which may be compressed. */
  RAW = 'RAW',
  /** QEMU's format, for KVM. */
  QCOW2 = 'QCOW2',
  /** The format for XenServer and XCP-ng. */
  VHD = 'VHD',
  /** An appliance archive, for VMware. */
  OVA = 'OVA',
  /** A VMware disk. */
  VMDK = 'VMDK',
}

/** How CloudStack registers an image that it downloads. */
export interface TemplateOptions {
  /**
   * The format of the file. CloudStack refuses one that contradicts the URL's ending. Set it for a `.img` file that
   * holds QCOW2, as Ubuntu's cloud images do.
   * @default - what the URL ends in, and `ImageFormat.RAW` for `.img`
   */
  readonly format?: ImageFormat;

  /**
   * The zone's hypervisor, in CloudStack's spelling.
   * @default "KVM"
   */
  readonly hypervisor?: string;

  /**
   * The exact description, or UUID, of the guest OS type. On KVM it decides whether the devices are virtio.
   * @default "Other PV Virtio-SCSI (64-bit)"
   */
  readonly osType?: string;

  /**
   * How long CloudStack may take to download the image.
   * @default 1800
   */
  readonly readyTimeoutSeconds?: number;
}

/** Whose templates a lookup searches. */
export enum ImageOwner {
  /** The templates that the cloud's operator features. */
  OPERATOR = 'OPERATOR',
  /** The account's own templates, outside any project. */
  ACCOUNT = 'ACCOUNT',
  /** Every template that the account may use. The newest match wins, and it may be a stranger's. */
  ANYONE = 'ANYONE',
}

/** The settings of a template lookup. */
export interface ImageLookupOptions {
  /**
   * Whose templates to search.
   * @default ImageOwner.OPERATOR
   */
  readonly owner?: ImageOwner;
}

export type ImageSource
  = | { readonly kind: 'id'; readonly id: string }
    | { readonly kind: 'lookup'; readonly name: string; readonly options: ImageLookupOptions }
    | { readonly kind: 'url'; readonly url: string; readonly options: TemplateOptions };

/** The template that a machine boots from. */
export class MachineImage {
  /** Refers to a template by its UUID. This is the only way to name one that belongs to a project. */
  public static fromId(templateId: string): MachineImage {
    return new MachineImage({ kind: 'id', id: templateId });
  }

  /** Finds the newest template in the zone with exactly this name. */
  public static lookup(name: string, options: ImageLookupOptions = {}): MachineImage {
    return new MachineImage({ kind: 'lookup', name, options });
  }

  /** Registers a template that CloudStack downloads from this URL. */
  public static fromUrl(url: string, options: TemplateOptions = {}): MachineImage {
    return new MachineImage({ kind: 'url', url, options });
  }

  /** @internal */
  public readonly _source: ImageSource;

  private constructor(source: ImageSource) {
    this._source = source;
  }
}
