// The provider's settings in a project's Pulumi.yaml.
import { parseDocument } from "yaml";
import { failure } from "../../diagnostics/diagnostic.ts";

type Setting = readonly [key: string, reason: string];

const IN_PLACE: readonly Setting[] = [
  [
    "kubernetes:enableConfigMapMutable",
    "An edit changes a ConfigMap in place, as kubectl does, and does not delete it first.",
  ],
  ["kubernetes:enableSecretMutable", "The same for a Secret."],
];
const ADOPTING: readonly Setting[] = [
  ["kubernetes:enablePatchForce", "An edit takes its field from whichever tool set it before."],
  ["kubernetes:upsertExistingObjects", "Takes over objects that exist. Remove it after the first update."],
];

export const providerSettings = (isAdopting: boolean): readonly Setting[] => [
  ...IN_PLACE,
  ...(isAdopting ? ADOPTING : []),
];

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
