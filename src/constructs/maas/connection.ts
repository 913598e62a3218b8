import { X509Certificate } from 'node:crypto';
import * as fs from 'node:fs';
import { AssetType, TerraformAsset } from 'cdktf';
import { Construct } from 'constructs';
import { MaasProvider } from '../../providers/maas/provider';
import { enableChecks } from '../checks/enable';
import { appPath, readTextFile } from '../core/app-files';
import { checked, invalid, requirePlainText } from '../core/errors';
import { InputError } from '../../analysis/values/input-error';
import { hasToken, literal } from '../core/literal';
import { checkProps } from '../core/props';
import { checkAlias, requireProvider } from '../core/providers';
import { requireSecret } from '../core/secrets';
import { httpUrl } from '../core/url';

/** How to reach a MAAS region controller. */
export interface MaasConnectionProps {
  /**
   * The URL of the server, which ends in `/MAAS`.
   * @default - the environment variable `MAAS_API_URL`
   */
  readonly apiUrl?: string;

  /**
   * The API key, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the environment variable `MAAS_API_KEY`
   */
  readonly apiKey?: string;

  /**
   * A PEM file of the authorities to trust for the server's certificate, by its path from the app's folder.
   * @default - the file that `MAAS_API_CACERT` names, or else the system's authorities
   */
  readonly caCertificateFile?: string;

  /**
   * Tells a second server or account in one stack from the first. Pass its `provider` to the constructs that use it.
   * @default - this is the stack's default MAAS provider
   */
  readonly alias?: string;
}

/** The provider takes a file with no certificate in it without a word, and then trusts nobody. */
function checkAuthorities(file: string): void {
  if (readTextFile(file).includes('PRIVATE KEY')) {
    throw new InputError('holds a private key, which synth would copy', 'keep only the certificates in it');
  }
  try {
    const [pem] = /^-----BEGIN CERTIFICATE-----[^]*/m.exec(fs.readFileSync(file, 'latin1')) ?? [''];
    new X509Certificate(pem);
  } catch {
    throw new InputError('holds no PEM certificate', 'save it as plain ASCII, from "-----BEGIN CERTIFICATE-----" on');
  }
}

/**
 * Declares the MAAS provider, at the version that the constructs are written against.
 *
 * @example
 * // The key comes from MAAS_API_KEY.
 * new MaasConnection(stack, 'maas', { apiUrl: 'https://maas.example.com:5443/MAAS' });
 */
export class MaasConnection extends Construct {
  /** The MAAS provider block. Pass it to constructs as `provider` if the connection has an alias. */
  public readonly provider: MaasProvider;

  constructor(scope: Construct, id: string, props: MaasConnectionProps = {}) {
    super(scope, id);
    const { apiUrl, caCertificateFile, alias } = checkProps(this, props);
    checkAlias(this, alias);
    this.provider = new MaasProvider(this, 'Provider', {
      apiUrl: apiUrl === undefined ? undefined : this.urlOf(apiUrl),
      apiKey: requireSecret(this, 'apiKey', props.apiKey),
      tlsCaCertPath: caCertificateFile === undefined ? undefined : this.authoritiesOf(caCertificateFile),
      alias,
    });
    requireProvider(this, 'maas', alias, 'keep the connection in its stack');
    enableChecks(this);
  }

  private urlOf(given: string): string {
    const url = httpUrl(this, 'apiUrl', given).replace(/\/+$/, '');
    if (!hasToken(url) && !url.endsWith('/MAAS')) {
      throw invalid(this, 'apiUrl', given, 'does not end in /MAAS', `use ${new URL(url).origin}/MAAS`);
    }
    return literal(url);
  }

  private authoritiesOf(given: string): string {
    const path = appPath(this, requirePlainText(this, 'caCertificateFile', given));
    checked(this, 'caCertificateFile', given, () => checkAuthorities(path));
    return literal(new TerraformAsset(this, 'Authorities', { path, type: AssetType.FILE }).path);
  }
}
