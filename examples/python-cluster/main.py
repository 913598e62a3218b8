import os

from cdktf import App, TerraformOutput, TerraformStack
from cdktf_sovereign import (
    CloudStackConnection,
    ControlPlaneOptions,
    MachineSize,
    S3StateBackend,
    SecureVpc,
    TalosCluster,
)

app = App()
stack = TerraformStack(app, "dev")
S3StateBackend(
    stack,
    bucket="terraform-states",
    key_prefix="platform",
    endpoint=os.environ.get("STATE_ENDPOINT", "https://s3.example.com"),
)
CloudStackConnection(stack, "cloud")

vpc = SecureVpc(stack, "vpc", zone="zone-1", cidr="10.1.0.0/16")
size = MachineSize.custom("Custom", cpus=2, memory_mib=4096, cpu_mhz=2000)
cluster = TalosCluster(
    stack,
    "k8s",
    network=vpc.add_tier("nodes", cidr="10.1.1.0/24"),
    # Terraform must run from within one of these.
    admin_cidrs=os.environ.get("ADMIN_CIDRS", "203.0.113.0/24").split(","),
    talos_version="v1.13.9",
    kubernetes_version="1.35.0",
    control_plane=ControlPlaneOptions(count=1, size=size),
    deletion_protection=False,
)
cluster.add_worker_pool("general", count=1, size=size)
cluster.add_cilium()
cluster.add_argo_cd()
cluster.add_helm_chart(
    "hello",
    chart="./charts/hello",
    namespace="hello",
    values={"greeting": "Hello from dev"},
)

TerraformOutput(stack, "endpoint", value=cluster.endpoint)
TerraformOutput(stack, "kubeconfig", value=cluster.kubeconfig, sensitive=True)
TerraformOutput(stack, "talosconfig", value=cluster.talosconfig, sensitive=True)
app.synth()
