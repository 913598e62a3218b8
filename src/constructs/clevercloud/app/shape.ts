import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { oneOfAnyCase } from '../../core/choices';
import type { NodejsConfig, NodejsVhosts } from '../../../providers/clevercloud/nodejs';
import { invalid, requireIntegerOrToken, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { optionalFlag, optionalList } from '../../core/shapes';
import { CleverAppProps } from './app-props';

/** The flavors are in order of size, from the smallest. */
const FLAVORS = ['pico', 'nano', 'XS', 'S', 'M', 'L', 'XL', '2XL', '3XL'];
const MOST_INSTANCES = 40;
const HOST = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$/;

// Every runtime's binding spells these arguments as that of Node.js does.
type Scaling = Pick<
  NodejsConfig, 'minInstanceCount' | 'maxInstanceCount' | 'smallestFlavor' | 'biggestFlavor' | 'buildFlavor'
>;

/** Checks the instance counts and flavors, and returns them as a binding's config. */
export function scalingOf(scope: IConstruct, props: CleverAppProps): Scaling {
  const min = requireIntegerOrToken(scope, 'minInstances', props.minInstances ?? 1, 1, MOST_INSTANCES);
  const max = requireIntegerOrToken(scope, 'maxInstances', props.maxInstances ?? min, 1, MOST_INSTANCES);
  if (!Token.isUnresolved(min) && !Token.isUnresolved(max) && max < min) {
    throw invalid(scope, 'maxInstances', max, 'is below minInstances', `use ${min} or more`);
  }
  const { minFlavor = 'XS', maxFlavor = minFlavor, buildFlavor } = props;
  const smallest = oneOfAnyCase(scope, 'minFlavor', minFlavor, FLAVORS);
  const biggest = oneOfAnyCase(scope, 'maxFlavor', maxFlavor, FLAVORS);
  if (FLAVORS.includes(biggest) && FLAVORS.indexOf(biggest) < FLAVORS.indexOf(smallest)) {
    throw invalid(scope, 'maxFlavor', maxFlavor, 'is below minFlavor', `use ${smallest} or more, or lower minFlavor`);
  }
  return {
    minInstanceCount: min,
    maxInstanceCount: max,
    smallestFlavor: smallest,
    biggestFlavor: biggest,
    buildFlavor: buildFlavor === undefined ? undefined : oneOfAnyCase(scope, 'buildFlavor', buildFlavor, FLAVORS),
  };
}

/** Checks the domains, and returns them as the provider's `vhosts`. */
export function vhostsOf(scope: IConstruct, props: CleverAppProps): NodejsVhosts[] | undefined {
  const { domains, importId } = props;
  const keepsDefault = optionalFlag(scope, 'defaultDomain', props.defaultDomain);
  if (keepsDefault && domains !== undefined) {
    throw invalid(scope, 'defaultDomain', true, 'does not go with domains, which replace it', 'keep one of them');
  }
  // Without the attribute the provider leaves an app's names alone, and a new app has a public one.
  if (domains === undefined && (keepsDefault || importId !== undefined)) return undefined;
  const vhosts = optionalList(scope, 'domains', domains).map((domain, index) => {
    const prop = `domains[${index}]`;
    const [given, ...path] = requireText(scope, prop, domain).split('/');
    const host = hasToken(given) ? given : given.toLowerCase().replace(/\.$/, '');
    if (host.includes('*')) {
      throw invalid(scope, prop, domain, 'is a wildcard, which the provider refuses', 'list each name');
    }
    if (host.endsWith(':') || (!hasToken(host) && !HOST.test(host))) {
      throw invalid(scope, prop, domain, 'is not a domain', 'write it as example.com or example.com/api, in ASCII');
    }
    return { fqdn: literal(host), pathBegin: literal(`/${path.join('/')}`) };
  });
  return [...new Map(vhosts.map((vhost) => [vhost.fqdn + vhost.pathBegin, vhost])).values()];
}
