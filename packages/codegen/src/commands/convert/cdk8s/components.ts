// The YAML of a project has no folders of components, so a Flux Kustomization may name none.
import { asObject } from "../../../common/document.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { type KubernetesObject, describeObject, without } from "../../manifests/objects.ts";
import type { Manifests } from "../../manifests/read.ts";

export function withoutComponents(
  objects: readonly KubernetesObject[],
  { placeOf }: Manifests,
  isAccepted: boolean,
  reporter: Reporter,
): KubernetesObject[] {
  const deployments = objects.flatMap(({ origin }) => placeOf(origin).deployments);
  const byOrigin = new Map(deployments.map((one) => [one.origin, one]));
  return objects.map((object) => {
    const [deployment, { origin, fields }] = [byOrigin.get(object.origin), object];
    if (!deployment?.components?.length) return object;
    const start = `the components of ${describeObject(object)}`;
    if (deployment.changes.includes("components")) {
      const message = `${start} are not in the project; list them in a kustomization of their own, and deploy that`;
      reporter.report(isAccepted ? "changed-value" : "lossy-value", message, origin);
      return object;
    }
    reporter.report(
      "changed-value",
      `${start} are built into its folder's objects, so it no longer lists them`,
      origin,
    );
    return { ...object, fields: { ...fields, spec: without(asObject(fields["spec"]), ["components"]) } };
  });
}
