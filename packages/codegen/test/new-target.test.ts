// Follows the steps of "Adding a target" in docs/architecture.md, in a copy of the source.
import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, crdWith, folderWith, object, string } from "./support.ts";

const descriptor = `export default {
  title: "Toy",
  load: () => import("./index.ts"),
  takes: ["base", "extension"],
  templates: [],
  next: "cat kinds.toy",
  settings: { prefix: { pattern: /^[a-z]+$/, wanted: "lower-case letters" } },
  flags: [{ key: "prefix", value: "text", help: "what each toy name starts with" }],
  typesAbsentOutputs: true,
};`;

/** The toy language numbers its resources, so a new kind can move a name. */
const target = `const names = (pkg, { toy }) => pkg.resources.map(({ id }, index) => [id, toy.prefix + index]);
export default {
  resolveSettings: (common, { toy }) => ({ ...common, toy: { prefix: toy?.prefix ?? "toy" } }),
  files: (pkg, { settings }) => [{ path: "kinds.toy", text: names(pkg, settings).map(([, name]) => name).join(" ") }],
  names,
};`;

test("a new language is one folder and one line, and works in generation, the config file and diff", async () => {
  const folder = folderWith({
    "packages/codegen/src/targets/toy/descriptor.ts": descriptor,
    "packages/codegen/src/targets/toy/index.ts": target,
    "old.json": crdWith(object({ a: string }, { required: ["a"] })),
    "new.json": [crdWith(object({ a: string })), crdWith(string, { kind: "Cart" })],
    "good.yaml": "inputs: [old.json]\nlanguages: [toy]\npatch: false\ntoy: { prefix: doll }",
    "bad.yaml": "toy: { prefix: Doll, prefx: a }",
  });
  for (const path of ["packages/codegen/src", "packages/codegen/package.json"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const path of ["fixtures", "packages/codegen/node_modules"]) symlinkSync(join(ROOT, path), join(folder, path));
  appendFileSync(
    join(folder, "packages/codegen/src/targets/table.ts"),
    'export { default as toy } from "./toy/descriptor.ts";\n',
  );
  const command = [join(ROOT, "node_modules/tsx/dist/cli.mjs"), "packages/codegen/src/cli/main.ts"];
  const run = (...args) =>
    new Promise((resolve) =>
      execFile(process.execPath, [...command, ...args], { cwd: folder }, (_error, out, err) => resolve(out + err)),
    );
  const written = () => readFileSync(join(folder, "out/toy/kinds.toy"), "utf8");

  expect(await run("--config", "good.yaml")).toContain("next: cd out/toy && cat kinds.toy");
  expect(written()).toBe("doll0 doll1");
  await run("--config", "good.yaml", "--prefix", "kite");
  expect(written()).toBe("kite0 kite1");
  expect(await run("--config", "bad.yaml")).toMatch(/"toy.prefix" must be lower-case letters[^]*did you mean "prefix"/);
  expect(await run("--help")).toMatch(/,\s+toy,[^]*--prefix <text>/);

  const report = await run("diff", "old.json", "new.json", "--lang", "toy", "--no-patch");
  expect(report).toContain("moved-name shop.example.com/v1:Kiosk: in toy, toy0 is now toy2");
  expect(report).toContain("changes its type in Toy");
  expect(await run("diff", "old.json", "new.json")).not.toContain("toy");
});
