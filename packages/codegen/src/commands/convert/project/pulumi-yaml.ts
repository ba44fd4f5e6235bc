// A project's Pulumi.yaml: its name, and the provider's settings.
import { basename, resolve } from "node:path";
import { parseDocument } from "yaml";
import { failure } from "../../../diagnostics/diagnostic.ts";

type Setting = readonly [key: string, reason: string];

const IN_PLACE: readonly Setting[] = [
  [
    "kubernetes:enableConfigMapMutable",
    "An edit changes a ConfigMap in place, as kubectl does, and does not delete it first.",
  ],
  ["kubernetes:enableSecretMutable", "The same for a Secret."],
];
const FORCE: Setting = ["kubernetes:enablePatchForce", "An edit takes its field from whichever tool set it before."];
export const UPSERT_KEY = "kubernetes:upsertExistingObjects";
const UPSERT: Setting = [
  UPSERT_KEY,
  "Takes over objects that exist. Remove it after the first update: with it, renaming a resource deletes its object.",
];

export const providerSettings = (needs: { hasAdopted: boolean; takesNewObjects: boolean }): readonly Setting[] => [
  ...IN_PLACE,
  ...(needs.hasAdopted ? [FORCE] : []),
  ...(needs.takesNewObjects ? [UPSERT] : []),
];

/** Whether two texts of Pulumi.yaml are for programs of one runtime. */
export function haveOneRuntime(...texts: readonly string[]): boolean {
  const runtimes = texts
    .map((text) => parseDocument(text))
    .map((one) => one.getIn(["runtime", "name"]) ?? one.get("runtime"));
  return new Set(runtimes).size === 1;
}

/** Projects of one name share their stacks, where each would delete the other's objects. One that has a name keeps it. */
export function withProjectName(fresh: string, existing: string, folder: string): string {
  const own = basename(resolve(folder))
    .replace(/[^\w.-]+/g, "-")
    .slice(0, 90);
  // The settings of Pulumi and of the provider go by those two names.
  const name = parseDocument(existing).get("name") ?? own.replace(/^(?:pulumi|kubernetes|)$/, "$&-project");
  const document = parseDocument(fresh);
  document.set("name", name);
  return document.toString();
}

/** Adds the settings that the file lacks, and keeps all that it has. */
export function withSettings(text: string, settings: readonly Setting[], file: string): string {
  const document = parseDocument(text);
  if (document.errors.length > 0) throw failure("syntax", "this is not valid YAML", { file });
  const missing = settings.filter(([key]) => !document.hasIn(["config", key]));
  if (missing.length === 0) return text;
  if (!document.get("config")) document.set("config", document.createNode({}));
  for (const [key, reason] of missing) {
    const name = Object.assign(document.createNode(key), { commentBefore: ` ${reason}` });
    document.addIn(["config"], document.createPair(name, { value: true }));
  }
  return document.toString({ lineWidth: 0 });
}
