import * as _cdk8s from "cdk8s";
import * as _constructs from "constructs";

// What the classes of this file share. Each file has its own copy, so that it loads in any module system.
namespace _runtime {
  // A kind may have the name of a global.
  const { Array, Error, JSON, Object, String, Symbol } = globalThis;

  export type Data = { [key: string]: any };

  /** A field's name in a program, its name on the wire if that differs, and its shape if it needs one. */
  export type Field = readonly [string, string?, Shape?];

  /** What is needed to turn a value into its wire form. */
  export interface Shape {
    /** Set for an object. It is a function, since an object may hold its own type. */
    readonly fields?: () => readonly Field[];
    /** The object keeps the keys that it does not list. */
    readonly isOpen?: boolean;
    /** The object is among a chart's values, and takes `additionalValues`. */
    readonly isValues?: boolean;
    /** Set for a list or a map. */
    readonly element?: Shape;
    /** The value is one of several scalars, and may be wrapped in a class. */
    readonly isChoice?: boolean;
  }

  export type ToJson<T> = ((obj: T | undefined) => Data | undefined) & Shape;

  export const scalar: Shape = {};
  export const choice: Shape = { isChoice: true };
  export const each = (element: Shape): Shape => ({ element });

  export function struct<T>(fields: () => readonly Field[], sort?: "open" | "values"): ToJson<T> {
    const shape = { fields, isOpen: sort !== undefined, isValues: sort === "values" };
    return Object.assign((obj: T | undefined) => toWire(obj, shape, "props"), shape);
  }

  /** cdk8s drops a null, but leaves alone what has `toJSON`. One object in two places would be written as a YAML alias. */
  export const newNull = (): any => ({ toJSON: () => null });

  const CHOICE = Symbol.for("codegen.cdk8s.choice");
  export const markChoice = (wrapper: object): unknown => Object.defineProperty(wrapper, CHOICE, { value: true });

  const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
  const isPlain = (value: unknown): value is Data => isObject(value) && [null, Object.prototype].indexOf(Object.getPrototypeOf(value)) >= 0;
  const own = (data: Data, key: string): any => (Object.prototype.hasOwnProperty.call(data, key) ? data[key] : undefined);

  /** Unlike an assignment, this takes `__proto__` for a key like any other. */
  function put(data: Data, key: string, value: unknown): void {
    Object.defineProperty(data, key, { value, enumerable: true, writable: true, configurable: true });
  }

  function mapEntries(collection: Data, change: (item: any, key: string) => unknown): any {
    if (Array.isArray(collection)) return collection.map((item, index) => change(item, String(index)));
    const changed: Data = {};
    for (const key of Object.keys(collection)) put(changed, key, change(collection[key], key));
    return changed;
  }

  const wireOf = ([member, wire = member]: Field): string => wire;

  function merged(earlier: unknown, later: unknown): unknown {
    if (!isPlain(earlier) || !isPlain(later)) return later === undefined ? earlier : later;
    return mapEntries({ ...earlier, ...later }, (_, key) => merged(own(earlier, key), own(later, key)));
  }

  /** With "all", even a closed object keeps other keys. With "embedded", a null stays one that cdk8s will not drop. */
  type Mode = "props" | "all" | "embedded";

  /** A field may be given under either of its names. */
  function toWire(value: any, shape: Shape | undefined, mode: Mode): any {
    if (!isObject(value)) return value;
    if (value instanceof _cdk8s.Lazy) return _cdk8s.Lazy.any({ produce: () => toWire(value.produce(), shape, mode) });
    if (typeof value["toJSON"] === "function") return value["toJSON"]() ?? (mode === "embedded" ? newNull() : null);
    if (CHOICE in value || (shape?.isChoice && "value" in value)) return (value as Data)["value"];
    if (shape?.fields && !Array.isArray(value)) return structToWire(value, shape, mode);
    if (!Array.isArray(value) && !isPlain(value)) return value;
    const entries = mapEntries(value, (item) => toWire(item, shape?.element, mode));
    return shape?.element ? withoutUnset(entries) : entries;
  }

  function withoutUnset(entries: Data): Data {
    if (!Array.isArray(entries)) for (const key of Object.keys(entries)) if (entries[key] === undefined) delete entries[key];
    return entries;
  }

  function structToWire(value: Data, shape: Shape, mode: Mode): Data {
    const fields = shape.fields?.() ?? [];
    const isMember = (key: string): boolean => fields.some(([member]) => member === key);
    const data: Data = {};
    for (const field of fields) {
      const [member, wire = member, inner] = field;
      const underWireName = isMember(wire) ? undefined : own(value, wire);
      if (value[member] !== undefined && underWireName !== undefined) throw new Error(`${member} and ${wire} are one field, and both are set`);
      put(data, wire, toWire(value[member] === undefined ? underWireName : value[member], inner, mode));
    }
    const others = shape.isOpen || mode === "all" ? Object.keys(value).filter((key) => !isMember(key) && !fields.some((one) => wireOf(one) === key)) : [];
    for (const key of others) put(data, key, toWire(value[key], undefined, mode));
    return shape.isValues && others.indexOf("additionalValues") >= 0 ? flattened(data) : withoutUnset(data);
  }

  function flattened({ additionalValues, ...typed }: Data): Data {
    return merged(withoutUnset(typed), additionalValues) as Data;
  }

  /** Puts the fields of wire data back into the order of their schema, after patches have added some. */
  function inOrder(value: any, shape: Shape | undefined): any {
    if (!isObject(value) || !(shape?.fields ?? shape?.element)) return value;
    if (!shape?.fields || Array.isArray(value)) return withoutUnset(mapEntries(value, (item) => inOrder(item, shape?.element)));
    const known: Data = {};
    for (const field of shape.fields()) put(known, wireOf(field), inOrder(own(value, wireOf(field)), field[2]));
    return withoutUnset({ ...known, ...value, ...known });
  }

  /** cdk8s refuses a date and a wrapped boolean, and writes any wrapper out as an object. Only what holds one is copied. */
  function acceptable(value: any, shape: Shape | undefined): any {
    if (!isObject(value)) return value;
    if (value instanceof globalThis.Date) return value.toISOString();
    if (value instanceof _cdk8s.Lazy) return _cdk8s.Lazy.any({ produce: () => acceptable(value.produce(), shape) });
    if (CHOICE in value) return shape?.isChoice && typeof (value as Data)["value"] !== "boolean" ? value : (value as Data)["value"];
    if (!Array.isArray(value) && !isPlain(value)) return value;
    const fields = shape?.fields?.() ?? [];
    const copy = mapEntries(value, (item, key) => acceptable(item, shape?.element ?? fields.find(([member]) => member === key)?.[2]));
    return Object.keys(copy).every((key) => copy[key] === (value as Data)[key]) ? value : copy;
  }

  /** A JSON pointer in wire names, and the shape that it leads to. Each step may have either name of its field. */
  function follow(pointer: string, root: Shape): [string, Shape | undefined] {
    let shape: Shape | undefined = root;
    let path = "";
    for (const step of pointer.split("/").slice(1)) {
      const key = step.replace(/~1/g, "/").replace(/~0/g, "~");
      if (shape?.isChoice && key === "value") continue;
      const fields: readonly Field[] = shape?.fields?.() ?? [];
      const field = fields.find((one) => wireOf(one) === key) ?? fields.find(([member]) => member === key);
      path += `/${field ? wireOf(field).replace(/~/g, "~0").replace(/\//g, "~1") : step}`;
      shape = field ? field[2] : shape?.element;
    }
    return [path, shape];
  }

  function onTheWire(patch: _cdk8s.JsonPatch, root: Shape): _cdk8s.JsonPatch {
    const { op, path: given, from, value } = (patch as any)._toJson();
    if (given !== "" && !given.startsWith("/")) throw new Error(`the path of a JSON patch starts with a slash, and ${JSON.stringify(given)} does not`);
    const [path, shape] = follow(given, root);
    if (op === "copy" || op === "move") return _cdk8s.JsonPatch[op as "copy"](follow(from, root)[0], path);
    return _cdk8s.JsonPatch[op as "add"](path, toWire(value, shape, "all"));
  }

  /** The fields at the top of an object come after its version and its kind, which the class alone decides. */
  export const manifest = (gvk: _cdk8s.GroupVersionKind, shape: Shape, props: unknown, mode: Mode = "embedded"): any => ({
    ...gvk,
    ...toWire(props, shape, mode),
    ...gvk,
  });

  /** cdk8s resolves the props. They then get their wire names, and only after that are the patches applied. */
  export class Kind extends _cdk8s.ApiObject {
    private readonly wireShape: Shape;
    private readonly wirePatches: _cdk8s.JsonPatch[] = [];

    protected constructor(scope: _constructs.Construct, id: string, gvk: _cdk8s.GroupVersionKind, shape: Shape, props: Data) {
      super(scope, id, { ...props, ...acceptable({ metadata: props["metadata"] }, shape), ...gvk });
      this.wireShape = shape;
    }

    public override addJsonPatch(...ops: _cdk8s.JsonPatch[]): void {
      this.wirePatches.push(...ops);
    }

    /** A program may change its props until now, so cdk8s gets the copy that it can take only for this call. */
    private resolvedProps(): Data {
      const { props } = this as Data;
      try {
        Object.assign(this, { props: acceptable(props, this.wireShape) });
        return super.toJson();
      } finally {
        Object.assign(this, { props });
      }
    }

    /** Renders the object to Kubernetes JSON. */
    public override toJson(): any {
      const { apiVersion, kind, wireShape: shape, wirePatches: patches } = this;
      const data = manifest({ apiVersion, kind }, shape, this.resolvedProps(), "props");
      if (patches.length === 0) return data;
      try {
        const patched = _cdk8s.JsonPatch.apply(data, ...patches.map((patch) => onTheWire(patch, shape)));
        return withoutUnset({ apiVersion: undefined, kind: undefined, ...inOrder(patched, shape) });
      } catch (error) {
        throw new Error(`Failed patching construct at path '${this.node.path}' with name '${this.name}': ${String(error).split("\n")[0]}`);
      }
    }
  }

  /** Free-form values take `additionalValues` too. Typed ones are flattened once they have their wire names. */
  function withAdditionalValues(value: any, shape: Shape | undefined): any {
    if (!Array.isArray(value) && !isPlain(value)) return value;
    const fields = shape?.fields?.();
    const shapeOf = (key: string): Shape | undefined => shape?.element ?? fields?.find((field) => field[0] === key || field[1] === key)?.[2];
    const entries = mapEntries(value, (item, key) => withAdditionalValues(item, shapeOf(key)));
    return !fields && isPlain(own(entries, "additionalValues")) ? flattened(entries) : entries;
  }

  /** A chart's values as data that keeps its nulls inside any object. */
  export function chartValues(values: unknown, shape: Shape): Data {
    const keepingNulls = (value: unknown): any =>
      value === null ? newNull() : Array.isArray(value) || isPlain(value) ? withoutUnset(mapEntries(value, keepingNulls)) : value;
    return keepingNulls(toWire(withAdditionalValues(values, shape), shape, "all"));
  }

  /** Where a chart is. A program that gives another `chart` gives its repository too. */
  export interface Address {
    readonly chart?: string;
    readonly repo?: string;
    readonly version: string;
    readonly plainHttp?: boolean;
  }

  export function helm(scope: _constructs.Construct, address: Address, shape: Shape, props: Data): _cdk8s.Helm {
    const { chart, repo, plainHttp }: Partial<Address> = props["chart"] === undefined ? address : {};
    const given = { chart, repo, version: address.version, ...withoutUnset({ ...props }) };
    const helmFlags = [...(plainHttp ? ["--plain-http"] : []), ...(props["helmFlags"] ?? [])];
    return new _cdk8s.Helm(scope, "Helm", { ...given, helmFlags, values: chartValues(props["values"] ?? {}, shape) } as _cdk8s.HelmProps);
  }
}

/** An explicit null. cdk8s leaves a plain one out. */
export const NULL: any = _runtime.newNull();
