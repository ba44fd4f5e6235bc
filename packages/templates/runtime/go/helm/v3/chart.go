package helm

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/standin/internal/wire"
	"example.com/standin/yaml"
)

// Chart renders a Helm chart, and manages each of its objects. Unlike the Chart of helm/v4, it declares them in the
// program, and so takes transformations.
type Chart struct {
	pulumi.ResourceState

	// The children, for DependsOnInputs.
	Ready pulumi.ResourceArrayOutput
	// The children, as a map[string]pulumi.Resource by apiVersion/kind::namespace/name.
	Resources pulumi.Output
}

// NewChart declares the component, and its children once the arguments are known. Its name is the release's.
func NewChart(ctx *pulumi.Context, name string, args ChartArgs, opts ...pulumi.ResourceOption) (*Chart, error) {
	var result Chart
	opts = wire.WithAliases(slices.Clip(opts), "kubernetes:helm.sh/v2:Chart")
	if err := ctx.RegisterComponentResource("kubernetes:helm.sh/v3:Chart", name, &result, opts...); err != nil {
		return nil, err
	}
	childOpts, err := yaml.GetChildOptions(&result, opts)
	if err != nil {
		return nil, err
	}
	result.Resources = args.ToChartArgsOutput().ApplyT(func(known chartArgs) (map[string]pulumi.Resource, error) {
		return known.declare(ctx, name, childOpts)
	})
	result.Ready = result.Resources.ApplyT(func(children interface{}) []pulumi.Resource {
		return slices.Collect(maps.Values(children.(map[string]pulumi.Resource)))
	}).(pulumi.ResourceArrayOutput)
	return &result, ctx.RegisterResourceOutputs(&result, pulumi.Map{"resources": result.Resources})
}

// GetResource resolves to the child of a kind such as "apps/v1/Deployment", or to nil.
func (c *Chart) GetResource(gvk, name, namespace string) pulumi.AnyOutput {
	return c.Resources.ApplyT(func(children interface{}) interface{} {
		return wire.FindChild(children.(map[string]pulumi.Resource), gvk, name, namespace)
	}).(pulumi.AnyOutput)
}

func (args chartArgs) declare(ctx *pulumi.Context, release string, opts []pulumi.ResourceOption) (map[string]pulumi.Resource, error) {
	if args.ResourcePrefix != "" {
		release = args.ResourcePrefix + "-" + release
	}
	settings, err := json.Marshal(struct {
		chartArgs
		Release string `json:"release_name"`
	}{args, release})
	if err != nil {
		return nil, err
	}
	invokeOpts, err := yaml.GetInvokeOptions(opts)
	if err != nil {
		return nil, err
	}
	objects, err := wire.ObjectsFrom(ctx, "kubernetes:helm:template", "jsonOpts", string(settings), invokeOpts)
	if err != nil {
		return nil, err
	}
	if args.SkipAwait {
		args.Transformations = yaml.AddSkipAwaitTransformation(args.Transformations)
	}
	return yaml.ParseYamlObjects(ctx, objects, args.Transformations, args.ResourcePrefix, opts...)
}
