// What the validator finds beyond the faults that stop a value from being written with the SDK's types.
import { within } from "../../common/origin.ts";
import { diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Finding, Reporter } from "../../diagnostics/reporter.ts";
import { readMetadataSchema } from "../../driver/read.ts";
import type { ChartSchema, Schemas } from "../../schema/ir/schema.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { Judge } from "../../validation/judge.ts";
import { keywordFaults } from "../../validation/keywords.ts";
import { Kinds } from "../manifests/kinds.ts";
import { type KubernetesObject, whole, without } from "../manifests/objects.ts";

const isConstraint = ({ code }: Fault): boolean => code === "invalid-value" || code === "broken-rule";

/** Pulumi names an object that has no name, and sends no status. A null that the server would prune is left out. */
function isNeverSent({ code, path }: Fault, { fields }: KubernetesObject): boolean {
  if (code === "missing-field") return path[0] === "metadata" || path[0] === "status";
  const value = path.reduce<unknown>(
    (parent, key) => (parent as Record<string | number, unknown> | undefined)?.[key],
    fields,
  );
  return value === null;
}

/** Reports each broken constraint. Returns the custom objects' faults of shape, which a core type can hide from the SDK's types. */
export function checkConstraints(
  objects: readonly KubernetesObject[],
  { schemas, chart, strict }: { schemas: Schemas; chart: ChartSchema | undefined; strict: boolean | undefined },
  reporter: Reporter,
): Finding[] {
  const [kinds, judge] = [new Kinds(schemas.openapi, schemas.crd), new Judge(readMetadataSchema(reporter))];

  function faultsOf(object: KubernetesObject): readonly Fault[] {
    if (chart)
      return keywordFaults(object.fields["values"], chart.values, []).filter(
        (one) => isConstraint(one) && !one.keyword,
      );
    const [kind, sent] = [kinds.find(object), without(whole(object), ["status"])];
    if (kind?.document) return judge.builtIn(sent, kind.schema, kind.document).faults.filter(isConstraint);
    return kind ? judge.custom(sent, kind.schema).faults : [];
  }

  return objects.flatMap((object) =>
    faultsOf(object).flatMap((fault): Finding[] => {
      const { code, keyword, path } = fault;
      const [origin, message] = [
        within(object.origin, ...path),
        `${spellPath([chart ? "values" : object.kind, ...path])} ${fault.message}`,
      ];
      if (isConstraint(fault) && keyword !== "enum")
        reporter.report(strict ? "invalid-object" : "broken-constraint", message, origin);
      const isExcused = isNeverSent(fault, object);
      return isConstraint(fault) || code === "unchecked-rule" || isExcused
        ? []
        : [{ diagnostic: diagnostic(code, message), origin }];
    }),
  );
}
