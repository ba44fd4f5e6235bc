// Hands a chart's typed values to Flux and to Argo CD. NULL_AT says where a null joins them.
package main

import (
	"os"

	argo "example.com/greenhouse/argoproj/v1alpha1"
	charts "example.com/greenhouse/charts/greenhouse"
	flux "example.com/greenhouse/helm/v2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	extra := pulumi.Map{
		"image": pulumi.Map{"tag": pulumi.String("2").ToStringOutput()},
		"shade": pulumi.Map{"pull_policy": pulumi.Bool(false)},
	}
	switch os.Getenv("NULL_AT") {
	case "top":
		extra["resources"] = nil
	case "nested":
		extra["vents"] = pulumi.Map{"north": nil}
	}
	unset := pulumi.ToOutput(0).ApplyT(func(int) *string { return nil }).(pulumi.StringPtrOutput)
	frost := charts.TolerationArgs{Key: pulumi.String("frost"), TolerationSeconds: pulumi.Int(5), Value: unset}
	values := charts.ReleaseValues(charts.ValuesArgs{
		Panes:        pulumi.Int(2).ToIntOutput(),
		Image:        charts.ValuesImageArgs{PullPolicy: charts.ValuesImagePullPolicyAlways, Tag: pulumi.String("1")},
		Password:     pulumi.ToSecret("private").(pulumi.StringOutput),
		NameOverride: unset,
		Tolerations:  charts.TolerationArray{frost},
	}, extra)
	ctx.Export("plain", charts.ReleaseValues(charts.ValuesArgs{Door: charts.ValuesDoorArgs{OpenWidth: pulumi.Int(90)}}, nil))

	if _, err := flux.NewHelmRelease(ctx, "flux", &flux.HelmReleaseArgs{Spec: flux.HelmReleaseSpecArgs{Values: values}}); err != nil {
		return err
	}
	source := argo.ApplicationSpecSourceArgs{Helm: argo.ApplicationSpecSourceHelmArgs{ValuesObject: values}}
	_, err := argo.NewApplication(ctx, "argo", &argo.ApplicationArgs{Spec: argo.ApplicationSpecArgs{Source: source}})
	return err
}
