package main

import (
	gardenv1 "example.com/crds/garden/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(stack)
}

func stack(ctx *pulumi.Context) error {
	balconyNamespace, err := corev1.NewNamespace(ctx, "balcony", &corev1.NamespaceArgs{
		Metadata: &metav1.ObjectMetaArgs{
			Name: pulumi.String("balcony"),
		},
	})
	if err != nil {
		return err
	}

	_, err = gardenv1.NewPlanter(ctx, "balcony/herbs", &gardenv1.PlanterArgs{
		Metadata: &metav1.ObjectMetaArgs{
			Name:      pulumi.String("herbs"),
			Namespace: pulumi.String("balcony"),
		},
		Spec: &gardenv1.PlanterSpecArgs{
			Litres: pulumi.Int(20),
			Light:  gardenv1.PlanterSpecLightPartShade,
			Note:   pulumi.String("Water ${daily} in `summer`.\nSay \"hello\" to $neighbour.\n"),
			Front: gardenv1.PlanterSpecFrontArray{
				&gardenv1.PlanterSpecFrontArgs{
					Species: pulumi.String("basil"),
				},
				&gardenv1.PlanterSpecFrontArgs{
					Species: pulumi.String("thyme"),
				},
			},
			OtherFields: pulumi.Map{
				"drainage": pulumi.Map{
					"holes": pulumi.Int(4),
				},
			},
		},
	}, pulumi.DependsOn([]pulumi.Resource{balconyNamespace}))
	if err != nil {
		return err
	}

	return nil
}
