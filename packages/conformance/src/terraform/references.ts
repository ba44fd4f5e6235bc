import type { Shape } from "./shapes.ts";

export interface Reference {
  /** The keys and indexes that lead to what it should read. */
  readonly path: readonly (string | number)[];
  readonly token: unknown;
}

/** Which element of each collection is read. */
export interface Choice {
  readonly key: string;
  readonly index: number;
}

interface Readable extends Record<string, unknown> {
  readonly fqn?: string;
  readonly get?: (key: string | number) => unknown;
  readonly lookup?: (key: string) => unknown;
}

/**
 * Every reference that the bindings offer below a resource, the shallowest first. It does not recurse, because the
 * runtime records the whole stack for each token.
 */
export function* referencesOf(resource: unknown, top: Shape, choice: Choice): Iterable<Reference> {
  const waiting: [read: () => unknown, shape: Shape, path: Reference["path"]][] = [[() => resource, top, []]];
  for (const [read, shape, path] of waiting) {
    const reader = read() as Readable | undefined;
    if (reader === undefined) throw new Error(`nothing reads ${path.join(".")}`);
    if (typeof reader.fqn !== "string") yield { path, token: reader };
    else if ("element" in shape && shape.isSingle) waiting.push([() => reader, shape.element, [...path, 0]]);
    else {
      if (path.length > 0) yield { path, token: reader.fqn };
      for (const { key, name, shape: inner } of shape.kind === "object" ? shape.members : [])
        waiting.push([() => reader[name], inner, [...path, key]]);
      if (!("element" in shape)) continue;
      const step = { map: choice.key, list: choice.index, set: 0 }[shape.kind];
      waiting.push([
        () => (reader.lookup ? reader.lookup(choice.key) : reader.get?.(step)),
        shape.element,
        [...path, step],
      ]);
    }
  }
}
