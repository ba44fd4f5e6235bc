// The objects in the output of `pulumi preview --json`.
import { type Document, type JsonObject, asObject, asText, isObject } from "../../common/document.ts";
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { keyOnServer } from "../../kubernetes/pulumi/keys.ts";
import { UNKNOWN } from "../../validation/formats/unknown.ts";
import { type KubernetesObject, objectsAt, objectsOf } from "../manifests/objects.ts";

/** What Pulumi prints for a value that another resource has yet to give, and for a secret. */
const PLACEHOLDERS: readonly unknown[] = ["04da6b54-80e4-46f7-96ec-b56ff0331ba9", "[secret]"];

const SENDING_STEPS: readonly unknown[] = ["create", "create-replacement", "replace", "update", "same", "import"];

export interface PreviewedObject extends KubernetesObject {
  /** It holds only the fields that it changes. */
  readonly isPatch?: boolean;
  /** The object that it updates. */
  readonly before?: KubernetesObject | undefined;
}

export const isPreview = ({ value }: Document): boolean =>
  isObject(value) && !("kind" in value) && ["steps", "changeSummary", "duration"].some((key) => key in value);

function asSent(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asSent);
  if (!isObject(value)) return PLACEHOLDERS.includes(value) ? UNKNOWN : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [keyOnServer(key), asSent(item)]));
}

/** Pulumi makes up a name for an object that has none. */
const named = (inputs: JsonObject): JsonObject => ({
  ...inputs,
  metadata: inputs["metadata"] === UNKNOWN ? { name: UNKNOWN } : { name: UNKNOWN, ...asObject(inputs["metadata"]) },
});

export function objectsOfPreview({ value, origin }: Document, reporter: Reporter): PreviewedObject[] {
  if (objectsAt(value, "diagnostics").some(({ severity }) => severity === "error"))
    reporter.report("invalid-object", "this preview failed, so it may lack objects", within(origin, "diagnostics"));
  const sending = [...objectsAt(value, "steps").entries()].filter(([, { op }]) => SENDING_STEPS.includes(op));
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
    const [before] = step["op"] === "update" && objects.length === 1 ? objectsIn("oldState") : [];
    return objects.map((object) => ({ ...object, isPatch, before }));
  });
}
