export * as clevercloud from './providers/clevercloud';
export * as cloudstack from './providers/cloudstack';
export * as helm from './providers/helm';
export * as http from './providers/http';
export * as maas from './providers/maas';
export * as talos from './providers/talos';

export { InvalidPropError } from './constructs/core/invalid-prop-error';
export { type CellarStateProps, S3StateBackend, type S3StateBackendProps } from './constructs/state/s3-state-backend';

export * from './constructs/cloudstack';
export * from './constructs/cloudstack/reachability';
export * from './constructs/talos';
export * from './constructs/talos/addons';
export * from './constructs/pipeline';
export * from './constructs/checks';
export * from './constructs/maas';
export * from './constructs/clevercloud';
