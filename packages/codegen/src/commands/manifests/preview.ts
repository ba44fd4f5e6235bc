// The objects in the output of `pulumi preview --json`.
import { type Document, type JsonObject, asObject, asText, isObject } from "../../common/document.ts";
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { keyOnServer } from "../../kubernetes/pulumi/keys.ts";
import type { Path } from "../../validation/fault.ts";
import { UNKNOWN } from "../../validation/formats/unknown.ts";
import { entriesOf } from "../../validation/walk.ts";
import { describeIdentity, identityOf } from "./identity.ts";
import { type KubernetesObject, objectsAt, objectsOf } from "./objects.ts";

/** What Pulumi prints for a value that another resource has yet to give. */
const LATER = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
const SECRET = "[secret]";

/** Any other step is judged, so that a new kind of step can't pass unseen. */
const SENDS_NOTHING = /^(?:delete|discard|read|refresh|remove|diff)/;

export interface PreviewedObject extends KubernetesObject {
  /** The name of its resource. */
  readonly resource?: string | undefined;
  /** Where Pulumi has printed no value, since it holds a secret. */
  readonly hidden?: readonly Path[];
  /** It holds only the fields that it changes. */
  readonly isPatch?: boolean;
  /** The object that it updates. */
  readonly before?: KubernetesObject | undefined;
}

const isPreview = ({ value }: Document): boolean =>
  isObject(value) && !("kind" in value) && ["steps", "changeSummary", "duration"].some((key) => key in value);

function asSent(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asSent);
  if (!isObject(value)) return value === LATER || value === SECRET ? UNKNOWN : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [keyOnServer(key), asSent(item)]));
}

const secretsIn = (value: unknown, path: Path = []): Path[] =>
  value === SECRET ? [path] : entriesOf(value).flatMap(([key, item]) => secretsIn(item, [...path, key]));

/** Pulumi makes up a name for an object that has none. */
const named = (inputs: JsonObject): JsonObject => ({
  ...inputs,
  metadata: inputs["metadata"] === UNKNOWN ? { name: UNKNOWN } : { name: UNKNOWN, ...asObject(inputs["metadata"]) },
});

function objectsOfPreview({ value, origin }: Document, reporter: Reporter): PreviewedObject[] {
  if (objectsAt(value, "diagnostics").some(({ severity }) => severity === "error"))
    reporter.report("invalid-object", "this preview failed, so it may lack objects", within(origin, "diagnostics"));
  const sending = [...objectsAt(value, "steps").entries()].filter(([, { op }]) => !SENDS_NOTHING.test(String(op)));
  // A replacement takes several steps.
  return [...new Map(sending.map((entry) => [entry[1]["urn"], entry])).values()].flatMap(([index, step]) => {
    const objectsIn = (state: string): KubernetesObject[] => {
      const inputs = asObject(asSent(asObject(step[state])["inputs"]));
      const at = within(origin, "steps", index, state, "inputs");
      return objectsOf([{ value: Array.isArray(inputs["items"]) ? inputs : named(inputs), origin: at }], reporter);
    };
    const { type, custom, inputs } = asObject(step["newState"]);
    const [{ apiVersion, kind }, name] = [asObject(inputs), asText(type)?.split(":").at(-1)];
    const isPatch = name === `${String(kind)}Patch`;
    if (!custom || !apiVersion || (name !== kind && !isPatch)) return [];
    const objects = objectsIn("newState");
    const isUpdate = objects.length === 1 && (step["op"] === "update" || step["op"] === "same");
    const [before] = isUpdate && step["oldState"] ? objectsIn("oldState") : [];
    const resource = asText(step["urn"])?.split("::").slice(3).join("::");
    return objects.map((object) => ({ ...object, resource, hidden: secretsIn(inputs), isPatch, before }));
  });
}

/** The objects of manifests and of previews. */
export const objectsAmong = (documents: readonly Document[], reporter: Reporter): PreviewedObject[] =>
  documents.flatMap((one) => (isPreview(one) ? objectsOfPreview(one, reporter) : objectsOf([one], reporter)));

/** A preview is gone once it is read, so its objects go by the names that the program gives them. */
export const describePreviewed = (object: PreviewedObject): string =>
  object.resource === undefined ? describeIdentity(identityOf(object)) : `${object.kind} resource "${object.resource}"`;
