// Package kustomize manages the objects that a kustomization builds. Unlike kustomize/v2, it declares them in the
// program, and so takes transformations.
package kustomize

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/standin/internal/wire"
	"example.com/standin/yaml"
)

// Directory manages the objects that a kustomization builds.
type Directory struct {
	pulumi.ResourceState

	// The children, as a map[string]pulumi.Resource by apiVersion/kind::namespace/name.
	Resources pulumi.Output
}

// NewDirectory declares the component, and its children once the arguments are known.
func NewDirectory(ctx *pulumi.Context, name string, args DirectoryArgs, opts ...pulumi.ResourceOption) (*Directory, error) {
	var result Directory
	if err := ctx.RegisterComponentResource("kubernetes:kustomize:Directory", name, &result, opts...); err != nil {
		return nil, err
	}
	childOpts, err := yaml.GetChildOptions(&result, opts)
	if err != nil {
		return nil, err
	}
	invokeOpts, err := yaml.GetInvokeOptions(childOpts)
	if err != nil {
		return nil, err
	}
	result.Resources = args.ToDirectoryArgsOutput().ApplyT(func(known directoryArgs) (map[string]pulumi.Resource, error) {
		objects, err := wire.ObjectsFrom(ctx, "kubernetes:kustomize:directory", "directory", known.Directory, invokeOpts)
		if err != nil {
			return nil, err
		}
		return yaml.ParseYamlObjects(ctx, objects, known.Transformations, known.ResourcePrefix, childOpts...)
	})
	return &result, ctx.RegisterResourceOutputs(&result, pulumi.Map{"resources": result.Resources})
}

// DirectoryArgs holds the arguments of NewDirectory.
type DirectoryArgs struct {
	// The folder or git URL that holds kustomization.yaml.
	Directory pulumi.StringInput
	// Each may change an object before it is declared.
	Transformations []yaml.Transformation
	// A prefix for the Pulumi names of the children.
	ResourcePrefix string
}

type directoryArgs struct {
	Directory       string
	Transformations []yaml.Transformation
	ResourcePrefix  string
}

// DirectoryArgsInput is DirectoryArgs or an output of it.
type DirectoryArgsInput interface {
	pulumi.Input

	ToDirectoryArgsOutput() DirectoryArgsOutput
	ToDirectoryArgsOutputWithContext(context.Context) DirectoryArgsOutput
}

func (DirectoryArgs) ElementType() reflect.Type {
	return wire.TypeOf((*directoryArgs)(nil))
}

func (args DirectoryArgs) ToDirectoryArgsOutput() DirectoryArgsOutput {
	return pulumi.ToOutput(args).(DirectoryArgsOutput)
}

func (args DirectoryArgs) ToDirectoryArgsOutputWithContext(ctx context.Context) DirectoryArgsOutput {
	return pulumi.ToOutputWithContext(ctx, args).(DirectoryArgsOutput)
}

// DirectoryArgsOutput resolves when all the arguments have.
type DirectoryArgsOutput struct{ *pulumi.OutputState }

func (DirectoryArgsOutput) ElementType() reflect.Type {
	return wire.TypeOf((*directoryArgs)(nil))
}

func (output DirectoryArgsOutput) ToDirectoryArgsOutput() DirectoryArgsOutput {
	return output
}

func (output DirectoryArgsOutput) ToDirectoryArgsOutputWithContext(context.Context) DirectoryArgsOutput {
	return output
}

func init() {
	pulumi.RegisterOutputType(DirectoryArgsOutput{})
}
