package wire

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var anyType = TypeOf((*interface{})(nil))

// AnyOutput is an output of any value. The runtime's own has a method for every output type, which adds seconds to the
// build of each package that reaches it. pulumi.Any turns this one into that.
type AnyOutput struct{ *pulumi.OutputState }

func (AnyOutput) ElementType() reflect.Type {
	return anyType
}

// ShapeOf stands in for the plain struct of some Args. It has their fields and tags, and each field takes any value.
//
//go:noinline
func ShapeOf(pointer interface{}) reflect.Type {
	args := TypeOf(pointer)
	fields := make([]reflect.StructField, args.NumField())
	for index := range fields {
		field := args.Field(index)
		fields[index] = reflect.StructField{Name: field.Name, Type: anyType, Tag: field.Tag}
	}
	return reflect.StructOf(fields)
}
