import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf } from '../../core/raw-block';
import { BirthImage, ImagePool } from './image-pool';

const THIS_PLAN = 'plantimestamp()';

/**
 * Fails a plan that would replace a machine with one whose image has yet to be downloaded.
 *
 * Terraform destroys a resource before it creates anything that the resource depends on, and a host name cannot be held
 * by two machines at once. So no ordering can put the download first, and it takes an apply of its own. Each record
 * here holds the time of the plan that made it, which tells what is new from what an earlier apply finished.
 */
export function requireReadyImage(
  scope: Construct, machine: TerraformResource, { templates, downloads }: ImagePool, { record }: BirthImage,
): void {
  const built = new BirthValue(scope, 'Built', `\${${THIS_PLAN}}`, [machine]);
  if (!downloads) return;
  const ready = new BirthValue(scope, 'Downloaded', `\${${THIS_PLAN}}`, [templates]);
  ready.forEach = templates.forEach;
  const isReady = `try(${addressOf(ready)}[${addressOf(record)}.input].input != ${THIS_PLAN}, true)`;
  built.lifecycle = {
    ...built.lifecycle,
    postcondition: [{
      condition: `\${self.input == ${THIS_PLAN} || ${isReady}}`,
      errorMessage: `${literal(scope.node.path)}: the machine would be destroyed before its new image is downloaded. `
        + 'Apply the new image once with replaceOnChange: false, which only downloads it, and then turn that on.',
    }],
  };
}
