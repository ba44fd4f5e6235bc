// What the validator finds in the objects of a program.
import { within } from "../../common/origin.ts";
import type { DiagnosticCode } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { findProperty } from "../../model/ir/types.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { valueAtPath } from "../../validation/walk.ts";
import { type KubernetesObject, without } from "../manifests/objects.ts";
import { Server } from "../manifests/server.ts";
import type { UserValues } from "../manifests/values.ts";
import { findResource } from "./kinds.ts";
import type { ChosenSdks } from "./sdks.ts";

/** Pulumi names an object that has no name. A null that the server would prune is left out. */
function isMended({ code, path }: Fault, { fields }: KubernetesObject): boolean {
  if (code === "missing-field") return ["metadata.name", "status"].includes(path.join("."));
  return code === "unknown-field" && valueAtPath(fields, path) === null;
}

/** A value of the wrong shape can't be written at all. One that breaks a limit can, and is an error only if `strict`. */
function codeOf({ code, keyword }: Fault, strict: boolean, strictEnums: boolean): DiagnosticCode {
  if (keyword === "enum") return strict || strictEnums ? "wrong-type" : "unlisted-value";
  if (code !== "invalid-value" && code !== "broken-rule") return code;
  return strict ? "invalid-object" : "broken-constraint";
}

export function reportFaults(
  objects: readonly KubernetesObject[],
  { sdks, schemas }: Pick<ChosenSdks, "sdks" | "schemas">,
  strict: boolean,
  reporter: Reporter,
): void {
  const server = new Server(schemas, reporter);
  for (const object of objects) {
    const found = findResource(sdks, object);
    if (!found) continue;
    const sendsStatus = (findProperty(found.resource, "status")?.input ?? "never") !== "never";
    const sent = sendsStatus ? object : { ...object, fields: without(object.fields, ["status"]) };
    const { faults } = server.verdictOnFields(sent);
    for (const fault of faults.filter((one) => one.code !== "unchecked-rule" && !isMended(one, object))) {
      const message = `${spellPath([object.kind, ...fault.path])} ${fault.message}`;
      const code = codeOf(fault, strict, found.sdk.settings.strictEnums);
      reporter.report(code, message, within(object.origin, ...fault.path));
    }
  }
}

/** With `acceptsLoss`, a value that the chart ignores is sent all the same. */
export async function reportValuesFaults(
  chart: ChartSchema,
  { values, originOf }: UserValues,
  acceptsLoss: boolean,
  reporter: Reporter,
): Promise<void> {
  const { valuesFaults } = await import("../../validation/chart-values.ts");
  for (const { code, path, message } of valuesFaults(chart, values)) {
    const [sentence, origin] = [`${spellPath(["values", ...path])} ${message}`, originOf(path)];
    if (code === "unread-value" && acceptsLoss) reporter.report("changed-value", sentence, origin);
    else if (code === "unread-value")
      reporter.report(code, `${sentence} (--accept-loss sends it all the same)`, origin);
    else if (code !== "unchecked-rule") reporter.report(code, sentence, origin);
  }
}
