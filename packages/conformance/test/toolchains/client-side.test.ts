// helm/v3.Chart, yaml.ConfigFile, yaml.ConfigGroup and kustomize.Directory, beside those of the published SDKs.
import { join } from "node:path";
import { expect, test } from "vitest";
import { go } from "../../src/languages/go.ts";
import { canonical, readObjects, readText } from "../../src/objects.ts";
import { PACKAGE, codegen, scratch } from "../../src/support/paths.ts";
import { MANIFESTS_KINDS, TOUR_EXTENSION } from "../../src/tour.ts";
import { buildWorkspace, programSource } from "../../src/workspace.ts";

const SOURCES = join(PACKAGE, "programs/sources");
const configMap = (name, namespace) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace } });
const manifests = ["file.yaml", "folder/list.yaml", "folder/planter.yaml"].map((file) => join(SOURCES, file));
const ANSWERS = JSON.stringify({
  ...Object.fromEntries(manifests.map((file) => [readText(file), readObjects(file)])),
  "kubernetes:helm:template": [configMap("from-chart", "default")],
  "kubernetes:kustomize:directory": [configMap("from-kustomization")],
});

const isGiven = (value) => Boolean(value) && JSON.stringify(value) !== "{}";

/** The provider reads neither what is empty, nor what the SDK applies itself. */
function asRead({ inputs: { jsonOpts, ...inputs }, ...call }) {
  const settings = Object.entries(JSON.parse(jsonOpts ?? "{}")).filter(
    ([key, value]) => isGiven(value) && !/^(?:transformations|skip_?await|resource_prefix)$/i.test(key),
  );
  return { ...call, inputs, settings: Object.fromEntries(settings) };
}

/** The published SDKs give some aliases twice. The keys of outputs that have no value are no part of the state. */
const optionsOf = ({ options = {} }) =>
  Object.entries(options).map(([resource, { aliases = [], ...rest }]) => ({
    resource,
    aliases: [...new Set(canonical(aliases))],
    ...rest,
    keys: undefined,
  }));

const runs = new Map();

/** The program's run with an SDK of one kind, or with the whole published one. */
function runOf(language, isOurs) {
  const key = `${language} ${isOurs}`;
  const sdks = { ...(isOurs && { kubernetes: MANIFESTS_KINDS }), ...TOUR_EXTENSION };
  const start = async () => {
    const workspace = await buildWorkspace(language, sdks, { manifests: programSource(language, "manifests") });
    const [run] = await workspace.mock(["manifests"], { env: { SOURCES, ANSWERS } });
    expect(run.error).toBeUndefined();
    return run;
  };
  if (!runs.has(key)) runs.set(key, start());
  return runs.get(key);
}

test.each(["ts", "go", "python"])(
  "%s: the children can be found, and a kind that the SDK lacks keeps its token and secrets",
  async (language) => {
    const { outputs, requests } = await runOf(language, true);
    expect(outputs.found.value).toEqual(["true", "yes", "20", "1"]);
    expect(requests.find(({ name }) => name === "default/keys")).toMatchObject({
      type: "kubernetes:core/v1:Secret",
      inputs: {
        metadata: { annotations: { "pulumi.com/skipAwait": "true" } },
        stringData: { value: { password: "hush-hush" } },
      },
    });
  },
);

// The published Go components import the package of every kind, which takes minutes to compile.
test.each([
  ["ts", ""],
  ["python", ""],
  ["go", " [slow]"],
])("%s: the children, their URNs and the calls to the provider are those of the published SDK%s", async (language) => {
  const [expected, actual] = [await runOf(language, false), await runOf(language, true)];
  expect(expected.outputs.urns.value.length).toBeGreaterThanOrEqual(6);
  expect(actual.outputs).toEqual(expected.outputs);
  expect(canonical(actual.requests)).toEqual(canonical(expected.requests));
  expect(canonical(actual.calls.map(asRead))).toEqual(canonical(expected.calls.map(asRead)));
  expect(canonical(optionsOf(actual))).toEqual(canonical(optionsOf(expected)));
});

test("in Go, they import the package of no kind", async () => {
  const folder = scratch("client-side");
  await codegen("--lang", "go", "--out", folder);
  const imported = await go(
    join(folder, "go"),
    "list",
    "-deps",
    "./go/kubernetes/helm/v3",
    "./go/kubernetes/kustomize",
  );
  expect(imported.match(/(?<=\/go\/kubernetes\/)\w+\/v\w+$/gm).sort()).toEqual(["helm/v3", "meta/v1"]);
});
