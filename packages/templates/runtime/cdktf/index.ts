import * as cdktf from "cdktf";
import type { Field, Fields } from "./fields";
import { describeBody } from "./hcl";

export type { Fields };
export { withHclBody } from "./hcl";
export { ObjectReference, elementOf, scalars } from "./references";

/** What was given for a nested object as a whole, where its attributes alone can't tell: a token, or `{}`. */
const wholeValues = new WeakMap<object, object>();

/** A provider keeps a nested object as plain data, and every other class in a reference object. */
function isReference(owner: object, [, , nested]: Field): boolean {
  return nested !== undefined && !(owner instanceof cdktf.TerraformProvider);
}

export function assign(fields: Fields, owner: any, values: any): void {
  for (const field of fields) {
    const [name] = field;
    if (isReference(owner, field)) owner[`_${name}`].internalValue = values?.[name];
    else owner[`_${name}`] = values?.[name];
  }
}

export function collect(fields: Fields, owner: any): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const field of fields) {
    const [name] = field;
    const value = isReference(owner, field) ? owner[`_${name}`].internalValue : owner[`_${name}`];
    if (value !== undefined) values[name] = value;
  }
  return values;
}

export function store(fields: Fields, owner: object, value: any): void {
  const isToken = cdktf.Tokenization.isResolvable(value);
  wholeValues.delete(owner);
  if (isToken || (value && Object.values(value).every((item) => item === undefined))) wholeValues.set(owner, value);
  if (!isToken) assign(fields, owner, value);
}

export function valueOf(fields: Fields, owner: object): any {
  const whole = wholeValues.get(owner);
  if (cdktf.Tokenization.isResolvable(whole)) return whole;
  const values = collect(fields, owner);
  return whole || Object.keys(values).length > 0 ? values : undefined;
}

/** A token goes to Terraform as it is. */
function isOpaque(struct: unknown): boolean {
  if (!cdktf.canInspect(struct) || typeof struct !== "object" || cdktf.Tokenization.isResolvable(struct)) return true;
  if (cdktf.isComplexElement(struct)) throw new Error("An element of a computed list can't be a whole block; set the block's attributes one by one.");
  return false;
}

function nestedToTerraform([, , fields, form, ...layers]: Field, given: any): unknown {
  if (!fields) return given;
  const isWhole = form === "object";
  const convert =
    (depth: number) =>
    (value: any): unknown => {
      const layer = layers[depth];
      if (layer === undefined || layer === "one") return toTerraform(fields, value, isWhole);
      if (layer === "map") return cdktf.hashMapper(convert(depth + 1))(value);
      // What `iterator.dynamic()` returns. Its content has Terraform's own names.
      if (isWhole && depth === layers.length - 1 && cdktf.Tokenization.isResolvable(value) && "iterator" in value) {
        const { iterator, content } = value as any;
        return iterator.dynamic({ ...toTerraform(fields, {}, true), ...content });
      }
      return cdktf.listMapper(convert(depth + 1), form === "block")(value);
    };
  return convert(0)(given);
}

/** Terraform demands every key of a value whose type is `object`, so with `isWhole` an omitted one is null. */
export function toTerraform(fields: Fields, struct: any, isWhole = false): any {
  if (isOpaque(struct)) return struct;
  return Object.fromEntries(
    fields.map((field) => {
      const value = nestedToTerraform(field, struct[field[0]]);
      return [field[1], isWhole ? (value ?? null) : value];
    }),
  );
}

export function toHcl(fields: Fields, struct: any, isWhole = false): any {
  return isOpaque(struct) ? struct : describeBody(fields, toTerraform(fields, struct, isWhole));
}

/** The runtime rewrites every key of a provider's settings in snake case, and fails on a null. It passes over a token. */
export function asProviderSettings(settings: object): Record<string, unknown> {
  const guard = (value: any): unknown => {
    if (typeof value !== "object" || cdktf.Tokenization.isResolvable(value)) return value;
    if (Array.isArray(value)) return value.map(guard);
    const isSafe = value !== null && Object.keys(value).every((key) => /^[a-z\d]+(?:_[a-z\d]+)*$/.test(key));
    return isSafe ? asProviderSettings(value) : cdktf.Lazy.anyValue({ produce: () => value });
  };
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, guard(value)]));
}

export function metaArguments<Config extends cdktf.TerraformMetaArguments>(config: Config): Pick<Config, keyof cdktf.TerraformMetaArguments> {
  const { provider, dependsOn, count, lifecycle, provisioners, connection, forEach } = config;
  return { provider, dependsOn, count, lifecycle, provisioners, connection, forEach };
}
