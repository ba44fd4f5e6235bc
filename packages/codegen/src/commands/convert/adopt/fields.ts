// From a live object to what its owner would have written.
//
// On an update the provider takes over all that kubectl owned, and the server then removes whatever of that the program
// does not send. So a field is left out only if no tool of the user's owns it, if the server puts the same value back,
// or if the resource ignores it, which makes the provider send the live value.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject, isObject, valueAt } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { SchemaNode } from "../../../schema/ir/schema.ts";
import { noteRoutine } from "../../manifests/notes.ts";
import { type KubernetesObject, describeObject, groupKind, metadataText, without } from "../../manifests/objects.ts";
import { LAST_APPLIED } from "../../manifests/prepare.ts";
import type { SchemaIndex } from "../../manifests/schema-index.ts";
import { ownedPart } from "./field-sets.ts";
import { type OwnFields, type Path, withoutForeignFields } from "./foreign-fields.ts";
import { type Manager, ownershipOf } from "./managers.ts";
import { assignedPaths, withoutBuiltInDefaults, withoutInjectedBundles } from "./server-fields.ts";

const REPLICAS = ["spec", "replicas"];
const SCALERS = ["autoscaling/HorizontalPodAutoscaler", "keda.sh/ScaledObject"];

const workloadKey = (kind: unknown, neighbour: KubernetesObject, name: unknown): string =>
  JSON.stringify([kind, metadataText(neighbour, "namespace"), name]);

/** Returns a test for the targets of some scalers. One that has not had to act yet owns no field of its target. */
export function scaledBy(objects: readonly KubernetesObject[]): (object: KubernetesObject) => boolean {
  const targets = objects
    .filter((object) => SCALERS.includes(groupKind(object)))
    .map((scaler) => {
      const { kind = "Deployment", name } = asObject(valueAt(scaler.fields, "spec", "scaleTargetRef"));
      return workloadKey(kind, scaler, name);
    });
  const scaled = new Set(targets);
  return (object) => scaled.has(workloadKey(object.kind, object, metadataText(object, "name")));
}

function lastApplied(object: KubernetesObject): JsonObject | undefined {
  try {
    return asObject(JSON.parse(metadataText(object, "annotations", LAST_APPLIED) ?? ""));
  } catch {
    return undefined;
  }
}

/** Leaves a list or an atomic map whole: with a field less, server-side apply would take it for a conflicting change. */
function withoutSchemaDefaults(value: JsonObject, schema: SchemaNode, applied: unknown): JsonObject {
  if (schema.mapType === "atomic") return value;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const [field, own] = [schema.properties?.get(key), valueAt(applied, key)];
    if (!field) return [[key, item]];
    if (own === undefined && isDeepStrictEqual(item, field.default)) return [];
    return [[key, isObject(item) ? withoutSchemaDefaults(item, field, own) : item]];
  });
  return Object.fromEntries(entries);
}

const spell = (path: Path): string =>
  path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");

/** The provider follows a path of `ignoreChanges` only through plain field names. */
const canBeIgnored = (path: Path): boolean => path.every((key) => typeof key === "string" && /^[A-Za-z]\w*$/.test(key));

function noteForeign(object: KubernetesObject, paths: readonly Path[], reporter: Reporter): void {
  for (const path of paths) {
    const message = `left out ${spell(path)} of ${describeObject(object)}, which a controller sets`;
    const origin = within(object.origin, ...path);
    if (path[0] === "metadata" || path[0] === "status") noteRoutine(reporter, "serverField", message, origin);
    else reporter.report("left-out", message, origin);
  }
}

export interface Adoption {
  readonly index: SchemaIndex;
  readonly isCustom: boolean;
  readonly isScaled: boolean;
  /** The field managers that the user calls their own. */
  readonly trusted: readonly string[];
  readonly reporter: Reporter;
}

export function adopted(object: KubernetesObject, adoption: Adoption): KubernetesObject {
  const { index, isCustom, trusted, reporter } = adoption;
  const [ownership, schema, sent] = [ownershipOf(object, trusted), index.of(object), lastApplied(object)];
  const own: OwnFields = ownership
    ? withoutForeignFields(object.fields, ownership, schema, index)
    : withoutInjectedBundles(object, sent);
  const partOf = (managers: readonly Manager[]): JsonObject =>
    asObject(
      ownedPart(
        own.fields,
        managers.map(({ fields }) => fields),
      ),
    );
  // What the user wrote, and with it what the server defaulted in the user's name.
  const written = sent ?? partOf(ownership?.users.filter(({ isApply }) => isApply) ?? []);
  const owned = ownership ? partOf(ownership.users) : sent;

  const { restored, ofControllers } = assignedPaths(object);
  const isUnowned = (path: readonly string[]): boolean =>
    valueAt(own.fields, ...path) !== undefined && valueAt(owned, ...path) === undefined;
  const unowned = ofControllers.filter(isUnowned);
  const leftOut = [...restored.filter((path) => valueAt(written, ...path) === undefined), ...unowned];
  // Without managedFields, a field that looks like a controller's may be the user's after all.
  const ignored: Path[] = [...own.required, ...(ownership ? [] : unowned)];
  const ownsReplicas = ({ fields }: Manager): boolean => valueAt(fields, "f:spec", "f:replicas") !== undefined;
  const isScaled = adoption.isScaled || ownership?.controllers.some(ownsReplicas);
  if (isScaled && valueAt(object.fields, ...REPLICAS) !== undefined) {
    ignored.push(REPLICAS);
    const specSchemas = index.parts(index.below(schema, "spec"));
    if (!specSchemas.some(({ required }) => required?.includes("replicas"))) leftOut.push(REPLICAS);
  }
  noteForeign(object, [...own.leftOut, ...leftOut.filter((path) => path === REPLICAS)], reporter);

  const rest = withoutBuiltInDefaults({ ...object, fields: leftOut.reduce(without, own.fields) }, written, owned);
  return {
    ...object,
    fields: schema && isCustom ? withoutSchemaDefaults(rest, schema, written) : rest,
    adoption: {
      ignored: [...new Set(ignored.filter(canBeIgnored).map(spell))],
      managers: [...new Set(ownership?.users.map(({ name }) => name))],
      holdsCopy: sent !== undefined,
    },
  };
}
