package wire

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type values = map[string]interface{}

// WithChart turns the arguments of a chart's typed component into those of the provider's Chart or Release.
func WithChart(args interface{}, chart, repo, version string, isRelease bool) pulumi.Input {
	inputs := Untyped(args).(untypedArgs)
	merged := pulumi.All(inputs["values"], inputs["extraValues"]).ApplyT(mergeAll)
	delete(inputs, "extraValues")
	inputs["values"] = merged.ApplyT(func(all interface{}) interface{} {
		plain, _ := splitNulls(all.(values))
		return plain
	})
	inputs["valueYamlFiles"] = pulumi.All(inputs["valueYamlFiles"], merged).ApplyT(withNullsFile)
	if inputs["chart"] == nil {
		inputs["chart"] = chart
		if repo != "" {
			inputs["repositoryOpts"] = pulumi.All(values{"repo": repo}, inputs["repositoryOpts"]).ApplyT(mergeAll)
		}
	}
	if inputs["version"] == nil {
		inputs["version"] = version
	}
	if isRelease {
		inputs["allowNullValues"] = true
	}
	return inputs
}

func mergeAll(layers []interface{}) interface{} {
	merged := values{}
	for _, layer := range layers {
		later, _ := layer.(values)
		for key, value := range later {
			_, wasMap := merged[key].(values)
			if _, isMap := value.(values); wasMap && isMap {
				value = mergeAll([]interface{}{merged[key], value})
			}
			merged[key] = value
		}
	}
	return merged
}

func withNullsFile(pair []interface{}) (interface{}, error) {
	files, _ := pair[0].([]interface{})
	files = append([]interface{}{}, files...)
	_, nulls := splitNulls(pair[1].(values))
	if len(nulls) == 0 {
		return files, nil
	}
	text, err := json.Marshal(nulls)
	return append(files, pulumi.NewStringAsset(string(text))), err
}

// Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any.
func splitNulls(all values) (plain, nulls values) {
	plain, nulls = values{}, values{}
	for key, value := range all {
		if !holdsNull(value) {
			plain[key] = value
		} else if inner, isMap := value.(values); isMap {
			plain[key], nulls[key] = splitNulls(inner)
		} else {
			nulls[key] = value
		}
	}
	return plain, nulls
}

func holdsNull(value interface{}) bool {
	switch inner := value.(type) {
	case values:
		return slices.ContainsFunc(slices.Collect(maps.Values(inner)), holdsNull)
	case []interface{}:
		return slices.ContainsFunc(inner, holdsNull)
	}
	return value == nil
}
