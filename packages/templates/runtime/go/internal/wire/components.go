package wire

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// ObjectsFrom calls a function of the provider that takes one text and answers with objects.
func ObjectsFrom(ctx *pulumi.Context, token, argument, text string, opts []pulumi.InvokeOption) ([]map[string]interface{}, error) {
	var answer struct {
		Result []map[string]interface{} `pulumi:"result"`
	}
	if err := ctx.Invoke(token, map[string]interface{}{argument: text}, &answer, opts...); err != nil {
		return nil, fmt.Errorf("%s: %w", token, err)
	}
	return answer.Result, nil
}

// FindChild returns a component's child, or nil. An object in the default namespace may name it or not.
func FindChild(children map[string]pulumi.Resource, gvk, name, namespace string) pulumi.Resource {
	if namespace != "" && namespace != "default" {
		return children[gvk+"::"+namespace+"/"+name]
	}
	if child, isFound := children[gvk+"::"+name]; isFound {
		return child
	}
	return children[gvk+"::default/"+name]
}
