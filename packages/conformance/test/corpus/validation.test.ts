// The Gateway API's own examples, before our validator and a real API server.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { evaluate } from "../../../codegen/src/validation/cel/program.ts";
import { startApiServer } from "../../src/api-server.ts";
import { useApiServer } from "../../src/conda.ts";
import { readObjects } from "../../src/objects.ts";
import { randomRun } from "../../src/random-crds.ts";
import { CLI, corpus, crdProjects } from "../../src/support/paths.ts";
import { attempt } from "../../src/support/processes.ts";
import { Dice, mutated } from "../../src/validation/dice.ts";
import { ask, install } from "../../src/validation/oracle.ts";

const gateway = (path) => corpus(`validation/gateway-api/${path}`);

const objectsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(?:ya?ml|json)(?:\.gz)?$/.test(path))
    .sort()
    .flatMap((path) => readObjects(join(folder, path)));

async function validate(...args) {
  const { code, stdout } = await attempt(process.execPath, [CLI, "validate", ...args, "--json"]);
  return { code, ...JSON.parse(stdout) };
}

test("every rule of the corpus compiles", () => {
  const rules = new Set();
  JSON.stringify(crdProjects().map(objectsIn), (key, value) => {
    if (key === "x-kubernetes-validations" && Array.isArray(value))
      for (const { rule, messageExpression = rule } of value) rules.add(rule).add(messageExpression);
    return value;
  });
  const scope = { self: {}, schema: { types: [] } };
  expect([...rules].filter((rule) => evaluate(rule, scope, 1000).unsupported)).toEqual([]);
  expect(rules.size).toBeGreaterThanOrEqual(339);
});

test("the command passes each valid example, and refuses each invalid one", async () => {
  const schema = ["--schema", gateway("crds-standard")];
  const [valid, invalid] = [gateway("valid/standard"), gateway("invalid/standard")];
  expect(await validate(valid, ...schema)).toMatchObject({ code: 0, valid: objectsIn(valid).length });
  expect(await validate(invalid, ...schema)).toMatchObject({ code: 1, invalid: objectsIn(invalid).length });
});

describe("beside the server", () => {
  let server;
  const kinds = [];
  beforeAll(async () => {
    await useApiServer();
    server = await startApiServer();
    for (const crd of objectsIn(gateway("crds-standard")))
      if (crd.kind === "CustomResourceDefinition") kinds.push(...(await install(server, crd)));
  });
  afterAll(() => server?.stop());

  const examplesIn = (folder) =>
    objectsIn(gateway(folder)).flatMap((object) => {
      const kind = kinds.find(
        (one) => one.served && `${one.group}/${one.version} ${one.kind}` === `${object.apiVersion} ${object.kind}`,
      );
      return kind ? [[kind, { ...object, metadata: { ...object.metadata, namespace: "default" } }]] : [];
    });

  test("an invalid example fails at each place that the server names", async () => {
    const examples = examplesIn("invalid/standard");
    expect(examples.length).toBeGreaterThan(30);
    for (const [kind, object] of examples) {
      const { ours, theirs } = await ask(server, kind, object);
      const places = ours.faults.map(({ path }) => path.join("."));
      const named = (theirs.details?.causes ?? []).map(({ field }) => field.replace(/\[(\w+)\]/g, ".$1"));
      const missed = named.filter(
        (field) => field.startsWith("spec") && !places.some((place) => field.startsWith(place)),
      );
      expect({ name: object.metadata.name, missed, isRefused: places.length > 0 }).toMatchObject({
        missed: [],
        isRefused: true,
      });
    }
  });

  test("changed examples get the server's verdict and its defaults", async () => {
    const { seed, numRuns } = randomRun(20);
    const [dice, examples, differences] = [new Dice(seed), examplesIn("valid/standard"), []];
    let accepted = 0;
    for (let round = 0; round < numRuns * 50; round++) {
      const [kind, object] = dice.pick(examples);
      const spec = mutated(object.spec, dice);
      const { ours, theirs, agree, isAccepted } = await ask(server, kind, { ...object, spec });
      accepted += Number(isAccepted);
      if (!agree) differences.push(JSON.stringify({ ours: ours.faults[0], theirs: theirs.message, spec }));
    }
    expect(differences).toEqual([]);
    expect(accepted).toBeGreaterThan(numRuns * 5);
  });
});
