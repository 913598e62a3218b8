import { objectAt } from '../../../analysis/model/value';
import { anyOf, holding, Kinds } from './kind';

const configuration = anyOf('machine_configuration_input', 'config_patches');

export const talos: Kinds = {
  talos_machine_secrets: holding('a cluster\'s certificate authorities and keys'),
  talos_machine_bootstrap: holding('the record that etcd has been started'),
  talos_machine_configuration_apply: {
    // Without a reset, removing it leaves the node as it is.
    holds: (before) => (objectAt(before, 'on_destroy').reset ? 'a node, whose disk is wiped' : undefined),
    stoppedBy: (change) => (/^(staged|no_reboot)/.test(String(change.after.apply_mode)) ? [] : configuration(change)),
  },
};
