// Sends values with unset fields through outputs, and tries what must be refused.
package main

import (
	"fmt"

	farmv1 "example.com/silos/farm/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func stack(ctx *pulumi.Context) error {
	unset := farmv1.MillSpecWheelArgs{}
	zeros := farmv1.MillSpecWheelArgs{Blades: pulumi.Int(0), Wet: pulumi.Bool(false)}
	same := func(wheel farmv1.MillSpecWheel) farmv1.MillSpecWheel { return wheel }
	specs := map[string]farmv1.MillSpecPtrInput{
		"output":  farmv1.MillSpecArgs{Wheel: unset.ToMillSpecWheelOutput()},
		"pointer": farmv1.MillSpecArgs{Wheel: farmv1.MillSpecWheelPtr(&unset)},
		"parent":  farmv1.MillSpecArgs{Wheel: unset}.ToMillSpecPtrOutput(),
		"applied": farmv1.MillSpecArgs{Wheel: pulumi.ToOutput(unset).ApplyT(same).(farmv1.MillSpecWheelOutput)},
		"getter":  farmv1.MillSpecArgs{Wheel: farmv1.MillSpecWheelArgs{Blades: unset.ToMillSpecWheelOutput().Blades()}},
		"zeros":   farmv1.MillSpecArgs{Wheel: zeros.ToMillSpecWheelOutput()},
		"lacking": farmv1.MillSpecArgs{Vane: farmv1.MillSpecVanePtr(&farmv1.MillSpecVaneArgs{})},
	}
	for name, spec := range specs {
		if _, err := farmv1.NewMill(ctx, name, &farmv1.MillArgs{Spec: spec}); err != nil {
			return err
		}
	}

	sails := farmv1.MillSpecSailsArray{farmv1.MillSpecSailsArgs{}}
	for name, output := range map[string]pulumi.Output{
		"required": farmv1.MillSpecVaneArgs{}.ToMillSpecVanePtrOutput(),
		"inList":   sails.ToMillSpecSailsArrayOutput(),
		"nested":   farmv1.MillSpecArgs{Sails: sails}.ToMillSpecOutput(),
	} {
		_, err := internals.UnsafeAwaitOutput(ctx.Context(), output)
		ctx.Export(name, pulumi.String(fmt.Sprint(err)))
	}

	rounded := farmv1.MillSpecArgs{Weights: pulumi.IntArray{pulumi.Int(1<<53 + 1)}}
	_, err := farmv1.NewMill(ctx, "rounded", &farmv1.MillArgs{Spec: rounded})
	ctx.Export("rounded", pulumi.String(fmt.Sprint(err)))
	return nil
}
