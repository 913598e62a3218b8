from cdktf import App, TerraformStack
from cdktf_sovereign import (
    AclRuleSet,
    Checks,
    CloudStackConnection,
    ControlPlaneOptions,
    MachineImage,
    MachineSize,
    Peer,
    Pipeline,
    PipelinePlatform,
    Port,
    S3StateBackend,
    SecureVpc,
    TalosCluster,
    VirtualMachine,
)
from extensions import LogShipper, RequireOwnerTag


class Shop(TerraformStack):
    def __init__(self, app, owner="payments"):
        super().__init__(app, "shop")
        S3StateBackend(
            self,
            bucket="terraform-states",
            key_prefix="shop",
            endpoint="https://s3.example.com",
        )
        CloudStackConnection(self, "cloud")
        size = MachineSize.custom("Custom", cpus=2, memory_mib=4096, cpu_mhz=2000)
        vpc = SecureVpc(self, "vpc", zone="zone-1", cidr="10.1.0.0/16")
        acl = AclRuleSet(self, "nodes-acl", vpc=vpc, allow_all_outbound=False)
        nodes = vpc.add_tier("nodes", cidr="10.1.1.0/24", acl=acl)
        nodes.allow_to(Peer.any_ipv4(), Port.tcp(443))
        self.data = vpc.add_tier("data", cidr="10.1.2.0/24")
        self.data.allow_from(nodes, Port.tcp(5432))

        self.database = VirtualMachine(
            self,
            "database",
            network=self.data,
            image=MachineImage.lookup("Ubuntu 24.04 LTS"),
            size=size,
            tags={"Owner": owner} if owner else None,
        )
        self.cluster = TalosCluster(
            self,
            "k8s",
            network=nodes,
            admin_cidrs=["203.0.113.0/24"],
            talos_version="v1.13.9",
            kubernetes_version="1.35.0",
            control_plane=ControlPlaneOptions(count=1, size=size),
        )
        self.workers = self.cluster.add_worker_pool("general", count=1, size=size)
        self.cluster.add_add_on("logs", LogShipper("198.51.100.20"))

        Checks.of(self.cluster).acknowledge(
            "acme/owner-tag", "the platform team owns every node"
        )
        Checks.of(app).add_rule(RequireOwnerTag())
        Pipeline(app, "ci", platform=PipelinePlatform.GITLAB, stacks=[self])


if __name__ == "__main__":
    app = App()
    Shop(app)
    app.synth()
