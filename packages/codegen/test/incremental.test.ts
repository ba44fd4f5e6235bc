// What a second run of --watch redoes, and that its result is a fresh run's.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { Reporter } from "../src/diagnostics/reporter.ts";
import { generateTrees } from "../src/driver/pipeline.ts";
import { WatchMemory } from "../src/driver/run/memory.ts";
import { writeTrees } from "../src/output/write.ts";
import { goNaming } from "../src/runtimes/pulumi/go/naming.ts";
import { cli, crdWith, folderWith, irOf, object, readTree, string } from "./support.ts";

const kiosk = (fields = {}) => crdWith(object({ till: object({ coins: string, ...fields }) }));
const barn = (group = "farm.example.com") =>
  crdWith(object({ loft: object({ hay: string }) }), { group, kind: "Barn" });

function watched(settings = {}) {
  const folder = folderWith({ "crds/k.json": kiosk(), "crds/b.json": barn(), "templates/go/header.hbs": "// First\n" });
  const memory = new WatchMemory();
  const options = {
    inputs: [join(folder, "crds")],
    languages: ["ts", "go", "kotlin", "python"],
    templates: join(folder, "templates"),
    lock: settings.locks ? join(folder, "names.json") : undefined,
    coreTypes: settings.coreTypes,
  };
  async function write(out, more, memory) {
    const [reporter, read, rendered] = [new Reporter(), [], new Set()];
    const onProgress = (message) => read.push(message.split("/").at(-1));
    const { lock, trees } = await generateTrees(
      { ...options, ...more, out: join(folder, out) },
      { reporter, onProgress, threads: 1, memory },
    );
    async function* noted(files) {
      for await (const file of files) {
        if (file.module?.includes("example")) rendered.add(file.module.replace(/\..*\//, "/"));
        yield file;
      }
    }
    await writeTrees(
      trees.map((tree) => ({ ...tree, files: noted(tree.files) })),
      reporter,
      () => undefined,
    );
    return { lock, read, rendered: [...rendered].sort() };
  }
  return {
    folder,
    save: (path, content) =>
      writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content)),
    async run(more = {}) {
      const { lock, read, rendered } = await write("out", more, memory);
      memory.built.endRun();
      await write("fresh", more);
      expect(readTree(join(folder, "out"))).toEqual(readTree(join(folder, "fresh")));
      if (lock) writeFileSync(lock.file, lock.text);
      // A file system's clock ticks only every few milliseconds.
      await setTimeout(20);
      return { read, rendered };
    },
  };
}

test.each([{}, { locks: true, coreTypes: true }])(
  "a change to one CRD redoes only its group, with %j",
  async (settings) => {
    const { run, save } = watched(settings);
    expect(await run()).toEqual({ read: ["b.json", "k.json"], rendered: ["farm/v1", "shop/v1"] });
    // The first run wrote the lock, which is an input of the second.
    await run();
    expect(await run()).toEqual({ read: [], rendered: [] });
    save("crds/k.json", kiosk({ mood: { type: "string", enum: ["calm"] } }));
    expect(await run()).toEqual({ read: ["k.json"], rendered: ["shop/v1"] });
  },
);

test("a change to one version of a group renders only that version", async () => {
  const { run, save } = watched();
  const older = (fields) => crdWith(object(fields), { kind: "Stall", version: { name: "v1beta1" } });
  save("crds/s.json", older({ awning: string }));
  await run();
  save("crds/s.json", older({ awning: { ...string, description: "Its colour." } }));
  expect((await run()).rendered).toEqual(["shop/v1beta1"]);
  save("crds/k.json", `${JSON.stringify(kiosk())}\n`);
  expect(await run()).toEqual({ read: ["k.json"], rendered: [] });
});

test("what else a module follows from renders it again", async () => {
  const { run, save, folder } = watched();
  await run();
  save("out/ts/farm/v1/barn.ts", "// edited");
  expect((await run()).rendered).toEqual(["farm/v1"]);
  rmSync(join(folder, "out/go/shop"), { recursive: true });
  expect((await run()).rendered).toEqual(["shop/v1"]);
  save("templates/go/header.hbs", "// Second\n");
  expect((await run()).rendered).toEqual(["farm/v1", "shop/v1"]);
  expect((await run({ lean: true })).rendered).toEqual(["farm/v1", "shop/v1"]);
  await run({ exclude: ["Barn"] });
  await run();
  // This group takes the name of the other's module.
  save("crds/other.json", barn("farm.example.org"));
  await run();
  rmSync(join(folder, "crds/other.json"));
  await run();
});

test("a manifest that another run has written is read again", async () => {
  const { run, folder } = watched();
  await run();
  // The other run's files for this group are stale at the next change, which only its manifest can tell.
  const other = folderWith({ "k.json": kiosk(), "m.json": barn("mill.example.com") });
  const templates = join(folder, "templates");
  expect(
    (await cli(other, ["k.json", "m.json", "--lang", "go", "--templates", templates, "--out", join(folder, "out")]))
      .code,
  ).toBe(0);
  await run();
});

test("a module has the same names whichever is asked for first", async () => {
  // The second kind and a field of the first both want the name KioskSpec.
  const pkg = await irOf({ apiVersion: "v1", kind: "List", items: [kiosk(), crdWith(string, { kind: "KioskSpec" })] });
  const [kind, type] = ["shop.example.com/v1:KioskSpec", "shop.example.com/v1:Kiosk/spec"];
  const [first, second] = [goNaming(pkg, {}), goNaming(pkg, {})];
  expect([first.resource(kind), first.type(type)]).toEqual(["KioskSpec", "KioskSpecType2"]);
  expect([second.type(type), second.resource(kind)]).toEqual(["KioskSpecType2", "KioskSpec"]);
});
