package wire

import (
	"context"
	"fmt"
	"math/big"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// CheckedOutput is Output for a custom kind's type. It fails if a required field is unset, because the server would
// take the zero in its place for the user's value.
//
//go:noinline
func CheckedOutput(ctx context.Context, input interface{}) *pulumi.OutputState {
	return stateOf(checked(ctx, input))
}

// CheckedPointer is Pointer, with the check of CheckedOutput.
//
//go:noinline
func CheckedPointer(ctx context.Context, input interface{}) *pulumi.OutputState {
	return Pointer(ctx, checked(ctx, input))
}

func checked(ctx context.Context, input interface{}) pulumi.Output {
	output, err := toOutput(ctx, input), CheckRequired(input)
	if err == nil {
		return output
	}
	element := output.ElementType()
	signature := reflect.FuncOf([]reflect.Type{element}, []reflect.Type{element, TypeOf((*error)(nil))}, false)
	return output.ApplyT(reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
		return []reflect.Value{args[0], reflect.ValueOf(&err).Elem()}
	}).Interface())
}

// CheckRequired finds a field of some Args, at any depth, that is nil although its plain type can't be.
//
//go:noinline
func CheckRequired(input interface{}) error {
	return visit(reflect.ValueOf(input), "", func(value reflect.Value, _ string) error {
		args, isInput := value.Interface().(pulumi.Input)
		if !isInput || value.Kind() != reflect.Struct || args.ElementType().Kind() != reflect.Struct {
			return nil
		}
		plain := args.ElementType()
		for index := range value.NumField() {
			if field := value.Field(index); field.Kind() == reflect.Interface && field.IsNil() {
				name := value.Type().Field(index).Name
				if twin, exists := plain.FieldByName(name); exists && !isNilable(twin.Type) {
					return fmt.Errorf("the required field %s.%s is not set", value.Type().Name(), name)
				}
			}
		}
		return nil
	})
}

// CheckIntegers finds an integer that would be rounded, since every number is a double on Pulumi's wire.
//
//go:noinline
func CheckIntegers(args interface{}) error {
	return visit(reflect.ValueOf(args), "", func(value reflect.Value, field string) error {
		var number big.Float
		if value.CanInt() {
			number.SetInt64(value.Int())
		} else if value.CanUint() {
			number.SetUint64(value.Uint())
		}
		if _, accuracy := number.Float64(); accuracy != big.Exact {
			return fmt.Errorf("%s holds an integer beyond 2^53, which Pulumi would round", field)
		}
		return nil
	})
}

// visit checks each value that is known already, with the name of the field that holds it.
func visit(value reflect.Value, field string, check func(reflect.Value, string) error) error {
	if !value.IsValid() || !value.CanInterface() {
		return nil
	}
	switch value.Interface().(type) {
	case nil, pulumi.Output, pulumi.Resource, pulumi.AssetOrArchive:
		return nil
	}
	if value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
		return visit(value.Elem(), field, check)
	}
	err := check(value, field)
	switch value.Kind() {
	case reflect.Slice:
		for index := 0; err == nil && index < value.Len(); index++ {
			err = visit(value.Index(index), field, check)
		}
	case reflect.Map:
		for entries := value.MapRange(); err == nil && entries.Next(); {
			err = visit(entries.Value(), field, check)
		}
	case reflect.Struct:
		for index := 0; err == nil && index < value.NumField(); index++ {
			err = visit(value.Field(index), value.Type().Name()+"."+value.Type().Field(index).Name, check)
		}
	}
	return err
}
