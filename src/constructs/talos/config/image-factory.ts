import { Construct } from 'constructs';
import { invalid, requirePlainText } from '../../core/errors';
import { httpUrl } from '../../core/url';

/** The public Image Factory. It answers a download with a redirect, which a stock CloudStack does not follow. */
export const PUBLIC_FACTORY = 'https://factory.talos.dev';

/** The same service, under the name for which it turns redirects off. */
const PUBLIC_DOWNLOADS = 'https://pxe.factory.talos.dev';

export interface ImageFactory {
  /** The scheme, host and port that disk images are downloaded from. */
  readonly origin: string;
  /** The host and port that installer images are pulled from. */
  readonly registry: string;
}

export function imageFactory(scope: Construct, given: string = PUBLIC_DOWNLOADS): ImageFactory {
  const text = requirePlainText(scope, 'imageFactoryUrl', given);
  const { href, origin, host } = new URL(httpUrl(scope, 'imageFactoryUrl', text));
  if (href !== `${origin}/` || /["${}]/.test(host)) {
    const cure = `write it like ${PUBLIC_DOWNLOADS}, or set image and installerImage to name single files`;
    throw invalid(scope, 'imageFactoryUrl', given, 'must hold only a scheme, a host and a port', cure);
  }
  return { origin, registry: origin === PUBLIC_DOWNLOADS ? new URL(PUBLIC_FACTORY).host : host };
}
