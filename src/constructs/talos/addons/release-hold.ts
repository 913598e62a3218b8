import { Construct } from 'constructs';
import { Release } from '../../../providers/helm/release';
import { holdAtBirth } from '../../core/birth-hold';
import { editionOf } from '../../core/edition';
import { RawBlock } from '../../core/raw-block';

/** Fails the plan of a new name or namespace, which would uninstall the release. In edition 1 the plan only warns. */
export function holdRelease(chart: Construct, release: Release): void {
  const conditions = [holdAtBirth(chart, 'InstalledAs', {
    prop: 'namespace/releaseName',
    value: `${release.namespaceInput}/${release.nameInput}`,
    reason: 'Helm would uninstall the release, and delete the volume claims and secrets of its chart',
    otherwise: '. To start again with a new release,',
  })];
  if (editionOf(chart) >= 2) release.addOverride('lifecycle.precondition', conditions);
  else new RawBlock(chart, 'SameRelease', (block) => ({ check: { [block.friendlyUniqueId]: { assert: conditions } } }));
}
