import { join } from "node:path";
import { expect, test } from "vitest";
import { mvn } from "../../src/languages/jvm.ts";
import { codegen, publishedSwaggers, scratch } from "../../src/support/paths.ts";
import { javaApi, printScore, publishedJavaClasses } from "../../src/published.ts";

/** Every member whose signature differs from 4.0.0, which dates from Kubernetes 1.27, by what has changed since. */
const LATER_CHANGES = {
  "Kubernetes made the field required": [
    "admissionregistration.v1alpha1.ValidatingAdmissionPolicyBindingList.items",
    "admissionregistration.v1alpha1.ValidatingAdmissionPolicyList.items",
    "autoscaling.v1.HorizontalPodAutoscaler.spec",
    "autoscaling.v2.HorizontalPodAutoscaler.spec",
    "batch.v1.CronJob.spec",
    "core.v1.HostAlias.ip",
    "core.v1.PodIP.ip",
    "networking.v1alpha1.IPAddressSpec.parentRef",
    "networking.v1alpha1.ParentReference.name",
    "networking.v1alpha1.ParentReference.resource",
  ],
  "Kubernetes made the field optional": [
    "apps.v1.StatefulSetSpec.serviceName",
    "batch.v1.PodFailurePolicyOnPodConditionsPattern.status",
    "batch.v1.PodFailurePolicyRule.onPodConditions",
    "discovery.v1.EndpointSlice.endpoints",
    "rbac.v1.RoleRef.apiGroup",
  ],
  "Kubernetes gave the field its own type, VolumeResourceRequirements": ["core.v1.PersistentVolumeClaimSpec.resources"],
};

const nameOf = (line) => line.replace(/ public.* (\w+)\(.*/, " $1");

test("the merged API compiles, and has every public class and method of the published SDK", async () => {
  const folder = scratch("published-java");
  await codegen(...publishedSwaggers(), "--lang", "java", "--out", folder);
  await mvn(join(folder, "java"), "compile");
  const expected = await javaApi(await publishedJavaClasses(join(folder, "java")));
  const actual = await javaApi(join(folder, "java/target/classes"));
  const missing = [...expected].filter((line) => !actual.has(line));
  printScore("com.pulumi:kubernetes 4.0.0, classes and members", expected.size - missing.length, expected.size);
  const members = missing.map((line) =>
    line.replace(
      /^com\.pulumi\.kubernetes\.|\.(?:in|out)puts|(?:Patch)?(?:Args)?(?:\$Builder)? public.* (?=\w+\()|\(.*/g,
      (cut) => (cut.includes("public") ? "." : ""),
    ),
  );
  expect([...new Set(members)].sort()).toEqual(Object.values(LATER_CHANGES).flat().sort());
  // Each is still there; only its type differs.
  const names = new Set([...actual].map(nameOf));
  expect(missing.filter((line) => !names.has(nameOf(line)))).toEqual([]);
});
