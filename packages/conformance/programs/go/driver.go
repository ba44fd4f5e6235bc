// Runs one program: against the engine, or under mocks, where it prints the requests and outputs as one line of JSON.
package main

import (
	"encoding/json"
	"maps"
	"os"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

type object = map[string]any

var programs = map[string]pulumi.RunFunc{}

type mocks struct {
	sync.Mutex
	preview  bool
	requests []object
	calls    []object
}

// onWire spells a secret as Pulumi's wire does.
func onWire(value resource.PropertyValue) (any, bool) {
	if !value.IsSecret() {
		return nil, false
	}
	return object{resource.SigKey: resource.SecretSig, "value": value.SecretValue().Element.MapRepl(nil, onWire)}, true
}

func (m *mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	m.Lock()
	defer m.Unlock()
	m.requests = append(m.requests, object{"type": args.TypeToken, "name": args.Name, "inputs": args.Inputs.MapRepl(nil, onWire), "provider": args.Provider, "id": args.ID})
	state := args.Inputs.Copy()
	if !m.preview || args.ID != "" {
		state["status"] = resource.NewPropertyValue(object{"phase": "Active", "observedGeneration": 1})
	}
	// STORED holds fields that the server has in place of those that were sent.
	if text := os.Getenv("STORED"); text != "" {
		var stored object
		if err := json.Unmarshal([]byte(text), &stored); err != nil {
			return "", nil, err
		}
		maps.Copy(state, resource.NewPropertyMapFromMap(stored))
	}
	return args.Name + "-id", state, nil
}

// Call answers from ANSWERS, which holds the objects of each manifest by its text, and those of the other functions by their tokens.
func (m *mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	m.Lock()
	defer m.Unlock()
	m.calls = append(m.calls, object{"token": args.Token, "inputs": args.Args.Mappable(), "provider": args.Provider})
	key := args.Token
	if text, isManifest := args.Args["text"]; isManifest {
		key = text.StringValue()
	}
	var answers object
	err := json.Unmarshal([]byte(os.Getenv("ANSWERS")), &answers)
	return resource.NewPropertyMapFromMap(object{"result": answers[key]}), err
}

func main() {
	mode, program := os.Args[1], programs[os.Args[2]]
	if mode == "engine" {
		pulumi.Run(program)
		return
	}
	monitor, outputs := &mocks{preview: mode == "preview", requests: []object{}}, object{}
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		if err := program(ctx); err != nil {
			return err
		}
		for name, input := range ctx.GetCurrentExportMap() {
			awaited, err := internals.UnsafeAwaitOutput(ctx.Context(), pulumi.ToOutput(input))
			if err != nil {
				return err
			}
			outputs[name] = object{"known": awaited.Known, "secret": awaited.Secret, "value": awaited.Value}
		}
		return nil
	}, pulumi.WithMocks("project", "stack", monitor), func(info *pulumi.RunInfo) { info.DryRun = monitor.preview })
	result := object{"requests": monitor.requests, "calls": monitor.calls, "outputs": outputs}
	if err != nil {
		result["error"] = err.Error()
	}
	if err := json.NewEncoder(os.Stdout).Encode(result); err != nil {
		panic(err)
	}
}
