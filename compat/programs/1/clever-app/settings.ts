import { createHash } from 'node:crypto';
import { CleverDeployment } from 'cdktf-sovereign';
import { Settings } from './environment';

// Replace the repository, the tag and the domains with yours.
const REPOSITORY = 'https://git.example.com/shop.git';

export const staging: Settings = {
  deployment: CleverDeployment.head(REPOSITORY),
  domains: ['staging.shop.example.com'],
  flavor: 'XS',
  minInstances: 1,
  maxInstances: 1,
  databasePlan: 'xxs_sml',
  keepsData: true,
  stateBucket: process.env.STATE_BUCKET,
};

export const production: Settings = {
  ...staging,
  deployment: CleverDeployment.tag(REPOSITORY, 'v1.0.0'),
  domains: ['shop.example.com'],
  flavor: 'S',
  minInstances: 2,
  maxInstances: 6,
  databasePlan: 's_sml',
};

/** A throwaway copy that runs a branch, or one commit of it. */
export function preview(branch: string, commit?: string): Settings {
  return {
    ...staging,
    deployment: commit ? CleverDeployment.commit(REPOSITORY, commit) : CleverDeployment.branch(REPOSITORY, branch),
    domains: undefined,
    databasePlan: 'dev',
    keepsData: false,
  };
}

/** A stack id for any branch. The hash keeps apart names such as `fix/a` and `Fix-A`. */
export function previewId(branch: string): string {
  const words = branch.toLowerCase().slice(0, 30).match(/[a-z0-9]+/g) ?? [];
  return ['preview', ...words, createHash('sha256').update(branch).digest('hex').slice(0, 8)].join('-');
}
