// Installs a chart through its typed component, and then one of its custom resources.
package main

import (
	charts "example.com/greenhouse/charts/greenhouse"
	greenhousev1 "example.com/greenhouse/greenhouse/v1"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	chart, err := charts.NewChart(ctx, "glass", &charts.ChartArgs{
		Values: charts.ValuesArgs{
			Panes:        pulumi.Int(2).ToIntOutput(),
			Image:        charts.ValuesImageArgs{PullPolicy: charts.ValuesImagePullPolicyAlways},
			Password:     pulumi.ToSecret("private").(pulumi.StringOutput),
			NameOverride: pulumi.ToOutput(0).ApplyT(func(int) *string { return nil }).(pulumi.StringPtrOutput),
		},
		ExtraValues: pulumi.Map{"vents": pulumi.Map{"north": nil}},
	})
	if err != nil {
		return err
	}

	frost := corev1.TolerationArray{corev1.TolerationArgs{Key: pulumi.String("frost")}}
	seedling := &greenhousev1.SeedlingArgs{Spec: greenhousev1.SeedlingSpecArgs{Tolerations: frost}}
	if _, err = greenhousev1.NewSeedling(ctx, "kale", seedling, pulumi.DependsOn([]pulumi.Resource{chart})); err != nil {
		return err
	}
	labels := pulumi.StringMap{"app": pulumi.String("sprinkler")}
	container := corev1.ContainerArgs{Name: pulumi.String("main"), Image: pulumi.String("nginx")}
	_, err = appsv1.NewDeployment(ctx, "sprinkler", &appsv1.DeploymentArgs{
		Metadata: metav1.ObjectMetaArgs{Annotations: pulumi.StringMap{"pulumi.com/skipAwait": pulumi.String("true")}},
		Spec: appsv1.DeploymentSpecArgs{
			Selector: metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: corev1.PodTemplateSpecArgs{
				Metadata: metav1.ObjectMetaArgs{Labels: labels},
				Spec:     corev1.PodSpecArgs{Tolerations: frost, Containers: corev1.ContainerArray{container}},
			},
		},
	})
	return err
}
