package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Outputs stay where they are among the values, so that one secret or unknown value hides no other.

type values = map[string]interface{}

// unset stands for a value that is left out, where nil is a null.
type unset struct{}

// WithChart turns the arguments of a chart's typed component into those of the provider's Chart or Release.
// The pattern confined matches the paths that the chart puts only into Secrets.
func WithChart(args interface{}, chart, repo, version string, isRelease, plainHTTP bool, confined string) pulumi.Input {
	inputs := Untyped(args).(untypedArgs)
	root, files := []string{"values"}, inputs["valueYamlFiles"]
	layers := []interface{}{nilAsUnset(inputs["values"]), inputs["extraValues"]}
	delete(inputs, "extraValues")
	layers = slices.DeleteFunc(layers, func(one interface{}) bool { return one == nil })
	// A template among the values may put a secret elsewhere than the chart does.
	isConfined := func(path []string) bool {
		return regexp.MustCompile(confined).MatchString(strings.Join(path, ".")) && !holds(layers, func(one interface{}) bool {
			text := reflect.ValueOf(one).String()
			return strings.Contains(text, ".Values") && strings.Contains(text, path[len(path)-1])
		})
	}
	var merged interface{} = values{}
	for _, layer := range layers {
		if !isRelease {
			layer = guarded(layer, root, isConfined)
		}
		merged = merge(merged, layer)
	}
	if !isRelease && files != nil {
		files = checkedIfSecret(files, func(interface{}) error { return exposed([]string{"valueYamlFiles"}) })
	}
	whole := pulumi.ToOutput(merged)
	if hasListOfNullAndOutput(merged) {
		inputs["values"] = whole.ApplyT(func(known interface{}) interface{} { return part(known, false) })
	} else {
		inputs["values"], whole = withoutNulls(merged, root), pulumi.Unsecret(whole)
	}
	inputs["valueYamlFiles"] = pulumi.All(files, whole).ApplyT(withNullsFile)
	if inputs["chart"] == nil {
		inputs["chart"] = chart
		if own := inputs["repositoryOpts"]; repo != "" && own != nil {
			inputs["repositoryOpts"] = merge(values{"repo": repo}, own)
		} else if repo != "" {
			inputs["repositoryOpts"] = values{"repo": repo}
		}
		if plainHTTP && inputs["plainHttp"] == nil {
			inputs["plainHttp"] = true
		}
	}
	if inputs["version"] == nil {
		inputs["version"] = version
	}
	return inputs
}

// PlainValues gives the values among a Release's arguments as one output, for a free-form field of a custom resource.
func PlainValues(args interface{}) pulumi.MapOutput {
	inexact := CheckIntegers(args)
	inputs := Untyped(args).(untypedArgs)
	layers := pulumi.All(nilFieldsAsUnset(inputs["values"]), inputs["extraValues"])
	return layers.ApplyT(func(known []interface{}) (values, error) {
		if inexact != nil {
			return nil, inexact
		}
		var merged interface{} = values{}
		for _, layer := range known {
			if layer != nil {
				merged = merge(merged, layer)
			}
		}
		if paths := nullFields(merged, []string{"values"}); len(paths) > 0 {
			return nil, fmt.Errorf("%s is a null, which Pulumi's Go runtime would drop from a custom resource; "+
				"give it as YAML text, in Flux's valuesFrom or Argo CD's helm.values", slices.Min(paths))
		}
		return withoutUnset(merged).(values), nil
	}).(pulumi.MapOutput)
}

// nilFieldsAsUnset is nilAsUnset for the objects in lists too.
func nilFieldsAsUnset(value interface{}) interface{} {
	switch inner := value.(type) {
	case values:
		return mapValues(inner, func(_ string, item interface{}) interface{} { return nilFieldsAsUnset(item) })
	case []interface{}:
		return mapItems(inner, nilFieldsAsUnset)
	}
	return nilAsUnset(value)
}

// In a list, what is unset is a null.
func withoutUnset(value interface{}) interface{} {
	switch inner := value.(type) {
	case values:
		return mapValues(inner, func(_ string, item interface{}) interface{} { return withoutUnset(item) })
	case []interface{}:
		return mapItems(inner, func(item interface{}) interface{} {
			if item == (unset{}) {
				return nil
			}
			return withoutUnset(item)
		})
	}
	return value
}

// nullFields gives the paths of the nulls in maps. Pulumi does send a null that is an item of a list.
func nullFields(value interface{}, path []string) (paths []string) {
	switch inner := value.(type) {
	case values:
		for key, item := range inner {
			at := append(slices.Clone(path), key)
			if item == nil {
				paths = append(paths, strings.Join(at, "."))
			}
			paths = append(paths, nullFields(item, at)...)
		}
	case []interface{}:
		for index, item := range inner {
			paths = append(paths, nullFields(item, below(path, strconv.Itoa(index)))...)
		}
	}
	return paths
}

func mapItems(all []interface{}, change func(item interface{}) interface{}) []interface{} {
	changed := make([]interface{}, len(all))
	for index, item := range all {
		changed[index] = change(item)
	}
	return changed
}

func mapValues(all values, change func(key string, value interface{}) interface{}) values {
	changed := values{}
	for key, value := range all {
		if result := change(key, value); result != (unset{}) {
			changed[key] = result
		}
	}
	return changed
}

// An output of a nil pointer must not remove a default.
func nilAsUnset(value interface{}) interface{} {
	switch inner := value.(type) {
	case values:
		return mapValues(inner, func(_ string, item interface{}) interface{} { return nilAsUnset(item) })
	case pulumi.Output:
		return inner.ApplyT(func(known interface{}) interface{} {
			if known == nil {
				return unset{}
			}
			return known
		})
	}
	return value
}

func merge(earlier, later interface{}) interface{} {
	before, wasMap := earlier.(values)
	after, isMap := later.(values)
	_, wasOutput := earlier.(pulumi.Output)
	_, isOutput := later.(pulumi.Output)
	switch {
	case wasMap && isMap:
		merged := maps.Clone(before)
		for key, value := range after {
			if old, has := before[key]; has {
				value = merge(old, value)
			}
			merged[key] = value
		}
		return merged
	case isOutput || (wasOutput && isMap):
		return pulumi.All(earlier, later).ApplyT(func(pair []interface{}) interface{} { return merge(pair[0], pair[1]) })
	case later == (unset{}):
		return earlier
	}
	return later
}

func checkedIfSecret(value interface{}, check func(known interface{}) error) pulumi.Output {
	output := pulumi.ToOutput(value)
	return output.ApplyT(func(known interface{}) (interface{}, error) {
		if pulumi.IsSecret(output) {
			return known, check(known)
		}
		return known, nil
	})
}

func below(path []string, key string) []string {
	return append(slices.Clone(path), strings.ReplaceAll(key, ".", " "))
}

func scalarPaths(value interface{}, path []string) (paths [][]string) {
	switch inner := value.(type) {
	case values:
		for key, item := range inner {
			paths = append(paths, scalarPaths(item, below(path, key))...)
		}
	case []interface{}:
		for index, item := range inner {
			paths = append(paths, scalarPaths(item, below(path, strconv.Itoa(index)))...)
		}
	case nil, unset:
	default:
		return [][]string{path}
	}
	return paths
}

func exposed(path []string) error {
	return fmt.Errorf("%s is a secret, and the chart may render it outside a Secret, "+
		"where a Chart leaves it in the state in clear; use a Release", strings.Join(path, "."))
}

func guarded(value interface{}, path []string, isConfined func([]string) bool) interface{} {
	switch inner := value.(type) {
	case values:
		return mapValues(inner, func(key string, item interface{}) interface{} { return guarded(item, below(path, key), isConfined) })
	case []interface{}:
		items := make([]interface{}, len(inner))
		for index, item := range inner {
			items[index] = guarded(item, below(path, strconv.Itoa(index)), isConfined)
		}
		return items
	case pulumi.Output:
		return checkedIfSecret(inner, func(known interface{}) error {
			for _, at := range scalarPaths(known, path) {
				if !isConfined(at) {
					return exposed(at)
				}
			}
			return nil
		})
	}
	return value
}

// Such a list travels in the values file, and only if all the values are one output does the provider keep it secret.
func hasListOfNullAndOutput(value interface{}) bool {
	if inner, isMap := value.(values); isMap {
		return slices.ContainsFunc(slices.Collect(maps.Values(inner)), hasListOfNullAndOutput)
	}
	return holdsNull(value) && holds(value, func(one interface{}) bool { _, is := one.(pulumi.Output); return is })
}

func withoutNulls(value interface{}, path []string) interface{} {
	switch inner := value.(type) {
	case nil:
		return unset{}
	case values:
		return mapValues(inner, func(key string, item interface{}) interface{} { return withoutNulls(item, below(path, key)) })
	case pulumi.Output, []interface{}:
		return checkedIfSecret(inner, func(known interface{}) error {
			if len(scalarPaths(part(known, true), path)) == 0 {
				return nil
			}
			return fmt.Errorf("%s is a secret that holds a list with a null; make only the list's own secrets secret", strings.Join(path, "."))
		}).ApplyT(func(known interface{}) interface{} {
			if plain := part(known, false); plain != (unset{}) {
				return plain
			}
			return nil
		})
	}
	return value
}

// YAML does not take these characters as they are.
var notYAML = regexp.MustCompile(`[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]`)

func withNullsFile(pair []interface{}) (interface{}, error) {
	files, _ := pair[0].([]interface{})
	files = append([]interface{}{}, files...)
	if !holdsNull(pair[1]) {
		return files, nil
	}
	text, err := json.Marshal(part(pair[1], true))
	escaped := notYAML.ReplaceAllStringFunc(string(text), func(one string) string { return fmt.Sprintf(`\u%04x`, []rune(one)[0]) })
	return append(files, pulumi.NewStringAsset(escaped)), err
}

// Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any.
func part(value interface{}, wantsNulls bool) interface{} {
	if inner, isMap := value.(values); isMap && (holdsNull(inner) || !wantsNulls) {
		return mapValues(inner, func(_ string, item interface{}) interface{} { return part(item, wantsNulls) })
	}
	if holdsNull(value) != wantsNulls {
		return unset{}
	}
	return value
}

func holds(value interface{}, isMeant func(interface{}) bool) bool {
	inItem := func(item interface{}) bool { return holds(item, isMeant) }
	switch inner := value.(type) {
	case values:
		return slices.ContainsFunc(slices.Collect(maps.Values(inner)), inItem)
	case []interface{}:
		return slices.ContainsFunc(inner, inItem)
	}
	return isMeant(value)
}

func holdsNull(value interface{}) bool {
	return holds(value, func(one interface{}) bool { return one == nil })
}
