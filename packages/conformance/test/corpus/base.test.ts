import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUBLISHED_BASE } from "../../../codegen/src/kubernetes/pulumi/published-base.ts";
import { copyGolden } from "../../src/golden.ts";
import { PUBLISHED_GO_MODULE, go } from "../../src/languages/go.ts";
import { installed } from "../../src/published.ts";

const types = [...PUBLISHED_BASE.types].map(([id, type]) => ({
  name: id.replace("meta/v1:", "").replace("#patch", "Patch"),
  ...type,
}));

test("the table of the base SDK has the wrappers of the published Go module", async () => {
  const { Dir } = JSON.parse(await go(copyGolden("extension/go"), "mod", "download", "-json", PUBLISHED_GO_MODULE));
  const source = readFileSync(join(Dir, "go/kubernetes/meta/v1/pulumiTypes.go"), "utf8");
  const published = source.match(/(?<=^type )\w+(?=Output struct)/gm);
  const isWrapper = (name) => /(?:Ptr|Array|Map)$/.test(name);
  const listed = types.flatMap(({ name, wrappers }) => [
    name,
    ...(wrappers.pointer ? [`${name}Ptr`] : []),
    ...wrappers.collections.map(() => `${name}Array`),
  ]);
  expect(published).toEqual(expect.arrayContaining(listed));
  expect(listed.filter(isWrapper).sort()).toEqual(published.filter(isWrapper).sort());
});

test.each([
  ["input", "isInput"],
  ["output", "isOutput"],
])("it has the %s types of the published TypeScript package", (side, flag) => {
  const source = readFileSync(join(installed("@pulumi/kubernetes"), `types/${side}.d.ts`), "utf8");
  const published = /^export declare namespace meta [^]*?^\}/m.exec(source)[0].match(/(?<=^ +interface )\w+/gm);
  expect(types.flatMap((type) => (type[flag] ? [type.name] : [])).sort()).toEqual(published.sort());
});
