package wire

import (
	"errors"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

type untypedArgs map[string]interface{}

func (untypedArgs) ElementType() reflect.Type {
	return TypeOf((*map[string]interface{})(nil))
}

// Untyped turns a resource's arguments into maps, so that each OtherFields can join the fields beside it.
func Untyped(args interface{}) pulumi.Input {
	return untypedArgs(untyped(reflect.ValueOf(args)).(map[string]interface{}))
}

func untyped(value reflect.Value) interface{} {
	if !value.IsValid() || (isNilable(value.Type()) && value.IsNil()) {
		return nil
	}
	switch special := value.Interface().(type) {
	case pulumi.Output:
		return special.ApplyT(func(resolved interface{}) interface{} { return untyped(reflect.ValueOf(resolved)) })
	case pulumi.Resource, pulumi.AssetOrArchive:
		return special
	}
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		return untyped(value.Elem())
	case reflect.Slice:
		items := make([]interface{}, value.Len())
		for index := range items {
			items[index] = untyped(value.Index(index))
		}
		return items
	case reflect.Map:
		entries := map[string]interface{}{}
		for _, key := range value.MapKeys() {
			entries[key.String()] = untyped(value.MapIndex(key))
		}
		return entries
	case reflect.Struct:
		return untypedStruct(value)
	}
	return value.Interface()
}

func untypedStruct(value reflect.Value) map[string]interface{} {
	entries := map[string]interface{}{}
	for index := range value.NumField() {
		tag := value.Type().Field(index).Tag
		if tag == "" {
			continue
		}
		field := untyped(value.Field(index))
		if field == nil {
			continue
		}
		if _, isOthers := tag.Lookup("others"); isOthers {
			others, _ := field.(map[string]interface{})
			for key, other := range others {
				if entries[key] == nil {
					entries[key] = other
				}
			}
		} else if key, isOdd := tag.Lookup("key"); isOdd {
			entries[key] = field
		} else if key := tag.Get("pulumi"); key != "" {
			entries[key] = field
		}
	}
	return entries
}

// Token awaits an API version and a kind, and returns the type token of their resource.
func Token(ctx *pulumi.Context, apiVersion, kind pulumi.Input) (string, error) {
	token := "kubernetes"
	for _, part := range []pulumi.Input{apiVersion, kind} {
		result, err := internals.UnsafeAwaitOutput(ctx.Context(), pulumi.ToOutput(part))
		if err != nil {
			return "", err
		}
		text := reflect.Indirect(reflect.ValueOf(result.Value))
		if !result.Known || text.Kind() != reflect.String {
			return "", errors.New("ApiVersion and Kind are required, and must be known in a preview")
		}
		token += ":" + text.String()
	}
	return token, nil
}
