export const VERSIONS = { node: '22.22.0', terraform: '1.15.5', tofu: '1.11.5' };

export const IMAGES = {
  node: `node:${VERSIONS.node}-bookworm-slim`,
  terraform: 'hashicorp/terraform',
  tofu: 'ghcr.io/opentofu/opentofu',
  trivy: 'ghcr.io/aquasecurity/trivy:0.70.0@sha256:be1190afcb28352bfddc4ddeb71470835d16462af68d310f9f4bca710961a41e',
};

/** Actions are pinned by commit, since a tag can be moved. */
export const ACTIONS = {
  checkout: 'actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683', // v4.2.2
  node: 'actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020', // v4.4.0
  upload: 'actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02', // v4.6.2
  download: 'actions/download-artifact@d3f86a106a0bac45b974a628896c90dbdf5c8093', // v4.3.0
  terraform: 'hashicorp/setup-terraform@b9cd54a3c349d3f38e8881555d616ced269862dd', // v3.1.2
  tofu: 'opentofu/setup-opentofu@592200bd4b9bbf4772ace78f887668b1aee8f716', // v1.0.5
};
