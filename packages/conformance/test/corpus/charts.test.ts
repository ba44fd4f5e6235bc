import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadSchemas } from "codegen";
import { beforeAll, expect, test } from "vitest";
import { mergeValues } from "../../../codegen/src/common/chart.ts";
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
    .map((path) => join(unpacked, path));
}

async function sendValues(language) {
  const [sdks, programs, wanted, secrets] = [{}, {}, [], {}];
  let extras = 0;
  for (const [index, archive] of CHARTS.map((name) => join(folder, name)).entries()) {
    const name = `chart${index}`;
    sdks[name] = [archive, "--include", "charts/**"];
    for (const file of await valuesFilesOf(archive)) {
      const given = [file, "--values", "--schema", archive];
      // A chart's own examples have keys that it has stopped reading.
      const { program, diagnostics } = JSON.parse(
        await codegen("convert", ...given, "--name", name, "--lang", language, "--accept-loss", "--json"),
      );
      programs[`values${wanted.length}`] = program;
      extras += diagnostics.filter(({ message }) => message.endsWith("extraValues")).length;
      const hasSecrets = diagnostics.some(({ code }) => code === "unset-secret");
      secrets[wanted.length] = hasSecrets ? await loadedSecrets(given) : {};
      wanted.push(readObjects(file).reduce(mergeValues, {}));
    }
  }
  const workspace = await buildWorkspace(language, sdks, programs);
  for (const [index, values] of wanted.entries()) {
    const [{ requests, error }] = await workspace.mock([`values${index}`], { env: secrets[index] });
    expect([error, requests.map(valuesForHelm)]).toEqual([undefined, [values]]);
  }
  printScore(
    `${language}, values files that reach Helm unchanged, with ${extras} keys in extraValues`,
    wanted.length,
    wanted.length,
  );
}

test("ts: the charts' SDKs build, and their values files reach Helm unchanged", () => sendValues("ts"));
test.each(LANGUAGES.slice(1))(
  "%s: the charts' SDKs build, and their values files reach Helm unchanged [slow]",
  sendValues,
);
