export { CleverApp, type CleverLoadBalancer } from './app/app';
export { type CleverAppProps, type CleverHooks } from './app/app-props';
export { CleverDeployment, type CleverRepositoryCredentials } from './app/deployment';
export { CleverRuntime } from './app/runtime';
export {
  type CleverDockerOptions, type CleverGoOptions, type CleverJavaOptions, type CleverNodejsOptions,
  type CleverPhpOptions, type CleverPythonOptions, type CleverRubyOptions, type CleverStaticSiteOptions,
} from './app/runtime-options';
export { CleverCloudConnection, type CleverCloudConnectionProps } from './connection';
export { CleverAddOn, type CleverAddOnProps } from './data/addon';
export {
  CleverCellar, CleverCellarBucket, type CleverCellarBucketOptions, type CleverCellarBucketProps,
} from './data/cellar';
export { type CleverBackup, CleverDatabase, CleverDatabaseEngine, type CleverDatabaseProps } from './data/database';
export { CleverFsBucket } from './data/fs-bucket';
export { CleverAction, CleverActionEvent } from './operations/action';
export {
  CleverDatabaseQuery, type CleverDatabaseQueryProps, CleverFsBucketUpload, type CleverFsBucketUploadProps,
  CleverReboot, type CleverRebootProps,
} from './operations/actions';
export {
  type CleverControlPlaneOptions, CleverKubernetesCluster, type CleverKubernetesClusterProps, CleverKubernetesTopology,
  type CleverNodeGroupOptions,
} from './operations/kubernetes';
export {
  type CleverElasticsearchDrainOptions, CleverLogDestination, CleverLogDrain, type CleverLogDrainProps, CleverLogKind,
} from './operations/log-drain';
export { CleverNetworkGroup, type CleverNetworkGroupProps } from './operations/network-group';
export { CleverOAuthConsumer, type CleverOAuthConsumerProps } from './operations/oauth-consumer';
export { type CleverResourceOptions, CleverService, type CleverServiceOptions } from './service';
