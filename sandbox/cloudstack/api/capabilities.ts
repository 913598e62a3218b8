import { type Commands, page, sync } from '../command';

/** What a new 4.22 server tells an untouched account, apart from the fields that follow the stand-in's settings. */
const FIXED = {
  securitygroupsenabled: false,
  dynamicrolesenabled: true,
  userpublictemplateenabled: true,
  supportELB: 'false',
  projectinviterequired: false,
  allowusercreateprojects: true,
  customdiskofferingminsize: 1,
  customdiskofferingmaxsize: 1024,
  regionsecondaryenabled: false,
  kvmsnapshotenabled: true,
  snapshotshowchainsize: false,
  allowuserexpungerecovervolume: true,
  allowuserviewalldomainaccounts: false,
  allowuserforcestopvm: true,
  kubernetesserviceenabled: true,
  kubernetesclusterexperimentalfeaturesenabled: false,
  customhypervisordisplayname: 'Custom',
  defaultuipagesize: 20,
  instancesstatsretentiontime: 720,
  instancesstatsuseronly: false,
  instancesdisksstatsretentionenabled: false,
  instancesdisksstatsretentiontime: 720,
  sharedfsvmmincpucount: 2,
  sharedfsvmminramsize: 1024,
  instanceleaseenabled: false,
  dynamicscalingenabled: false,
  additionalconfigenabled: false,
};

/** The stock value of `hypervisor.list`. */
const HYPERVISOR_LIST = ['KVM', 'VMware', 'XenServer', 'Hyperv', 'BareMetal', 'Ovm', 'LXC', 'Ovm3', 'External'];

export const capabilityCommands: Commands = {
  listCapabilities: sync(({ cloud, caller }) => ({
    capability: {
      ...FIXED,
      cloudstackversion: cloud.options.version,
      allowuserviewdestroyedvm: caller.admin || cloud.settings['allow.user.view.destroyed.vm'],
      allowuserexpungerecovervm: caller.admin || cloud.settings['allow.user.expunge.recover.vm'],
    },
  })),

  // Without a zone, this lists what the server could manage and not what it has.
  listHypervisors: sync((r) => {
    const names = r.params.zoneid === '-1'
      ? HYPERVISOR_LIST.filter((name) => r.state.zones.every((zone) => zone.hypervisors.includes(name)))
      : r.optionalRef('zones', 'zoneid')?.hypervisors ?? HYPERVISOR_LIST;
    return page(r, 'hypervisor', names.map((name) => ({ name })));
  }),
};
