import { clevercloud } from './clevercloud';
import { cloudstack } from './cloudstack';
import { Kind } from './kind';
import { kubernetes } from './kubernetes';
import { maas } from './maas';
import { secrets } from './secrets';
import { talos } from './talos';

/** Every type of resource that holds data, secrets or etcd. */
export const PROTECTED = new Map<string, Kind>([
  clevercloud,
  cloudstack,
  kubernetes,
  maas,
  secrets,
  talos,
].flatMap((kinds) => Object.entries(kinds)));
