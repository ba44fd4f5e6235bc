// An object's values as a rule sees them. The CEL library knows plain lists and maps, so what Kubernetes adds to those
// is kept beside them.
import { inspect } from "node:util";
import { type CelList, type CelMap, type CelValue, celEnv, celList, celMap, isCelList, isCelMap } from "@bufbuild/cel";
import { create } from "@bufbuild/protobuf";
import { isReflectMessage, reflect } from "@bufbuild/protobuf/reflect";
import { DurationSchema, TimestampSchema } from "@bufbuild/protobuf/wkt";
import { weaklyMemoized } from "../../common/collections.ts";
import { schemaBelow } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { hasType } from "../formats/types.ts";
import { UNKNOWN } from "../formats/unknown.ts";
import { RuleFailure, spend } from "./define.ts";
import { SECOND, goTime, parseDate, parseDuration } from "../formats/time.ts";

const schemas = new WeakMap<object, SchemaNode>();

export const schemaOf = (value: CelList | CelMap): SchemaNode | undefined => schemas.get(value);

export function withSchema<Value extends CelList | CelMap>(value: Value, schema: SchemaNode | undefined): Value {
  if (schema) schemas.set(value, schema);
  return value;
}

export function duration(nanoseconds: bigint): CelValue {
  return reflect(
    DurationSchema,
    create(DurationSchema, { seconds: nanoseconds / SECOND, nanos: Number(nanoseconds % SECOND) }),
  );
}

export function timestamp(nanoseconds: bigint): CelValue {
  const nanos = ((nanoseconds % SECOND) + SECOND) % SECOND;
  return reflect(
    TimestampSchema,
    create(TimestampSchema, { seconds: (nanoseconds - nanos) / SECOND, nanos: Number(nanos) }),
  );
}

function textValue(text: string, format: string | undefined): CelValue {
  // The server checks the format by one alphabet, and decodes for a rule by the other.
  if (format === "byte") return /[+/]/.test(text) ? MALFORMED : Buffer.from(text, "base64");
  if (format !== "duration" && format !== "date" && format !== "date-time") return text;
  const time = { duration: parseDuration, date: parseDate, "date-time": goTime }[format](text);
  if (time === undefined) return MALFORMED;
  return format === "duration" ? duration(time) : timestamp(time);
}

const UNTYPED = { types: [] } as unknown as SchemaNode;

/** Each rule above a value would convert it again. */
const collection = weaklyMemoized((value: object, schema: SchemaNode): CelValue => {
  // A macro or a function takes the items of a list without looking each one up.
  if (Array.isArray(value) && value.includes(UNKNOWN)) return NOT_YET_KNOWN;
  if (Array.isArray(value)) return withSchema(celList(value.map((item) => celValueOf(item, schema.items))), schema);
  const entries = Object.entries(value).map(
    ([key, item]) => [key, celValueOf(item, schemaBelow(schema, key))] as const,
  );
  return withSchema(celMap(new Map(entries)), schema);
});

/** Stands for a value that lacks its schema's type, which an update may keep. A rule that touches it fails. */
const MALFORMED = celMap(new Map());

const NOT_YET_KNOWN = celMap(new Map());

export const isUnknown = (value: CelValue | undefined): boolean => value === NOT_YET_KNOWN;

/** Whether the running rule has touched a value that is not known yet. Its result then says nothing. */
export const reading = { metUnknown: false };

function noted<Value extends CelValue | undefined>(value: Value): Value {
  if (isUnknown(value)) reading.metUnknown = true;
  return value;
}

export function wellFormed<Value extends CelValue | undefined>(value: Value): Value {
  if (noted(value) === MALFORMED) throw new RuleFailure("it reads a value of the wrong type");
  return value;
}

export function celValueOf(value: unknown, schema: SchemaNode = UNTYPED): CelValue {
  if (value === UNKNOWN) return NOT_YET_KNOWN;
  if (!hasType(value, schema)) return MALFORMED;
  if (typeof value === "number")
    return Number.isInteger(value) && !schema.types.includes("number") ? BigInt(value) : value;
  if (typeof value === "string") return schema.intOrString ? value : textValue(value, schema.format);
  return typeof value === "object" && value !== null ? collection(value, schema) : (value as boolean | null);
}

const opaques = new WeakMap<object, { readonly type: object; readonly content: unknown; readonly key: CelValue }>();

/** A type of Kubernetes' own, such as a quantity. The library has no such types, so each value poses as an empty map. */
export class Opaque<Content> {
  private readonly keyOf: (content: Content) => CelValue;

  /** Two values are equal if their keys are. */
  constructor(keyOf: (content: Content) => CelValue) {
    this.keyOf = keyOf;
  }

  of(content: Content): CelValue {
    const value = celMap(new Map());
    opaques.set(value, { type: this, content, key: this.keyOf(content) });
    return value;
  }

  is(value: CelValue): boolean {
    return isCelMap(value) && opaques.get(value)?.type === this;
  }

  read(value: CelValue): Content {
    if (!this.is(value)) throw new TypeError("an argument has the wrong type");
    return opaques.get(value as CelMap)?.content as Content;
  }
}

const STANDARD = celEnv().funcs;

/** Calls an operator of plain CEL, such as `_<_`. */
export function standard(name: string, ...args: CelValue[]): CelValue {
  const result = STANDARD.find(name)?.call(0, undefined, args);
  if (result === undefined || result instanceof Error) throw new TypeError("an argument has the wrong type");
  return result;
}

/** What tells an item of a set, or of a list with keys, from the others. Nothing for a plain list. */
export function identityIn(list: CelList): ((item: CelValue) => CelValue) | undefined {
  const { listType, listMapKeys = [] } = schemaOf(list) ?? {};
  if (listType === "set") return (item) => item;
  if (listType !== "map") return undefined;
  return (item) => celList(listMapKeys.map((key) => (isCelMap(item) ? noted(item.get(key)) : undefined) ?? null));
}

/** The index of the last item for each identity, as a lookup. */
export function indexBy(
  items: readonly CelValue[],
  identityOf: (item: CelValue) => CelValue,
): (item: CelValue) => number {
  const textOf = (value: CelValue): string =>
    isCelList(value) || isCelMap(value)
      ? JSON.stringify(
          isCelList(value) ? [...value].map(textOf) : [...value].map(([key, one]) => `${key}:${textOf(one)}`).sort(),
        )
      : inspect(isReflectMessage(value) ? value.message : value, { maxStringLength: null, maxArrayLength: null });
  const indices = new Map(items.map((item, index) => [textOf(identityOf(item)), index]));
  return (item) => indices.get(textOf(identityOf(item))) ?? -1;
}

function equalLists(a: CelList, b: CelList): boolean {
  spend(Math.floor(Math.min(a.size, b.size) / 10));
  const [items, identityOf] = [[...a], identityIn(a)];
  const indexOf = identityOf && indexBy(items, identityOf);
  return (
    a.size === b.size &&
    [...b].every((item, index) => {
      const other = items[indexOf ? indexOf(item) : index];
      return other !== undefined && equal(other, item);
    })
  );
}

/** As plain CEL, but the order of a set or of a list with keys does not count. */
export function equal(a: CelValue, b: CelValue): boolean {
  if (typeof wellFormed(a) === "string" || typeof wellFormed(b) === "string") return a === b;
  if (isCelList(a)) return isCelList(b) && equalLists(a, b);
  if (!isCelMap(a)) return standard("_==_", a, b) === true;
  if (!isCelMap(b) || a.size !== b.size) return false;
  const [left, right] = [opaques.get(a), opaques.get(b)];
  if (left && right) return left.type === right.type && equal(left.key, right.key);
  // The library's `has` takes a null for an absent entry.
  const isEqualAt = (key: string, item: CelValue): boolean =>
    b.get(key) !== undefined && equal(item, b.get(key) as CelValue);
  return !left && !right && [...a].every(([key, item]) => isEqualAt(key as string, item));
}
