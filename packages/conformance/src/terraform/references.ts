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

/** Every reference that the bindings offer below `reader`, which is a resource or something read from one. */
export function* referencesOf(
  reader: unknown,
  shape: Shape,
  choice: Choice,
  path: Reference["path"] = [],
): Iterable<Reference> {
  const readable = reader as Readable;
  if (reader === undefined) throw new Error(`nothing reads ${path.join(".")}`);
  if (typeof readable.fqn !== "string") return yield { path, token: reader };
  if ("element" in shape && shape.isSingle) return yield* referencesOf(reader, shape.element, choice, [...path, 0]);
  if (path.length > 0) yield { path, token: readable.fqn };
  if (shape.kind === "object") {
    for (const { key, name, shape: inner } of shape.members)
      yield* referencesOf(readable[name], inner, choice, [...path, key]);
  } else if ("element" in shape) {
    const step = { map: choice.key, list: choice.index, set: 0 }[shape.kind];
    const element = readable.lookup ? readable.lookup(choice.key) : readable.get?.(step);
    yield* referencesOf(element, shape.element, choice, [...path, step]);
  }
}
