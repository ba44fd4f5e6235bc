// The limits of a schema that types can't express. A message never shows the value, which may be a credential.
import { RE2JS } from "re2js";
import { memoized } from "../../common/collections.ts";
import { isObject } from "../../common/document.ts";
import { type Origin, within } from "../../common/origin.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import type { KubernetesObject } from "./manifests/objects.ts";
import type { SchemaIndex } from "./manifests/schema-index.ts";

/** The server reads patterns as RE2, which also takes no longer than the text is. One that it can't read limits nothing. */
const compiled = memoized((pattern: string): RE2JS | false => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return false;
  }
});

function sizeFault(
  size: number,
  least: number | undefined,
  most: number | undefined,
  unit: string,
): string | undefined {
  if (least !== undefined && size < least) return `must have at least ${least} ${unit}`;
  return most !== undefined && size > most ? `must have at most ${most} ${unit}` : undefined;
}

function numberFault(
  value: number,
  { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf }: SchemaNode,
): string | undefined {
  if (minimum !== undefined && (value < minimum || (exclusiveMinimum && value === minimum)))
    return `must be ${exclusiveMinimum ? "greater than" : "at least"} ${minimum}`;
  if (maximum !== undefined && (value > maximum || (exclusiveMaximum && value === maximum)))
    return `must be ${exclusiveMaximum ? "less than" : "at most"} ${maximum}`;
  const times = multipleOf ? value / multipleOf : 0;
  return Math.abs(times - Math.round(times)) > 1e-9 ? `must be a multiple of ${multipleOf}` : undefined;
}

function faultsOf(value: unknown, schema: SchemaNode): (string | undefined)[] {
  if (typeof value === "number") return [numberFault(value, schema)];
  if (Array.isArray(value)) {
    const repeats =
      (schema.uniqueItems || schema.listType === "set") &&
      new Set(value.map((item) => JSON.stringify(item))).size < value.length;
    return [
      sizeFault(value.length, schema.minItems, schema.maxItems, "items"),
      repeats ? "must not have two equal items" : undefined,
    ];
  }
  if (isObject(value))
    return [sizeFault(Object.keys(value).length, schema.minProperties, schema.maxProperties, "entries")];
  if (typeof value !== "string") return [];
  const pattern = schema.pattern ? compiled(schema.pattern) : false;
  const hasLimit = schema.minLength !== undefined || schema.maxLength !== undefined;
  return [
    hasLimit ? sizeFault([...value].length, schema.minLength, schema.maxLength, "characters") : undefined,
    pattern && !pattern.matcher(value).find() ? `must match the pattern ${schema.pattern}` : undefined,
  ];
}

export class Constraints {
  private readonly index: SchemaIndex;
  private readonly report: (message: string, origin: Origin) => void;

  constructor(index: SchemaIndex, report: (message: string, origin: Origin) => void) {
    this.index = index;
    this.report = report;
  }

  checkObject(object: KubernetesObject): void {
    const { status: _status, ...fields } = object.fields;
    this.check(fields, this.index.of(object), object.kind, object.origin);
  }

  check(value: unknown, given: SchemaNode | undefined, path: string, origin: Origin): void {
    for (const schema of this.index.parts(given)) {
      for (const fault of faultsOf(value, schema)) if (fault) this.report(`${path} ${fault}`, origin);
      const { items, properties, additionalProperties } = schema;
      if (Array.isArray(value) && items)
        value.forEach((item, index) => this.check(item, items, `${path}[${index}]`, within(origin, index)));
      for (const [key, item] of isObject(value) ? Object.entries(value) : []) {
        const field = properties?.get(key) ?? additionalProperties;
        if (typeof field === "object") this.check(item, field, `${path}.${key}`, within(origin, key));
      }
    }
  }
}
