// Uses types that internal packages declare, by their public names alone.
package main

import (
	"fmt"
	"path"
	"reflect"

	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func stack(ctx *pulumi.Context) error {
	name := pulumi.String("LEVEL").ToStringOutput()
	variable := name.ApplyT(func(name string) corev1.EnvVar { return corev1.EnvVar{Name: name} }).(corev1.EnvVarOutput)
	patch := name.ApplyT(func(name string) []corev1.EnvVarPatch { return []corev1.EnvVarPatch{{Name: &name}} })
	var point func(*corev1.SecurityContextArgs) corev1.SecurityContextPtrInput = corev1.SecurityContextPtr
	container := corev1.ContainerArgs{
		Name:            name,
		Env:             corev1.EnvVarArray{variable},
		SecurityContext: point(&corev1.SecurityContextArgs{RunAsUser: pulumi.Int(7)}),
	}.ToContainerOutput()

	ctx.Export("variable", container.Env().Index(pulumi.Int(0)).Name())
	ctx.Export("user", container.SecurityContext().RunAsUser())
	ctx.Export("patch", patch.(corev1.EnvVarPatchArrayOutput).Index(pulumi.Int(0)).Name())
	ctx.Export("printed", pulumi.String(fmt.Sprintf("%T %T", variable, patch)))
	ctx.Export("declaredIn", pulumi.String(folderOf(variable)+" "+folderOf(patch)))
	return nil
}

func folderOf(value any) string {
	return path.Base(path.Join(reflect.TypeOf(value).PkgPath(), "../.."))
}
