// What an upgrade of a chart does to the values that users set, or leave to its defaults.
import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../common/document.ts";
import { chartModule } from "../../model/ir/types.ts";
import { isRead, resolvedIn } from "../../schema/ir/chart-lookup.ts";
import type { ChartSchema, ValueUse } from "../../schema/ir/chart.ts";
import { allDefaults } from "../../schema/ir/helm-values.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { refusals } from "../../validation/chart-values.ts";
import type { ComparedRelease } from "./behaviour.ts";
import { type Change, type Finding, change, transition } from "./change.ts";
import { compareDeclaredTypes, isAnyInSdk, isPlain, takesOnlyNull } from "./chart-types.ts";
import { describeChange } from "./differences.ts";
import { compareKeywords } from "./keywords.ts";

type Path = readonly string[];

/** The repository of an image, which a new tag or digest leaves as it is. */
const repositoryOf = (image: unknown): string => String(image).replace(/(?::[^/]*)?(?:@.*)?$/, "");

function isNewImage(path: Path, old: unknown, now: unknown): boolean {
  if ([old, now].some((one) => typeof one === "object" && one !== null)) return false;
  const [parent = "", key = ""] = ["", ...path].slice(-2);
  if (/^(?:tag|digest\w*|sha\d*)$|image(?:tag|version)$/i.test(key) || (key === "version" && /image/i.test(parent)))
    return true;
  return /image$/i.test(key) && repositoryOf(old) === repositoryOf(now);
}

/** All of these are false to a template. */
const isBlank = (value: unknown): boolean =>
  [undefined, null, "", false, {}, []].some((blank) => isDeepStrictEqual(blank, value));

class ValuesComparison {
  readonly changes: Change[] = [];
  /** The subjects that took only null, and those that had a plain type and now have `any`. */
  readonly widened = new Map<string, "from null" | "to any">();
  private readonly old: ChartSchema;
  private readonly now: ChartSchema;
  private readonly compared = new Set<SchemaNode>();
  /** The paths that have no effect any more. */
  private readonly removed = new Set<string>();

  constructor(old: ChartSchema, now: ChartSchema) {
    [this.old, this.now] = [old, now];
    this.compareUses(old.uses, []);
    this.compareSchemas(old.values, now.values, [], false);
    this.compareDefaults(allDefaults(old.rules), allDefaults(now.rules), now.values, []);
    if (old.appVersion !== now.appVersion) {
      const detail = transition("its appVersion", old.appVersion, now.appVersion);
      this.changes.push(change("changed-image", `the chart ${now.name}`, detail));
    }
    const missing = (chart: ChartSchema): string[] =>
      refusals(chart, {}).flatMap(({ code, path }) =>
        code === "missing-field" ? this.subjectOf(path.map(String)) : [],
      );
    const before = missing(old);
    for (const subject of missing(now))
      if (!before.includes(subject)) this.changes.push(change("newly-required", subject));
  }

  private subjectOf(path: Path): string {
    return [`${chartModule(this.now.name)}/Values`, ...path.filter((key) => key !== "*")].join(".");
  }

  private remove(path: Path, detail: string): void {
    if (this.isRemoved(path)) return;
    this.removed.add(String(path));
    this.changes.push(change("removed-value", this.subjectOf(path), detail));
  }

  private isRemoved(path: Path): boolean {
    return path.some((_, index) => this.removed.has(String(path.slice(0, index + 1))));
  }

  /** What a subchart inherits shows at the top. */
  private compareUses({ children }: ValueUse, path: Path): void {
    for (const [key, use] of children) {
      const at = [...path, key];
      if (key === "global" && path.length > 0) continue;
      if (isRead(this.now.uses, at)) this.compareUses(use, at);
      else if (key !== "*") this.remove(at, "no template reads it any more, so the chart ignores it");
    }
  }

  /** `isHidden` is set inside a value whose type in the SDK is `any`. */
  private compareSchemas(oldGiven: SchemaNode, newGiven: SchemaNode, path: Path, isHidden: boolean): void {
    const [before, after] = [resolvedIn(this.old, oldGiven), resolvedIn(this.now, newGiven)];
    if (newGiven.reference !== undefined && this.compared.has(after)) return;
    this.compared.add(after);
    const isUntyped = isHidden || isAnyInSdk(before) || isAnyInSdk(after);
    // Elsewhere, the comparison of the SDKs tells of types, enums and new fields.
    const findings: Finding[] = [
      ...compareKeywords({ ...oldGiven, otherKeywords: undefined }, { ...newGiven, otherKeywords: undefined }).filter(
        ([, keyword]) => keyword !== "type" && (keyword !== "enum" || isUntyped),
      ),
      ...(isUntyped ? compareDeclaredTypes(before, after) : []),
    ];
    for (const [changeClass, keyword, detail] of findings)
      this.changes.push(change(changeClass, this.subjectOf(path), detail, keyword));
    if (takesOnlyNull(before)) this.widened.set(this.subjectOf(path), "from null");
    else if (isAnyInSdk(after) && isPlain(oldGiven)) this.widened.set(this.subjectOf(path), "to any");
    for (const key of isUntyped && before.properties ? (after.properties?.keys() ?? []) : [])
      if (!before.properties?.has(key)) this.changes.push(change("added-field", this.subjectOf([...path, key])));
    this.compareConditions(oldGiven, newGiven, path);
    // Where there are defaults, what counts is whether Helm refuses those.
    for (const key of path.includes("*") ? new Set(after.required) : [])
      if (!before.required?.includes(key)) this.changes.push(change("newly-required", this.subjectOf([...path, key])));
    for (const [key, field] of before.properties ?? []) {
      const [current, at] = [after.properties?.get(key), [...path, key]];
      if (!isRead(this.now.uses, at) && isRead(this.old.uses, at))
        this.remove(at, "no template reads it any more, so the chart ignores it");
      else if (current) this.compareSchemas(field, current, at, isUntyped);
      else if (this.refuses(at)) this.remove(at, "the chart's schema now refuses it");
    }
    for (const part of ["items", "additionalProperties"] as const) {
      const [from, to] = [before[part], after[part]];
      if (typeof from === "object" && typeof to === "object") this.compareSchemas(from, to, [...path, "*"], isUntyped);
    }
  }

  private refuses(path: Path): boolean {
    const probe = path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), true) as Record<string, unknown>;
    return (
      !path.includes("*") &&
      refusals(this.now, probe).some(
        (fault) => String(fault.path) === String(path) && fault.message === "is not allowed",
      )
    );
  }

  private compareConditions({ otherKeywords: old }: SchemaNode, { otherKeywords: now }: SchemaNode, path: Path): void {
    const keywords = [...new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])];
    const different = keywords.filter((keyword) => !isDeepStrictEqual(old?.get(keyword), now?.get(keyword)));
    const [subject, names] = [this.subjectOf(path), different.join(", ")];
    if (different.length === 0) return;
    if (different.every((keyword) => !old?.has(keyword)))
      this.changes.push(change("tightened-validation", subject, `its schema now has ${names}`));
    else if (different.every((keyword) => !now?.has(keyword)))
      this.changes.push(change("loosened-validation", subject, `its schema no longer has ${names}`));
    else this.changes.push(change("unjudged-change", subject, `its schema has another ${names}`));
  }

  /** `schema` tells an object, whose fields each have a default, from a map. */
  private compareDefaults(old: unknown, now: unknown, schema: SchemaNode | undefined, path: Path): void {
    if (isDeepStrictEqual(old, now) || this.isRemoved(path) || (path.length > 1 && path.at(-1) === "global")) return;
    const { properties } = schema ? resolvedIn(this.now, schema) : {};
    const [before, after] = [old ?? {}, now ?? {}];
    if (properties && isObject(before) && isObject(after)) {
      for (const key of Object.keys({ ...before, ...after }))
        this.compareDefaults(before[key], after[key], properties.get(key), [...path, key]);
      return;
    }
    // The default of a value that no template read, or that the chart did not have, changes nothing that a user relied on.
    const isNewValue = old === undefined && !isRead(this.old.uses, path);
    const isPassedOn = isRead(this.now.uses, [...path.slice(0, -1), "\0any other key"]);
    if (isNewValue || (isBlank(old) && isBlank(now) && !isPassedOn)) return;
    const changeClass = isNewImage(path, old, now) ? "changed-image" : "changed-default";
    this.changes.push(change(changeClass, this.subjectOf(path), describeChange("default", old, now), "default"));
  }
}

/**
 * Adds the changes of the charts' values to `changes`, where a removed value takes the place of its removed field.
 * `takesWiderTypes` says whether programs in all the languages still compile when an input's type becomes `any`.
 */
export function withChartChanges(
  changes: readonly Change[],
  before: ComparedRelease,
  after: ComparedRelease,
  takesWiderTypes: boolean,
): Change[] {
  const comparisons = after.schemas.charts.flatMap((now) => {
    const old = before.schemas.charts.find(({ name }) => name === now.name);
    return old && after.pkg.modules.has(chartModule(now.name)) ? new ValuesComparison(old, now) : [];
  });
  const ofValues = comparisons.flatMap((one) => one.changes);
  const subjectsOf = (changeClass: Change["class"]): Set<string> =>
    new Set(ofValues.filter((one) => one.class === changeClass).map(({ subject }) => subject));
  const [removed, tightened] = [subjectsOf("removed-value"), subjectsOf("tightened-validation")];
  const widened = new Map(comparisons.flatMap((one) => [...one.widened]));
  const isWithinRemoved = ({ subject }: Change): boolean =>
    subject.split(".").some((_, index, keys) => removed.has(keys.slice(0, index + 1).join(".")));
  const isWider = ({ class: changeClass, subject }: Change): boolean =>
    changeClass === "changed-type" &&
    !tightened.has(subject) &&
    (widened.get(subject) === "from null" || (takesWiderTypes && widened.has(subject)));
  const ofSdk = changes
    .filter((one) => !isWithinRemoved(one))
    .map((one) => (isWider(one) ? change("loosened-validation", one.subject, one.detail, "type") : one));

  // Of two words on one type, the schema's is the clearer, unless the SDK's tells of a break.
  const keyOf = (one: Change): string => `${one.keyword === "type" ? "changed-type" : one.class} ${one.subject}`;
  const told = new Set(ofSdk.filter(({ keyword }) => keyword !== "type").map(keyOf));
  const found = ofValues.filter((one) => !told.has(keyOf(one)));
  const retold = new Set(found.map(keyOf));
  return [...ofSdk.filter((one) => !retold.has(keyOf(one))), ...found];
}
