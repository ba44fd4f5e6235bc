// Follows the README and the docs, as a user with `codegen` on PATH would.
import { spawn } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { crdWith, folderWith, object, string } from "../../../codegen/test/support.ts";
import { condaPackage, useHelm } from "../../src/conda.ts";
import { GO_ENV } from "../../src/languages/go.ts";
import { mvn } from "../../src/languages/jvm.ts";
import { python, pythonPath } from "../../src/languages/python.ts";
import { ROOT, cached, codegen, fixture, scratch, tsc, withCodegenOnPath, write } from "../../src/support/paths.ts";
import { attempt, freePort, run, stop } from "../../src/support/processes.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocksOf = (page, language) =>
  readFileSync(join(ROOT, page), "utf8").match(new RegExp(`(?<=^\`\`\`${language}\\n)[^]*?(?=^\`\`\`$)`, "gm")) ?? [];

/** Commands that reach a package registry, a cluster, a stack, a key service or a download. */
const NEEDS_NETWORK =
  /\b(?:npm|mvn|pip|kubectl|terraform|pulumi|sops) |load-secrets|take-over|go mod tidy|--cluster|--namespace|kube:\/\/|helm:|oci:|--kube-version \d/;
const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.trim().split("\n"))
    .filter((line) => !NEEDS_NETWORK.test(line.replace(/ #.*/, "")));

const KIOSK = crdWith(object({ name: string, till: object({ rate: { type: "integer" } }) }));
const shell = (cwd, line, env) => run("bash", ["-o", "pipefail", "-ec", line], { cwd, env });

const RELEASE =
  "git -c user.name=test -c user.email=test@example.com commit -qm Next --allow-empty && git tag -f v1.4.0";

beforeAll(async () => {
  await useHelm();
  Object.assign(process.env, withCodegenOnPath());
});

/** A folder with each file that a page's commands name. */
async function folderOfUser() {
  const app = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "menu" }, data: { soup: "leek" } };
  const folder = folderWith({
    "crds/kiosk.yaml": KIOSK,
    "app.yaml": app,
    "deploy/app.yaml": app,
    "cache.yaml": { ...app, metadata: { name: "cache" } },
    "old.json": KIOSK,
    "new.json": KIOSK,
    "go.mod": "module example.com/user\n",
  });
  write(join(folder, "overlay/app.yaml"), JSON.stringify(app));
  write(join(folder, "overlay/kustomization.yaml"), "resources: [app.yaml]\n");
  const provider = readFileSync(fixture("terraform/nursery.json"), "utf8");
  write(
    join(folder, "schema.json"),
    provider.replaceAll("nursery_tree", "kubernetes_deployment_v1").replaceAll("nursery", "kubernetes"),
  );
  copyFileSync(fixture("pulumi/orchard.json"), join(folder, "provider.json"));
  copyFileSync(fixture("charts/values.yaml"), join(folder, "values.yaml"));
  cpSync(fixture("charts/greenhouse"), join(folder, "chart"), { recursive: true });
  cpSync(fixture("terraform/potting"), join(folder, "modules/potting"), { recursive: true });
  cpSync(fixture("cdk8s/fleet"), join(folder, "fleet"), { recursive: true });
  await codegen(join(folder, "crds"), "--lang", "ts", "--out", join(folder, "earlier"));
  cpSync(join(folder, "earlier/ts"), join(folder, "node_modules/@example/shop"), { recursive: true });
  await shell(folder, `git init -q && git add crds chart modules provider.json *.yaml && ${RELEASE}`);
  return folder;
}

/** `--since` needs a release with a config: the one that the page has written, or else a small one. */
async function releaseConfig(folder) {
  const config = join(folder, "codegen.config.yaml");
  if (!existsSync(config)) write(config, "inputs: [crds]\nlanguages: [ts]\nversion: 1.4.0\n");
  await shell(folder, `git add codegen.* && ${RELEASE}`);
}

test.each(PAGES.filter((page) => commandsOf(page).length > 0))(
  "%s: each command that needs no network succeeds",
  async (page) => {
    const folder = await folderOfUser();
    const env = {
      PATH: [join(await condaPackage("kubernetes-client", "1.34.3"), "bin"), process.env.PATH].join(delimiter),
    };
    for (const line of commandsOf(page)) {
      if (line.includes("--since")) await releaseConfig(folder);
      if (line.includes("--watch")) {
        const child = spawn("bash", ["-c", `exec ${line}`], { cwd: folder });
        let printed = "";
        child.stdout.on("data", (text) => (printed += text));
        await vi
          .waitFor(() => expect(printed).toMatch(/written[^]*Watching/), { timeout: 60_000 })
          .finally(() => stop(child));
      } else await expect(shell(folder, line, env), line).resolves.toBeTypeOf("string");
    }
  },
);

async function startRegistry() {
  const tool = await cached("verdaccio-6.2.1", (draft) =>
    run("npm", ["install", "--prefix", draft, "--ignore-scripts", "verdaccio@6.2.1"]),
  );
  const config = { storage: "storage", packages: { "**": { access: "$all", publish: "$all" } }, max_body_size: "50mb" };
  const file = write(join(scratch("registry"), "config.yaml"), JSON.stringify(config));
  const host = `127.0.0.1:${await freePort()}`;
  const child = spawn(
    process.execPath,
    [join(tool, "node_modules/verdaccio/bin/verdaccio"), "--config", file, "--listen", host],
    { stdio: "ignore" },
  );
  onTestFinished(() => stop(child));
  await vi.waitFor(() => fetch(`http://${host}/-/ping`), { timeout: 60_000 });
  return `@example:registry=http://${host}/\n//${host}/:_authToken=unchecked\n`;
}

/** The commands of an SDK's README, with its folder filled in. */
const installLinesOf = (sdk) =>
  /```sh\n([^]*?)```/.exec(readFileSync(join(sdk, "README.md"), "utf8"))[1].replace("../path/to/sdk", sdk);

test("from an empty folder to a published package, which another project compiles against", async () => {
  const page = "docs/getting-started.md";
  const [[init, generate, publish, install], [settings]] = [blocksOf(page, "sh"), blocksOf(page, "yaml")];
  const [npmrc, folder] = [await startRegistry(), folderWith({ "crds/kiosk.yaml": KIOSK })];
  await shell(folder, init);

  // With the default name, publishing is refused, and the README's commands install the package from its folder.
  await shell(folder, generate);
  const [sdk, registry] = [join(folder, "sdk/ts"), /http:\S+/.exec(npmrc)[0]];
  write(join(sdk, ".npmrc"), npmrc);
  const publishing = ["publish", `--registry=${registry}`, `--@pulumi:registry=${registry}`];
  const refused = await attempt("npm", publishing, { cwd: sdk });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("not yours to publish. Set ts.name") });
  expect((await attempt("npm", [...publishing, "--ignore-scripts"], { cwd: sdk })).stderr).toContain("EPRIVATE");
  expect((await fetch(`${registry}@pulumi/shop`)).status).toBe(404);
  const first = folderWith({ "package.json": "{}" });
  await shell(first, installLinesOf(sdk));
  expect(await run(process.execPath, ["-p", 'require("@pulumi/shop").shop.v1.Kiosk.name'], { cwd: first })).toBe(
    "Kiosk\n",
  );

  appendFileSync(join(folder, "codegen.config.yaml"), settings);
  await shell(folder, generate);
  write(join(sdk, "bin/removed.js"), "");
  await shell(folder, publish);

  const project = folderWith({ ".npmrc": npmrc, "package.json": "{}" });
  await shell(project, install);
  const readme = readFileSync(join(project, "node_modules/@example/shop/README.md"), "utf8");
  expect(readme).toContain(install);
  expect(readdirSync(join(project, "node_modules/@example/shop"))).toContain("LICENSE");
  expect(readdirSync(join(project, "node_modules/@example/shop"), { recursive: true }).join()).not.toContain("removed");
  const program = write(join(project, "index.ts"), /```ts\n([^]*?)```/.exec(readme)[1]);
  await tsc(program, "--strict", "--skipLibCheck", "--module", "node16");
  expect(readFileSync(join(project, "index.js"), "utf8")).toContain("Kiosk");
});

const METADATA = { author: "The Shop", license: "MIT", repository: "https://example.com/shop" };

async function packageOf(language, settings = {}) {
  const config = { inputs: ["k.json"], patch: false, ...settings };
  const folder = folderWith({ "k.json": KIOSK, "codegen.config.json": config });
  await shell(folder, `codegen --lang ${language}`);
  return join(folder, "out", language);
}

test.each([{ ...METADATA, python: { name: "shop" } }, {}, { license: "All rights reserved" }, { license: "GPL-3.0" }])(
  "the Python package builds with %j, and twine accepts it",
  async (settings) => {
    const cwd = await packageOf("python", settings);
    await python(["-m", "build", "--no-isolation"], { cwd });
    const { code, stdout } = await attempt(
      "bash",
      ["-c", `"${await pythonPath()}" -m twine --no-color check --strict dist/*`],
      { cwd },
    );
    expect([code, stdout.match(/PASSED/g)?.length], stdout).toEqual([0, 2]);
  },
);

test("a Go program gets an SDK without a name by its README's commands", async () => {
  const sdk = await packageOf("go");
  const program = /```go\n([^]*?)```/.exec(readFileSync(join(sdk, "README.md"), "utf8"))[1];
  const folder = folderWith({ "go.mod": "module example.com/user\n", "main.go": program });
  // Other tests compile SDKs. This one would compile Pulumi's runtime anew, with the versions that tidy picks.
  const folders = await shell(folder, `${installLinesOf(sdk)}go list -deps -f '{{.Dir}}' .`, GO_ENV);
  expect(folders.split("\n")).toContain(join(sdk, "shop/v1"));
});

/** Runs the Maven command of the docs, with a repository in a folder. Nothing is installed into the user's own. */
function deploy(folder, repository) {
  const [command] = /(?<=`mvn )[^`]* deploy[^`]*/.exec(readFileSync(join(ROOT, "docs/release-builds.md"), "utf8"));
  const args = command.replace("ID::URL", `folder::${pathToFileURL(repository)}`).split(" ");
  return mvn(folder, ...args, "-Dmaven.install.skip");
}

test("the documented Maven command refuses a package without a group of the user's, and says why", async () => {
  const repository = folderWith();
  await expect(deploy(await packageOf("java"), repository)).rejects.toThrow("not yours to publish. Set java.groupId");
  expect(readdirSync(repository)).toEqual([]);
});

test("the documented Maven command deploys the jars that Maven Central demands, and each pom has its metadata", async () => {
  const repository = folderWith();
  await deploy(await packageOf("kotlin", { ...METADATA, java: { groupId: "shop" } }), repository);
  const artifacts = { crds: "0.1.0", "crds-kotlin": "0.1.0", "pulumi-kotlin-runtime": "1.0.1" };
  expect([readdirSync(repository), readdirSync(join(repository, "shop")).sort()]).toEqual([
    ["shop"],
    Object.keys(artifacts),
  ]);
  for (const [artifact, version] of Object.entries(artifacts)) {
    const folder = join(repository, "shop", artifact, version);
    const jars = readdirSync(folder).filter((name) => name.endsWith(".jar"));
    expect(jars.map((name) => /-(\w+)\.jar/.exec(name)?.[1] ?? "classes").sort()).toEqual([
      "classes",
      "javadoc",
      "sources",
    ]);
    const pom = readFileSync(join(folder, `${artifact}-${version}.pom`), "utf8");
    expect(
      ["name", "description", "url", "license", "developer", "scm"].filter((tag) => !pom.includes(`<${tag}>`)),
    ).toEqual([]);
  }
});

/** Each prints what its shell offers for the last word of a line. zsh completes only at a terminal, so the functions of its completion system are replaced. */
const COMPLETERS = {
  bash: (line) =>
    `source <(codegen completion bash); COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]}-1)); _codegen; echo "\${COMPREPLY[*]}"`,
  zsh: (
    line,
  ) => `compdef() { _comps=($1) }; source <(codegen completion zsh); words=(${line}); CURRENT=$#words; PREFIX=$words[-1]
    compadd() { print -- \${(M)@:#$PREFIX*} }; compset() {}; _files() {}; $_comps`,
  fish: (line) => `codegen completion fish | source; complete -C '${line}' | cut -f1`,
};

test.each(Object.keys(COMPLETERS))("%s completes commands, their flags and languages", async (name) => {
  const command = name === "bash" ? name : join(await condaPackage(name, "*"), "bin", name);
  const offered = [];
  for (const line of ["codegen expl", "codegen convert --ado", "codegen --lang kot"])
    offered.push((await run(command, ["-c", COMPLETERS[name](line)], { cwd: folderWith() })).trim());
  expect(offered).toEqual(["explain", "--adopt", "kotlin"]);
});
