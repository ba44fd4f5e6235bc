// `npm run compare` checks that this tree writes the same bytes as a released commit, over the whole corpus.
import { hash } from "node:crypto";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import type { GenerateOptions } from "codegen";
import { ROOT, corpus, fixture, publishedSwaggers, write } from "./paths.ts";
import { attempt } from "./processes.ts";
import { RELEASED_COMMIT, buildCommit } from "./release.ts";
import { LANGUAGES } from "./workspace.ts";

type Library = typeof import("codegen");
type Files = Iterable<readonly [path: string, text: string]>;

/** Produces files with the build in a `dist` folder. */
type Case = (dist: string) => Promise<Files>;

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { commit: { type: "string", default: RELEASED_COMMIT }, "ignore-comments": { type: "boolean" } },
});

const generating =
  (inputs: string[], options: Partial<GenerateOptions> = {}): Case =>
  async (dist) => {
    const { generate, CodegenError } = (await import(pathToFileURL(join(dist, "index.js")).href)) as Library;
    try {
      return await generate({ inputs, languages: ["all", "pulumi-schema"], ...options });
    } catch (error) {
      if (error instanceof CodegenError) return [["errors", error.message]];
      throw error;
    }
  };

const converting =
  (manifests: string, schema: string): Case =>
  async (dist) => {
    const programs = LANGUAGES.filter((language) => language !== "python").map(async (language) => {
      const args = [join(dist, "codegen.js"), "convert", manifests, "--schema", schema, "--lang", language];
      const { code, stdout } = await attempt(process.execPath, args);
      return [language, `${code}\n${stdout}`] as const;
    });
    return Promise.all(programs);
  };

function allCases(): [name: string, run: Case][] {
  const each = (folder: string, caseOf: (path: string, entry: string) => Case): [string, Case][] =>
    readdirSync(corpus(folder)).map((entry) => [`${folder}/${entry}`, caseOf(corpus(`${folder}/${entry}`), entry)]);
  const schemaOf = (project: string): string =>
    corpus(project === "kubernetes" ? "kubernetes/v1.36.json.gz" : `crds/${project}`);
  return [
    ["built-in", generating([])],
    ["published", generating(publishedSwaggers())],
    ["subset", generating([], { include: ["apps/v1/*"], patch: false })],
    ["unshared", generating([corpus("crds/cert-manager")], { share: false, strictEnums: true })],
    ["base with CRDs", generating([corpus("kubernetes/v1.36.json.gz"), corpus("crds/flux")])],
    ["awkward", generating([fixture("crds")])],
    ["awkward manifests", converting(fixture("manifests"), fixture("crds"))],
    ...["../cases", "crds", "kubernetes", "upgrades", "vendors"].flatMap((folder) =>
      each(folder, (path) => generating([path])),
    ),
    ...each("terraform", (path) => generating([path], { languages: ["cdktf"] })),
    ...each("manifests", (path, project) => converting(path, schemaOf(project))),
    ...each("apps", (path) => converting(path, schemaOf("kubernetes"))),
  ];
}

/** Comment lines, a Pulumi schema's descriptions, and the blank lines that stand in for a missing Go comment. */
const COMMENT_LINE = /^[ \t]*(?:\/\/(?!go:).*|\/?\*.*|"description": ".*)?\n|,$/gm;

/** The digests of each file: of all its bytes, and of its code alone. */
async function digestsOf(run: Case, dist: string): Promise<Record<string, [string, string]>> {
  const digests: Record<string, [string, string]> = {};
  for (const [path, text] of await run(dist))
    digests[path] = [hash("sha1", text), hash("sha1", text.replace(COMMENT_LINE, ""))];
  return digests;
}

const released = await buildCommit(flags.commit);
const column = flags["ignore-comments"] ? 1 : 0;
let [compared, differing] = [0, 0];
for (const [name, run] of allCases()) {
  if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
  const cache = join(released, "../digests", `${hash("sha1", corpus(name))}.json`);
  if (!existsSync(cache)) write(cache, JSON.stringify(await digestsOf(run, released)));
  const expected = JSON.parse(readFileSync(cache, "utf8")) as Record<string, [string, string]>;
  const actual = await digestsOf(run, join(ROOT, "packages/codegen/dist"));
  const paths = Object.keys({ ...expected, ...actual });
  const changed = paths.filter((path) => expected[path]?.[column] !== actual[path]?.[column]);
  if (changed.length > 0) console.log(`${name}: ${changed.length} differ, such as ${changed.slice(0, 3).join(", ")}`);
  compared += paths.length;
  differing += changed.length;
}
console.log(`${differing} of ${compared} files differ from ${flags.commit}.`);
process.exitCode = differing > 0 || compared === 0 ? 1 : 0;
