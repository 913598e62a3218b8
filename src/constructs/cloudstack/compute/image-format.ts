import { TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { oneOf } from '../../core/choices';
import { invalid } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { ImageFormat } from './machine-image';

/** The formats that CloudStack takes for each ending of a URL's path. The first is the default. */
const FORMATS = new Map<string, ImageFormat[]>([
  ['raw', [ImageFormat.RAW]],
  ['img', [ImageFormat.RAW, ImageFormat.QCOW2]],
  ['qcow2', [ImageFormat.QCOW2]],
  ['vhd', [ImageFormat.VHD]],
  ['ova', [ImageFormat.OVA]],
  ['vmdk', [ImageFormat.VMDK]],
  ['metalink', [ImageFormat.QCOW2, ImageFormat.OVA]],
]);

/** Captures the file ending of a URL. JavaScript and Terraform read it alike. */
const ENDING = `^[^?#]*[.](${[...FORMATS.keys()].join('|')})(?:[.](?:gz|bz2|zip))?(?:[?#]|$)`;

function formatAtPlan(pool: Construct, url: string): string {
  const formats = Object.fromEntries([...FORMATS].map(([ending, [format]]) => [ending, format]));
  const local = `local.${new TerraformLocal(pool, 'Download', { url: literal(url), formats }).friendlyUniqueId}`;
  return `\${try(${local}.formats[regex("${ENDING}", lower(${local}.url))[0]], "${ImageFormat.RAW}")}`;
}

/** Returns the format to register a URL with. It is an expression if only Terraform knows how the URL ends. */
export function formatOf(owner: Construct, pool: Construct, url: string, given: ImageFormat | undefined): string {
  if (given !== undefined) {
    const wording = { problem: 'is not a disk format', cure: 'use a member of ImageFormat' };
    oneOf(owner, 'format', given, ImageFormat, wording);
  }
  if (/^[^?#]*\.(xz|zstd?)([?#]|$)/i.test(url)) {
    throw invalid(owner, 'image', url, 'is compressed in a way that CloudStack cannot read', 'use .gz, .bz2 or .zip');
  }
  if (hasToken(url)) return given ?? formatAtPlan(pool, url);

  const ending = new RegExp(ENDING).exec(url.toLowerCase())?.[1] ?? '';
  const allowed = FORMATS.get(ending);
  if (!allowed) {
    const cure = 'use a URL whose path ends in .raw, .img, .qcow2, .vhd, .ova or .vmdk, before any .gz, .bz2 or .zip';
    throw invalid(owner, 'image', url, 'has an ending that CloudStack refuses', cure);
  }
  if (given !== undefined && !allowed.includes(given)) {
    const cure = `leave format out, or set image to the URL of a .${given.toLowerCase()} file`;
    throw invalid(owner, 'format', given, `is one that CloudStack refuses for a .${ending} URL`, cure);
  }
  return given ?? allowed[0];
}
