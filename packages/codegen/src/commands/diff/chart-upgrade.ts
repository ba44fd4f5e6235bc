// What the upgrade of a chart does to one user: to their values, and to the objects that Helm renders from those.
import { type JsonObject, isObject } from "../../common/document.ts";
import { wholeFile } from "../../common/origin.ts";
import { CodegenError, failure } from "../../diagnostics/diagnostic.ts";
import type { Run } from "../../driver/run/run.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import { renderChart } from "../../sources/chart/render.ts";
import type { InputSettings } from "../../sources/inputs.ts";
import { networkOf } from "../../sources/network/network.ts";
import { parseDocuments } from "../../sources/text/parse.ts";
import { valuesFaults } from "../../validation/chart-values.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { type KubernetesObject, objectsOf } from "../manifests/objects.ts";
import { readManifests } from "../manifests/read.ts";
import { type UserValues, mergedValues } from "../manifests/values.ts";
import { type Impact, type ImpactReport, placed } from "./impact.ts";
import { renderingImpacts } from "./renderings.ts";

const OUTCOME_OF_FAULT: Readonly<Partial<Record<Fault["code"], Impact["outcome"]>>> = {
  "unread-value": "ignored",
  "mistyped-value": "retyped",
  "unchecked-rule": "unjudged",
};

function valueImpacts(old: ChartSchema, now: ChartSchema, { values, documentOf }: UserValues): Impact[] {
  const keyOf = ({ code, path }: Fault): string => `${code} ${String(path)}`;
  const known = new Set(valuesFaults(old, values).map(keyOf));
  return valuesFaults(now, values)
    .filter((fault) => fault.code !== "unlisted-value" && !known.has(keyOf(fault)))
    .map(({ code, path, message }) => ({
      subject: "value",
      outcome: OUTCOME_OF_FAULT[code] ?? "rejected",
      path,
      detail: `${spellPath(path) || "the whole"} ${message}`,
      origin: documentOf(path),
    }));
}

/** Any other value may be a credential, which a template can print in any form. */
const onlySwitches = (values: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]): [string, unknown][] =>
      isObject(value) ? [[key, onlySwitches(value)]] : typeof value === "boolean" ? [[key, value]] : [],
    ),
  );

/** The objects, or Helm's reason for refusing the values. */
async function render(
  chart: ChartSchema,
  values: JsonObject,
  { timeout, charts = {} }: InputSettings,
  run: Run,
): Promise<KubernetesObject[] | string> {
  const settings = Object.hasOwn(charts, chart.name) ? charts[chart.name] : {};
  const task = { purpose: "render the chart", timeoutSeconds: networkOf(timeout, run.onProgress).timeoutSeconds };
  try {
    const [text, own] = [await renderChart(chart.package, { ...settings, values }, task), run.reporter.fork()];
    return objectsOf(
      await parseDocuments({ name: `${chart.package.name} (rendered)`, bytes: Buffer.from(text) }, own),
      own,
    );
  } catch (error) {
    const message = error instanceof CodegenError ? error.diagnostics[0]?.message : undefined;
    if (!message?.startsWith("Helm can't") || message.includes("--timeout")) throw error;
    return message;
  }
}

/** Helm's own words may quote a value, unless it has the same to say without them. */
function safeReason(reason: string, neutral: unknown): string {
  const place = /[\w./-]+\/templates\/[\w./-]+(?::\d+)?/.exec(reason)?.[0];
  return reason === neutral
    ? reason
    : `Helm can't render ${place ?? "the chart"} with these values; \`helm template\` says why`;
}

export async function diffUpgrade(
  files: readonly string[],
  [old, now]: readonly [ChartSchema, ChartSchema],
  settings: InputSettings,
  run: Run,
): Promise<ImpactReport> {
  const { reporter } = run;
  const { documents } = await readManifests(files, { timeout: settings.timeout, mayBeEmpty: true }, run);
  const given = mergedValues(documents, now.package.name, reporter);
  await reporter.throwIfErrors();
  const impacts = valueImpacts(old, now, given);
  if (impacts.some(({ outcome }) => outcome === "rejected")) return { impacts: await placed(impacts, reporter) };

  const [values, switches] = [given.values, onlySwitches(given.values)];
  const jobs = [
    [old, values],
    [old, values],
    [now, values],
    [old, switches],
    [now, switches],
  ] as const;
  const [before = [], again = [], after = [], ...neutral] = await Promise.all(
    jobs.map(([chart, some]) => render(chart, some, settings, run)),
  );
  if (typeof before === "string" || typeof again === "string")
    throw failure("helm-failed", safeReason(String(before), neutral[0]), { file: old.package.name });
  // A template may refuse values too, with `fail` or `required`.
  const rendered =
    typeof after === "string"
      ? [{ subject: "values", outcome: "rejected" as const, detail: safeReason(after, neutral[1]) }]
      : renderingImpacts({
          old: before,
          again,
          now: after,
          neutral: neutral.flatMap((one) => (typeof one === "string" ? [] : one)),
        });
  const origin = wholeFile(now.package.name);
  return { impacts: await placed([...impacts, ...rendered.map((one) => ({ ...one, path: [], origin }))], reporter) };
}
