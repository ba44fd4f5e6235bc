// `codegen diff` says whether a change to a CRD can reject or alter an object. Here the API server has the last word.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { KEYWORD_CASES, caseCrd } from "../../src/behaviour-cases.ts";
import { reportedChanges } from "../../src/changes.ts";
import { scratch, write } from "../../src/support/paths.ts";

let server, folder;
let files = 0;
const fileOf = (value) => write(join(folder, `${files++}.json`), JSON.stringify(value));

beforeAll(async () => {
  [server, folder] = [await startApiServer(), scratch("behaviour")];
});
afterAll(() => server?.stop());

async function install(crd) {
  await server.kubectl("create", "--filename", fileOf(crd));
  await server.kubectl("wait", "--for=condition=Established", `crd/${crd.metadata.name}`);
}

/** What the server stores of an object, or nothing if it rejects it. */
async function stored({ spec: { group } }, fields) {
  const body = fileOf({ apiVersion: `${group}/v1`, kind: "Case", metadata: { name: "one" }, ...fields });
  try {
    const { spec, status } = JSON.parse(
      await server.kubectl("create", "--raw", `/apis/${group}/v1/cases?dryRun=All`, "--filename", body),
    );
    return { spec, status };
  } catch (error) {
    if (!/is invalid|NotFound|MethodNotAllowed/.test(error.message)) throw error;
    return undefined;
  }
}

/** Whether an object that the old CRD accepts is rejected or changed under the new one, and what `diff` says. */
async function judge(name, makeOld, makeNew, objects) {
  const [old, now] = [makeOld(`old.${name}.example.com`), makeNew(`new.${name}.example.com`)];
  await Promise.all([install(old), install(now)]);
  let [accepted, isHurt] = [0, false];
  for (const object of objects) {
    const before = await stored(old, object);
    if (before) accepted++;
    if (before && !isDeepStrictEqual(before, await stored(now, object))) isHurt = true;
  }
  expect(accepted).toBeGreaterThan(0);
  const changes = await reportedChanges([`kube://${old.metadata.name}`, fileOf(makeNew(old.spec.group))], {
    KUBECONFIG: server.kubeconfig,
  });
  return { isHurt, saysSo: changes.some(({ breaking }) => breaking) };
}

const withValue = (schema, settings) => (group) => caseCrd(group, schema, settings);
const BOTH = { isHurt: true, saysSo: true };

test.each(KEYWORD_CASES.map((one, index) => ({ ...one, index })))("$index: $keyword", async (one) => {
  const objects = [one.witness, one.modest].map((value) => ({ spec: { value } }));
  const [loose, tight] = [withValue(one.loose), withValue(one.tight)];
  expect(await judge(`tighter${one.index}`, loose, tight, objects)).toEqual(BOTH);
  // How a list merges shows only when two managers apply it, which is the next test.
  if (one.classes[1] === "changed-merging") return;
  // An object with a field that the old CRD drops is not one that it accepts.
  const kept = one.classes[0] === "newly-pruned" ? objects.slice(1) : objects;
  const isBreak = one.classes[1] !== "loosened-validation";
  expect(await judge(`looser${one.index}`, tight, loose, kept)).toEqual({ isHurt: isBreak, saysSo: isBreak });
});

test("a list that is no longer a set loses another manager's items", async () => {
  const { loose, tight } = KEYWORD_CASES.find(({ tight }) => tight["x-kubernetes-list-type"] === "set");
  const applied = async (group, schema) => {
    await install(caseCrd(group, schema));
    let result;
    for (const manager of ["a", "b"]) {
      const object = fileOf({
        apiVersion: `${group}/v1`,
        kind: "Case",
        metadata: { name: "one" },
        spec: { value: [manager] },
      });
      result = await server.kubectl(
        "apply",
        "--server-side",
        "--force-conflicts",
        "--validate=false",
        `--field-manager=${manager}`,
        "--filename",
        object,
        "--output=json",
      );
    }
    return JSON.parse(result).spec.value;
  };
  expect([await applied("set.example.com", tight), await applied("atomic.example.com", loose)]).toEqual([
    ["a", "b"],
    ["b"],
  ]);
});

const TEXT = { type: "string" };
const edited = (schema, edit) => (group) => {
  const crd = caseCrd(group, schema);
  edit(crd.spec, crd.spec.versions[0]);
  return crd;
};
const addStatus = (_, version) =>
  (version.schema.openAPIV3Schema.properties.status = { type: "object", properties: { a: TEXT } });

test.each([
  ["scope", withValue(TEXT), edited(TEXT, (spec) => (spec.scope = "Namespaced")), { spec: { value: "a" } }, true],
  [
    "status",
    edited(TEXT, addStatus),
    edited(TEXT, (spec, version) => (addStatus(spec, version), (version.subresources = { status: {} }))),
    { status: { a: "b" } },
    true,
  ],
  ["nullable", withValue({ ...TEXT, nullable: true }), withValue(TEXT), { spec: { value: null } }, true],
  [
    "pattern",
    withValue({ ...TEXT, pattern: "^a" }),
    withValue({ ...TEXT, pattern: "^b" }),
    { spec: { value: "a" } },
    true,
  ],
  ["format", withValue(TEXT), withValue({ ...TEXT, format: "colour" }), { spec: { value: "a" } }, false],
  ["names", withValue(TEXT), edited(TEXT, (spec) => (spec.names.shortNames = ["cs"])), { spec: { value: "a" } }, false],
])("a change to %s", async (name, old, now, object, isBreak) => {
  expect(await judge(name, old, now, [object])).toEqual({ isHurt: isBreak, saysSo: isBreak });
});

test("the server refuses a CRD without a version that objects are stored in", async () => {
  const old = caseCrd("stored.example.com", TEXT);
  await install(old);
  const now = fileOf(caseCrd("stored.example.com", TEXT, { name: "v2" }));
  await expect(server.kubectl("apply", "--filename", now)).rejects.toThrow("storedVersions");
  expect(await reportedChanges([`kube://${old.metadata.name}`, now], { KUBECONFIG: server.kubeconfig })).toContainEqual(
    expect.objectContaining({ class: "changed-storage", breaking: true }),
  );
});
