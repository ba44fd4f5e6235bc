// What an upgrade of a chart does to the values that users set, or leave to its defaults.
import { isDeepStrictEqual } from "node:util";
import { asObject } from "../../common/document.ts";
import { chartModule } from "../../model/ir/types.ts";
import type { ChartSchema, SchemaNode } from "../../schema/ir/schema.ts";
import type { ComparedRelease } from "./behaviour.ts";
import { type Change, change } from "./change.ts";
import { describeChange } from "./differences.ts";
import { compareKeywords } from "./keywords.ts";

type Path = readonly string[];

const isWithin = (path: Path, outer: Path): boolean => outer.every((key, index) => path[index] === key);

/** A template that names a map may use any key of it. */
const reads = ({ readPaths }: ChartSchema, path: Path): boolean =>
  readPaths.some((read) => isWithin(path, read) || isWithin(read, path));

function defaultOf({ default: own, properties }: SchemaNode): unknown {
  const entries = [...(properties ?? [])]
    .map(([key, field]) => [key, defaultOf(field)])
    .filter(([, value]) => value !== undefined);
  return own ?? (entries.length > 0 ? Object.fromEntries(entries) : undefined);
}

const mustBeSet = (owner: SchemaNode, key: string): boolean => {
  const field = owner.properties?.get(key);
  return (
    Boolean(owner.required?.includes(key)) && (field ? defaultOf(field) : asObject(owner.default)[key]) === undefined
  );
};

function compareValues(old: ChartSchema, now: ChartSchema, sdkChanges: readonly Change[]): Change[] {
  const subjectOf = (path: Path): string => [`${chartModule(now.name)}/Values`, ...path].join(".");
  const changes: Change[] = [];
  const removed: Path[] = [];

  function compare(before: SchemaNode, after: SchemaNode, path: Path): void {
    const subject = subjectOf(path);
    // The comparison of the SDKs tells of types and enums.
    for (const [changeClass, keyword, detail] of compareKeywords(before, after))
      if (keyword !== "type" && keyword !== "enum") changes.push(change(changeClass, subject, detail, keyword));
    for (const key of new Set(after.required))
      if (mustBeSet(after, key) && !mustBeSet(before, key))
        changes.push(change("newly-required", subjectOf([...path, key])));
    if (!(before.properties && after.properties) && !isDeepStrictEqual(defaultOf(before), defaultOf(after)))
      changes.push(
        change("changed-default", subject, describeChange("default", defaultOf(before), defaultOf(after)), "default"),
      );
    for (const [key, field] of before.properties ?? []) {
      const current = after.properties?.get(key);
      const isRefused = after.additionalProperties === false;
      if (current) compare(field, current, [...path, key]);
      else if (isRefused || !reads(now, [...path, key])) {
        removed.push([...path, key]);
        changes.push(
          change(
            "removed-value",
            subjectOf([...path, key]),
            isRefused ? "the chart's schema now refuses it" : "the chart now ignores it",
          ),
        );
      } else if (after.properties && defaultOf(field) !== undefined)
        changes.push(
          change(
            "changed-default",
            subjectOf([...path, key]),
            describeChange("default", defaultOf(field), undefined),
            "default",
          ),
        );
    }
    for (const part of ["items", "additionalProperties"] as const) {
      const [from, to] = [before[part], after[part]];
      if (typeof from === "object" && typeof to === "object") compareElements(from, to, subject);
    }
  }
  /** An element has no path that a template could name, so only its limits are compared. */
  function compareElements(before: SchemaNode, after: SchemaNode, subject: string): void {
    for (const [changeClass, keyword, detail] of compareKeywords(before, after))
      if (keyword !== "type" && keyword !== "enum") changes.push(change(changeClass, subject, detail, keyword));
    for (const key of new Set(after.required))
      if (!before.required?.includes(key)) changes.push(change("newly-required", `${subject}.${key}`));
    for (const [key, field] of before.properties ?? []) {
      const current = after.properties?.get(key);
      if (current) compareElements(field, current, `${subject}.${key}`);
    }
  }
  compare(old.values, now.values, []);

  for (const path of old.readPaths.toSorted((a, b) => a.length - b.length)) {
    if (reads(now, path) || removed.some((outer) => isWithin(path, outer))) continue;
    removed.push(path);
    changes.push(change("removed-value", subjectOf(path), "no template reads it any more, so the chart ignores it"));
  }
  const told = new Set(sdkChanges.map((found) => `${found.class} ${found.subject}`));
  return changes.filter((found) => !told.has(`${found.class} ${found.subject}`));
}

/** Adds the changes of the charts' values to `changes`, where a removed value takes the place of its removed field. */
export function withChartChanges(
  changes: readonly Change[],
  before: ComparedRelease,
  after: ComparedRelease,
): Change[] {
  const found = after.schemas.charts.flatMap((now) => {
    const old = before.schemas.charts.find(({ name }) => name === now.name);
    return old && after.pkg.modules.has(chartModule(now.name)) ? compareValues(old, now, changes) : [];
  });
  const removed = new Set(found.filter((one) => one.class === "removed-value").map(({ subject }) => subject));
  return [...changes.filter((one) => one.class !== "removed-field" || !removed.has(one.subject)), ...found];
}
