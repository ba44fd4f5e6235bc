import { mergeValues } from "../../codegen/src/common/chart.ts";
import { type JsonObject, asObject } from "../../codegen/src/common/document.ts";
import { asSentToServer } from "./objects.ts";
import type { MockRun } from "./workspace.ts";

/** The text of an asset, as each runtime's mocks give it. */
const textOf = (asset: unknown): string =>
  String(["text", "Text", "value"].map((key) => asObject(asset)[key]).find(Boolean));

/** What the provider hands to Helm: the values files, then the values. Nulls among those don't get through to it. */
export function valuesForHelm({ inputs }: MockRun["requests"][number]): JsonObject {
  const { values, valueYamlFiles } = asObject(asSentToServer(inputs));
  const withoutNulls = JSON.parse(JSON.stringify(values, (_key, value: unknown) => value ?? undefined)) as JsonObject;
  const files = (Array.isArray(valueYamlFiles) ? valueYamlFiles : []).map((asset) => {
    const text = textOf(asset);
    // Helm's YAML parser takes neither a pair of surrogates nor a raw control character.
    if (/\\ud[89ab]|[\x7f-\x9f]/i.test(text)) throw new Error(`Helm can't read this values file: ${text}`);
    return JSON.parse(text) as JsonObject;
  });
  return [...files, withoutNulls].reduce(mergeValues, {});
}
