// Sends integers beyond 32 bits and keys that the schema does not list, and reads each back.
package main

import (
	farmv1 "example.com/silos/farm/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	const large = 1 << 40
	bin := farmv1.SiloSpecBinsArgs{Grains: pulumi.Int(large + 2), OtherFields: pulumi.Map{"lid": pulumi.StringMap{"colour": pulumi.String("red")}}}
	silo, err := farmv1.NewSilo(ctx, "silo", &farmv1.SiloArgs{
		Metadata:    metav1.ObjectMetaArgs{Name: pulumi.String("silo"), Annotations: pulumi.ToStringMap(map[string]string{"pulumi.com/deletionPropagationPolicy": "background"})},
		Serial:      pulumi.Int(large + 1),
		Spec:        farmv1.SiloSpecArgs{Grains: pulumi.Int(large), Bins: farmv1.SiloSpecBinsArray{bin}},
		OtherFields: pulumi.Map{"owner": pulumi.String("the farm")},
	})
	if err != nil {
		return err
	}
	first := silo.Spec.Bins().Index(pulumi.Int(0))
	ctx.Export("read", pulumi.Sprintf("%d %d %d", silo.Spec.Grains(), silo.Serial, first.Grains()))
	ctx.Export("nested", first.OtherFields().ApplyT(func(others map[string]interface{}) string {
		if len(others) != 1 {
			return "a listed field is among the others"
		}
		return others["lid"].(map[string]interface{})["colour"].(string)
	}))
	ctx.Export("top", silo.OtherFields.MapIndex(pulumi.String("owner")))
	return nil
}
