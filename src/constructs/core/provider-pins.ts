/** The exact provider builds that the bindings were generated from and that the constructs are written against. */
export const PROVIDER_PINS = {
  cloudstack: { source: 'cloudstack/cloudstack', version: '0.6.0' },
  talos: { source: 'siderolabs/talos', version: '0.11.0' },
  helm: { source: 'hashicorp/helm', version: '3.1.2' },
  http: { source: 'hashicorp/http', version: '3.6.0' },
  maas: { source: 'canonical/maas', version: '2.7.1' },
  clevercloud: { source: 'CleverCloud/clevercloud', version: '3.1.0' },
} as const;
