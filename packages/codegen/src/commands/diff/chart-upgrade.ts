// What the upgrade of a chart does to one user: to their values, and to the objects that Helm renders from those.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject, leavesIn } from "../../common/document.ts";
import { wholeFile } from "../../common/origin.ts";
import type { Run } from "../../driver/run/run.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import { renderChart } from "../../sources/chart/render.ts";
import type { InputSettings } from "../../sources/inputs.ts";
import { networkOf } from "../../sources/network/network.ts";
import { parseDocuments } from "../../sources/text/parse.ts";
import { valuesFaults } from "../../validation/chart-values.ts";
import { type Path, spellPath } from "../../validation/fault.ts";
import { describeIdentity, identityOf } from "../manifests/identity.ts";
import { CRD, type KubernetesObject, groupKind, objectsOf, readManifests, whole } from "../manifests/objects.ts";
import { mergedValues } from "../manifests/values.ts";
import { spell } from "./change.ts";
import { type Difference, describeDifference, differences, listed } from "./differences.ts";
import { type Impact, type ImpactReport, placed } from "./impact.ts";

/** Every upgrade changes these. */
const ROUTINE_KEY = /^(?:helm\.sh\/chart|chart|app\.kubernetes\.io\/version|checksum\/.*)$/;

/** By its name, an item stays the same one when another is put before it. */
function keyed(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, keyed(item)]));
  const names = value.map((item) => asObject(item)["name"]);
  const isNamed =
    names.length > 0 && names.every((name) => typeof name === "string") && new Set(names).size === names.length;
  return isNamed ? Object.fromEntries(value.map((item, index) => [names[index], keyed(item)])) : value.map(keyed);
}

type Rendering = ReadonlyMap<string, KubernetesObject>;

/** `hidden` are the texts that no message may show. `unstable` is the same side rendered again. */
function describeChanges(
  old: KubernetesObject,
  unstable: KubernetesObject,
  now: KubernetesObject,
  hidden: readonly string[],
): string[] {
  if (groupKind(now) === CRD)
    return isDeepStrictEqual(old.fields["spec"], now.fields["spec"]) ? [] : ["its spec changes"];
  const changes = (other: KubernetesObject): Difference[] => differences(keyed(whole(old)), keyed(whole(other)));
  // A password or a certificate that the chart makes up differs each time.
  const random = new Set(changes(unstable).map(({ path }) => String(path)));
  const isRoutine = (path: Path): boolean => path.includes("metadata") && ROUTINE_KEY.test(String(path.at(-1)));
  return changes(now)
    .filter(({ path }) => !random.has(String(path)) && !isRoutine(path))
    .map((one) => {
      const shown = spell([one.old, one.now]);
      const isPrivate =
        (now.kind === "Secret" && one.path[0] !== "metadata") || hidden.some((text) => shown.includes(text));
      const outcome = one.old === undefined ? "is new" : one.now === undefined ? "is gone" : "changes";
      return isPrivate ? `${spellPath(one.path)} ${outcome}` : describeDifference(one);
    });
}

function renderingImpacts(
  [old, again, now]: readonly [Rendering, Rendering, Rendering],
  values: JsonObject,
  file: string,
): Impact[] {
  const hidden = leavesIn(values)
    .filter((one) => typeof one !== "boolean" && one !== null && String(one).length > 3)
    .flatMap((one) => [spell(String(one)).slice(1, -1), Buffer.from(String(one)).toString("base64")]);
  const impact = (outcome: Impact["outcome"], object: KubernetesObject, detail: string): Impact => ({
    subject: describeIdentity(identityOf(object)),
    outcome,
    path: [],
    detail,
    origin: wholeFile(file),
  });
  const changed = [...now].flatMap(([key, object]) => {
    const before = old.get(key);
    if (!before) return [impact("added", object, "it is now rendered")];
    const clauses = describeChanges(before, again.get(key) ?? before, object, hidden);
    return clauses.length > 0 ? [impact("changed", object, listed(clauses))] : [];
  });
  const removed = [...old].filter(([key]) => again.has(key) && !now.has(key));
  return [...removed.map(([, object]) => impact("removed", object, "it is no longer rendered")), ...changed];
}

export async function diffUpgrade(
  files: readonly string[],
  [old, now]: readonly [ChartSchema, ChartSchema],
  { timeout, charts = {} }: InputSettings,
  run: Run,
): Promise<ImpactReport> {
  const { reporter } = run;
  const { documents } = await readManifests(files, { timeout, mayBeEmpty: true }, run);
  const file = documents.at(-1)?.origin.file ?? now.package.name;
  const { values, documentOf } = mergedValues(documents, file, reporter);
  await reporter.throwIfErrors();
  const known = new Set(valuesFaults(old, values).map(({ code, path }) => `${code} ${String(path)}`));
  const faults = valuesFaults(now, values).filter(
    ({ code, path }) => code !== "unlisted-value" && !known.has(`${code} ${String(path)}`),
  );
  const impacts = faults.map(({ code, path, message }): Impact => {
    const outcome = code === "unread-value" ? "ignored" : code === "unchecked-rule" ? "unjudged" : "rejected";
    return {
      subject: "value",
      outcome,
      path,
      detail: `${spellPath(path) || "the whole"} ${message}`,
      origin: documentOf(path),
    };
  });

  async function render(chart: ChartSchema): Promise<Rendering> {
    const settings = Object.hasOwn(charts, chart.name) ? charts[chart.name] : {};
    const secrets = leavesIn(values).filter((one): one is string => typeof one === "string" && one.length > 3);
    const task = {
      purpose: "render the chart with these values",
      timeoutSeconds: networkOf(timeout, run.onProgress).timeoutSeconds,
      secrets,
    };
    const text = await renderChart(chart.package, { ...settings, values }, task);
    const own = reporter.fork();
    const objects = objectsOf(
      await parseDocuments({ name: `${chart.package.name} (rendered)`, bytes: Buffer.from(text) }, own),
      own,
    );
    return new Map(objects.map((object) => [`${groupKind(object)} ${describeIdentity(identityOf(object))}`, object]));
  }
  if (impacts.some(({ outcome }) => outcome === "rejected")) return { impacts: await placed(impacts, reporter) };
  const [before, again] = [await render(old), await render(old)];
  // A template may refuse values too, with `fail` or `required`.
  const attempt = reporter.fork();
  const after = await attempt.attempt(() => render(now));
  const refusal = attempt.findings.map(({ diagnostic: { message } }): Impact => ({
    subject: "values",
    outcome: "rejected",
    path: [],
    detail: message,
    origin: wholeFile(file),
  }));
  return {
    impacts: await placed(
      [...impacts, ...(after ? renderingImpacts([before, again, after], values, file) : refusal)],
      reporter,
    ),
  };
}
