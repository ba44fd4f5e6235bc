// The runtime writes a reference as text, one step after another. That fails for a set, which has no index, and for a
// key that needs quotes. From the first such step on, these build the reference as an expression.
import * as cdktf from "cdktf";

function keyOf(key: string): string {
  const isLiteral = !cdktf.Token.isUnresolved(key) && !/^[A-Za-z_]\w*$/.test(key);
  // `rawString` escapes quotes, line breaks and `${`.
  return isLiteral ? cdktf.Fn.rawString(key.replace(/\\/g, "\\\\").replace(/%\{/g, "%%{")) : key;
}

const step = (parent: any, next: string | number): cdktf.IResolvable =>
  typeof next === "number" ? cdktf.Fn.element(parent, next) : cdktf.propertyAccess(parent, [keyOf(next)]);

/**
 * Follows a path as the runtime writes it, such as `rule[0].tags["a"]`. The steps share one expression, because the
 * runtime resolves an operand twice, so each nested one would double the time.
 */
function follow(start: unknown, path: string): cdktf.IResolvable {
  const steps = Array.from(path.matchAll(/\[("(?:[^"\\]|\\.)*")\]|\[([^\]]+)\]|([^.[]+)/g), ([, quoted, index, name]) =>
    index ? Number(index) : name === "*" ? name : keyOf(name ?? JSON.parse(quoted ?? "")),
  );
  const first = typeof steps[0] === "number" ? step(start, steps.shift() ?? 0) : cdktf.Token.asAny(start);
  return steps.length === 0 ? first : cdktf.propertyAccess(first, steps);
}

/** The parent of one element of a collection. */
export function elementOf(collection: { readonly fqn: string }, key: string | number): cdktf.IInterpolatingParent {
  return { interpolationForAttribute: (path) => follow(step(collection.fqn, key), path) };
}

/** A nested object. Its index is a number in a list or a set, and a key in a map. */
export class ObjectReference extends cdktf.ComplexObject {
  public override interpolationForAttribute(path: string): cdktf.IResolvable {
    const needsExpression = this.complexObjectIsFromSet || typeof this.complexObjectIndex === "string" || path.startsWith("[");
    return needsExpression ? follow(this.fqn, path) : super.interpolationForAttribute(path);
  }

  public override computeFqn(): string {
    if (typeof this.complexObjectIndex !== "string") return super.computeFqn();
    return cdktf.Token.asString(step(this.terraformResource.interpolationForAttribute(this.terraformAttribute), this.complexObjectIndex));
  }
}

const MAPS: Readonly<Record<string, new (parent: cdktf.IInterpolatingParent, attribute: string) => { fqn: string }>> = {
  string: cdktf.StringMap,
  number: cdktf.NumberMap,
  boolean: cdktf.BooleanMap,
};

/** Corrects how one of the runtime's collections of scalars reads an element. `inner` is a collection between the two. */
export function scalars<Collection extends { readonly fqn: string }>(collection: Collection, scalar: string, inner?: "list" | "set" | "map"): Collection {
  const read = (key: string | number): unknown => {
    if (inner === "map") return scalars(new (MAPS[scalar] ?? cdktf.AnyMap)(elementOf(collection, key), ""), scalar);
    const element = step(collection.fqn, key);
    const value = inner === "set" ? cdktf.Fn.tolist(element) : element;
    if (scalar === "string") return inner ? cdktf.Token.asList(value) : cdktf.Token.asString(value);
    if (scalar === "number") return inner ? cdktf.Token.asNumberList(value) : cdktf.Token.asNumber(value);
    return cdktf.Token.asAny(value);
  };
  const { lookup } = collection as { lookup?: (key: string) => unknown };
  if (!lookup) return Object.assign(collection, { get: read });
  // Where the runtime's text is right, it stays, so that what programs synthesize does not change.
  return Object.assign(collection, { lookup: (key: string) => (/^[\w ./:-]*$/.test(key) ? lookup.call(collection, key) : read(key)) });
}
