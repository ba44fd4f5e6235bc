import { compareText } from "../../common/collections.ts";
import { words } from "../shared/identifiers.ts";
import { Scope } from "../shared/scope.ts";
import { GO_KEYWORDS } from "./keywords.ts";

/** The packages, predeclared names and variables that generated code uses, which no alias may hide. */
export const TAKEN: readonly string[] = words(`
  pulumi context reflect errors wire utilities args opts name inputs state result ctx err value token main stack init
  string error bool int float64 any nil true false append len new make`);

/** The imports of one Go file. */
export class GoImports {
  private readonly aliases = new Map<string, string>();
  private readonly scope = new Scope([...GO_KEYWORDS, ...TAKEN]);

  /** Imports a package under its own name. */
  use(path: string): void {
    this.aliases.set(path, "");
  }

  /** Imports a package under the names of its folders, such as `appsv1`, or else its last one's. Returns that name. */
  useAs(path: string, folders: readonly string[]): string {
    const named = folders.length > 0 ? folders : path.split("/").slice(-1);
    const alias = this.aliases.get(path) ?? this.scope.claim(named.join("").replaceAll("_", ""));
    this.aliases.set(path, alias);
    return alias;
  }

  /** The import declaration: the standard library, then the rest. */
  block(): string {
    const lines = (standard: boolean): string =>
      [...this.aliases]
        .filter(([path]) => !path.split("/")[0]?.includes(".") === standard)
        .sort(([a], [b]) => compareText(a, b))
        .map(([path, alias]) => `\t${alias && `${alias} `}"${path}"\n`)
        .join("");
    return this.aliases.size === 0 ? "" : `\nimport (\n${[lines(true), lines(false)].filter(Boolean).join("\n")})\n`;
  }
}
