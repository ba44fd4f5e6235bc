import { asObject } from "../../common/document.ts";
import { CodegenError, diagnostic } from "../../diagnostics/diagnostic.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { CONFIG_SCHEMA, configJsonSchema } from "./schema.ts";

export interface ConfigProblem {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** The keys that the schema allows at a path. */
function keysAt(path: readonly (string | number)[]): string[] {
  let node = asObject(configJsonSchema());
  for (const step of path) {
    const child = asObject(asObject(node["properties"])[step] ?? node["items"] ?? node["additionalProperties"]);
    node = Array.isArray(child["anyOf"]) ? asObject(child["anyOf"].at(-1)) : child;
  }
  return Object.keys(asObject(node["properties"]));
}

export function findProblems(config: unknown): ConfigProblem[] {
  return (CONFIG_SCHEMA.safeParse(config).error?.issues ?? []).flatMap((issue) => {
    const path = issue.path as (string | number)[];
    if (issue.code !== "unrecognized_keys")
      return [{ path, message: `${path.length > 0 ? `"${path.join(".")}"` : "the config"} ${issue.message}` }];
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `unknown key "${[...path, key].join(".")}"${didYouMean(key, keysAt(path))}`,
    }));
  });
}

/** Checks settings that come from flags or from the library's caller. Inputs and languages are checked where they are read. */
export function checkSettings(settings: object): void {
  const unchecked = ["inputs", "languages", "projectFolder"];
  if ("sdks" in settings)
    throw new CodegenError([diagnostic("usage", '"sdks" is for the config file; call this once for each SDK')]);
  const problems = findProblems(
    Object.fromEntries(Object.entries(settings).filter(([key]) => !unchecked.includes(key))),
  );
  if (problems.length > 0) throw new CodegenError(problems.map(({ message }) => diagnostic("usage", message)));
}
