// Package wire holds what the generated types share.
//
// An SDK has tens of thousands of one-line methods. Each calls a function here that works by reflection, which
// takes less to compile than a closure and a type assertion. Both are marked noinline, or the compiler would copy
// each body into the method's pointer wrapper.
package wire

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var outputType = reflect.TypeOf((*pulumi.Output)(nil)).Elem()

// TypeOf returns the type that a nil pointer points to.
//
//go:noinline
func TypeOf(pointer interface{}) reflect.Type {
	return reflect.TypeOf(pointer).Elem()
}

// Output awaits an input. The context may be nil.
//
//go:noinline
func Output(ctx context.Context, input interface{}) *pulumi.OutputState {
	return stateOf(toOutput(ctx, input))
}

// Pointer awaits an input, and points to its value. The context may be nil.
//
//go:noinline
func Pointer(ctx context.Context, input interface{}) *pulumi.OutputState {
	output := toOutput(ctx, input)
	return apply(output, reflect.PointerTo(output.ElementType()), pointerTo)
}

// Elem is the value that an output points to, or the zero value.
//
//go:noinline
func Elem(output pulumi.Output) *pulumi.OutputState {
	return apply(output, output.ElementType().Elem(), reflect.Indirect)
}

// Field reads a field of an output's struct. If the struct may be absent, so may the field.
//
//go:noinline
func Field(output pulumi.Output, name string) *pulumi.OutputState {
	owner := output.ElementType()
	mayBeAbsent := owner.Kind() == reflect.Pointer
	if mayBeAbsent {
		owner = owner.Elem()
	}
	field, _ := owner.FieldByName(name)
	result := field.Type
	if mayBeAbsent && !isNilable(result) && !result.Implements(outputType) {
		result = reflect.PointerTo(result)
	}
	return apply(output, result, func(value reflect.Value) reflect.Value {
		if value = reflect.Indirect(value); !value.IsValid() {
			return value
		}
		if value = value.FieldByIndex(field.Index); result != field.Type {
			return pointerTo(value)
		}
		return value
	})
}

// Index reads an element of an output's slice or map. A missing one is the zero value.
//
//go:noinline
func Index(output pulumi.Output, key pulumi.Input) *pulumi.OutputState {
	return apply(pulumi.All(output, key), output.ElementType().Elem(), func(pair reflect.Value) reflect.Value {
		collection, index := pair.Index(0).Elem(), pair.Index(1).Elem()
		if collection.Kind() == reflect.Map {
			return collection.MapIndex(index)
		}
		if position := int(index.Int()); collection.IsValid() && position >= 0 && position < collection.Len() {
			return collection.Index(position)
		}
		return reflect.Value{}
	})
}

func toOutput(ctx context.Context, input interface{}) pulumi.Output {
	if ctx == nil {
		ctx = context.Background()
	}
	return pulumi.ToOutputWithContext(ctx, input)
}

// apply calls ApplyT with a function of exactly the types by which the runtime picks the output's type.
func apply(output pulumi.Output, result reflect.Type, transform func(reflect.Value) reflect.Value) *pulumi.OutputState {
	signature := reflect.FuncOf([]reflect.Type{output.ElementType()}, []reflect.Type{result}, false)
	applier := reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
		value := transform(args[0])
		if !value.IsValid() {
			value = reflect.Zero(result)
		}
		return []reflect.Value{value}
	})
	return stateOf(output.ApplyT(applier.Interface()))
}

func stateOf(output pulumi.Output) *pulumi.OutputState {
	return reflect.ValueOf(output).FieldByName("OutputState").Interface().(*pulumi.OutputState)
}

func pointerTo(value reflect.Value) reflect.Value {
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}

func isNilable(t reflect.Type) bool {
	kind := t.Kind()
	return kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface
}
