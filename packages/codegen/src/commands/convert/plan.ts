import { lookUp } from "../../common/collections.ts";
import { asText } from "../../common/document.ts";
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Resource } from "../../model/ir/model.ts";
import { findProperty } from "../../model/ir/types.ts";
import { ConfigSecret, secretsIn } from "../../model/ir/value.ts";
import type { ProgramComponent, ProgramResource, ResourceOption, Sdk } from "../../targets/target.ts";
import { typedValues } from "./chart-values.ts";
import { type Typing, ValueTyper } from "./typed-values.ts";
import { MAX_LINES, divide } from "./components.ts";
import { type DataFiles, linesOf } from "./data-files.ts";
import { findDependencies } from "./dependencies.ts";
import { findResource, reportUnknownKind } from "./kinds.ts";
import type { Losses } from "./losses.ts";
import type { Comments } from "../manifests/comments.ts";
import { type KubernetesObject, describeObject, groupKind, isRelease, resourceIdOf } from "../manifests/objects.ts";
import { withoutGenerateName } from "../manifests/prepare.ts";
import type { Place } from "../manifests/read.ts";
import type { SchemaIndex } from "../manifests/schema-index.ts";
import { withOrder } from "./order.ts";
import type { RecordedObject } from "./project/record.ts";
import type { Secrets } from "./secrets/find.ts";
import { configKey } from "./secrets/leaves.ts";

export interface Planning {
  readonly sdks: readonly Sdk[];
  readonly index: SchemaIndex;
  readonly comments: Comments;
  readonly dataFiles: DataFiles;
  readonly secrets: Secrets;
  readonly losses: Losses;
  /** The file or the template that each object was written in. */
  readonly sourceOf: (object: KubernetesObject) => string;
  /** Set if the program keeps the folders of a repository. */
  readonly placeOf: ((object: KubernetesObject) => Place) | undefined;
  readonly isProject: boolean;
  readonly reporter: Reporter;
}

export interface PlannedProgram {
  readonly components: readonly ProgramComponent[];
  /** The keys of the stack's config that each object reads. */
  readonly secretKeys: ReadonlyMap<KubernetesObject, readonly string[]>;
}

/** A smaller project is clearest in one file. */
const WHOLE_PROJECT_LINES = 250;

function releaseArguments(typing: Typing, resource: Resource, object: KubernetesObject): ProgramResource["args"] {
  const [chart, values, extraValues] = ["chart", "values", "extraValues"].map((name) => findProperty(resource, name));
  if (!chart || !values || !extraValues) throw new Error(`${resource.id} takes no values`);
  const typed = typedValues(typing, resource, object, "extraValues");
  const untyped = typed.extra ? [[extraValues, typed.extra] as const] : [];
  const address = asText(object.fields["chart"]);
  const located = address ? [[chart, { kind: "scalar", type: chart.type, value: address }] as const] : [];
  return {
    kind: "object",
    id: resource.id,
    fields: [...located, [values, typed.values], ...untyped],
    others: [],
  };
}

/** An object's secret values by their pointers. A user expects those of a Secret's data, and is told of the others. */
function secretsOf(object: KubernetesObject, { secrets, reporter }: Planning): Map<string, ConfigSecret> {
  return new Map(
    secrets.of(object).map(({ path, names, value, isSecretData }) => {
      // A values file is the release's `values` itself.
      const origin = within(object.origin, ...path.slice(isRelease(object) ? 1 : 0));
      if (!isSecretData || groupKind(object) !== "Secret") {
        const message = `${names.join(".")} of ${describeObject(object)} is or holds a secret, so the program reads it from the stack's config`;
        reporter.report("secret-value", message, origin);
      }
      return [origin.pointer, new ConfigSecret(configKey(object, names), typeof value === "number")];
    }),
  );
}

function optionsOf(
  object: KubernetesObject,
  entry: RecordedObject,
  resource: Resource,
  hasSecrets: boolean,
): ResourceOption[] {
  const { kind, ignored, retained, formerVersions = [] } = entry;
  // The SDK aliases only the versions that its schemas still have.
  const aliases = formerVersions
    .map((apiVersion) => `kubernetes:${resourceIdOf({ apiVersion, kind })}`)
    .filter((token) => !resource.aliases.includes(token));
  return [
    ...(aliases.length > 0 ? [["aliases", aliases] as const] : []),
    ...(ignored ? [["ignoreChanges", ignored] as const] : []),
    ...(retained ? [["retainOnDelete", true] as const] : []),
    // The state has the live object, and with it kubectl's copy of the values.
    ...(hasSecrets && object.adoption?.holdsCopy ? [["additionalSecretOutputs", ["metadata"]] as const] : []),
  ];
}

/** Gives each object its types, and puts it in a component after all that it needs. */
export function planProgram(
  entries: ReadonlyMap<KubernetesObject, RecordedObject>,
  planning: Planning,
): PlannedProgram {
  const { sdks, index, comments, dataFiles, losses, reporter } = planning;
  const planned = new Map<KubernetesObject, ProgramResource & { dependsOn: ProgramResource[] }>();
  const secretKeys = new Map<KubernetesObject, string[]>();
  const misfits = reporter.fork();
  for (const [object, entry] of entries) {
    const name = entry.resource;
    const found = findResource(sdks, object);
    if (!found) {
      reportUnknownKind(sdks, object, reporter);
      continue;
    }
    const { sdk, resource } = found;
    const [{ strictEnums }, secrets] = [sdk.settings, secretsOf(object, planning)];
    const typing = { pkg: sdk.pkg, index, strictEnums, comments, secrets, losses, reporter, misfits };
    const args = resource.chart
      ? releaseArguments(typing, resource, object)
      : new ValueTyper(typing).resource(resource, withoutGenerateName(object, reporter));
    const comment = [
      ...comments.takeAll(object.origin),
      ...(object.origin.pointer ? comments.takeOutside(object.origin) : []),
    ];
    const keys = secrets.size > 0 ? secretsIn(args).map(({ key }) => key) : [];
    secretKeys.set(object, keys);
    planned.set(object, {
      sdk,
      resource,
      name,
      args: { ...dataFiles.move(args, name, object), comment },
      dependsOn: [],
      options: optionsOf(object, entry, resource, keys.length > 0),
    });
  }
  // A value that its schema refuses fits no type either, and is reported already.
  if (!reporter.hasErrors) reporter.addAll(misfits.findings);
  if (reporter.hasErrors) return { components: [], secretKeys };

  const objects = [...entries.keys()];
  const dependencies = withOrder(objects, findDependencies(objects));
  for (const [object, needed] of dependencies)
    lookUp(planned, object).dependsOn = needed.map((one) => lookUp(planned, one));
  const lines = new Map(
    [...planned].map(([object, { args, dependsOn }]) => [object, linesOf(args) + dependsOn.length]),
  );
  const components = divide(objects, dependencies, {
    linesOf: (object) => lookUp(lines, object),
    sourceOf: planning.sourceOf,
    placeOf: planning.placeOf,
    wholeLines: planning.isProject ? WHOLE_PROJECT_LINES : MAX_LINES,
  }).map(({ objects: members, ...component }) => ({
    ...component,
    resources: members.map((object) => lookUp(planned, object)),
  }));
  return { components, secretKeys };
}
