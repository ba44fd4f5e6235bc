// The parser's own rules for keys and merges are YAML's. Its listener sees each node as it ends, and here applies kubectl's.
import type * as yaml from "js-yaml";
import { isObject } from "../../common/document.ts";
import { MERGE_TAG, floatKey } from "./kubernetes-yaml.ts";
import { MAX_ALIAS_VALUES, TOO_MANY_ALIASES } from "./limits.ts";

/** The fields of the parser's state that its typings leave out. */
type State = Omit<yaml.State, "kind" | "result"> & { kind: string | null; tag: string | null; result: unknown };

/** Starts the stand-in for a `<<` key. The parser refuses a text that holds this character. */
const MERGE = "\0<<";
const COLON = /[ \t]*:/y;
const LAST_COLON = /:[,\]}]/y;
const END_OF_FLOW_ITEM = /\s*[,\]}]/y;
const BLANK = /(?:\s+|#.*)*/y;

export class NodeFault extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

const put = (object: object, key: string, value: unknown): object =>
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });

export class MappingRules {
  readonly repeatedKeys: number[] = [];
  /** Where each document starts. */
  readonly documents: number[] = [];
  /** Where each scalar starts and ends. It is filled only along with `offsets`. */
  readonly scalars: (readonly [start: number, end: number])[] = [];
  nodeCount = 0;
  private hasMerges = false;
  private mergedKeys = 0;
  private text = "";
  /** The nodes that have ended within those that are still open: where each starts, and its name if it is a key. */
  private readonly starts: number[] = [];
  private readonly keys: (string | undefined)[] = [];
  /** For each open node, its own index in those lists. */
  private readonly open: number[] = [];
  private readonly offsets: Map<unknown, Map<string, number>> | undefined;

  /** `offsets` is filled with where each collection's keys or items are. */
  constructor(offsets?: Map<unknown, Map<string, number>>) {
    this.offsets = offsets;
  }

  readonly listener = (event: yaml.EventType, given: yaml.State): void => {
    const state = given as unknown as State;
    if (event === "open") {
      this.text = state.input;
      this.open.push(this.starts.push(state.position) - 1);
      this.keys.push(undefined);
      return;
    }
    const own = this.open.pop() ?? 0;
    this.nodeCount++;
    // A scalar may end twice, since the parser first tries it as a key.
    if (this.offsets && state.kind === "scalar" && (this.scalars.at(-1)?.[0] ?? -1) < this.offsetOf(own))
      this.scalars.push([this.offsetOf(own), state.position]);
    if (typeof state.result !== "object" || state.result === null) this.endScalar(state, own);
    else if (this.starts.length > own + 1) this.endCollection(state.result, own);
    if (this.starts.length > own + 1) this.starts.length = this.keys.length = own + 1;
    if (this.open.length === 0) this.documents.push(this.offsetOf(own));
  };

  private offsetOf(index: number): number {
    BLANK.lastIndex = this.starts[index] ?? 0;
    BLANK.test(this.text);
    return BLANK.lastIndex;
  }

  /** In `[fd00:1::]` the last colon ends a key for YAML, and is part of the text for kubectl, which also refuses `[::1]`. */
  private readColons(state: State, own: number): void {
    LAST_COLON.lastIndex = state.position;
    if (LAST_COLON.test(this.text)) {
      const written = this.text.slice(this.offsetOf(own), ++state.position);
      const colon = written.slice(written.slice(0, -1).trimEnd().length);
      state.result = typeof state.result === "string" ? state.result + colon : written.replace(/^&\S+\s+/, "");
    }
    if (typeof state.result !== "string" || !state.result.startsWith(":")) return;
    END_OF_FLOW_ITEM.lastIndex = state.position;
    if (END_OF_FLOW_ITEM.test(this.text))
      throw new NodeFault("within brackets, a text that starts with a colon needs quotes", this.offsetOf(own));
  }

  private endScalar(state: State, own: number): void {
    if (state.tag === "?") this.readColons(state, own);
    const { result } = state;
    COLON.lastIndex = state.position;
    if (!COLON.test(this.text)) {
      if (typeof result === "bigint") state.result = Number(result);
      else if (typeof result === "number" && !Number.isFinite(result))
        throw new NodeFault(
          "JSON has no infinite number and no NaN; put it in quotes if it is text",
          this.offsetOf(own),
        );
      return;
    }
    if (result === null || (typeof result === "bigint" && result >= 2n ** 63n))
      throw new NodeFault(
        "a key can't be null or an integer past 63 bits; put it in quotes if it is text",
        this.offsetOf(own),
      );
    const isMerge = result === "<<" && (state.tag === "?" || state.tag === MERGE_TAG);
    this.hasMerges ||= isMerge;
    state.result = this.keys[own] = isMerge
      ? MERGE + own
      : typeof result === "number"
        ? floatKey(result)
        : String(result);
    state.tag = "?";
  }

  private endCollection(collection: object, own: number): void {
    const isList = Array.isArray(collection);
    const keys: string[] = [];
    for (let index = own + 1; index < this.keys.length; index++) {
      const key = this.keys[index];
      if (key !== undefined) keys.push(key);
    }
    const hasRepeats = keys.length > 1 && keys.length > Object.keys(collection).length && !isList;
    // A flow collection ends twice, since the parser first tries it as a key.
    if (hasRepeats || (this.offsets && !this.offsets.has(collection))) {
      const offsets = new Map<string, number>();
      for (let index = own + 1; index < this.keys.length; index++) {
        const key = isList ? String(index - own - 1) : this.keys[index];
        if (key !== undefined && offsets.has(key)) this.repeatedKeys.push(this.offsetOf(index));
        if (key !== undefined) offsets.set(key, this.offsetOf(index));
      }
      this.offsets?.set(collection, offsets);
    }
    if (this.hasMerges && isObject(collection) && keys.some((key) => key.startsWith(MERGE)))
      this.merge(collection, keys);
  }

  /** Entries count in their order, so a merge overrides the keys before it. Within one merge's list, the first wins. */
  private merge(mapping: Record<string, unknown>, keys: readonly string[]): void {
    const entries = keys.map((key) => [key, mapping[key]] as const);
    for (const key of keys) if (key.startsWith(MERGE)) delete mapping[key];
    for (const [key, value] of entries) {
      if (!key.startsWith(MERGE)) {
        put(mapping, key, value);
        continue;
      }
      const offset = this.offsetOf(Number(key.slice(MERGE.length)));
      for (const source of [value].flat().toReversed()) {
        if (!isObject(source)) throw new NodeFault("<< takes a mapping, or a list of mappings", offset);
        this.mergedKeys += Object.keys(source).length + 1;
        if (this.mergedKeys > MAX_ALIAS_VALUES) throw new NodeFault(TOO_MANY_ALIASES, offset);
        for (const [name, item] of Object.entries(source)) put(mapping, name, item);
      }
    }
  }
}
