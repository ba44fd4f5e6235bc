import type { ValueUse } from "../../../ir/chart.ts";
import type { Holding } from "./holding.ts";

/** One manifest that a template prints. A template may choose among several kinds. */
export interface Manifest {
  readonly kinds: Set<string>;
  readonly apiVersions: Set<string>;
}

/** How a value is printed. */
export type Form =
  /** As it is, which suits a scalar. */
  | "raw"
  /** As a part of some text. */
  | "text"
  /** As YAML or JSON, which becomes part of the manifest. */
  | "yaml"
  /** With all that it holds, in a way that hides its place. */
  | "data"
  /** Only as its checksum. */
  | "digest";

/** A place in a manifest where a value is printed. "*" is an item, or a key that is not known. */
export interface Landing {
  readonly manifest: Manifest;
  readonly path: readonly string[];
  readonly form: Form;
}

/** Stands for a kind that a value chooses. */
export const ANY_KIND = "?";

export function mayBeSecretData(manifest: Manifest | undefined, field = ""): boolean {
  if (manifest?.kinds.has("Secret")) return !/^(?:apiVersion|kind|metadata|type|immutable)$/.test(field);
  return Boolean(manifest?.kinds.has(ANY_KIND)) && /^(?:data|stringData)$/.test(field);
}

/** What a function or a block takes a value to be. */
export type Hint = "tested" | "of several types" | "string" | "number" | "boolean" | "scalar" | "list" | "map";

export class Use implements ValueUse {
  readonly children = new Map<string, Use>();
  readonly landings: Landing[] = [];
  readonly hints = new Set<Hint>();
  readonly path: readonly string[];
  /** It went where it can't be followed. */
  isLost = false;
  /** Some template prints it into a Secret's data, whatever is then done with that text. */
  isSecret = false;
  /** What templates have put into it, with `set` or `merge`. */
  added: Holding | undefined;
  /** It is all the values of a chart. */
  isTop = false;

  constructor(path: readonly string[] = []) {
    this.path = path;
  }

  child(key: string): Use {
    let child = this.children.get(key);
    if (!child) this.children.set(key, (child = new Use([...this.path, key])));
    return child;
  }

  /** A value that is named, with no key of it and no use that tells its type, must have gone some way that we missed. */
  get isPassedOn(): boolean {
    const isUnexplained = this.children.size === 0 && this.hints.size === 0 && this.landings.length === 0;
    const isPrintedWhole = this.landings.some(({ form }) => form === "yaml" || form === "data");
    return this.isLost || isPrintedWhole || (isUnexplained && this.path.length > 0);
  }

  /** What a value holds also counts if the value is printed as text, or is only tested, counted or hashed. */
  get isWhole(): boolean {
    // A template that asks for the type, and reads some keys, prints the value as text only when it is no object.
    const isTextOrObject = this.hints.has("of several types") && this.children.size > 0;
    const isPrinted = this.landings.some(({ form }) =>
      isTextOrObject ? form === "yaml" || form === "data" : form !== "digest",
    );
    return this.isLost || isPrinted || (this.children.size === 0 && !this.isTop);
  }

  /** It, or something in it, may be printed. */
  get reachesOutput(): boolean {
    return [...this.all()].some(({ isLost, landings }) => isLost || landings.length > 0);
  }

  /** Adds all that is known of another value. */
  absorb(other: Use): void {
    this.isLost ||= other.isLost;
    this.isSecret ||= other.isSecret;
    for (const landing of other.landings) this.landings.push(landing);
    for (const hint of other.hints) this.hints.add(hint);
    for (const [key, child] of other.children) this.child(key).absorb(child);
  }

  /** This use and all those below it. */
  *all(): Iterable<Use> {
    yield this;
    for (const child of this.children.values()) yield* child.all();
  }
}
