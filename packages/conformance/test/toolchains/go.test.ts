import { join } from "node:path";
import { expect, test } from "vitest";
import { STRING, diffCases, spec } from "../../src/changes.ts";
import { copyGolden } from "../../src/golden.ts";
import { assertFormatted, go } from "../../src/languages/go.ts";
import { codegen, scratch, write } from "../../src/support/paths.ts";
import { programSource } from "../../src/workspace.ts";
import { describePrograms } from "../programs.ts";

describePrograms(
  "go",
  (workspace) =>
    test("a type of an internal package works, and prints, as one of the public package", async () => {
      const [{ outputs, error }] = await workspace().mock(["parts"]);
      expect(error).toBeUndefined();
      expect(Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]))).toEqual({
        variable: "LEVEL",
        user: 7,
        patch: "LEVEL",
        printed: "v1.EnvVarOutput v1.EnvVarPatchArrayOutput",
        declaredIn: "types patches",
      });
    }),
  { parts: programSource("go", "parts") },
);

test.each(["base", "extension"])("the golden %s SDK passes gofmt and go vet as written", async (name) => {
  const folder = copyGolden(`${name}/go`);
  await assertFormatted(folder);
  expect(await go(folder, "vet", "./...")).toBe("");
});

test("a Patch has the declarations of the published SDK", async () => {
  const folder = scratch("declarations");
  await codegen("--include", "core/v1/Endpoints", "--lang", "go", "--out", folder);
  write(
    join(folder, "go/go/kubernetes/core/v1/declarations.go"),
    `package v1

import (
	"context"

	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var (
	_ func(*pulumi.Context, string, *EndpointsPatchArgs, ...pulumi.ResourceOption) (*EndpointsPatch, error) = NewEndpointsPatch
	_ func(*pulumi.Context, string, pulumi.IDInput, *EndpointsPatchState, ...pulumi.ResourceOption) (*EndpointsPatch, error) = GetEndpointsPatch
	_ = EndpointsPatch{pulumi.CustomResourceState{}, pulumi.StringPtrOutput{}, pulumi.StringPtrOutput{}, metav1.ObjectMetaPatchPtrOutput{}, EndpointSubsetPatchArrayOutput{}}
	_ = EndpointsPatchArgs{pulumi.StringPtrInput(nil), pulumi.StringPtrInput(nil), metav1.ObjectMetaPatchPtrInput(nil), EndpointSubsetPatchArrayInput(nil)}
	_ = endpointsPatchArgs{new(string), new(string), &metav1.ObjectMetaPatch{}, []EndpointSubsetPatch{}}
	_ pulumi.Input = EndpointsPatchState{}
	_ EndpointsPatchArrayInput = EndpointsPatchArray{&EndpointsPatch{}, EndpointsPatchOutput{}}
	_ EndpointsPatchMapInput = EndpointsPatchMap{"": &EndpointsPatch{}}
	_ func(*EndpointsPatch, context.Context) EndpointsPatchOutput = (*EndpointsPatch).ToEndpointsPatchOutputWithContext
	_ func(EndpointsPatchOutput) EndpointSubsetPatchArrayOutput = EndpointsPatchOutput.Subsets
	_ func(EndpointsPatchArrayOutput, pulumi.IntInput) EndpointsPatchOutput = EndpointsPatchArrayOutput.Index
	_ func(EndpointsPatchMapOutput, pulumi.StringInput) EndpointsPatchOutput = EndpointsPatchMapOutput.MapIndex
)
`,
  );
  expect(await go(join(folder, "go"), "build", "./go/kubernetes/core/v1")).toBe("");
});

test("diff: an output that may now be absent stops a Go program from compiling", async () => {
  const folder = scratch("diff");
  const change = {
    class: "changed-presence",
    before: spec({ a: STRING }, ["a"]),
    after: spec({ a: STRING }),
    program: "var _ string = Case0Spec{}.A",
  };
  const { schemas, reported } = await diffCases(folder, [change], "go");
  expect(reported).toEqual([
    [
      [change.class, true],
      ["loosened-validation", false],
    ],
  ]);
  const build = async (side) => {
    await codegen(schemas[side], "--lang", "go", "--out", join(folder, side));
    write(join(folder, side, "go/case0/v1/program.go"), `package v1\n${change.program}\n`);
    return go(join(folder, side, "go"), "build", "./...");
  };
  await build("before");
  await expect(build("after")).rejects.toThrow("program.go");
});
