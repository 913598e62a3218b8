// Bindings that most stacks never use, although they load the modules that can. Each is loaded on first use.
/* eslint-disable @typescript-eslint/no-require-imports */
import type { DataCloudstackTemplate } from '../../providers/cloudstack/data-cloudstack-template';
import type { Firewall } from '../../providers/cloudstack/firewall';
import type { PortForward } from '../../providers/cloudstack/port-forward';
import type { StaticNat } from '../../providers/cloudstack/static-nat';

export const bindings = {
  get DataCloudstackTemplate(): typeof DataCloudstackTemplate {
    return require('../../providers/cloudstack/data-cloudstack-template').DataCloudstackTemplate;
  },
  get Firewall(): typeof Firewall {
    return require('../../providers/cloudstack/firewall').Firewall;
  },
  get PortForward(): typeof PortForward {
    return require('../../providers/cloudstack/port-forward').PortForward;
  },
  get StaticNat(): typeof StaticNat {
    return require('../../providers/cloudstack/static-nat').StaticNat;
  },
};
