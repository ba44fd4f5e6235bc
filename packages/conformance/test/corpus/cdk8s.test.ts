// Our imports beside those of `cdk8s import`, and real manifests through `convert` and cdk8s.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { comparePython, compareTypeScript } from "../../src/cdk8s/compare.ts";
import { synthesized } from "../../src/cdk8s/projects.ts";
import { canonical, readObjects, readText } from "../../src/objects.ts";
import { CLI, codegen, corpus, scratch, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";

const SEED = Number(process.env.CODEGEN_SEED ?? 7);
const COMPARE = { ts: compareTypeScript, python: comparePython };
const filesIn = (folder) => readdirSync(corpus(folder)).map((file) => corpus(join(folder, file)));
const crdsOf = (project) => ({ sort: "crds", files: filesIn(`crds/${project}`) });

/** jsii can't compile these. */
const FAILS_IN_PYTHON = ["external-secrets", "prometheus-operator", "strimzi"];

async function expectSame(language, subject, isPeerBroken = false) {
  const { ours, theirs, faults } = await COMPARE[language](subject, SEED);
  expect(faults).toEqual([]);
  expect(ours).toContain("apiVersion:");
  if (!isPeerBroken || theirs !== undefined) expect(ours).toBe(theirs);
}

test.each([
  ["ts", "flux"],
  ["ts", "gateway-api"],
  ["python", "karpenter"],
])("%s: %s has the peer's names, and synthesizes its bytes", (language, project) =>
  expectSame(language, crdsOf(project)),
);

test("Strimzi works in Python, where the peer fails", () => expectSame("python", crdsOf("strimzi"), true));

test.each(["ts", "python"])("%s: so does every CRD project [slow]", async (language) => {
  for (const project of readdirSync(corpus("crds")))
    await expectSame(language, crdsOf(project), language === "python" && FAILS_IN_PYTHON.includes(project));
});

test.each(["ts", "python"])("%s: so does a release of Kubernetes [slow]", (language) => {
  const swagger = corpus("kubernetes/v1.36.json.gz");
  const { definitions } = JSON.parse(readText(swagger));
  // The schemas that the peer downloads have these two as unions, and each kind as an enum.
  const union = (type) => ({ oneOf: [{ type: "string" }, { type }] });
  definitions["io.k8s.apimachinery.pkg.api.resource.Quantity"] = union("number");
  definitions["io.k8s.apimachinery.pkg.util.intstr.IntOrString"] = union("integer");
  for (const { properties, "x-kubernetes-group-version-kind": [named] = [] } of Object.values(definitions))
    if (named && properties?.kind) properties.kind.enum = [named.kind];
  const file = write(join(scratch("definitions"), "definitions.json"), JSON.stringify({ definitions }));
  return expectSame(language, { sort: "k8s", files: [file], ours: [swagger] });
});

async function expectRoundTrip(language, files, schemas) {
  const folder = join(scratch("round-trip"), "app");
  const flags = ["--runtime", "cdk8s", "--lang", language, "--out", folder, "--json"];
  const { secrets } = JSON.parse(
    await codegen("convert", ...files, ...flags, ...schemas.flatMap((one) => ["--schema", one])),
  );
  const print = `"${process.execPath}" -p "JSON.stringify(process.env)"`;
  const env =
    secrets.length > 0
      ? JSON.parse(
          await run(process.execPath, [CLI, "load-secrets", ...files, "--quiet", "--run", print], { cwd: folder }),
        )
      : {};
  const objects = Object.values(await synthesized(folder, language, env)).flat();
  expect(canonical(objects)).toEqual(canonical(files.flatMap(readObjects)));
}

const manifestsOf = (language, project) =>
  expectRoundTrip(language, filesIn(`manifests/${project}`), [
    corpus(project === "kubernetes" ? "kubernetes/v1.36.json.gz" : `crds/${project}`),
  ]);

test.each(["ts", "python"])("%s: the cases and a sample of the manifests come out unchanged", async (language) => {
  await expectRoundTrip(language, filesIn("../cases"), []);
  await manifestsOf(language, "flux");
});

test.each(["ts", "python"])("%s: every manifest comes out unchanged [slow]", async (language) => {
  for (const project of readdirSync(corpus("manifests"))) await manifestsOf(language, project);
});
