// Runs a cdk8s project that `convert` has written.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readObjects } from "../objects.ts";
import { runPython, runTypeScript } from "./compare.ts";

/** The objects that it synthesizes, by their file in `dist`. */
export async function synthesized(
  folder: string,
  language: "ts" | "python",
  env: NodeJS.ProcessEnv = {},
): Promise<Record<string, ReturnType<typeof readObjects>>> {
  await (language === "ts" ? runTypeScript(folder, "main.ts", env) : runPython(folder, ["main.py"], env));
  const files = readdirSync(join(folder, "dist"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".k8s.yaml"))
    .sort();
  return Object.fromEntries(files.map((path) => [path, readObjects(join(folder, "dist", path))]));
}
