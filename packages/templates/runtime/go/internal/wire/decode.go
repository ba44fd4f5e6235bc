package wire

import (
	"maps"
	"math"
	"reflect"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Decode fills a registered resource's outputs that hold open objects or a custom kind's quantities. The runtime would
// drop the other keys and refuse a quantity that is a number, so it gives each output as plain data to the field that
// its `from` tag names.
func Decode(resource pulumi.Resource) {
	fields := reflect.ValueOf(resource).Elem()
	for index := range fields.NumField() {
		if source, hasSource := fields.Type().Field(index).Tag.Lookup("from"); hasSource {
			target := fields.Field(index).Interface().(pulumi.Output).ElementType()
			signature := reflect.FuncOf([]reflect.Type{TypeOf((*interface{})(nil))}, []reflect.Type{target}, false)
			apply := reflect.MakeFunc(signature, func(data []reflect.Value) []reflect.Value {
				return []reflect.Value{decoded(data[0].Interface(), target)}
			})
			typed := fields.FieldByName(source).Interface().(pulumi.Output).ApplyT(apply.Interface())
			fields.Field(index).Set(reflect.ValueOf(typed))
		}
	}
}

// decoded gives the zero value for data that is absent or of another type.
func decoded(data interface{}, target reflect.Type) reflect.Value {
	result, given := reflect.New(target).Elem(), reflect.ValueOf(data)
	items, isList := data.([]interface{})
	entries, isMap := data.(map[string]interface{})
	number, isNumber := data.(float64)
	switch kind := target.Kind(); {
	case data == nil:
	case kind == reflect.Pointer:
		result.Set(decoded(data, target.Elem()).Addr())
	case kind == reflect.Slice && isList:
		result.Set(reflect.MakeSlice(target, len(items), len(items)))
		for index, item := range items {
			result.Index(index).Set(decoded(item, target.Elem()))
		}
	case kind == reflect.Map && isMap:
		result.Set(reflect.MakeMap(target))
		for key, entry := range entries {
			result.SetMapIndex(reflect.ValueOf(key), decoded(entry, target.Elem()))
		}
	case kind == reflect.Struct && isMap:
		decodeStruct(entries, result)
	case kind == reflect.String && isNumber:
		result.SetString(quantityText(number))
	case given.CanConvert(target):
		result.Set(given.Convert(target))
	}
	return result
}

// quantityText has no exponent, and gives a whole number digit for digit where its shortest form would end in zeros.
func quantityText(number float64) string {
	if number == math.Trunc(number) {
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

func decodeStruct(entries map[string]interface{}, result reflect.Value) {
	others := maps.Clone(entries)
	for index := range result.NumField() {
		field := result.Type().Field(index)
		if _, isOthers := field.Tag.Lookup("others"); isOthers {
			result.Field(index).Set(reflect.ValueOf(others))
			continue
		}
		key := field.Tag.Get("pulumi") + field.Tag.Get("key")
		result.Field(index).Set(decoded(entries[key], field.Type))
		delete(others, key)
	}
}
