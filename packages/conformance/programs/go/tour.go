// The same program is written in each language. It runs under mocks and on a real API server.
package main

import (
	"cmp"
	"os"
	"strconv"

	gardenv1 "example.com/crds/garden/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	extv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions/v1"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The test cluster has no controllers, so nothing there becomes ready or is collected.
func named(name string) *metav1.ObjectMetaArgs {
	annotations := map[string]string{"pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background"}
	return &metav1.ObjectMetaArgs{Name: pulumi.String(name), Annotations: pulumi.ToStringMap(annotations)}
}

func stack(ctx *pulumi.Context) error {
	labels := pulumi.StringMap{"app": pulumi.String("web")}
	provider := pulumi.Provider(must(kubernetes.NewProvider(ctx, "cluster", &kubernetes.ProviderArgs{
		Namespace:             pulumi.String("default"),
		EnableServerSideApply: pulumi.Bool(true),
		KubeClientSettings:    kubernetes.KubeClientSettingsArgs{Burst: pulumi.Int(50)},
	})))

	deployment := must(appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{
		Metadata: named("web"),
		Spec: &appsv1.DeploymentSpecArgs{
			Replicas: pulumi.Int(must(strconv.Atoi(cmp.Or(os.Getenv("REPLICAS"), "2")))),
			Selector: metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: corev1.PodTemplateSpecArgs{
				Metadata: metav1.ObjectMetaArgs{Labels: labels}.ToObjectMetaOutput(),
				Spec:     corev1.PodSpecArgs{Containers: corev1.ContainerArray{corev1.ContainerArgs{Name: pulumi.String("web"), Image: pulumi.String("nginx")}}},
			},
		},
	}, provider))

	service := must(corev1.NewService(ctx, "web", &corev1.ServiceArgs{
		Metadata: named("web"),
		Spec: corev1.ServiceSpecArgs{
			Type: corev1.ServiceSpecTypeClusterIP,
			Ports: corev1.ServicePortArray{
				corev1.ServicePortArgs{Name: pulumi.String("http"), Port: pulumi.Int(80), TargetPort: pulumi.Int(8080)},
				corev1.ServicePortArgs{Name: pulumi.String("admin"), Port: pulumi.Int(81), TargetPort: pulumi.String("admin")},
			},
		},
	}, provider))

	secret := must(corev1.NewSecret(ctx, "web", &corev1.SecretArgs{Metadata: named("web"), Data: pulumi.StringMap{"password": pulumi.String("aHVzaC1odXNo")}}, provider))

	patch := must(corev1.NewConfigMapPatch(ctx, "theirs", &corev1.ConfigMapPatchArgs{
		Metadata: metav1.ObjectMetaPatchArgs{Name: pulumi.String("theirs")},
		Data:     pulumi.StringMap{"ours": pulumi.String("added")},
	}, provider))

	namespace := must(corev1.GetNamespace(ctx, "default", pulumi.ID("default"), nil, provider))

	root := extv1.JSONSchemaPropsArgs{Type: pulumi.String("object"), X_kubernetes_preserve_unknown_fields: pulumi.Bool(true)}
	root.Properties = extv1.JSONSchemaPropsMap{"tags": extv1.JSONSchemaPropsArgs{Type: pulumi.String("array"), Items: extv1.JSONSchemaPropsArgs{Type: pulumi.String("string")}}}
	if reference, isSet := os.LookupEnv("SCHEMA_REF"); isSet {
		root.Ref = pulumi.String(reference)
	}
	definition := must(extv1.NewCustomResourceDefinition(ctx, "planters", &extv1.CustomResourceDefinitionArgs{
		Metadata: named("planters.garden.example.com"),
		Spec: extv1.CustomResourceDefinitionSpecArgs{
			Group: pulumi.String("garden.example.com"),
			Scope: pulumi.String("Namespaced"),
			Names: extv1.CustomResourceDefinitionNamesArgs{Kind: pulumi.String("Planter"), Plural: pulumi.String("planters")},
			Versions: extv1.CustomResourceDefinitionVersionArray{extv1.CustomResourceDefinitionVersionArgs{
				Name:    pulumi.String("v1"),
				Served:  pulumi.Bool(true),
				Storage: pulumi.Bool(true),
				Schema:  extv1.CustomResourceValidationArgs{OpenAPIV3Schema: root},
			}},
		},
	}, provider))
	afterDefinition := pulumi.DependsOn([]pulumi.Resource{definition})
	afterStatus := deployment.Status.ApplyT(func(*appsv1.DeploymentStatus) string { return "deployed" }).(pulumi.StringOutput)

	planter := must(gardenv1.NewPlanter(ctx, "herbs", &gardenv1.PlanterArgs{
		Metadata: named("herbs"),
		Spec: gardenv1.PlanterSpecPtr(&gardenv1.PlanterSpecArgs{
			Litres:      pulumi.Int(20),
			Light:       gardenv1.PlanterSpecLightSun,
			Note:        afterStatus,
			Front:       gardenv1.PlanterSpecFrontArray{gardenv1.PlanterSpecFrontArgs{Species: pulumi.String("basil")}}.ToPlanterSpecBackArrayOutput(),
			OtherFields: pulumi.Map{"drainage": pulumi.IntMap{"holes": pulumi.Int(4)}},
		}),
	}, provider, afterDefinition))

	must(apiextensions.NewCustomResource(ctx, "flowers", &apiextensions.CustomResourceArgs{
		ApiVersion:  pulumi.String("garden.example.com/v1"),
		Kind:        pulumi.String("Planter"),
		Metadata:    named("flowers"),
		OtherFields: kubernetes.UntypedArgs{"spec": map[string]any{"litres": 5}},
	}, provider, afterDefinition))

	first := pulumi.Int(0)
	schema := definition.Spec.Versions().Index(first).Schema().OpenAPIV3Schema()
	ctx.Export("image", deployment.ToDeploymentOutput().Spec().Template().Spec().Containers().Index(first).Image())
	ctx.Export("app", deployment.Spec.ToDeploymentSpecPtrOutput().Selector().MatchLabels().MapIndex(pulumi.String("app")))
	ctx.Export("numberPort", service.Spec.Ports().Index(first).TargetPort())
	ctx.Export("namedPort", service.Spec.Ports().Index(pulumi.Int(1)).TargetPort())
	ctx.Export("password", secret.Data.MapIndex(pulumi.String("password")))
	ctx.Export("patched", patch.Data.MapIndex(pulumi.String("ours")))
	ctx.Export("phase", namespace.Status.Elem().Phase())
	ctx.Export("preserves", schema.X_kubernetes_preserve_unknown_fields())
	ctx.Export("reference", schema.Ref().Elem())
	ctx.Export("itemType", schema.Properties().MapIndex(pulumi.String("tags")).Items().ApplyT(func(items any) any { return items.(map[string]any)["type"] }))
	ctx.Export("species", planter.Spec.Front().Index(first).Species())
	ctx.Export("afterStatus", afterStatus)
	return nil
}
