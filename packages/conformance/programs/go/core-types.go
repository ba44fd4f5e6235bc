package main

import (
	monitoringv1 "example.com/prometheus/monitoring/v1"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	tolerations := corev1.TolerationArray{corev1.TolerationArgs{Key: pulumi.String("frost")}}
	containers := corev1.ContainerArray{corev1.ContainerArgs{Name: pulumi.String("sidecar"), Image: pulumi.String("nginx")}}
	template := corev1.PodTemplateSpecArgs{Spec: corev1.PodSpecArgs{Tolerations: tolerations, Containers: containers}}

	spec := appsv1.DeploymentSpecArgs{Selector: metav1.LabelSelectorArgs{}, Template: template}
	if _, err := appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{Spec: spec}); err != nil {
		return err
	}
	_, err := monitoringv1.NewPrometheus(ctx, "metrics", &monitoringv1.PrometheusArgs{
		Spec: monitoringv1.PrometheusSpecArgs{Tolerations: tolerations, Containers: containers},
	})
	return err
}
