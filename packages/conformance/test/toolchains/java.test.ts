import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mvn } from "../../src/languages/jvm.ts";
import { codegen, scratch } from "../../src/support/paths.ts";
import { javaApi } from "../../src/published.ts";
import { programSource } from "../../src/workspace.ts";
import { describePrograms } from "../programs.ts";

const incomplete = `package incomplete;
public class App {
    public static void stack(com.pulumi.Context ctx) {
        com.pulumi.kubernetes.core.v1.inputs.ContainerArgs.builder().image("nginx").build();
    }
}`;

const tooOld = `package tooold;
import com.pulumi.silos.farm.v1.*;
public class App {
    public static void stack(com.pulumi.Context ctx) {
        ctx.export("age", new Mill("mill", MillArgs.builder().age(1L << 40).build()).age());
    }
}`;

describePrograms(
  "java",
  (workspace) => {
    test("a provider's whole-number setting is sent without a fraction", async () => {
      const [{ requests }] = await workspace().mock(["tour"]);
      const { inputs } = requests.find(({ type }) => type === "pulumi:providers:kubernetes");
      expect(inputs.kubeClientSettings).toBe('{"burst":50}');
    });

    test("a user's own class can hold a custom kind's arguments and outputs", async () => {
      const [{ requests, outputs, error }] = await workspace().mock(["subclass"]);
      expect(error).toBeUndefined();
      const header = { apiVersion: "farm.example.com/v1", kind: "Scarecrow" };
      expect(Object.fromEntries(requests.map(({ name, inputs }) => [name, inputs]))).toEqual({
        typed: { ...header, metadata: { name: "field" }, hat: "straw", arms: 2 },
        plain: { ...header, arms: 1, legs: 1 },
      });
      expect(outputs.hat.value).toBe("straw");
    });

    test("a resource's own output fails if it can't hold its integer", async () => {
      expect((await workspace().mock(["tooold"]))[0].error).toContain(
        "Mill.age can't hold an integer beyond 32 bits; read ageAsLong",
      );
    });

    test("a missing required field is named, with its class", async () => {
      expect((await workspace().mock(["incomplete"]))[0].error).toMatch(
        /MissingRequiredPropertyException.*name.*ContainerArgs/,
      );
    });
  },
  { incomplete, tooold: tooOld, subclass: programSource("java", "subclass") },
);

test("a Patch has the declarations of the published SDK", async () => {
  const folder = scratch("declarations");
  await codegen("--include", "node.k8s.io/v1/RuntimeClass", "--lang", "java", "--out", folder);
  await mvn(join(folder, "java"), "compile");
  const declared = [...(await javaApi(join(folder, "java/target/classes"), /\/RuntimeClassPatch\.class$/))].map(
    (line) => line.replace(/^\S+ |\b[a-z][\w.]*\.(?=[A-Z])/g, ""),
  );
  expect(declared).toEqual([
    "public class RuntimeClassPatch extends CustomResource {",
    "public Output<Optional<String>> apiVersion();",
    "public Output<Optional<String>> handler();",
    "public Output<Optional<String>> kind();",
    "public Output<Optional<ObjectMetaPatch>> metadata();",
    "public Output<Optional<OverheadPatch>> overhead();",
    "public Output<Optional<SchedulingPatch>> scheduling();",
    "public RuntimeClassPatch(String);",
    "public RuntimeClassPatch(String, RuntimeClassPatchArgs);",
    "public RuntimeClassPatch(String, RuntimeClassPatchArgs, CustomResourceOptions);",
    "public static RuntimeClassPatch get(String, Output<String>, CustomResourceOptions);",
  ]);
  const source = readFileSync(
    join(folder, "java/src/main/java/com/pulumi/kubernetes/node/v1/RuntimeClassPatch.java"),
    "utf8",
  );
  expect(source).toContain('@ResourceType(type = "kubernetes:node.k8s.io/v1:RuntimeClassPatch")');
  expect(source).toContain('@Export(name = "overhead", refs = {OverheadPatch.class}, tree = "[0]")');
});
