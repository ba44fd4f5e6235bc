import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadSchemas } from "codegen";
import { beforeAll, expect, test } from "vitest";
import { valuesForHelm } from "../../src/charts.ts";
import { useHelm } from "../../src/conda.ts";
import { readObjects } from "../../src/objects.ts";
import { codegen, corpus, scratch, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { printScore } from "../../src/published.ts";
import { loadedSecrets } from "../../src/secrets.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

const folder = process.env.CODEGEN_CHARTS ?? corpus("charts");
const CHARTS = readdirSync(folder);

beforeAll(useHelm);

test.each(CHARTS)("%s has the CRDs that helm template gives", async (name) => {
  const rendered = await run("helm", ["template", join(folder, name), "--include-crds"]);
  const crds = readObjects(write(join(scratch("rendered"), "all.yaml"), rendered)).filter(
    ({ kind }) => kind === "CustomResourceDefinition",
  );
  const { crd } = await loadSchemas({ inputs: [join(folder, name)] });
  expect(
    crd.flatMap(({ kinds }) => kinds.map(({ group, version, kind }) => `${group}/${version}/${kind}`)).sort(),
  ).toEqual(
    crds
      .flatMap(({ spec }) => spec.versions.map((version) => `${spec.group}/${version.name}/${spec.names.kind}`))
      .sort(),
  );
});

/** A chart's own values, and those of its examples and its CI. */
async function valuesFilesOf(archive) {
  const unpacked = scratch("chart");
  await run("tar", ["xzf", archive, "--strip-components=1", "-C", unpacked]);
  return readdirSync(unpacked, { recursive: true })
    .filter((path) => /^(?:values[^/]*|ci\/[^/]+|examples?\/(?:.*\/)?[^/]*values[^/]*)\.ya?ml$/.test(path))
    .map((path) => join(unpacked, path))
    .filter((file) => readObjects(file).length === 1);
}

async function sendValues(language) {
  const [sdks, programs, wanted, secrets] = [{}, {}, [], {}];
  for (const [index, archive] of CHARTS.map((name) => join(folder, name)).entries()) {
    const [name, files] = [`chart${index}`, await valuesFilesOf(archive)];
    sdks[name] = [archive];
    programs[name] = await codegen(
      "convert",
      ...files,
      "--values",
      "--schema",
      archive,
      "--name",
      name,
      "--lang",
      language,
    );
    const { PULUMI_CONFIG } = await loadedSecrets([...files, "--values", "--schema", archive]);
    Object.assign(secrets, JSON.parse(PULUMI_CONFIG));
    wanted.push(files.flatMap(readObjects));
  }
  const runs = await (
    await buildWorkspace(language, sdks, programs)
  ).mock(Object.keys(programs), { env: { PULUMI_CONFIG: JSON.stringify(secrets) } });
  for (const [index, { requests, error }] of runs.entries()) {
    expect([error, requests.length]).toEqual([undefined, wanted[index].length]);
    for (const values of wanted[index]) expect(requests.map(valuesForHelm)).toContainEqual(values);
  }
  const sent = runs.flatMap(({ requests }) => requests);
  printScore(`${language}, values files that reach Helm unchanged`, sent.length, wanted.flat().length);
}

test("ts: the charts' SDKs build, and their values files reach Helm unchanged", () => sendValues("ts"));
test.each(LANGUAGES.slice(1))(
  "%s: the charts' SDKs build, and their values files reach Helm unchanged [slow]",
  sendValues,
);
