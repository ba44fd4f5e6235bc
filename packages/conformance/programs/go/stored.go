// Reads the core types of a custom object that has numbers in them.
package main

import (
	"fmt"

	greenhousev1 "example.com/greenhouse/greenhouse/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	boiler, err := greenhousev1.NewBoiler(ctx, "boiler", nil)
	if err != nil {
		return err
	}
	ctx.Export("spare", boiler.Spare.Limits())
	ctx.Export("limits", boiler.Spec.Resources().Limits())
	ctx.Export("claim", boiler.Spec.Claim().Resources().Requests())
	ctx.Export("others", boiler.Spec.ApplyT(func(spec greenhousev1.BoilerSpec) string {
		file := spec.Files[0]
		return fmt.Sprintf("%s %s %d %v", *file.ResourceFieldRef.Divisor, file.Path, *file.Mode, spec.Valve)
	}))
	ctx.Export("seconds", boiler.Spec.ApplyT(func(spec greenhousev1.BoilerSpec) string {
		return fmt.Sprint(*spec.Tolerations[0].TolerationSeconds)
	}))
	return nil
}
