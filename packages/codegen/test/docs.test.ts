// `npm run golden` rewrites the parts of the docs that come from elsewhere.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { RUNTIME_FILES } from "../../templates/src/runtime-files.ts";
import { readTemplates } from "../../templates/src/sources.ts";
import { SEVERITIES } from "../src/diagnostics/diagnostic.ts";
import { ROOT, cli } from "./support.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

async function expectFilled(page, fill) {
  const filepath = join(ROOT, page);
  const filled = read(page).replace(
    /(<!-- (.*) -->)[^]*<!-- end -->/,
    (_all, marker, name) => `${marker}\n\n${fill(name)}\n\n<!-- end -->`,
  );
  await expect(await format(filled, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(filepath);
}

test.each(["typescript", "go", "java", "kotlin", "python"])(
  "the %s page shows the example that the tests run",
  (language) =>
    expectFilled(`docs/${language}.md`, (marker) => {
      const file = marker.replace("example: ", "");
      return `\`\`\`${extname(file).slice(1).replace("py", "python")}\n${read(`examples/${file}`)}\`\`\``;
    }),
);

test("the docs say what each template receives, as its opening comment does", () =>
  expectFilled("docs/templates.md", () => {
    const rows = [...readTemplates()].map(([name, text]) => {
      const source = RUNTIME_FILES[name]
        ? ` ([source](../packages/templates/runtime/${RUNTIME_FILES[name].path}))`
        : "";
      return `- \`${name}.hbs\`${source}: ${/^\{\{! (.*) \}\}/.exec(text)[1]}`;
    });
    return rows.join("\n");
  }));

test("the docs explain every diagnostic and every flag", async () => {
  expect(Object.keys(SEVERITIES).filter((code) => !read("docs/diagnostics.md").includes(`\`${code}\``))).toEqual([]);
  const flags = (await cli(ROOT, ["--help"])).stdout.match(/(?<=^ {2})--[\w-]+/gm);
  expect(flags.length).toBeGreaterThan(20);
  expect(flags.filter((flag) => !read("docs/command-line.md").includes(`\`${flag}`))).toEqual([]);
});

test("an install from git gets the same dependencies as one from the tarball", () => {
  const [root, own] = ["package.json", "packages/codegen/package.json"].map((path) => JSON.parse(read(path)));
  expect([root.version, root.dependencies]).toEqual([own.version, own.dependencies]);
});
