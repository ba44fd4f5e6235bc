import type { DiagnosticCode } from "../diagnostics/diagnostic.ts";
import type { CelRule } from "../schema/ir/schema.ts";

export type Path = readonly (string | number)[];

/** One reason why the server refuses an object, or why we can't tell. No message of ours shows a value, which may be a credential. */
export interface Fault {
  readonly code: Extract<
    DiagnosticCode,
    | "unknown-kind"
    | "removed-api"
    | "deprecated-api"
    | "unknown-field"
    | "wrong-type"
    | "missing-field"
    | "invalid-value"
    | "broken-rule"
    | "unchecked-rule"
    | "unread-value"
    | "mistyped-value"
    | "unlisted-value"
  >;
  readonly keyword?: "enum" | undefined;
  /** The CEL rule that it is about. */
  readonly rule?: CelRule | undefined;
  readonly path: Path;
  /** What follows the path in a sentence. */
  readonly message: string;
}

export const invalid = (path: Path, message: string): Fault => ({ code: "invalid-value", path, message });

export const missing = (path: Path): Fault => ({ code: "missing-field", path, message: "is required" });

/** The fault of a check that returns what is wrong, or nothing. */
export const invalidIf = (path: Path, message: string | false | undefined): Fault[] =>
  message ? [invalid(path, message)] : [];

export const spellPath = (path: Path): string =>
  path
    .map((key) => (typeof key === "string" && /^[\w$-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`))
    .join("")
    .replace(/^\./, "");
