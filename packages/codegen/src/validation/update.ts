import { isDeepStrictEqual } from "node:util";
import { isObject } from "../common/document.ts";
import { schemaBelow } from "../schema/ir/nodes.ts";
import type { SchemaNode } from "../schema/ir/schema.ts";
import { entriesOf, keyOfItem } from "./walk.ts";

/** A value beside the one that it replaces. The server forgives most faults of a value that an update leaves as it was. */
export class Update {
  readonly old: unknown;
  private readonly value: unknown;
  private readonly schema: SchemaNode;
  private readonly children = new Map<string | number, Update | undefined>();
  private oldItems: Map<string, unknown> | undefined;
  private isSame: boolean | undefined;

  constructor(value: unknown, old: unknown, schema: SchemaNode) {
    [this.value, this.old, this.schema] = [value, old, schema];
  }

  /** Nothing for a value that is new, or an item of a list without keys. */
  below(key: string | number): Update | undefined {
    if (!this.children.has(key)) {
      const value = (this.value as Record<string | number, unknown>)[key];
      const [schema, old] = [schemaBelow(this.schema, key), this.counterpart(key, value)];
      this.children.set(key, schema && old !== undefined ? new Update(value, old, schema) : undefined);
    }
    return this.children.get(key);
  }

  get isUnchanged(): boolean {
    return (this.isSame ??= this.compare());
  }

  private counterpart(key: string | number, value: unknown): unknown {
    const { old, schema } = this;
    if (typeof key === "string") return isObject(old) && Object.hasOwn(old, key) ? old[key] : undefined;
    if (!Array.isArray(old) || schema.listType !== "map" || !isObject(value)) return undefined;
    this.oldItems ??= new Map(old.toReversed().map((item) => [keyOfItem(item, schema), item]));
    return this.oldItems.get(keyOfItem(value, schema));
  }

  /** As on the server, an object with a field that its schema does not list counts as changed. */
  private compare(): boolean {
    const { value, old, schema } = this;
    const areKeyed = Array.isArray(value) && Array.isArray(old) && schema.listType === "map";
    if (!areKeyed && !(isObject(value) && isObject(old))) return isDeepStrictEqual(value, old);
    const entries = entriesOf(value);
    return entries.length === entriesOf(old).length && entries.every(([key]) => this.below(key)?.isUnchanged);
  }
}
