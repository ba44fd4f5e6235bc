// The conformance package compiles and runs the Python SDKs. These are the rules that need no interpreter.
import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { snakeCase } from "../src/languages/python/identifiers.ts";
import { pep440 } from "../src/languages/python/packaging.ts";
import { crdWith, fixture, object, string } from "./support.ts";

test("snake case keeps an acronym together, with its plural", () => {
  expect(["hostIPC", "podIPs", "externalIPsOnly", "URLScheme", "sha256Sum", "a_B"].map(snakeCase)).toEqual([
    "host_ipc",
    "pod_ips",
    "external_ips_only",
    "url_scheme",
    "sha256_sum",
    "a_b",
  ]);
});

test("a pre-release stays one in PEP 440, and no version becomes a local one", () => {
  expect(["1.2.3", "1.2.3-alpha.4", "1.2.3-rc", "1.2.3-nightly.5", "1.2.3-beta2+Build-7"].map(pep440)).toEqual([
    "1.2.3",
    "1.2.3a4",
    "1.2.3rc0",
    undefined,
    undefined,
  ]);
});

const planter = (options) => generate({ inputs: [fixture("crds/planter.yaml")], languages: ["python"], ...options });

test("an extension imports and requires the base SDK that the config names", async () => {
  const files = await planter({ python: { module: "garden", base: { name: "Acme.k8s", version: "~=5.1" } } });
  expect(files.get("python/pyproject.toml")).toContain('"Acme.k8s~=5.1"');
  expect(files.get("python/garden/garden/v1/_resources.py")).toContain("import acme_k8s as _base");
  expect([...files.values()].join()).not.toContain("pulumi_kubernetes");
});

test("--strict-enums types an enum by its values alone", async () => {
  const stub = async (strictEnums) => (await planter({ strictEnums })).get("python/pulumi_crds/garden/v1/_inputs.pyi");
  expect(await stub(false)).toContain("PlanterSpecLight | str | None");
  expect(await stub(true)).toContain('PlanterSpecLight | _Typing.Literal["sun", "part-shade"] | None');
});

test("a module's aliases are spread over stubs that pyright can follow", async () => {
  const same = object({ a: string });
  const fields = Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`field${index}`, same]));
  const content = JSON.stringify(crdWith(object(fields)));
  const files = await generate({ inputs: [{ name: "crd.json", content }], languages: ["python"], patch: false });
  const stubs = [...files].filter(([path]) => /\/(?:outputs|_outputs_aliases_\d+)\.pyi$/.test(path));
  expect(stubs.map(([, text]) => text.match(/^\w+ = /gm).length).sort()).toEqual([1000, 1000, 499]);
  expect(stubs.at(-1)[1]).toMatch(/^from \._outputs_aliases_1 import \*\nfrom \._outputs_aliases_2 import \*$/m);
});
