// The bindings for cdk8s on its real runtime, and a GitOps repository beside what kustomize builds.
import { cpSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ourImport, runPython, runTypeScript } from "../../src/cdk8s/compare.ts";
import { peerImport } from "../../src/cdk8s/peer.ts";
import { synthesized } from "../../src/cdk8s/projects.ts";
import { kubectlPath, useHelm } from "../../src/conda.ts";
import { assertTypesHold, pipInstall, python } from "../../src/languages/python.ts";
import { readObjects } from "../../src/objects.ts";
import { CLI, codegen, fixture, scratch, tsc, typeErrors, write } from "../../src/support/paths.ts";
import { attempt, run } from "../../src/support/processes.ts";

const LANGUAGES = ["ts", "python"];
const [VALVE, CHART] = [fixture("cdk8s/valve.yaml"), fixture("charts/greenhouse")];
const parse = (text) => readObjects(write(join(scratch("objects"), "objects.yaml"), text));
const codegenIn = (cwd, ...args) => attempt(process.execPath, [CLI, ...args], { cwd });

beforeAll(async () => {
  await useHelm();
  process.env.PATH = dirname(await kubectlPath()) + delimiter + process.env.PATH;
});

function fleet(more = {}) {
  const folder = join(scratch("fleet"), "fleet");
  cpSync(fixture("cdk8s/fleet"), folder, { recursive: true });
  mkdirSync(join(folder, ".git"));
  for (const [path, text] of Object.entries(more)) write(join(folder, path), text);
  return folder;
}

test.each(LANGUAGES)("%s: what the peer loses goes out under its own name", async (language) => {
  const folder = scratch("differences");
  const main = language === "ts" ? "program.ts" : "program.py";
  await ourImport(language, folder, VALVE, CHART);
  cpSync(fixture(`cdk8s/${main}`), join(folder, main));
  if (language === "ts") expect(await typeErrors(join(folder, main))).toBe("");
  else {
    await assertTypesHold(folder, folder, [main]);
    // A project's own check may take in the whole folder.
    await python(["-m", "mypy", "--strict", "imports"], { cwd: folder });
  }
  const objects = parse(
    await (language === "ts" ? runTypeScript(folder, main, { CHART }) : runPython(folder, [main], { CHART })),
  );
  const [valve, holder, config] = ["Valve", "Holder", "ConfigMap"].map((kind) =>
    objects.find((one) => one.kind === kind),
  );
  expect(valve.spec).toEqual({
    isCA: true,
    maxFlow: 1,
    max_flow: 2,
    toString: "text",
    mode: "Fast",
    openedAt: "1970-01-01T00:00:00.000Z",
    pipes: [{ podCIDR: "10.0.0.0/8" }, { podCIDR: "patched" }],
    tuning: { gain: 3, other_key: 4 },
    free: { port: 80, nothing: null },
  });
  expect(valve.status).toEqual({ phase: "open" });
  expect(holder.spec.embedded.spec).toEqual({ isCA: false, free: { nothing: null } });
  expect(holder.spec.values).toEqual({
    door: { openWidth: 9, colour: "red" },
    shade: null,
    labels: { team: "growers" },
  });
  expect(config.data.door).toMatch(/^7 wide/);
});

test("the packages build and install", async () => {
  const out = scratch("packages");
  await codegen(VALVE, "--runtime", "cdk8s", "--lang", "all", "--name", "plant", "--out", out);
  await tsc("--project", join(out, "ts"));
  const name = 'console.log(require("./ts/bin/plant.example.com").Valve.GVK.kind)';
  expect(await run(process.execPath, ["-e", name], { cwd: out })).toBe("Valve\n");
  await pipInstall(join(out, "site"), join(out, "python"));
  const [module] = readdirSync(join(out, "site")).filter((one) => !one.includes("-"));
  const program = `from ${module}.com.example.plant import Valve; print(Valve.GVK.kind)`;
  expect(await runPython(out, ["-c", program], { PYTHONPATH: join(out, "site") })).toBe("Valve\n");
});

test("init takes over a cdk8s project, and leaves its other files", async () => {
  const folder = scratch("takeover");
  cpSync(VALVE, join(folder, "valve.yaml"));
  write(join(folder, "cdk8s.yaml"), "language: typescript\nimports:\n  - valve.yaml\n");
  write(join(folder, "imports/own.ts"), "export {};\n");
  await peerImport("crds", VALVE, "ts", join(folder, "imports"));
  for (const args of [["init"], [], ["--check"]]) expect(await codegenIn(folder, ...args)).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, "imports/plant.example.com.ts"), "utf8")).toContain("maxFlow_");
  expect(readdirSync(join(folder, "imports"))).toContain("own.ts");
});

test.each(LANGUAGES)("%s: a repository converts to what kustomize builds, without its secrets", async (language) => {
  const [repository, out] = [fleet(), join(scratch("converted"), "app")];
  await codegen("convert", repository, "--runtime", "cdk8s", "--lang", language, "--untyped", "*", "--out", out);
  const files = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((path) => /\.\w+$/.test(path));
  expect(files.filter((path) => readFileSync(join(out, path), "utf8").includes("made-up-word"))).toEqual([]);
  if (language === "ts") await tsc("--project", out);
  else {
    await assertTypesHold(out, out, ["main.py"]);
    await python(["-m", "ruff", "format", "--check", "--isolated", "--exclude", "imports", "."], { cwd: out });
  }
  await expect(synthesized(out, language)).rejects.toThrow(/APPS_STAGING_STAGING_SECRET_DB_STRINGDATA_PASSWORD/);
  const made = await synthesized(out, language, { APPS_STAGING_STAGING_SECRET_DB_STRINGDATA_PASSWORD: "made-up-word" });
  const built = async (path) => parse(await run("kubectl", ["kustomize", join(repository, path)]));
  expect(made).toEqual({
    "apps/production/production.k8s.yaml": await built("apps/production"),
    "apps/staging/staging.k8s.yaml": await built("apps/staging"),
    "clusters/tools.k8s.yaml": readObjects(join(repository, "clusters/tools.yaml")),
    "tools/more/loose.k8s.yaml": readObjects(join(repository, "tools/more/loose.yaml")),
    "tools/web/web.k8s.yaml": await built("tools/web"),
  });
  expect(await codegenIn(out, "validate", "dist", "--waive", "*.fluxcd.io/*")).toMatchObject({ code: 0 });
});

/** The names of a Pulumi project's resources, or the run's errors. */
async function resourcesOf(repository) {
  const out = join(scratch("pulumi"), "app");
  const { code, stderr } = await codegenIn(
    repository,
    "convert",
    ".",
    "--lang",
    "python",
    "--untyped",
    "*",
    "--out",
    out,
  );
  return code === 0
    ? JSON.parse(readFileSync(join(out, ".codegen-project.json"), "utf8"))
        .objects.map(({ resource }) => resource)
        .sort()
    : stderr;
}

const configMap = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\n`;
const argo = (kind, spec) =>
  JSON.stringify({ apiVersion: "argoproj.io/v1alpha1", kind, metadata: { name: "argo" }, spec });
const FLEET = ["flux-system/tools", "production/web", "staging/db", "staging/web", "tools/inner", "tools/loose"];

test("for Pulumi, each object goes where its controller would put it", async () => {
  const source = { path: "plain", directory: { exclude: "b.yaml" } };
  const repository = fleet({
    "clusters/argo.json": argo("Application", { destination: { namespace: "plain" }, source }),
    "plain/a.yaml": configMap("a"),
    "plain/b.yaml": configMap("b"),
    "plain/below/c.yaml": configMap("c"),
    // Flux takes this from its folder, though a kustomization uses it too.
    "other/kustomization.yaml": "namespace: other\nresources: [../tools/web, ../tools/more/loose.yaml]\n",
  });
  expect(await resourcesOf(repository)).toEqual(
    [...FLEET, "argo", "c", "other/inner", "other/loose", "plain/a"].sort(),
  );
});

test("for Pulumi, a namespace that an ApplicationSet computes is not lost in silence", async () => {
  const template = { spec: { destination: { namespace: "{{path.basename}}" }, source: { path: "{{path}}" } } };
  const generators = [{ git: { directories: [{ path: "teams/*" }] } }];
  const repository = fleet({
    "set.json": argo("ApplicationSet", { generators, template }),
    "teams/red/a.yaml": configMap("a"),
  });
  expect(await resourcesOf(repository)).toMatch(/teams\/red\/a.yaml:1:1: error lossy-value: .*ApplicationSet/);
});

test("for Pulumi, what deploys the top of some repository moves no object of this one in silence", async () => {
  const tools = readFileSync(fixture("cdk8s/fleet/clusters/tools.yaml"), "utf8");
  const other = tools.replace("name: tools", "name: other").replace("./tools", "./");
  expect(await resourcesOf(fleet({ "other.yaml": other }))).toMatch(/error lossy-value: .*may be this one/);
  const harmless = fleet({ "other.yaml": other.replace("targetNamespace: tools,", "") });
  expect(await resourcesOf(harmless)).toEqual([...FLEET, "flux-system/other"].sort());
});

test("no kustomization reads a file outside the repository", async () => {
  const repository = fleet({
    "../outside.env": "NOTE=not-for-the-program\n",
    "other/kustomization.yaml": "resources: [../tools/more/loose.yaml]\n",
    "leak/kustomization.yaml": "generators: [generator.yaml]\n",
    "leak/generator.yaml":
      "{ apiVersion: builtin, kind: ConfigMapGenerator, metadata: { name: a }, envs: [../../outside.env] }",
  });
  expect(await resourcesOf(repository)).toMatch(/leak: error read-failed/);
});

const ENCRYPTED = `apiVersion: v1
stringData: { zeta: "ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]", alpha: "ENC[AES256_GCM,data:Yg==,iv:Yg==,tag:Yg==,type:str]" }
kind: Secret
metadata: { namespace: tools, name: sealed }
sops: { version: 3.9.0, mac: "ENC[AES256_GCM,data:Yw==,iv:Yw==,tag:Yw==,type:str]" }
`;

test.each(LANGUAGES)(
  "%s: Flux's components, a null without types and SOPS's order of fields all survive",
  async (language) => {
    const tools = readFileSync(fixture("cdk8s/fleet/clusters/tools.yaml"), "utf8");
    const repository = fleet({
      "clusters/tools.yaml": tools.replace("./tools,", "./tools/web, components: [../../parts/cache],"),
      "parts/cache/kustomization.yaml":
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [cache.yaml]\n",
      "parts/cache/cache.yaml": configMap("cache"),
      "sealed.yaml": ENCRYPTED,
      "free.yaml":
        "{ apiVersion: example.com/v1, kind: Free, metadata: { name: a }, spec: { a: null, b: [null, { c: null }] } }",
    });
    const out = join(scratch("converted"), "app");
    await codegen(
      "convert",
      repository,
      "--runtime",
      "cdk8s",
      "--lang",
      language,
      "--untyped",
      "*",
      "--skip",
      "apps",
      "--out",
      out,
    );
    if (language === "python") write(join(out, "dist/gone.k8s.yaml"), configMap("gone"));
    const made = await synthesized(out, language);
    expect(made["gone.k8s.yaml"]).toBeUndefined();
    expect(made["tools/web/web.k8s.yaml"].map(({ metadata }) => metadata.name)).toEqual(["cache", "inner"]);
    expect(made["clusters/tools.k8s.yaml"][0].spec).not.toHaveProperty("components");
    expect(JSON.stringify(made["sealed.k8s.yaml"])).toBe(JSON.stringify(parse(ENCRYPTED)));
    expect(made["free.k8s.yaml"][0].spec).toEqual({ a: null, b: [null, { c: null }] });
  },
);
