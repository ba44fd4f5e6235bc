import { hasZeroDefault } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { type Change, type Finding, change } from "./change.ts";
import { compareCompositions } from "./compositions.ts";
import { describeChange } from "./differences.ts";
import { compareKeywords, takenTypes, validation } from "./keywords.ts";
import type { SchemaSide } from "./schema-side.ts";

interface Place {
  readonly subject: string;
  /** Says which part of the subject is meant, such as "each item: ". */
  readonly part: string;
  /** Set in a branch of `allOf` and the like, where a property only limits a field, and does not declare it. */
  readonly inBranch: boolean;
  /** Whether the old and the new server keep unknown fields here because the kind does so at every depth. */
  readonly keepsAll: readonly [old: boolean, now: boolean];
}

const ANY_VALUE: SchemaNode = {
  origin: { file: "", document: 0, pointer: "" },
  types: [],
  preserveUnknownFields: true,
};

/** What `additionalProperties: true` takes: any value, of which the server drops every field. */
const EMPTIED_VALUE: SchemaNode = { origin: ANY_VALUE.origin, types: [] };

/** The server has its own schema for these fields of every object. */
const HEADER = new Set(["apiVersion", "kind", "metadata"]);

/** Compares two schemas at every depth, for what a server does with an object. */
export class SchemaWalk {
  readonly changes: Change[] = [];
  private readonly visited = new Map<SchemaNode, Set<SchemaNode>>();
  /** Definitions wait their turn, since a chain of them can be longer than the stack is deep. */
  private readonly waiting: (() => void)[] = [];
  private readonly before: SchemaSide;
  private readonly after: SchemaSide;

  constructor(before: SchemaSide, after: SchemaSide) {
    this.before = before;
    this.after = after;
  }

  compareKinds(old: SchemaNode, now: SchemaNode, subject: string, keepsAll: Place["keepsAll"]): void {
    const withHeader = (node: SchemaNode): SchemaNode => ({ ...node, embeddedResource: true, types: ["object"] });
    const [before, after] = [this.before.flattened(old), this.after.flattened(now)];
    this.compareWhole(withHeader(before), withHeader(after), { subject, part: "", inBranch: false, keepsAll });
  }

  private compareWhole(old: SchemaNode, now: SchemaNode, place: Place): void {
    this.compareNodes(old, now, place);
    for (const compare of this.waiting) compare();
    this.waiting.length = 0;
  }

  private report({ subject, part }: Place, ...findings: readonly Finding[]): void {
    for (const [changeClass, keyword, detail] of findings)
      this.changes.push(change(changeClass, subject, detail && part + detail, keyword));
  }

  /** An object definition is compared once, under its own name. */
  private compare(oldGiven: SchemaNode, newGiven: SchemaNode, place: Place): void {
    const [old, now] = [this.before.resolved(oldGiven), this.after.resolved(newGiven)];
    if (!old.definition || !now.definition) {
      // Only a definition can contain itself, and the other side then ends the walk.
      return this.compareNodes(old.node, now.node, place);
    }
    this.report(place, ...compareKeywords(old.own, now.own));
    const seen = this.visited.get(old.definition) ?? new Set();
    if (seen.has(now.definition)) return;
    this.visited.set(old.definition, seen.add(now.definition));
    const name = this.after.nameOf(now.definition);
    const at = name === undefined ? place : { ...place, subject: name, part: "" };
    const [before, after] = [this.before.flattened(old.definition), this.after.flattened(now.definition)];
    this.waiting.push(() => this.compareNodes(before, after, at));
  }

  private compareNodes(old: SchemaNode, now: SchemaNode, place: Place): void {
    this.report(place, ...compareKeywords(old, now));
    this.report(place, ...compareCompositions(old, now, (wider, narrower) => this.takesAll(wider, narrower, place)));
    // Where one side takes any value, that is the whole change.
    const isOpaque = (node: SchemaNode): boolean => node === ANY_VALUE && !place.inBranch;
    if (![old, now].includes(EMPTIED_VALUE) && (isOpaque(old) || isOpaque(now))) return;
    const [oldTypes, newTypes] = [takenTypes(old), takenTypes(now)];
    if (oldTypes.length > 0 && newTypes.length > 0 && !oldTypes.some((type) => newTypes.includes(type))) return;
    const itemsOf = (node: SchemaNode): SchemaNode => node.items ?? (node === EMPTIED_VALUE ? node : ANY_VALUE);
    if (old.items ?? now.items) this.compareElements(itemsOf(old), itemsOf(now), place, "each item: ");
    this.compareFields(old, now, place);
    this.compareOtherFields(old, now, place);
  }

  /** The default of an item or of a map's value takes the place of a null. */
  private compareElements(old: SchemaNode, now: SchemaNode, place: Place, part: string): void {
    const at = { ...place, part: place.part + part };
    this.compareDefaults(this.defaultOf(this.before, old), this.defaultOf(this.after, now), at);
    this.compare(old, now, at);
  }

  private compareDefaults(old: unknown, now: unknown, place: Place): void {
    const detail = describeChange("default", old ?? undefined, now ?? undefined);
    if (detail) this.report(place, ["changed-default", "default", detail]);
  }

  private takesAll(wider: SchemaNode, narrower: SchemaNode, place: Place): boolean {
    const walk = new SchemaWalk(this.before, this.after);
    // A branch that refers to a definition may lead back here, so references are compared by name.
    if (wider.reference !== undefined || narrower.reference !== undefined)
      return wider.reference === narrower.reference;
    walk.compareWhole(narrower, wider, { ...place, inBranch: true });
    return walk.changes.every(({ breaking }) => !breaking);
  }

  private compareFields(old: SchemaNode, now: SchemaNode, place: Place): void {
    const [wasRequired, isRequired] = [new Set(old.required), new Set(now.required)];
    const names = new Set([
      ...(old.properties?.keys() ?? []),
      ...(now.properties?.keys() ?? []),
      ...wasRequired,
      ...isRequired,
    ]);
    for (const name of names) {
      const at = { ...place, subject: `${place.subject}.${name}`, part: "" };
      const [oldField, newField] = [old.properties?.get(name), now.properties?.get(name)];
      const isHeader = HEADER.has(name) && Boolean(old.embeddedResource && now.embeddedResource);
      const [oldDefault, newDefault] = [this.defaultOf(this.before, oldField), this.defaultOf(this.after, newField)];
      if (newField) this.compareDefaults(oldDefault, newDefault, at);
      // The server fills in defaults before it validates.
      const [mustBefore, mustNow] = [
        wasRequired.has(name) && oldDefault === undefined,
        isRequired.has(name) && newDefault === undefined,
      ];
      if (mustBefore !== mustNow && !isHeader && (mustNow || newField || !oldField))
        this.report(at, validation(mustNow, "required", mustNow ? "is now required" : "is no longer required"));

      if (oldField && newField) this.compareField(oldField, newField, at, isHeader);
      else if (oldField ?? newField) {
        const [before, after] = [oldField ?? this.unlisted(old, place, 0), newField ?? this.unlisted(now, place, 1)];
        if (isHeader) this.compareField(oldField ?? ANY_VALUE, newField ?? ANY_VALUE, at, true);
        else if (before && after) this.compare(before, after, at);
        else if (before) this.report(at, ["newly-pruned", "properties", "is no longer in the schema"]);
      }
    }
  }

  /** Of the header, a schema can only limit the values. Whatever it leaves out, the server still keeps. */
  private compareField(old: SchemaNode, now: SchemaNode, place: Place, isHeader: boolean): void {
    if (!isHeader) return this.compare(old, now, place);
    const isStandard = (side: SchemaSide, node: SchemaNode): boolean => Boolean(side.resolved(node).definition);
    if (isStandard(this.before, old) && isStandard(this.after, now)) return this.compare(old, now, place);
    if (isStandard(this.before, old) || isStandard(this.after, now)) return;
    const first = this.changes.length;
    this.compare(old, now, { ...place, inBranch: true });
    const found = this.changes.splice(first);
    this.changes.push(...found.filter(({ keyword }) => keyword !== "type"));
  }

  private defaultOf(side: SchemaSide, field: SchemaNode | undefined): unknown {
    return !field || (side.isFieldOfDefinition(field) && hasZeroDefault(field))
      ? undefined
      : (field.default ?? undefined);
  }

  /** The schema of a field that an object does not list, or nothing if the server drops such a field. */
  private unlisted(node: SchemaNode, { inBranch, keepsAll }: Place, side: 0 | 1): SchemaNode | undefined {
    if (typeof node.additionalProperties === "object") return node.additionalProperties;
    if (inBranch || keepsAll[side]) return ANY_VALUE;
    if (node.additionalProperties) return EMPTIED_VALUE;
    return node.preserveUnknownFields ? ANY_VALUE : undefined;
  }

  private compareOtherFields(old: SchemaNode, now: SchemaNode, place: Place): void {
    const [isClosed, wasClosed] = [now.additionalProperties === false, old.additionalProperties === false];
    if (isClosed !== wasClosed)
      this.report(
        place,
        validation(isClosed, "additionalProperties", `other fields are ${isClosed ? "now" : "no longer"} refused`),
      );
    const [before, after] = [this.unlisted(old, place, 0), this.unlisted(now, place, 1)];
    const isMap = old.additionalProperties !== undefined || now.additionalProperties !== undefined;
    const keyword = isMap ? "additionalProperties" : "x-kubernetes-preserve-unknown-fields";
    if (before && after) {
      if (before !== after) this.compareElements(before, after, place, "each value: ");
    } else if (
      (before ?? after) &&
      [old, now].every((node) => takenTypes(node).every((type) => /object|array/.test(type)))
    ) {
      if (before) this.report(place, ["newly-pruned", keyword, "fields that it does not list are now dropped"]);
      else this.report(place, validation(false, keyword, "fields that it does not list are now kept"));
    }
  }
}
