import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canonical, readObjects, sentObjects } from "../../src/objects.ts";
import { codegen, corpus } from "../../src/support/paths.ts";
import { PROJECT, buildProject } from "../../src/project.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

const folder = process.env.CODEGEN_APPS ?? corpus("apps");
const APPS = readdirSync(folder);

/** What `convert` says that it changes: it leaves out a status and null fields, and writes a quantity as a string. */
function asConverted({ status: _status, ...object }) {
  const quantity = (key, value) => (/^(?:cpu|memory)$/.test(key) && typeof value === "number" ? String(value) : value);
  return JSON.parse(JSON.stringify(object, (key, value) => quantity(key, value) ?? undefined));
}
const objectsOf = (app) =>
  canonical(
    readObjects(join(folder, app))
      .flatMap((object) => object.items ?? object)
      .map(asConverted),
  );

async function sendProject(language, app) {
  const project = await buildProject(language, [join(folder, app)]);
  expect(sentObjects((await project.mock([PROJECT]))[0])).toEqual(objectsOf(app));
  expect(project.longestFile).toBeLessThanOrEqual(1500);
}

test.each(APPS)("ts: %s becomes a project that sends every object unchanged", (app) => sendProject("ts", app));

test.each(LANGUAGES.slice(1).flatMap((language) => APPS.map((app) => [language, app])))(
  "%s: %s becomes a project that sends every object unchanged [slow]",
  sendProject,
);

async function sendPrinted(language) {
  const programs = {};
  for (const [index, app] of APPS.entries())
    programs[`app${index}`] = await codegen("convert", join(folder, app), "--lang", language);
  // The extension only gives the workspace its build files.
  const workspace = await buildWorkspace(language, { crds: [corpus("crds/karpenter")] }, programs);
  expect((await workspace.mock(Object.keys(programs))).map(sentObjects)).toEqual(APPS.map(objectsOf));
}

test.each(["ts", "java"])("%s: the printed programs run on the published SDK", sendPrinted);
test.each(["go", "python"])("%s: the printed programs run on the published SDK [slow]", sendPrinted);
