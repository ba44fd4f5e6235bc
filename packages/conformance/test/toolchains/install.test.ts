// Installs codegen, and the projects that it writes, as a user would: outside the checkout, from the registries.
import { lstatSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { go } from "../../src/languages/go.ts";
import { mvn } from "../../src/languages/jvm.ts";
import { ROOT, codegen, fixture, tsc, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";

function outside() {
  const folder = mkdtempSync(join(tmpdir(), "codegen-user-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function expectToWork(specifier) {
  const cwd = outside();
  write(join(cwd, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", "--prefer-offline", specifier], { cwd });
  await run(join(cwd, "node_modules/.bin/codegen"), ["--lang", "all"], { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual(["go", "java", "kotlin", "python", "ts"]);

  const source = `import { type Package, generate, load } from "codegen";
    const ir: Package = await load();
    const files: Map<string, string> = await generate({ languages: ["ts"], include: ["core/v1/Secret"] });
    console.log(ir.runtime, files.has("ts/core/v1/secret.ts"));`;
  write(join(cwd, "use.ts"), source);
  // No ambient types, so the library's own have to be complete.
  const compilerOptions = { strict: true, module: "nodenext", types: [] };
  await tsc("--project", write(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["use.ts"] })));
  expect(await run(process.execPath, ["use.js"], { cwd })).toBe("pulumi true\n");
  return join(cwd, "node_modules");
}

test("from a packed tarball, in at most 45 MB and with the notice of each library that it bundles", async () => {
  const folder = outside();
  await run("npm", ["pack", "--pack-destination", folder], { cwd: join(ROOT, "packages/codegen") });
  const modules = await expectToWork(join(folder, readdirSync(folder)[0]));
  const sizes = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(45e6);

  // The bundler marks each module with its path, which is a record of what was bundled apart from the notices.
  const read = (file) => readFileSync(join(modules, "codegen/dist", file), "utf8");
  const code = readdirSync(join(modules, "codegen/dist"))
    .filter((file) => file.endsWith(".js"))
    .map(read)
    .join("");
  const bundled = new Set(code.match(/(?<=^\/\/#region .*\/node_modules\/)(?:@[^/]+\/)?[^/.@][^/]*/gm));
  const notices = read("THIRD-PARTY-NOTICES.txt").split(/^(?=Name: )/m);
  const hasNotice = (name) =>
    notices.some((text) => text.startsWith(`Name: ${name}\n`) && /License Text:[^]{400}/.test(text));
  expect([...bundled]).toEqual(expect.arrayContaining(["commander", "js-yaml", "zod"]));
  expect([...bundled].filter((name) => !hasNotice(name))).toEqual([]);
});

test("from a git URL, as of the last commit", () => expectToWork(`git+file://${ROOT}`));

const BUILDS = {
  async ts(cwd) {
    await run("npm", ["install", "--prefer-offline"], { cwd });
    await run(join(cwd, "node_modules/.bin/tsc"), [], { cwd });
    return ["bin", "index.js"];
  },
  go: async (cwd) => (await go(cwd, "build"), [".", "manifests"]),
  java: async (cwd) => (await mvn(cwd, "compile"), ["target/classes/manifests", "App.class"]),
  kotlin: async (cwd) => (await mvn(cwd, "compile"), ["target/classes/manifests", "MainKt.class"]),
};

test.each(Object.keys(BUILDS))("%s: the project that convert writes builds as it is", async (language) => {
  const folder = outside();
  await codegen(
    "convert",
    fixture("manifests/planter.yaml"),
    "--schema",
    fixture("crds/planter.yaml"),
    "--lang",
    language,
    "--out",
    folder,
  );
  const [place, product] = await BUILDS[language](folder);
  expect(readdirSync(join(folder, place))).toContain(product);
});
