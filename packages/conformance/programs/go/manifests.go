// Declares the sources in SOURCES through the client-side components, each with a transformation.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/helm/v3"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/kustomize"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/yaml"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type object = map[string]interface{}

func label(state object, _ ...pulumi.ResourceOption) {
	metadata := state["metadata"].(object)
	metadata["labels"] = object{"transformed": "yes"}
	if metadata["annotations"] == nil {
		metadata["annotations"] = object{}
	}
	metadata["annotations"].(object)["pulumi.com/deletionPropagationPolicy"] = "background"
}

func urnsOf(parts []interface{}) pulumi.StringArrayOutput {
	var lines pulumi.StringArray
	for _, part := range parts {
		for key, child := range part.(map[string]pulumi.Resource) {
			lines = append(lines, pulumi.Sprintf("%s %s", key, child.URN()))
		}
	}
	return lines.ToStringArrayOutput().ApplyT(func(all []string) []string { return slices.Sorted(slices.Values(all)) }).(pulumi.StringArrayOutput)
}

func stack(ctx *pulumi.Context) error {
	sources, steps := os.Getenv("SOURCES"), []yaml.Transformation{label}
	provider, err := kubernetes.NewProvider(ctx, "cluster", nil)
	if err != nil {
		return err
	}
	file, err := yaml.NewConfigFile(ctx, "file", &yaml.ConfigFileArgs{File: sources + "/file.yaml", ResourcePrefix: "one", Transformations: steps}, pulumi.Provider(provider))
	if err != nil {
		return err
	}
	given := object{"apiVersion": "v1", "kind": "ConfigMap", "metadata": object{"name": "from-group"}}
	group, err := yaml.NewConfigGroup(ctx, "group", &yaml.ConfigGroupArgs{Files: []string{sources + "/folder/*.yaml"}, Objs: []object{given}, Transformations: steps, SkipAwait: true})
	if err != nil {
		return err
	}
	directory, err := kustomize.NewDirectory(ctx, "directory", kustomize.DirectoryArgs{Directory: pulumi.String(sources + "/kustomization"), ResourcePrefix: "two", Transformations: steps})
	if err != nil {
		return err
	}
	chart, err := helm.NewChart(ctx, "chart", helm.ChartArgs{
		Path:             pulumi.String(sources + "/chart"),
		Namespace:        pulumi.String("default"),
		Values:           pulumi.Map{"name": pulumi.String("from-chart").ToStringOutput()},
		FetchArgs:        helm.FetchArgs{CAFile: pulumi.String("unused")},
		SkipCRDRendering: pulumi.Bool(true),
		ResourcePrefix:   "three",
		Transformations:  steps,
		SkipAwait:        pulumi.Bool(true),
	})
	if err != nil {
		return err
	}

	ctx.Export("urns", pulumi.All(directory.Resources, chart.Resources).ApplyT(func(late []interface{}) pulumi.StringArrayOutput {
		return urnsOf(append(late, file.Resources, group.Resources))
	}))
	_, isTyped := file.GetResource("v1/ConfigMap", "one-from-file", "").(*corev1.ConfigMap)
	planter := group.GetResource("garden.example.com/v1/Planter", "herbs", "").(*apiextensions.CustomResource)
	ctx.Export("found", pulumi.All(
		fmt.Sprint(isTyped),
		chart.GetResource("v1/ConfigMap", "from-chart", "three-default").ApplyT(func(child interface{}) pulumi.StringOutput {
			return child.(*corev1.ConfigMap).Metadata.Labels().MapIndex(pulumi.String("transformed"))
		}),
		planter.OtherFields.ApplyT(func(fields object) string { return fmt.Sprint(fields["spec"].(object)["litres"]) }),
		chart.Ready.ApplyT(func(children []pulumi.Resource) string { return fmt.Sprint(len(children)) }),
	))
	return nil
}
