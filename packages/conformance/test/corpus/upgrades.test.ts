import { join } from "node:path";
import { generate } from "codegen";
import { expect, test } from "vitest";
import { reportedChanges } from "../../src/changes.ts";
import { canonical, readObjects, sentObjects } from "../../src/objects.ts";
import { codegen, corpus, fixture, scratch } from "../../src/paths.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

const [old, now] = ["1.4.1", "1.5.1"].map((version) => corpus(`upgrades/gateway-api-${version}`));

async function lockOfOld() {
  const folder = scratch("lock");
  await codegen(old, "--lang", "ts", "--out", folder, "--lock", join(folder, "names.lock"));
  return join(folder, "names.lock");
}

/** The classes, types and constants that an SDK declares, read from its text. */
async function declarations(schema, lock) {
  const files = await generate({ inputs: [schema], languages: [...LANGUAGES], lock });
  const declaration =
    /^(?:export (?:interface|type|const|class)|type|func|var|class|public (?:final class|enum|class)|(?:data|enum) class) (\w+)/gm;
  return new Set(
    [...files].flatMap(([path, text]) => [
      path,
      ...[...text.matchAll(declaration)].map(([, name]) => `${path} ${name}`),
    ]),
  );
}

test("with a lock, Gateway API 1.4.1 to 1.5.1 loses no name in any language", async () => {
  const lock = await lockOfOld();
  const before = [...(await declarations(old))];
  const lost = async (file) => {
    const after = await declarations(now, file);
    return before.filter((name) => !after.has(name));
  };
  expect((await lost(undefined)).length).toBeGreaterThan(0);
  expect(await lost(lock)).toEqual([]);
  const changes = await reportedChanges([old, now, "--lock", lock]);
  expect(changes.filter(({ effect }) => effect === "programs")).toEqual([]);
});

async function runOldProgram(language) {
  const manifest = fixture("manifests/gateway.yaml");
  const program = await codegen("convert", manifest, "--lang", language, "--name", "gateway", "--schema", old);
  const workspace = await buildWorkspace(
    language,
    { gateway: [now, "--lock", await lockOfOld(), "--no-patch"] },
    { program },
  );
  expect(sentObjects((await workspace.mock(["program"]))[0])).toEqual(canonical(readObjects(manifest)));
}

const QUICK = ["ts", "java"];

test.each(QUICK)("%s: a program for 1.4.1 runs with the locked SDK of 1.5.1", runOldProgram);

test.each(LANGUAGES.filter((language) => !QUICK.includes(language)))(
  "%s: a program for 1.4.1 runs with the locked SDK of 1.5.1 [slow]",
  runOldProgram,
);
