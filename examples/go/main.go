package main

import (
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(stack)
}

func stack(ctx *pulumi.Context) error {
	labels := pulumi.StringMap{"app": pulumi.String("web")}
	container := corev1.ContainerArgs{Name: pulumi.String("web"), Image: pulumi.String("nginx")}
	web, err := appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{
		Spec: appsv1.DeploymentSpecArgs{
			Selector: metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: corev1.PodTemplateSpecArgs{
				Metadata: metav1.ObjectMetaArgs{Labels: labels},
				Spec:     corev1.PodSpecArgs{Containers: corev1.ContainerArray{container}},
			},
		},
	})
	if err != nil {
		return err
	}
	ctx.Export("image", web.Spec.Template().Spec().Containers().Index(pulumi.Int(0)).Image())
	return nil
}
