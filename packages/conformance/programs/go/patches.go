// Patches nested fields of a built-in kind and a custom one, and reads them back.
package main

import (
	gardenv1 "example.com/crds/garden/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	container := corev1.ContainerPatchArgs{
		Name:      pulumi.String("web"),
		Image:     pulumi.Sprintf("nginx:%d", 2),
		Resources: corev1.ResourceRequirementsPatchPtr(nil),
		Ports:     corev1.ContainerPortPatchArray{},
		ReadinessProbe: corev1.ProbePatchPtr(&corev1.ProbePatchArgs{
			TcpSocket: &corev1.TCPSocketActionPatchArgs{Port: pulumi.Int(80)},
		}),
	}
	spec := appsv1.DeploymentSpecPatchArgs{
		Template: corev1.PodTemplateSpecPatchArgs{Spec: corev1.PodSpecPatchArgs{Containers: corev1.ContainerPatchArray{container}}},
	}
	web, err := appsv1.NewDeploymentPatch(ctx, "web", &appsv1.DeploymentPatchArgs{
		Metadata: metav1.ObjectMetaPatchArgs{Name: pulumi.String("web")},
		Spec:     spec,
	})
	if err != nil {
		return err
	}
	herbs, err := gardenv1.NewPlanterPatch(ctx, "herbs", &gardenv1.PlanterPatchArgs{
		Metadata: metav1.ObjectMetaPatchArgs{Name: pulumi.String("herbs")},
		Spec: gardenv1.PlanterSpecPatchArgs{
			Front:       gardenv1.PlanterSpecFrontPatchArray{gardenv1.PlanterSpecFrontPatchArgs{Species: pulumi.String("mint")}},
			OtherFields: pulumi.Map{"holes": pulumi.Int(4)},
		},
	})
	if err != nil {
		return err
	}
	_, err = apiextensions.NewCustomResourcePatch(ctx, "untyped", &apiextensions.CustomResourcePatchArgs{
		ApiVersion:  pulumi.String("apps/v1"),
		Kind:        pulumi.String("Deployment"),
		Metadata:    metav1.ObjectMetaArgs{Name: pulumi.String("web")},
		OtherFields: kubernetes.UntypedArgs{"spec": pulumi.Map{"template": spec.Template}.ToMapOutput()},
	})
	first := pulumi.Int(0)
	read := web.Spec.Template().Spec().Containers().Index(first)
	port := pulumi.Any(read.ReadinessProbe().TcpSocket().Port()).AsFloat64Output()
	ctx.Export("read", pulumi.Sprintf("%s %v %s", read.Image().Elem(), port, herbs.Spec.Front().Index(first).Species()))
	return err
}
