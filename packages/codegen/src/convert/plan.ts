import type { Reporter } from "../diagnostics/reporter.ts";
import { lookUp } from "../ir/collections.ts";
import { asObject } from "../ir/document.ts";
import type { Resource } from "../ir/model.ts";
import { findProperty, within } from "../ir/types.ts";
import { Scope } from "../targets/shared/scope.ts";
import type { ProgramComponent, ProgramResource, Sdk } from "../targets/target.ts";
import { splitValues } from "./chart-values.ts";
import { ValueChecker } from "./check-value.ts";
import type { Comments } from "./comments.ts";
import { MAX_LINES, divide } from "./components.ts";
import { type DataFiles, linesOf } from "./data-files.ts";
import { findDependencies } from "./dependencies.ts";
import { findResource, reportUnknownKind } from "./kinds.ts";
import { type KubernetesObject, metadataText } from "./objects.ts";
import { withoutGenerateName } from "./prepare.ts";

export interface Planning {
  readonly sdks: readonly Sdk[];
  readonly comments: Comments;
  readonly dataFiles: DataFiles;
  readonly isProject: boolean;
  /** A value that an enum does not list is an error. */
  readonly strict: boolean;
  readonly reporter: Reporter;
}

/** A smaller project is clearest in one file. */
const WHOLE_PROJECT_LINES = 250;

function releaseArguments(
  checker: ValueChecker,
  sdk: Sdk,
  resource: Resource,
  { fields, origin }: KubernetesObject,
  reporter: Reporter,
): ProgramResource["args"] {
  const [values, extraValues] = ["values", "extraValues"].map((name) => findProperty(resource, name));
  if (!values || !extraValues) throw new Error(`${resource.id} takes no values`);
  const { typed, extra } = splitValues(sdk.pkg, asObject(fields["values"]), values.type, (keys) =>
    reporter.report(
      "changed-value",
      `values.${keys.join(".")} does not have the type that the chart gives it, so it is passed in extraValues`,
      within(origin, ...keys),
    ),
  );
  const untyped =
    Object.keys(extra).length > 0
      ? [[extraValues, { kind: "data", type: extraValues.type, value: extra }] as const]
      : [];
  return {
    kind: "object",
    id: resource.id,
    fields: [[values, checker.values(typed, values.type, origin)], ...untyped],
    others: [],
  };
}

/** Checks each object, names it, and puts it in a component after all that it needs. */
export function planProgram(objects: readonly KubernetesObject[], planning: Planning): ProgramComponent[] {
  const { sdks, comments, dataFiles, reporter } = planning;
  const sources = new Map(objects.map((object) => [object, comments.helmSource(object.origin) ?? object.origin.file]));
  const names = new Scope();
  const planned = new Map<KubernetesObject, ProgramResource & { dependsOn: ProgramResource[] }>();
  for (const object of objects) {
    const found = findResource(sdks, object);
    if (!found) {
      reportUnknownKind(sdks, object, reporter);
      continue;
    }
    const { sdk, resource } = found;
    // Versions of a kind alias each other, so a name is unique across them. A URN has "::" between its parts.
    const own =
      (metadataText(object, "name") ?? metadataText(object, "generateName")?.replace(/-$/, "")) ||
      object.kind.toLowerCase();
    const stem = own.replace(/:{2,}/g, ":");
    const name =
      stem +
      names.claimFamily(`-${metadataText(object, "namespace") ?? "copy"}`, (tried) => [
        `${object.kind} ${stem}${tried}`,
      ]);
    const checker = new ValueChecker(sdk.pkg, reporter, planning.strict || sdk.settings.strictEnums, comments);
    const checked = resource.chart
      ? releaseArguments(checker, sdk, resource, object, reporter)
      : checker.resource(resource, withoutGenerateName(object, reporter).fields, object.origin);
    const comment = [
      ...comments.takeAll(object.origin),
      ...(object.origin.pointer ? comments.takeOutside(object.origin) : []),
    ];
    planned.set(object, {
      sdk,
      resource,
      name,
      args: { ...dataFiles.move(checked, name, object), comment },
      dependsOn: [],
    });
  }
  if (reporter.hasErrors) return [];

  const dependencies = findDependencies(objects);
  for (const [object, needed] of dependencies)
    lookUp(planned, object).dependsOn.push(...needed.map((one) => lookUp(planned, one)));
  const lines = new Map(
    [...planned].map(([object, { args, dependsOn }]) => [object, linesOf(args) + dependsOn.length]),
  );
  const components = divide(objects, dependencies, {
    linesOf: (object) => lookUp(lines, object),
    sourceOf: (object) => lookUp(sources, object),
    wholeLines: planning.isProject ? WHOLE_PROJECT_LINES : MAX_LINES,
  });
  return components.map(({ name, objects: members }) => ({
    name,
    resources: members.map((object) => lookUp(planned, object)),
  }));
}
