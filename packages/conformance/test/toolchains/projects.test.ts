// The projects that `convert --out` writes, each built by its own build files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canonical, readObjects, sentObjects } from "../../src/objects.ts";
import { fixture, scratch, write } from "../../src/paths.ts";
import { PROJECT, buildProject } from "../../src/project.ts";
import { LANGUAGES } from "../../src/workspace.ts";

const inShed = (kind, name, rest) => ({ apiVersion: "v1", kind, metadata: { name, namespace: "shed" }, ...rest });
const MANY = [
  ...Array.from({ length: 45 }, (_, index) => inShed("ConfigMap", `label-${index}`)),
  inShed("ConfigMap", "wide", {
    data: Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`key${index}`, ""])),
  }),
];

test.each(LANGUAGES)("%s: a project is formatted, builds, and sends every object unchanged", async (language) => {
  const text = readFileSync(fixture("manifests/application.yaml"), "utf8");
  const file = write(
    join(scratch("application"), "all.yaml"),
    [text, ...MANY.map((one) => JSON.stringify(one))].join("\n---\n"),
  );
  const project = await buildProject(language, [file]);
  const [run] = await project.mock([PROJECT]);
  expect(sentObjects(run)).toEqual(canonical(readObjects(file)));
  expect(project.longestFile).toBeLessThan(1500);
});
