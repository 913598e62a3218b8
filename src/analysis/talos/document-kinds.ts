/** The kinds of machine configuration document that provider 0.11.0 can read, by the Talos 1.x that brought them. */
const KINDS_BY_TALOS: Record<number, string> = {
  8: `EventSinkConfig ExtensionServiceConfig KmsgLogConfig KubeSpanEndpointsConfig NetworkDefaultActionConfig
    NetworkRuleConfig SideroLinkConfig TrustedRootsConfig VolumeConfig WatchdogTimerConfig`,
  10: 'EthernetConfig PCIDriverRebindConfig UserVolumeConfig',
  11: 'ExistingVolumeConfig RawVolumeConfig SwapVolumeConfig ZswapConfig',
  12: `BondConfig BridgeConfig DHCPv4Config DHCPv6Config DummyLinkConfig HCloudVIPConfig HostnameConfig Layer2VIPConfig
    LinkAliasConfig LinkConfig OOMConfig RegistryAuthConfig RegistryMirrorConfig RegistryTLSConfig ResolverConfig
    StaticHostConfig TimeSyncConfig VLANConfig WireguardConfig`,
  13: `BlackholeRouteConfig EnvironmentConfig ExternalVolumeConfig ImageVerificationConfig KubeSpanConfig
    RoutingRuleConfig TCPProbeConfig VRFConfig`,
};

/** For each of those kinds, the minor version of the first Talos that has it. */
export const FIRST_TALOS_OF_KIND = new Map(Object.entries(KINDS_BY_TALOS)
  .flatMap(([minor, kinds]) => kinds.split(/\s+/).map((kind) => [kind, Number(minor)] as const)));
