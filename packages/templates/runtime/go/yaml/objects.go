// Package yaml manages the objects of manifests. Unlike yaml/v2, it declares them in the program, and so takes transformations.
package yaml

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/standin/apiextensions"
	"example.com/standin/internal/wire"
)

// Transformation may change an object before it is declared.
type Transformation = func(state map[string]interface{}, opts ...pulumi.ResourceOption)

// AddSkipAwaitTransformation adds a transformation that tells the provider not to wait for an object to become ready.
func AddSkipAwaitTransformation(transformations []Transformation) []Transformation {
	return append(slices.Clip(transformations), skipAwait)
}

func skipAwait(object map[string]interface{}, _ ...pulumi.ResourceOption) {
	const annotation = "pulumi.com/skipAwait"
	metadata, hasMetadata := object["metadata"].(map[string]interface{})
	if !hasMetadata {
		return
	}
	switch annotations := metadata["annotations"].(type) {
	case map[string]interface{}:
		annotations[annotation] = "true"
	case map[string]string:
		annotations[annotation] = "true"
	default:
		metadata["annotations"] = map[string]interface{}{annotation: "true"}
	}
}

// GetChildOptions returns the options of a component's children. They inherit the others through their parent.
func GetChildOptions(parent pulumi.Resource, opts []pulumi.ResourceOption) ([]pulumi.ResourceOption, error) {
	given, err := pulumi.NewResourceOptions(opts...)
	if err != nil {
		return nil, err
	}
	return []pulumi.ResourceOption{pulumi.Parent(parent), pulumi.Version(given.Version), pulumi.PluginDownloadURL(given.PluginDownloadURL)}, nil
}

// GetInvokeOptions returns the options that send a call to the provider of a resource with these options.
func GetInvokeOptions(opts []pulumi.ResourceOption) ([]pulumi.InvokeOption, error) {
	given, err := pulumi.NewResourceOptions(opts...)
	if err != nil {
		return nil, err
	}
	return []pulumi.InvokeOption{pulumi.Parent(given.Parent), pulumi.Provider(given.Provider), pulumi.Version(given.Version), pulumi.PluginDownloadURL(given.PluginDownloadURL)}, nil
}

// ParseYamlObjects declares a resource for each object, and returns them by apiVersion/kind::namespace/name.
// A resource has its kind's type if the program imports that type's package, and is a CustomResource otherwise.
func ParseYamlObjects(ctx *pulumi.Context, objs []map[string]interface{}, transformations []Transformation, resourcePrefix string, opts ...pulumi.ResourceOption) (map[string]pulumi.Resource, error) {
	declared := declarations{ctx, transformations, resourcePrefix, opts, map[string]pulumi.Resource{}}
	for _, object := range objs {
		if err := declared.add(object); err != nil {
			return nil, err
		}
	}
	return declared.resources, nil
}

type declarations struct {
	ctx             *pulumi.Context
	transformations []Transformation
	prefix          string
	opts            []pulumi.ResourceOption
	resources       map[string]pulumi.Resource
}

type untypedArgs map[string]interface{}

func (untypedArgs) ElementType() reflect.Type {
	return wire.TypeOf((*map[string]interface{})(nil))
}

// add follows the published SDK in names and options, since they are part of a stack's state.
func (d declarations) add(object map[string]interface{}) error {
	for _, transform := range d.transformations {
		transform(object, d.opts...)
	}
	metadata, _ := object["metadata"].(map[string]interface{})
	name, _ := metadata["name"].(string)
	// The object may be a Secret, so no message quotes it.
	if object["apiVersion"] == nil || object["kind"] == nil {
		return fmt.Errorf("the object named %q lacks its apiVersion or kind", name)
	}
	apiVersion, kind := fmt.Sprint(object["apiVersion"]), fmt.Sprint(object["kind"])
	// A custom kind may have a name that ends in List too.
	if strings.HasSuffix(kind, "List") && (isBuiltIn(apiVersion) || name == "") {
		return d.addItems(object["items"])
	}
	if name == "" {
		return fmt.Errorf("an object of the kind %s/%s lacks its metadata.name", apiVersion, kind)
	}
	if namespace, hasNamespace := metadata["namespace"]; hasNamespace {
		name = fmt.Sprintf("%s/%s", namespace, name)
	}
	if d.prefix != "" {
		name = d.prefix + "-" + name
	}

	token := "kubernetes:" + apiVersion + ":" + kind
	if apiVersion == "v1" {
		token = "kubernetes:core/v1:" + kind
	}
	if token == "kubernetes:core/v1:Secret" {
		hideValues(object, "data", "stringData")
	}
	resource := wire.NewResource(token)
	if resource == nil {
		resource = &apiextensions.CustomResource{}
	}
	if err := d.ctx.RegisterResource(token, name, untypedArgs(object), resource, d.opts...); err != nil {
		return err
	}
	wire.Decode(resource)
	d.resources[apiVersion+"/"+kind+"::"+name] = resource
	return nil
}

func (d declarations) addItems(list interface{}) error {
	objects, _ := list.([]map[string]interface{})
	items, _ := list.([]interface{})
	for _, item := range items {
		if object, isObject := item.(map[string]interface{}); isObject {
			objects = append(objects, object)
		}
	}
	for _, object := range objects {
		if err := d.add(object); err != nil {
			return err
		}
	}
	return nil
}

func isBuiltIn(apiVersion string) bool {
	return !strings.Contains(apiVersion, ".") || strings.Contains(apiVersion, ".k8s.io/")
}

func hideValues(object map[string]interface{}, keys ...string) {
	for _, key := range keys {
		if value, isGiven := object[key]; isGiven {
			object[key] = pulumi.ToSecret(value)
		}
	}
}
