package wire

import (
	"reflect"

	"example.com/standin/utilities"
	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// InputType pairs a nil pointer to an input interface with a value that implements it.
type InputType struct {
	Interface interface{}
	Value     pulumi.Input
}

// ResourceType pairs a token with a nil pointer to its resource.
type ResourceType struct {
	Token string
	Type  interface{}
}

// RegisterTypes lets ApplyT find the output type for a value.
func RegisterTypes(inputs []InputType, outputs []pulumi.Output) {
	for _, input := range inputs {
		pulumi.RegisterInputType(TypeOf(input.Interface), input.Value)
	}
	for _, output := range outputs {
		pulumi.RegisterOutputType(output)
	}
}

// RegisterModule lets the runtime rebuild a module's resources from references.
func RegisterModule(name string, resources []ResourceType) {
	for _, resource := range resources {
		resourceTypes[resource.Token] = reflect.TypeOf(resource.Type).Elem()
	}
	pulumi.RegisterResourceModule("standin", name, module{})
}

// RegisterProvider lets the runtime rebuild a provider from a reference.
func RegisterProvider(create func() pulumi.ProviderResource) {
	pulumi.RegisterResourcePackage("standin", provider{create: create})
}

// WithAliases adds the other tokens under which a stack may know a resource.
func WithAliases(opts []pulumi.ResourceOption, tokens ...string) []pulumi.ResourceOption {
	aliases := make([]pulumi.Alias, len(tokens))
	for index, token := range tokens {
		aliases[index].Type = pulumi.String(token)
	}
	return append(opts, pulumi.Aliases(aliases))
}

type versioned struct{}

func (versioned) Version() semver.Version {
	version, _ := utilities.PkgVersion()
	return version
}

type module struct{ versioned }

// otherResource stands in for a kind that this SDK was generated without.
type otherResource struct{ pulumi.CustomResourceState }

func (module) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	result := NewResource(token)
	if result == nil {
		result = &otherResource{}
	}
	if err := ctx.RegisterResource(token, name, nil, result, pulumi.URN_(urn)); err != nil {
		return nil, err
	}
	Decode(result)
	return result, nil
}

type provider struct {
	versioned
	create func() pulumi.ProviderResource
}

func (p provider) ConstructProvider(ctx *pulumi.Context, name, token, urn string) (pulumi.ProviderResource, error) {
	result := p.create()
	return result, ctx.RegisterResource(token, name, nil, result, pulumi.URN_(urn))
}
