import type { Reporter } from "../../diagnostics/reporter.ts";
import { readCrd } from "../../schema/frontends/crd/read.ts";
import { newReader } from "../../schema/frontends/shared/frontend.ts";
import { kindId } from "../../schema/ir/nodes.ts";
import type { SchemaDocument } from "../../schema/ir/schema.ts";
import { CRD, type KubernetesObject, groupKind } from "./objects.ts";

/** The CRDs among the manifests that can be read. Only one that has objects there needs to be. */
export function ownCrds(
  objects: readonly KubernetesObject[],
  reporter: Reporter,
): Map<KubernetesObject, SchemaDocument> {
  const crds = objects
    .filter((object) => groupKind(object) === CRD)
    .flatMap((object) => {
      const { apiVersion, kind, fields, origin } = object;
      const own = reporter.fork();
      const schema = readCrd({ value: { apiVersion, kind, ...fields }, origin }, newReader(own));
      return own.hasErrors ? [] : [[object, schema] as const];
    });
  // Of two CRDs for one kind, the later is the one that the cluster ends up with.
  return new Map(new Map(crds.map((entry) => [entry[1].kinds.map(kindId)[0]?.replace(/\/.*:/, "/"), entry])).values());
}
