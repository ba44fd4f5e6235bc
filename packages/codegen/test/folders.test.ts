import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

const named = (kind) => ({ ...crdWith(string, { kind }), metadata: { name: `${kind}s.shop.example.com` } });
const patch = { ...named("Kiosk"), spec: { conversion: { strategy: "Webhook" } } };

test("what a repository holds beside its CRDs is passed over, with a word on each", async () => {
  const folder = folderWith({
    "repo/config/crd/bases/kiosk.yaml": named("Kiosk"),
    "repo/config/crd/patches/webhook.yaml": patch,
    "repo/chart/templates/service.yaml": "{{- if .Values.service }}\nkind: Service\n{{- end }}",
    "repo/chart/templates/crd.yaml": `{{- if .Values.crds }}\n${dump(named("Till"))}{{- end }}`,
    "repo/chart/values.schema.json": {
      $schema: "https://json-schema.org/schema",
      definitions: { Image: object({ tag: string }) },
    },
    "repo/docs/rest.json": { openapi: "3.0.0", components: { schemas: { Pet: object({ name: string }) } } },
    "repo/test/broken.yaml": "a: [",
    "repo/test/empty-list.yaml": { apiVersion: "v1", kind: "List", items: null },
    "repo/vendor/modules.txt": "",
    "repo/vendor/other/till.yaml": named("Till"),
    "elsewhere/stall.yaml": named("Stall"),
  });
  for (const [link, target] of [
    ["linked", "../elsewhere"],
    ["loop", "."],
    ["up", ".."],
    ["dangling.yaml", "gone"],
  ])
    symlinkSync(target, join(folder, "repo", link));
  const { code, stdout, stderr } = await cli(folder, ["list", "repo"]);
  expect([code, stdout]).toEqual([0, "shop.example.com/v1/Kiosk\nshop.example.com/v1/Stall\n"]);
  expect(stderr).toMatch(/crd.yaml: warning skipped-schema: .*chart's own folder/);
  for (const file of [
    "webhook.yaml",
    "service.yaml",
    "values.schema.json",
    "rest.json",
    "broken.yaml",
    "dangling.yaml",
  ])
    expect(stderr).toMatch(new RegExp(`${file}[:\\d]*: note skipped-file`));
});

test.each([
  ["does not parse", `${dump(named("Till"))}  a: [`, "syntax"],
  ["is cut off", dump({ ...named("Till"), spec: { group: "shop.example.com" } }), "invalid-schema"],
])("a CRD that %s is still an error", async (_name, text, code) => {
  const folder = folderWith({ "crds/kiosk.yaml": named("Kiosk"), "crds/till.yaml": text });
  expect(await cli(folder, ["list", "crds"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`till.yaml.*error ${code}`),
  });
});

test("convert passes over nothing", async () => {
  const folder = folderWith({ "app/a.yaml": { apiVersion: "v1", kind: "Namespace" }, "app/b.yaml": "a: [" });
  expect(await cli(folder, ["convert", "app", "--lang", "ts"])).toMatchObject({ code: 2 });
});
