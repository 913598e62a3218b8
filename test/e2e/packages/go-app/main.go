// The dev stack of examples/talos-cluster.
package main

import (
	"github.com/aws/jsii-runtime-go"
	"github.com/cdktf-sovereign/cdktf-sovereign-go/sovereign"
	"github.com/hashicorp/terraform-cdk-go/cdktf"
)

func main() {
	defer jsii.Close()

	app := cdktf.NewApp(nil)
	stack := cdktf.NewTerraformStack(app, jsii.String("dev"))
	sovereign.NewS3StateBackend(stack, &sovereign.S3StateBackendProps{
		Bucket:    jsii.String("terraform-states"),
		KeyPrefix: jsii.String("platform"),
		Endpoint:  jsii.String("https://s3.example.com"),
	})
	sovereign.NewCloudStackConnection(stack, jsii.String("cloud"), nil)

	vpc := sovereign.NewSecureVpc(stack, jsii.String("vpc"), &sovereign.SecureVpcProps{
		Zone: jsii.String("zone-1"),
		Cidr: jsii.String("10.1.0.0/16"),
	})
	size := sovereign.MachineSize_Custom(jsii.String("Custom"), &sovereign.CustomSizeOptions{
		Cpus: jsii.Number(2), MemoryMib: jsii.Number(4096), CpuMhz: jsii.Number(2000),
	})
	cluster := sovereign.NewTalosCluster(stack, jsii.String("k8s"), &sovereign.TalosClusterProps{
		Network:            vpc.AddTier(jsii.String("nodes"), &sovereign.TierOptions{Cidr: jsii.String("10.1.1.0/24")}),
		AdminCidrs:         jsii.Strings("203.0.113.0/24"),
		TalosVersion:       jsii.String("v1.13.9"),
		KubernetesVersion:  jsii.String("1.35.0"),
		ControlPlane:       &sovereign.ControlPlaneOptions{Count: jsii.Number(1), Size: size},
		DeletionProtection: jsii.Bool(false),
	})
	cluster.AddWorkerPool(jsii.String("general"), &sovereign.WorkerPoolOptions{Count: jsii.Number(1), Size: size})
	cluster.AddCilium(nil)
	cluster.AddArgoCd(nil)
	cluster.AddHelmChart(jsii.String("hello"), &sovereign.HelmChartOptions{
		Chart:     jsii.String("./charts/hello"),
		Namespace: jsii.String("hello"),
		Values:    &map[string]any{"greeting": "Hello from dev"},
	})

	output := func(name string, value *string, sensitive *bool) {
		cdktf.NewTerraformOutput(stack, &name, &cdktf.TerraformOutputConfig{Value: value, Sensitive: sensitive})
	}
	output("endpoint", cluster.Endpoint(), nil)
	output("kubeconfig", cluster.Kubeconfig(), jsii.Bool(true))
	output("talosconfig", cluster.Talosconfig(), jsii.Bool(true))
	app.Synth()
}
