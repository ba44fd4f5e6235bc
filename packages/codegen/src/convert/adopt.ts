// From live objects to what their owner would have written. A field that the program leaves out keeps its live value.
import { isDeepStrictEqual } from "node:util";
import type { Reporter } from "../diagnostics/reporter.ts";
import { type JsonObject, asObject, isObject } from "../ir/document.ts";
import type { SchemaNode } from "../ir/schema.ts";
import {
  type KubernetesObject,
  describeObject,
  groupKind,
  metadataText,
  objectsAt,
  valueAt,
  without,
} from "./objects.ts";
import { LAST_APPLIED } from "./prepare.ts";
import { assignedPaths, withoutBuiltInDefaults } from "./server-fields.ts";

/** What the cluster makes in each namespace, or keeps for itself. */
const CLUSTER_OWN =
  /^(?:ServiceAccount default|ConfigMap (?:kube-root-ca|openshift-service-ca)\.crt|Namespace (?:default|kube-(?:system|public|node-lease))|(?:Event|Lease) .*)$/;

function whyNotAdopted(object: KubernetesObject, selectingServices: ReadonlySet<string>): string | undefined {
  const { kind, fields } = object;
  const owner = objectsAt(fields, "metadata", "ownerReferences").find(({ controller }) => controller);
  if (owner) return `the ${String(owner["kind"])} ${String(owner["name"])} controls it`;
  if (metadataText(object, "deletionTimestamp")) return "it is being deleted";
  if (fields["type"] === "helm.sh/release.v1") return "it is Helm's record of a release";
  const isApiServer = placeOf(object) === "default/kubernetes" && /^(?:Service|Endpoints|EndpointSlice)$/.test(kind);
  const isOwn =
    CLUSTER_OWN.test(describeObject(object)) &&
    /^(?:v1|\w+\.k8s\.io\/.*)$/.test(object.apiVersion) &&
    !metadataText(object, "annotations", LAST_APPLIED);
  return isOwn || isApiServer || (kind === "Endpoints" && selectingServices.has(placeOf(object)))
    ? "the cluster makes it"
    : undefined;
}

const placeOf = (object: KubernetesObject): string =>
  `${metadataText(object, "namespace")}/${metadataText(object, "name")}`;

function lastApplied(object: KubernetesObject): JsonObject {
  try {
    return asObject(JSON.parse(metadataText(object, "annotations", LAST_APPLIED) ?? "{}"));
  } catch {
    return {};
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

/** `crdSchemaOf` gives the schema of a custom kind. */
export function adopted(
  objects: readonly KubernetesObject[],
  crdSchemaOf: (object: KubernetesObject) => SchemaNode | undefined,
  reporter: Reporter,
): KubernetesObject[] {
  const services = objects.filter(
    (object) => groupKind(object) === "Service" && valueAt(object.fields, "spec", "selector"),
  );
  const selecting = new Set(services.map(placeOf));
  const scaled = new Set(
    objects
      .filter((object) => groupKind(object) === "autoscaling/HorizontalPodAutoscaler")
      .map((object) => {
        const { kind, name } = asObject(valueAt(object.fields, "spec", "scaleTargetRef"));
        return `${String(kind)} ${metadataText(object, "namespace")}/${String(name)}`;
      }),
  );
  return objects.flatMap((object) => {
    const reason = whyNotAdopted(object, selecting);
    if (reason) {
      reporter.report("left-out", `left out ${describeObject(object)}: ${reason}`, object.origin);
      return [];
    }
    const applied = lastApplied(object);
    const paths = assignedPaths(object).filter((path) => valueAt(applied, ...path) === undefined);
    // The program would otherwise undo what the autoscaler does.
    if (scaled.has(`${object.kind} ${placeOf(object)}`)) paths.push(["spec", "replicas"]);
    const own = withoutBuiltInDefaults({ ...object, fields: paths.reduce(without, object.fields) }, applied);
    const schema = crdSchemaOf(object);
    return [{ ...object, fields: schema ? withoutSchemaDefaults(own, schema, applied) : own }];
  });
}
