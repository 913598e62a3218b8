import { Rule } from '../rule';
import { addressOnTier } from './address-on-tier';
import { adminPortOpen } from './admin-port-open';
import { balancerOnStatisticsPort } from './balancer-on-statistics-port';
import { balancerWithoutSources } from './balancer-without-sources';
import { chartSecret } from './chart-secret';
import { cidrHostBits } from './cidr-host-bits';
import { databaseReplaced } from './database-replaced';
import { duplicateRuleNumber } from './duplicate-rule-number';
import { egressFirewallSource } from './egress-firewall-source';
import { egressNotClosed } from './egress-not-closed';
import { emptyAclRules } from './empty-acl-rules';
import { environmentSecret } from './environment-secret';
import { lookupCrashes } from './lookup-crashes';
import { managedEgressFirewall } from './managed-egress-firewall';
import { missingProject } from './missing-project';
import { misspeltVpcOffering } from './misspelt-vpc-offering';
import { multiCidrRule } from './multi-cidr-rule';
import { patchSecret } from './patch-secret';
import { plainHttp } from './plain-http';
import { plainHttpDownload } from './plain-http-download';
import { providerSecret } from './provider-secret';
import { resourceSecret } from './resource-secret';
import { ruleWithoutEffect } from './rule-without-effect';
import { shadowedRule } from './shadowed-rule';
import { stateUnlocked } from './state-unlocked';
import { statisticsPortOpen } from './statistics-port-open';
import { templateWithoutZone } from './template-without-zone';
import { tierSourceNat } from './tier-source-nat';
import { tierWithoutAcl } from './tier-without-acl';
import { tlsNotVerified } from './tls-not-verified';
import { uefiWithoutBootMode } from './uefi-without-boot-mode';
import { unanchoredLookup } from './unanchored-lookup';
import { userDataSecret } from './user-data-secret';
import { weakVpnCipher } from './weak-vpn-cipher';

/** Every rule. The reference in the manual is generated from this. */
export const RULES: Rule[] = [
  addressOnTier,
  adminPortOpen,
  balancerOnStatisticsPort,
  balancerWithoutSources,
  chartSecret,
  cidrHostBits,
  databaseReplaced,
  duplicateRuleNumber,
  egressFirewallSource,
  egressNotClosed,
  emptyAclRules,
  environmentSecret,
  lookupCrashes,
  managedEgressFirewall,
  missingProject,
  misspeltVpcOffering,
  multiCidrRule,
  patchSecret,
  plainHttp,
  plainHttpDownload,
  providerSecret,
  resourceSecret,
  ruleWithoutEffect,
  shadowedRule,
  stateUnlocked,
  statisticsPortOpen,
  templateWithoutZone,
  tierSourceNat,
  tierWithoutAcl,
  tlsNotVerified,
  uefiWithoutBootMode,
  unanchoredLookup,
  userDataSecret,
  weakVpnCipher,
];
