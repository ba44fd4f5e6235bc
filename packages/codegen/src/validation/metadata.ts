// The rules for an object's metadata, which no schema states.
import { type JsonObject, asObject, asText } from "../common/document.ts";
import { type Fault, type Path, invalidIf, missing } from "./fault.ts";
import { type NameCheck, asPrefix, dnsLabel, labelValue, letterLabel, qualifiedName } from "./formats/names.ts";
import { canonical } from "./walk.ts";

const MAX_ANNOTATION_BYTES = 256 * 1024;

const listAt = (metadata: JsonObject, key: string): unknown[] => (Array.isArray(metadata[key]) ? metadata[key] : []);

const textsAt = (metadata: JsonObject, key: string): [string, string][] =>
  Object.entries(asObject(metadata[key])).map(([name, value]) => [name, asText(value) ?? ""]);

function ownerFaults(metadata: JsonObject, path: Path): Fault[] {
  const owners = listAt(metadata, "ownerReferences").map(asObject);
  const at = [...path, "ownerReferences"];
  const faults = owners.flatMap((owner, index) => [
    ...["kind", "name", "uid"].filter((key) => !owner[key]).map((key) => missing([...at, index, key])),
    ...invalidIf(
      [...at, index, "apiVersion"],
      !/^(?:[^/]*\/)?[^/]+$/.test(asText(owner["apiVersion"]) ?? "") && "must name a version",
    ),
    ...invalidIf([...at, index], owner["apiVersion"] === "v1" && owner["kind"] === "Event" && "can't be an Event"),
  ]);
  // The server drops an owner that is listed twice.
  const controllers = new Set(owners.filter(({ controller }) => controller === true).map(canonical));
  return [...faults, ...invalidIf(at, controllers.size > 1 && "must have at most one controller")];
}

/** `checkName` differs from kind to kind. */
export function metadataFaults(metadata: JsonObject, path: Path, checkName: NameCheck): Fault[] {
  const field = (key: string, check: NameCheck): Fault[] => {
    const text = asText(metadata[key]);
    return invalidIf([...path, key], text && check(text));
  };
  const keyFault = (name: string): string | undefined => qualifiedName(name)?.replace(/^/, "has a key that ");
  const [annotations, finalizers] = [textsAt(metadata, "annotations"), listAt(metadata, "finalizers")];
  const size = annotations.reduce((sum, [key, value]) => sum + Buffer.byteLength(key + value), 0);
  const isTorn = finalizers.includes("orphan") && finalizers.includes("foregroundDeletion");
  return [
    field("name", checkName),
    field("generateName", asPrefix(checkName)),
    field("namespace", dnsLabel),
    textsAt(metadata, "labels").flatMap(([key, value]) =>
      invalidIf([...path, "labels", key], keyFault(key) ?? labelValue(value)),
    ),
    annotations.flatMap(([key]) => invalidIf([...path, "annotations", key], keyFault(key.toLowerCase()))),
    invalidIf([...path, "annotations"], size > MAX_ANNOTATION_BYTES && "must have at most 256 KiB"),
    ownerFaults(metadata, path),
    finalizers.flatMap((name, index) => invalidIf([...path, "finalizers", index], qualifiedName(asText(name) ?? ""))),
    invalidIf([...path, "finalizers"], isTorn && "can't have both orphan and foregroundDeletion"),
  ].flat();
}

/** What only a resource that is embedded in another can get wrong. */
export function embeddedFaults(resource: JsonObject, path: Path): Fault[] {
  const checks: Record<string, NameCheck> = {
    apiVersion: (text) => (text.split("/").length > 2 ? 'must have at most one "/"' : undefined),
    kind: (text) => letterLabel(text.toLowerCase()),
  };
  const isNegative = Number(asObject(resource["metadata"])["generation"]) < 0;
  const faults = Object.entries(checks).flatMap(([key, check]) => {
    const text = asText(resource[key]);
    return text ? invalidIf([...path, key], check(text)) : [missing([...path, key])];
  });
  return [...faults, ...invalidIf([...path, "metadata", "generation"], isNegative && "must be at least 0")];
}

/** What an update can't change. */
export function changeFaults(metadata: JsonObject, old: JsonObject): Fault[] {
  const isAdded = listAt(metadata, "finalizers").some((name) => !listAt(old, "finalizers").includes(name));
  const isReplaced = [metadata, old].every(({ uid }) => uid) && metadata["uid"] !== old["uid"];
  return [
    ...invalidIf(["metadata", "uid"], isReplaced && "can't change"),
    ...invalidIf(
      ["metadata", "finalizers"],
      isAdded && "deletionTimestamp" in old && "can't grow while the object is deleted",
    ),
  ];
}
