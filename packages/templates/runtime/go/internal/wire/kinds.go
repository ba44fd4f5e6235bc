package wire

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// resourceTypes holds the resources of the packages that the program imports, by token. Only init functions write to it.
var resourceTypes = map[string]reflect.Type{}

// NewResource returns an empty resource of a token's type, or nil if the program does not import its package.
func NewResource(token string) pulumi.Resource {
	if known, isKnown := resourceTypes[token]; isKnown {
		return reflect.New(known).Interface().(pulumi.Resource)
	}
	return nil
}
