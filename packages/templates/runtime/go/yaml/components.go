package yaml

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/standin/internal/wire"
)

// ConfigFile manages the objects of one manifest file.
type ConfigFile struct {
	pulumi.ResourceState

	// The children, by apiVersion/kind::namespace/name.
	Resources map[string]pulumi.Resource
}

// ConfigFileArgs holds the arguments of NewConfigFile.
type ConfigFileArgs struct {
	// The manifest's path or URL.
	File string
	// Each may change an object before it is declared.
	Transformations []Transformation
	// A prefix for the Pulumi names of the children.
	ResourcePrefix string
	// Do not wait for the objects to become ready.
	SkipAwait bool
}

// NewConfigFile declares the component and its children.
func NewConfigFile(ctx *pulumi.Context, name string, args *ConfigFileArgs, opts ...pulumi.ResourceOption) (*ConfigFile, error) {
	var group ConfigGroupArgs
	if args != nil {
		group = ConfigGroupArgs{Files: []string{args.File}, Transformations: args.Transformations, ResourcePrefix: args.ResourcePrefix, SkipAwait: args.SkipAwait}
	}
	var result ConfigFile
	var err error
	if result.Resources, err = declare(ctx, "kubernetes:yaml:ConfigFile", name, &result, group, opts); err != nil {
		return nil, err
	}
	return &result, nil
}

// GetResource returns the child of a kind such as "apps/v1/Deployment", or nil.
func (c *ConfigFile) GetResource(gvk, name, namespace string) pulumi.Resource {
	return wire.FindChild(c.Resources, gvk, name, namespace)
}

// ConfigGroup manages the objects of several manifests.
type ConfigGroup struct {
	pulumi.ResourceState

	// The children, by apiVersion/kind::namespace/name.
	Resources map[string]pulumi.Resource
}

// ConfigGroupArgs holds the arguments of NewConfigGroup.
type ConfigGroupArgs struct {
	// Paths, globs or URLs of manifests.
	Files []string
	// Manifests, as YAML text.
	YAML []string
	// Objects, as data.
	Objs []map[string]interface{}
	// Each may change an object before it is declared.
	Transformations []Transformation
	// A prefix for the Pulumi names of the children.
	ResourcePrefix string
	// Do not wait for the objects to become ready.
	SkipAwait bool
}

// NewConfigGroup declares the component and its children.
func NewConfigGroup(ctx *pulumi.Context, name string, args *ConfigGroupArgs, opts ...pulumi.ResourceOption) (*ConfigGroup, error) {
	var group ConfigGroupArgs
	if args != nil {
		group = *args
	}
	var result ConfigGroup
	var err error
	if group.Files, err = expandGlobs(group.Files); err != nil {
		return nil, err
	}
	if result.Resources, err = declare(ctx, "kubernetes:yaml:ConfigGroup", name, &result, group, opts); err != nil {
		return nil, err
	}
	return &result, nil
}

// GetResource returns the child of a kind such as "apps/v1/Deployment", or nil.
func (c *ConfigGroup) GetResource(gvk, name, namespace string) pulumi.Resource {
	return wire.FindChild(c.Resources, gvk, name, namespace)
}

func declare(ctx *pulumi.Context, token, name string, component pulumi.Resource, args ConfigGroupArgs, opts []pulumi.ResourceOption) (map[string]pulumi.Resource, error) {
	if err := ctx.RegisterComponentResource(token, name, component, opts...); err != nil {
		return nil, err
	}
	childOpts, err := GetChildOptions(component, opts)
	if err != nil {
		return nil, err
	}
	objects, err := objectsOf(ctx, args, childOpts)
	if err != nil {
		return nil, err
	}
	if args.SkipAwait {
		args.Transformations = AddSkipAwaitTransformation(args.Transformations)
	}
	children, err := ParseYamlObjects(ctx, objects, args.Transformations, args.ResourcePrefix, childOpts...)
	if err != nil {
		return nil, err
	}
	return children, ctx.RegisterResourceOutputs(component, pulumi.Map{})
}

func objectsOf(ctx *pulumi.Context, args ConfigGroupArgs, opts []pulumi.ResourceOption) ([]map[string]interface{}, error) {
	invokeOpts, err := GetInvokeOptions(opts)
	if err != nil {
		return nil, err
	}
	texts, objects := slices.Clone(args.YAML), slices.Clone(args.Objs)
	for _, file := range args.Files {
		text, err := read(file)
		if err != nil {
			return nil, err
		}
		texts = append(texts, string(text))
	}
	for _, text := range texts {
		decoded, err := wire.ObjectsFrom(ctx, "kubernetes:yaml:decode", "text", text, invokeOpts)
		if err != nil {
			return nil, err
		}
		objects = append(objects, decoded...)
	}
	return objects, nil
}

func isURL(file string) bool {
	return strings.HasPrefix(file, "http://") || strings.HasPrefix(file, "https://")
}

func expandGlobs(patterns []string) ([]string, error) {
	var files []string
	for _, pattern := range patterns {
		if isURL(pattern) {
			files = append(files, pattern)
			continue
		}
		matches, err := filepath.Glob(pattern)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pattern, err)
		}
		files = append(files, matches...)
	}
	return files, nil
}

func read(file string) ([]byte, error) {
	if !isURL(file) {
		return os.ReadFile(file)
	}
	response, err := http.Get(file)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		// A URL's path or query may hold a token.
		return nil, fmt.Errorf("%s answered the request for a manifest with the status %d", response.Request.URL.Host, response.StatusCode)
	}
	return io.ReadAll(response.Body)
}
