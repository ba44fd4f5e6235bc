// The schemas for editors, before a real language server and a real validator.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { Server } from "../../../codegen/src/commands/manifests/server.ts";
import { Reporter } from "../../../codegen/src/diagnostics/reporter.ts";
import { generate, loadSchemas } from "../../../codegen/src/index.ts";
import { randomRun } from "../../src/random-crds.ts";
import { codegen, fixture, scratch } from "../../src/support/paths.ts";
import { Dice, mutated } from "../../src/validation/dice.ts";
import { crdOf } from "../../src/validation/oracle.ts";
import { randomSpec } from "../../src/validation/random-schemas.ts";

/** Returns a function that opens a file, and gives its problems and a way to ask about its last position. */
async function startEditor(schema) {
  const main = createRequire(import.meta.url).resolve("yaml-language-server/bin/yaml-language-server");
  const child = spawn(process.execPath, [main, "--stdio"]);
  onTestFinished(() => void child.kill());
  const connection = createMessageConnection(child.stdout, child.stdin);
  const offline = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };
  const yaml = { ...offline, validate: true, completion: true, hover: true, schemas: { [schema]: "*.yaml" } };
  const configured = new Promise((resolve) =>
    connection.onRequest("workspace/configuration", ({ items }) => {
      resolve();
      return items.map(({ section }) => (section === "yaml" ? yaml : {}));
    }),
  );
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest("initialize", { capabilities: { workspace: { configuration: true } }, rootUri: null });
  await connection.sendNotification("initialized", {});
  await configured;
  return async (name, text) => {
    const [textDocument, lines] = [{ uri: `file:///${name}.yaml` }, text.split("\n")];
    const problems = await new Promise((resolve) => {
      connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
        if (uri === textDocument.uri) resolve(diagnostics.map(({ message }) => message));
      });
      connection.sendNotification("textDocument/didOpen", {
        textDocument: { ...textDocument, languageId: "yaml", version: 1, text },
      });
    });
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    return { problems, ask: (what) => connection.sendRequest(`textDocument/${what}`, { textDocument, position }) };
  };
}

test("yaml-language-server completes a field with its description, and flags a misspelt one", async () => {
  const out = scratch("json-schema");
  const include = ["--include", "apps/v1/Deployment,core/v1/Service,garden.example.com/v1/*"];
  await codegen(
    fixture("crds/planter.yaml"),
    "--kube-version",
    "built-in",
    ...include,
    "--lang",
    "json-schema",
    "--out",
    out,
  );
  expect(
    readdirSync(join(out, "json-schema"), { recursive: true })
      .filter((path) => /^\w.*\.json$/.test(path))
      .sort(),
  ).toEqual(["all.json", "apps/deployment_v1.json", "garden.example.com/planter_v1.json", "v1/service_v1.json"]);
  const open = await startEditor(pathToFileURL(join(out, "json-schema/all.json")).href);
  const service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n";
  expect((await open("right", `${service}  ports: [{ port: 80, targetPort: http }]`)).problems).toEqual([]);
  expect((await open("other", "apiVersion: v1\nkind: Other\nanything: 1")).problems).toEqual([]);
  expect((await open("wrong", `${service}  selecter: {}`)).problems).toEqual([expect.stringContaining("selecter")]);
  const { items } = await (await open("partial", `${service}  sel`)).ask("completion");
  expect(JSON.stringify(items.find(({ label }) => label === "selector").documentation)).toContain(
    "Route service traffic",
  );
  const planter = "apiVersion: garden.example.com/v1\nkind: Planter\nmetadata:\n  nmae: a";
  expect((await open("custom", planter)).problems).toContainEqual(expect.stringContaining("nmae"));
});

/** The server takes 0 where the minimum is 0.5, and a list for a string with a format. */
const isSlipOfServer = ({ params, data }) =>
  params.limit === 0.5 || (Array.isArray(data) && String(params.type).startsWith("string"));

test("a schema takes every object that the validator does, and refuses most of the others", async () => {
  const { seed, numRuns } = randomRun(30);
  const [wronglyRefused, counts] = [[], { valid: 0, invalid: 0, caught: 0 }];
  for (let run = 0; run < numRuns; run++) {
    const dice = new Dice(seed * 1000 + run);
    const { schema, value } = randomSpec(dice);
    const inputs = [{ name: "crd.json", content: JSON.stringify(crdOf("example.com", schema)) }];
    const text = (await generate({ inputs, languages: ["json-schema"] })).get("json-schema/example.com/case_v1.json");
    const fits = new Ajv({ strict: false, verbose: true, validateFormats: false }).compile(JSON.parse(text));
    const server = new Server(await loadSchemas({ inputs }), new Reporter());
    for (let round = 0; round < 100; round++) {
      const header = { apiVersion: "example.com/v1", kind: "Case" };
      const fields = { metadata: { name: "a" }, spec: round % 2 ? value() : mutated(value(), dice) };
      const [{ faults }, isTaken] = [server.verdict({ ...header, fields }), fits({ ...header, ...fields })];
      if (faults.length === 0 && !isTaken && !fits.errors.some(isSlipOfServer))
        wronglyRefused.push(JSON.stringify([run, fields.spec, fits.errors]));
      if (faults.length === 0) counts.valid++;
      else if (faults.some(({ code }) => code !== "broken-rule")) counts.invalid++;
      if (!isTaken) counts.caught++;
    }
  }
  expect(wronglyRefused).toEqual([]);
  expect(counts.valid).toBeGreaterThan(numRuns * 5);
  expect(counts.caught / counts.invalid).toBeGreaterThan(0.8);
});
