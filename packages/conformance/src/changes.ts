// One schema change of each class that `codegen diff` knows, each to a kind of its own, so that one compile shows them all.
import { join } from "node:path";
import { CLI, write } from "./support/paths.ts";
import { attempt } from "./support/processes.ts";

type Schema = Record<string, unknown>;

export interface ChangeCase {
  readonly class: string;
  /** The `spec` before and after; absent where the kind is. */
  readonly before?: Schema;
  readonly after?: Schema;
  readonly deprecatedAfter?: boolean;
  /** A program that compiles before, with `KIND` for the kind's name. */
  readonly program: string;
}

export const STRING: Schema = { type: "string" };
export const spec = (properties: Record<string, Schema>, required: string[] = []): Schema => ({
  type: "object",
  properties,
  required,
});

export const kindOf = (index: number): string => `Case${index}`;

/** Writes both schemas, and returns their paths and the changes that `codegen diff` reports of each case. */
export async function diffCases(
  folder: string,
  cases: readonly ChangeCase[],
  languages: string,
): Promise<{ schemas: Record<"before" | "after", string>; reported: unknown[][] }> {
  const schemaFile = (side: "before" | "after"): string => {
    const crds = cases.flatMap((one, index) => {
      const version = {
        name: "v1",
        served: true,
        storage: true,
        deprecated: side === "after" && one.deprecatedAfter,
        schema: { openAPIV3Schema: spec({ spec: one[side] ?? {} }) },
      };
      const crd = {
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        spec: { group: `case${index}.example.com`, names: { kind: kindOf(index) }, versions: [version] },
      };
      return one[side] ? [crd] : [];
    });
    return write(join(folder, `${side}.json`), JSON.stringify(crds));
  };
  const schemas = { before: schemaFile("before"), after: schemaFile("after") };
  const changes = await reportedChanges([schemas.before, schemas.after, "--lang", languages]);
  return {
    schemas,
    reported: cases.map((_, index) =>
      changes.filter(({ subject }) => subject.includes(`case${index}.`)).map((found) => [found.class, found.breaking]),
    ),
  };
}

export interface Reported {
  readonly class: string;
  readonly subject: string;
  readonly keyword?: string;
  readonly breaking: boolean;
}

/** The changes that `codegen diff` reports. `operands` are its two sides, then any flags. */
export async function reportedChanges(operands: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Reported[]> {
  const { stdout } = await attempt(process.execPath, [CLI, "diff", ...operands, "--json"], { env });
  const { changes } = JSON.parse(stdout) as { changes?: Reported[] };
  if (!changes) throw new Error(stdout);
  return changes;
}
