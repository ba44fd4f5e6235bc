import * as cdktf from "cdktf";

type Mapper = (value: any) => any;

/** The attributes that a program can set. A class keeps each in the member `_name`. */
export type Fields = readonly (readonly [
  name: string,
  key: string,
  toTerraform: Mapper,
  toHcl: Mapper,
  type: string,
  storageClassType: string,
  holdsStruct: boolean,
])[];

/** What was given for a nested object as a whole, where its attributes alone can't tell: a token, or `{}`. */
const wholeValues = new WeakMap<object, object>();

/** A provider keeps a nested object as plain data, and every other class in a reference object. */
function isReference(owner: object, holdsStruct: boolean): boolean {
  return holdsStruct && !(owner instanceof cdktf.TerraformProvider);
}

export function assign(fields: Fields, owner: any, values: any): void {
  for (const [name, , , , , , holdsStruct] of fields) {
    if (isReference(owner, holdsStruct)) owner[`_${name}`].internalValue = values?.[name];
    else owner[`_${name}`] = values?.[name];
  }
}

export function collect(fields: Fields, owner: any): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, , , , , , holdsStruct] of fields) {
    const value = isReference(owner, holdsStruct) ? owner[`_${name}`].internalValue : owner[`_${name}`];
    if (value !== undefined) values[name] = value;
  }
  return values;
}

export function store(fields: Fields, owner: object, value: any): void {
  const isToken = cdktf.Tokenization.isResolvable(value);
  wholeValues.delete(owner);
  if (isToken || (value && Object.keys(value).length === 0)) wholeValues.set(owner, value);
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
  if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) return true;
  if (cdktf.isComplexElement(struct)) throw new Error("An element of a computed list can't be a whole block; set the block's attributes one by one.");
  return false;
}

export function toTerraform(fields: Fields, struct: any): any {
  if (isOpaque(struct)) return struct;
  return Object.fromEntries(fields.map(([name, key, convert]) => [key, convert(struct[name])]));
}

export function toHcl(fields: Fields, struct: any): any {
  if (isOpaque(struct)) return struct;
  return Object.fromEntries(
    fields.flatMap(([name, key, , convert, type, storageClassType, isBlock]) => {
      const value = convert(struct[name]);
      return value === undefined ? [] : [[key, { value, isBlock, type, storageClassType }]];
    }),
  );
}

export function metaArguments(config: cdktf.TerraformMetaArguments): cdktf.TerraformMetaArguments {
  const { provider, dependsOn, count, lifecycle, provisioners, connection, forEach } = config;
  return { provider, dependsOn, count, lifecycle, provisioners, connection, forEach };
}

/**
 * The parent of one element of a collection. The runtime would write the element's path as text, in which a key
 * has no quotes; this makes each step an expression. `prefix` is what the element puts before its own paths.
 */
export function elementOf(collection: { readonly fqn: string }, step: string | number, prefix = ""): cdktf.IInterpolatingParent {
  const follow = (parent: any, next: string | number): any =>
    typeof next === "number" ? cdktf.Fn.element(parent, next) : cdktf.propertyAccess(parent, [next]);
  return {
    interpolationForAttribute(path) {
      if (!path.startsWith(prefix)) return cdktf.Token.asAny(collection.fqn);
      const steps = (path.slice(prefix.length).match(/\[\d+\]|[^.[]+/g) ?? []).map((part) => (part.startsWith("[") ? Number(part.slice(1, -1)) : part));
      return [step, ...steps].reduce(follow, collection.fqn);
    },
  };
}
