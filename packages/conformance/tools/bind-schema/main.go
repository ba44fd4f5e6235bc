// Binds Pulumi package schemas with Pulumi's own binder, and prints what it finds.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// noLoader stands for the plugins, since the schemas refer to no other package.
type noLoader struct{ schema.Loader }

func bind(file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var spec schema.PackageSpec
	if err := json.Unmarshal(text, &spec); err != nil {
		return err
	}
	bound, diagnostics, err := schema.BindSpec(spec, noLoader{}, schema.ValidationOptions{})
	if err != nil || diagnostics.HasErrors() {
		return errors.Join(append(diagnostics.Errs(), err)...)
	}
	fmt.Printf("%s: %d resources\n", bound.Name, len(bound.Resources))
	return nil
}

func main() {
	for _, file := range os.Args[1:] {
		if err := bind(file); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}
