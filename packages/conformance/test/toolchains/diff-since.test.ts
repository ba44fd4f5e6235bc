// `diff --since` on each sort of input and setting. These need only git and Helm, but take too long for `npm test`.
import { createHash } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { useHelm } from "../../src/conda.ts";
import { CONFIG, kiosk, repositoryWith, shop } from "../../../codegen/test/repositories.ts";
import { asInput, cli, crdWith, folderWith, serve, string } from "../../../codegen/test/support.ts";

beforeAll(useHelm);

test("a chart, a Terraform module and cdk8s are each read as the revision had them", async () => {
  const variable = (name) => `variable "${name}" {\n  default = ""\n}\n`;
  const chart = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
  const { write, since } = repositoryWith({
    [CONFIG]: {
      languages: ["all"],
      sdks: { web: { inputs: ["web"] }, net: { inputs: ["net"] }, shop: { inputs: ["crds"], runtime: "cdk8s" } },
    },
    "web/Chart.yaml": chart("web", "dependencies: [{ name: db, version: 1.0.0, repository: 'file://../db' }]\n"),
    "web/values.yaml": "port: 80\n",
    "web/templates/a.yaml": "# {{ .Values.port }}\n",
    "db/Chart.yaml": chart("db"),
    "net/main.tf": variable("zone") + variable("size"),
    "crds/kiosk.json": kiosk(),
  });
  write({ "web/charts/db/Chart.yaml": chart("db") });
  expect(await since()).toMatchObject({ code: 0, changes: [] });
  write({
    "web/values.yaml": "port: 81\n",
    "net/main.tf": variable("zone"),
    "crds/kiosk.json": kiosk({ name: { type: "integer" } }),
  });
  expect((await since()).sdks.map(({ bump }) => bump)).toEqual(["major", "major", "major"]);
});

test("Helm can render a revision's chart with a dependency that was not committed", async () => {
  const chart = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
  const db = {
    "Chart.yaml": chart("db"),
    "templates/crd.yaml": `# {{ .Release.Name }}\n---\n${JSON.stringify(kiosk())}`,
  };
  const within = (folder) => Object.fromEntries(Object.entries(db).map(([path, text]) => [`${folder}/${path}`, text]));
  const { write, since } = repositoryWith({
    [CONFIG]: { languages: ["ts"], inputs: ["web"] },
    "web/Chart.yaml": chart("web", "dependencies: [{ name: db, version: 1.0.0, repository: 'file://../db' }]\n"),
    ...within("db"),
  });
  write(within("web/charts/db"));
  expect(await since()).toMatchObject({ code: 0, changes: [], diagnostics: [] });
});

test("a submodule is read at the commit that the revision had", async () => {
  const inner = repositoryWith({ "kiosk.json": kiosk() });
  const { write, since } = repositoryWith({ [CONFIG]: shop() }, (_, git) =>
    git("-c", "protocol.file.allow=always", "submodule", "add", inner.folder, "crds"),
  );
  write({ "crds/kiosk.json": kiosk({ name: string, size: string }) });
  expect(await since()).toMatchObject({ code: 1, changes: ["added-field shop.example.com/v1/Kiosk.spec.size"] });
});

test("what git does not know of the revision stops the run", async () => {
  const outside = join(folderWith({ "kiosk.json": kiosk() }), "kiosk.json");
  const sdks = { ignored: { inputs: ["crds"] }, outside: { inputs: [outside] }, linked: { inputs: ["link.json"] } };
  const { since } = repositoryWith(
    {
      [CONFIG]: { languages: ["ts"], sdks },
      ".gitignore": "made.json",
      "crds/kiosk.json": kiosk(),
      "crds/made.json": crdWith(string, { kind: "Barn" }),
    },
    (folder) => symlinkSync(outside, join(folder, "link.json")),
  );
  for (const [sdk, file] of Object.entries({
    ignored: "v1:crds/made.json",
    outside: `v1:${CONFIG}`,
    linked: "v1:link.json",
  }))
    expect(await since("--sdk", sdk)).toMatchObject({ code: 2, diagnostics: [{ code: "unavailable-input", file }] });
});

test("a URL counts only with its pin, or when that is asked for", async () => {
  const url = `${(await serve(() => kiosk())).url}/kiosk.json`;
  const sha256 = createHash("sha256").update(asInput(kiosk()).content).digest("hex");
  const sdks = { loose: { inputs: [`${url}?token=hunter2`] }, pinned: { inputs: [{ url, sha256 }] } };
  const { since } = repositoryWith({ [CONFIG]: { languages: ["ts"], sdks } });
  const refused = await since();
  expect(refused).toMatchObject({ code: 2, diagnostics: [{ code: "unavailable-input" }] });
  expect(JSON.stringify(refused)).not.toContain("hunter2");
  expect(await since("--allow-unpinned")).toMatchObject({ code: 0, diagnostics: [{ code: "unpinned-input" }] });
});

test("a Pulumi schema's new description is a patch, and its new input a minor change", async () => {
  const schema = (version, inputProperties) => ({
    name: "shop",
    version,
    resources: { "shop:index:Kiosk": { inputProperties } },
  });
  const { write, since } = repositoryWith({
    [CONFIG]: { inputs: ["schema.json"], languages: ["all"] },
    "schema.json": schema("1.0.0", { name: string }),
  });
  expect(await since()).toMatchObject({ code: 0, changes: [] });
  write({ "schema.json": schema("1.0.1", { name: { ...string, description: "Its name." } }) });
  expect(await since()).toMatchObject({ code: 0, sdks: [{ bump: "patch" }] });
  write({ "schema.json": schema("1.0.1", { name: string, size: string }) });
  expect(await since()).toMatchObject({ code: 1, sdks: [{ bump: "minor" }] });
});

test("each side has its own lock file and templates", async () => {
  const { folder, git, write, commit, since } = repositoryWith({
    [CONFIG]: shop({ lock: "codegen.lock", templates: "templates" }),
    "crds/kiosk.json": kiosk(),
    "templates/ts/header.hbs": "// Ours.\n",
  });
  await cli(folder, []);
  commit();
  git("tag", "--force", "v1");
  write({ "templates/ts/header.hbs": "// All ours.\n" });
  expect((await since()).changes).toEqual(["changed-package the generated files"]);
  const lock = readFileSync(join(folder, "codegen.lock"), "utf8");
  write({ "templates/ts/header.hbs": "import 'more';\n", "codegen.lock": lock.replace('"KioskSpec"', '"Stall"') });
  expect((await since()).changes).toEqual([
    expect.stringMatching(/^moved-name type .*spec$/),
    "unjudged-change templates",
  ]);
});

test("a config that the revision lacks is a first release", async () => {
  const { write, since } = repositoryWith({ "crds/kiosk.json": kiosk() });
  write({ [CONFIG]: shop() });
  expect(await since()).toMatchObject({ code: 0, sdks: [{ state: "added" }] });
});

test.each([
  [{ lean: true }, "major", "changed-api-setting lean"],
  [{ patch: false }, "major", "changed-api-setting patch"],
  [{ name: "stall" }, "major", "moved-name the package's name"],
  [{ languages: ["ts"] }, "major", "removed-package the language go"],
  [{ ts: { base: { version: "^5.0.0" } } }, "major", "changed-api-setting the base SDK"],
  [{ license: "MIT" }, "patch", "changed-package license"],
])("the setting %j needs a %s bump", async (settings, bump, change) => {
  const languages = ["ts", "go"];
  const { write, since } = repositoryWith({ [CONFIG]: shop({ languages }), "crds/kiosk.json": kiosk() });
  write({ [CONFIG]: shop({ languages, ...settings }) });
  expect(await since()).toMatchObject({ code: 1, sdks: [{ bump }], changes: [change] });
});

test.each([
  [["ts", "python"], { languages: ["ts"] }],
  [["ts"], { languages: ["ts", "python"], python: { version: "3.1.0" } }],
  [["ts", "docs"], { ts: { version: "4.0.0" }, lean: true }],
])("from %j, %j asks nothing of a version that no package has", async (languages, settings) => {
  const old = shop({ languages, ts: { version: "3.0.0" } });
  const { write, since } = repositoryWith({ [CONFIG]: old, "crds/kiosk.json": kiosk() });
  write({ [CONFIG]: { ...old, ...settings } });
  expect(await since()).toMatchObject({ code: 0, sdks: [{ versions: [{ key: "ts.version", old: "3.0.0" }] }] });
});

test("the revision is read with its own attributes, and in a hook's environment too", async () => {
  const files = {
    [`sub/${CONFIG}`]: shop(),
    "sub/crds/kiosk.json": kiosk(),
    ".gitattributes": "*.json filter=coded\n",
  };
  const { folder, write } = repositoryWith(files, (_, git) => {
    git("config", "filter.coded.clean", "base64");
    git("config", "filter.coded.smudge", "base64 -d");
  });
  write({ ".gitattributes": null, "sub/crds/kiosk.json": kiosk({ size: string }) });
  const env = { GIT_DIR: join(folder, ".git") };
  const { stdout } = await cli(join(folder, "sub"), ["diff", "--since", "v1"], { env });
  expect(stdout).toMatch(/Kiosk\.spec\.name/);
});

test("the notes name the chart that is installed, a module's description, a deprecation, and a change to one version once", async () => {
  const chart = (version) => `apiVersion: v2\nname: web\nversion: ${version}\n`;
  const variable = (text) => `variable "zone" {\n  description = "${text}"\n}\n`;
  const twoVersions = (port, name) => {
    const crd = kiosk({ port, name });
    crd.spec.versions.push({
      ...kiosk({ port: { type: "integer" }, name }).spec.versions[0],
      name: "v1beta1",
      storage: false,
    });
    return crd;
  };
  const { folder, write } = repositoryWith({
    [CONFIG]: {
      languages: ["python"],
      sdks: { web: { inputs: ["web"] }, net: { inputs: ["net"] }, shop: { inputs: ["crds"] } },
    },
    "web/Chart.yaml": chart("1.0.0"),
    "net/main.tf": variable("Where."),
    "crds/kiosk.json": twoVersions({ type: "integer" }, string),
  });
  write({
    "web/Chart.yaml": chart("2.0.0"),
    "net/main.tf": variable("Which zone."),
    "crds/kiosk.json": twoVersions(
      { type: "integer", minimum: 1 },
      { ...string, description: "Deprecated: use title." },
    ),
  });
  const { stdout } = await cli(folder, ["diff", "--since", "v1", "--markdown"]);
  expect(stdout.match(/^- .*|^### Breaking/gm).join("\n")).toMatch(
    /^### Breaking\n- The chart web: its version was 1.0.0, and is now 2.0.0, which is another major version\n- `module.net.zone`\n### Breaking\n- .*spec.port`: minimum is now 1, unlike in v1beta1\n- .*spec.name`: Deprecated: use title.$/,
  );
});
