import { leaksIn, reportLeaks } from '../secrets/document-secrets';
import { identityOf, itemsOf } from '../model/value';
import { Rule } from '../rule';
import { ANY, testFor } from '../secrets/secret-names';

const TYPES = ['data.talos_machine_configuration', 'talos_machine_configuration_apply'];

/** In a chart these two often name a method or a Secret. In Talos they are the secret itself. */
const judge: typeof testFor = (name, siblings) => (/^(auth|secret)$/.test(name) ? ANY : testFor(name, siblings));

export const patchSecret: Rule = {
  id: 'patch-secret',
  severity: 'error',
  edition: 2,
  summary: 'A Talos patch holds a literal secret.',
  reason: 'It is written to the synthesized files and to your repository. The rule looks for a registry\'s `auth`, '
    + 'for keys such as `password`, `token` or `privateKey`, for private keys and passwords in URLs, and inside '
    + 'files and inline manifests.',
  cure: 'Put a sensitive variable with no default in its place.',
  check: (model) => model.ofType(...TYPES).flatMap((element) => {
    // Machines share most of their patches.
    const leaks = itemsOf(element.written('config_patches'))
      .flatMap((patch) => model.remember(`patch ${identityOf(patch)}`, () => leaksIn(patch, judge)));
    return reportLeaks(element, 'a patch', leaks);
  }),
};
