// Package utilities reads the environment, and holds the provider plugin's version.
package utilities

import (
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

const pluginVersion = "0.0.0"

// SdkVersion, if set, is what PkgVersion returns.
var SdkVersion semver.Version

// PkgVersion is the version under which the SDK registers its resources.
func PkgVersion() (semver.Version, error) {
	if SdkVersion.NE(semver.Version{}) {
		return SdkVersion, nil
	}
	return semver.Parse(pluginVersion)
}

// PkgResourceDefaultOpts asks for the SDK's plugin version, unless the options name another.
func PkgResourceDefaultOpts(opts []pulumi.ResourceOption) []pulumi.ResourceOption {
	return append([]pulumi.ResourceOption{pulumi.Version(pluginVersion)}, opts...)
}

// PkgInvokeDefaultOpts asks for the SDK's plugin version, unless the options name another.
func PkgInvokeDefaultOpts(opts []pulumi.InvokeOption) []pulumi.InvokeOption {
	return append([]pulumi.InvokeOption{pulumi.Version(pluginVersion)}, opts...)
}

type envParser func(text string) interface{}

func orNil[T any](value T, err error) interface{} {
	if err != nil {
		return nil
	}
	return value
}

// ParseEnvBool returns a bool, or nil.
func ParseEnvBool(text string) interface{} {
	return orNil(strconv.ParseBool(text))
}

// ParseEnvInt returns an int, or nil.
func ParseEnvInt(text string) interface{} {
	value, err := strconv.ParseInt(text, 0, strconv.IntSize)
	return orNil(int(value), err)
}

// ParseEnvFloat returns a float64, or nil.
func ParseEnvFloat(text string) interface{} {
	return orNil(strconv.ParseFloat(text, 64))
}

// ParseEnvStringArray splits at semicolons, and returns a pulumi.StringArray.
func ParseEnvStringArray(text string) interface{} {
	return pulumi.ToStringArray(strings.Split(text, ";"))
}

// GetEnvOrDefault parses the first of the variables that is set. A nil parser keeps the text.
func GetEnvOrDefault(fallback interface{}, parser envParser, names ...string) interface{} {
	for _, name := range names {
		text, isSet := os.LookupEnv(name)
		switch {
		case isSet && parser == nil:
			return text
		case isSet:
			return parser(text)
		}
	}
	return fallback
}

// IsZero reports whether a value is nil or the zero value of its type.
func IsZero(value interface{}) bool {
	return value == nil || reflect.ValueOf(value).IsZero()
}

// CallPlain calls a resource's method, and stores its plain result or its error. With a property, the result's Res field is stored.
func CallPlain(ctx *pulumi.Context, token string, args pulumi.Input, output pulumi.Output, self pulumi.Resource, property string, resultPtr reflect.Value, errorPtr *error, opts ...pulumi.InvokeOption) {
	called, err := ctx.Call(token, args, output, self, opts...)
	if err != nil {
		*errorPtr = err
		return
	}
	awaited, err := internals.UnsafeAwaitOutput(ctx.Context(), called)
	switch {
	case err != nil:
		*errorPtr = err
	case !awaited.Known || awaited.Secret:
		*errorPtr = fmt.Errorf("the method %s must return a plain value, but its result is unknown or secret", token)
	case property == "":
		resultPtr.Elem().Set(reflect.ValueOf(awaited.Value))
	default:
		resultPtr.Elem().Set(reflect.ValueOf(awaited.Value).FieldByName("Res"))
	}
}
