import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert } from "../src/commands/convert/index.ts";
import { quietRun } from "../src/driver/run/run.ts";
import { codesOf, converted, job, made, resourcesOf } from "./manifests.ts";
import { cli, fixture, folderWith, readTree } from "./support.ts";

test("no object's resource name differs between a random set of objects and a superset", async () => {
  const word = fc.constantFrom("a", "b", "a-b", "b-a", "a-copy", "copy", "a-a");
  const identity = fc.record({
    field: fc.constantFrom("name", "name", "generateName"),
    name: fc.oneof(word, fc.constantFrom("a:b", "a::b", "a:::b")),
    namespace: fc.option(word, { nil: undefined }),
  });
  const folder = folderWith();
  async function namesOf(objects) {
    writeFileSync(join(folder, "in.json"), JSON.stringify(objects));
    const { program } = await convert([join(folder, "in.json")], { languages: ["ts"] }, undefined, quietRun());
    const resources = Object.values(resourcesOf(program.text));
    return Object.fromEntries(resources.map(({ name, args }) => [args.data.id, name]));
  }
  const sets = fc
    .uniqueArray(identity, { minLength: 4, maxLength: 30, size: "max", selector: JSON.stringify })
    .chain((all) => {
      const objects = all.map(({ field, name, namespace }, id) => ({
        ...made("ConfigMap", undefined, { data: { id: String(id) } }, { [field]: name, namespace }),
      }));
      return fc.tuple(fc.constant(objects), fc.shuffledSubarray(objects, { minLength: 1 }));
    });
  const property = fc.asyncProperty(sets, async ([all, some]) => {
    const [ofAll, ofSome] = [await namesOf(all), await namesOf(some)];
    // Two objects with one name would count as one here.
    expect([Object.keys(ofAll).length, Object.keys(ofSome).length]).toEqual([all.length, some.length]);
    expect(ofAll).toMatchObject(ofSome);
    expect(Object.values(ofAll).filter((name) => name.includes("::"))).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.CODEGEN_SEED ?? 1), numRuns: 15 });
});

test("generateName gives a name from which Pulumi can make a Job's", async () => {
  const { resources } = await converted({
    "in.yaml": job({ generateName: `${"long-".repeat(20)}`, namespace: "shop" }),
  });
  const [{ name, args }] = Object.values(resources);
  expect([`${name}-12345678`, args.metadata]).toEqual([
    expect.stringMatching(/^long-[a-z\d-]{0,58}$/),
    { namespace: "shop" },
  ]);
});

test("an object that is given twice is one resource, or an error if the two differ", async () => {
  const [one, other] = ["1", "2"].map((a) => made("ConfigMap", "twin", { data: { a } }));
  expect(Object.keys((await converted({ "in.yaml": [one, one] })).resources)).toEqual(["twin"]);
  expect(codesOf(await converted({ "in.yaml": [one, other] }))).toEqual(["error invalid-object"]);
});

test("a release's name follows from its last values file", async () => {
  const files = { "in.yaml": "a: 1", "values.yaml": "a: 2", "chart/Chart.yaml": "name: shop\nversion: 1.0.0" };
  const namesWith = async (...more) =>
    Object.keys((await converted(files, ...more, "--values", "--schema", "chart", "--accept-loss")).resources);
  expect([await namesWith(), await namesWith("values.yaml")]).toEqual([["shop-in"], ["shop"]]);
});

function releasedProject(language) {
  const first = made("ConfigMap", "tide", {}, { namespace: "east" });
  const folder = folderWith({ "first.json": [first, made("ConfigMap", "tide")] });
  cpSync(fixture("released/projects/objects.yaml"), join(folder, "objects.yaml"));
  cpSync(fixture(`released/projects/${language}`), join(folder, "app"), { recursive: true });
  const run = (...args) => cli(folder, ["convert", ...args, "--lang", language, "--out", "app"]);
  const names = () =>
    JSON.parse(readFileSync(join(folder, "app/.codegen-project.json"), "utf8")).objects.map(
      ({ namespace = "", name, prefix, resource }) => `${namespace}/${name ?? prefix} ${resource}`,
    );
  return { folder, run, names };
}

const RELEASED_NAMES = [
  "north/tide tide",
  "south/tide tide-south",
  "south/dredge dredge",
  "/south south",
  "north/port::pilot port:pilot",
];

test.each(["ts", "go", "java", "kotlin", "python"])(
  "%s: a project of the release keeps its resources",
  async (language) => {
    const { folder, run, names } = releasedProject(language);
    expect(await run("first.json")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("ConfigMap north/tide\n"),
    });
    for (const _round of [1, 2]) {
      expect(await run("first.json", "objects.yaml")).toMatchObject({ code: 0 });
      expect(names().sort()).toEqual([...RELEASED_NAMES, "east/tide east/tide", "/tide tide-other"].sort());
    }
    const program = Object.entries(readTree(join(folder, "app"))).filter(([path]) => /^(?!sdk|\.codegen)/.test(path));
    expect(JSON.stringify(program)).toContain("tide-south");
  },
);

test("so does one whose manifest was deleted, when it is added to and when it is forced", async () => {
  for (const args of [
    ["first.json", "--add", "more"],
    ["objects.yaml", "--force"],
  ]) {
    const { folder, run, names } = releasedProject("ts");
    rmSync(join(folder, "app/.codegen-manifest.json"));
    appendFileSync(join(folder, "app/index.ts"), "// mine\n");
    expect(codesOf(await run("objects.yaml"))).toContain("error not-ours");
    expect(await run(...args)).toMatchObject({ code: 0 });
    expect(names()).toEqual(expect.arrayContaining(RELEASED_NAMES));
  }
});
