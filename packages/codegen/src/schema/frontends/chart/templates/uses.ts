import type { ValueUse } from "../../../ir/chart.ts";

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

export const isSecretData = (manifest: Manifest | undefined, field = ""): boolean =>
  Boolean(manifest?.kinds.has("Secret")) && !/^(?:apiVersion|kind|metadata|type|immutable)$/.test(field);

/** What a function or a block takes a value to be. */
export type Hint = "tested" | "string" | "number" | "boolean" | "scalar" | "list" | "map";

export class Use implements ValueUse {
  readonly children = new Map<string, Use>();
  readonly landings: Landing[] = [];
  readonly hints = new Set<Hint>();
  readonly path: readonly string[];
  /** It went where it can't be followed. */
  isLost = false;
  /** Some template prints it into a Secret's data, whatever is then done with that text. */
  isSecret = false;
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
  get isWhole(): boolean {
    const isUnexplained = this.children.size === 0 && this.hints.size === 0 && this.landings.length === 0;
    const isPrintedWhole = this.landings.some(({ form }) => form === "yaml" || form === "data");
    return this.isLost || isPrintedWhole || (isUnexplained && this.path.length > 0);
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
