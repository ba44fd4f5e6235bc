import { describe, expect, test } from "vitest";
import { load } from "../src/index.ts";
import { SWAGGERS, crdWith, diagnose, fixture, irOf, object, propertyOf, string } from "./support.ts";

const SPEC = "shop.example.com/v1:Kiosk/spec";
const resourceOf = (pkg, id) => pkg.resources.find((resource) => resource.id === id);
const array = (items) => ({ type: "array", items });
const map = (additionalProperties) => ({ type: "object", additionalProperties });

test("a merge keeps removed fields, and a later required list replaces the earlier one", async () => {
  const inputsOf = async (inputs) =>
    Object.fromEntries(
      (await load({ inputs })).types
        .get("apps/v1:SprinklerSpec")
        .properties.map(({ wireName, input }) => [wireName, input]),
    );
  expect(await inputsOf(SWAGGERS)).toEqual({
    hose: "optional",
    litres: "optional",
    schedule: "required",
    valve: "optional",
  });
  expect(await inputsOf(SWAGGERS.toReversed())).toMatchObject({ hose: "required", schedule: "optional" });
  const noList = {
    name: "later",
    content: JSON.stringify({ definitions: { "io.k8s.api.apps.v1.SprinklerSpec": object({ schedule: string }) } }),
  };
  expect(await inputsOf([...SWAGGERS, noList])).toMatchObject({ schedule: "required" });
});

test("a kind aliases its other versions, even when they are not selected; a custom kind stays within its group", async () => {
  const pkg = await load({
    inputs: [...SWAGGERS, { name: "crd", content: JSON.stringify(crdWith(string, { kind: "Sprinkler" })) }],
    exclude: ["apps/v1beta1/*"],
  });
  expect(resourceOf(pkg, "apps/v1:Sprinkler#patch").aliases).toEqual(["kubernetes:apps/v1beta1:SprinklerPatch"]);
  expect(resourceOf(pkg, "apps/v1:SprinklerList").aliases).toEqual([]);
  expect(resourceOf(pkg, "shop.example.com/v1:Sprinkler").aliases).toEqual([]);
});

test("a CRD's Patch is optional at every depth, maps included", async () => {
  const pkg = await irOf(
    crdWith(object({ byName: map(array(object({ sku: string }, { required: ["sku"] }))) }, { required: ["byName"] })),
  );
  const byName = propertyOf(pkg, `${SPEC}#patch`, "byName");
  expect([byName.input, propertyOf(pkg, byName.type.element.element.id, "sku").input]).toEqual([
    "optional",
    "optional",
  ]);
  expect((await irOf(crdWith(string), { patch: false })).resources.map(({ role }) => role)).toEqual(["object", "list"]);
});

test("wrappers follow from use, inner ones and those below a pointer included", async () => {
  const pkg = await irOf(
    crdWith(
      object(
        { always: object({ a: string }), grid: map(array(object({ b: string }))), deep: array(map(string)) },
        { required: ["always"] },
      ),
    ),
  );
  expect(pkg.types.get(`${SPEC}/always`).wrappers).toEqual({ pointer: true, collections: [] });
  expect(pkg.types.get(`${SPEC}/grid`).wrappers).toEqual({
    pointer: false,
    collections: [["array"], ["array", "map"]],
  });
  expect(pkg.modules.get("shop.example.com/v1").scalarCollections.map(({ layers }) => layers)).toEqual([
    ["map"],
    ["map", "array"],
  ]);
});

describe("module names", () => {
  const labelsOf = async (groups, options = {}, inputs = []) => {
    const pkg = await load({
      inputs: [...inputs, { name: "crds", content: JSON.stringify(groups.map((group) => crdWith(string, { group }))) }],
      ...options,
    });
    return groups.map((group) => pkg.modules.get(`${group}/v1`).label);
  };

  test("groups that share a label take more labels, and a built-in one keeps it", async () => {
    expect(await labelsOf(["corner-shop.io", "till.sh", "till.k8s.aws", "a-b.c", "a.b.c", "a.b"])).toEqual([
      "corner_shop",
      "till_sh",
      "till_k8s",
      "a_b",
      "a_b_c",
      "a_b2",
    ]);
    expect(await labelsOf(["apps.example.com", "helm.example.com"], {}, SWAGGERS)).toEqual([
      "apps_example",
      "helm_example",
    ]);
  });

  test("a pin wins, and one for no group is an error", async () => {
    expect(await labelsOf(["till.sh", "till.k8s.aws"], { modules: { "till.sh": "till" } })).toEqual([
      "till",
      "till_k8s",
    ]);
    expect(await diagnose(crdWith(string), { modules: { "shop.example.org": "store" } })).toMatchObject([
      { code: "no-match" },
    ]);
  });
});

describe("selection", () => {
  test("keeps a kind, its list and Patch, and only the types that they reach", async () => {
    const pkg = await load({ include: ["networking/v1/Ingress"] });
    expect(pkg.resources.filter(({ apiKind }) => apiKind).map(({ token }) => token.split(":").at(-1))).toEqual([
      "Ingress",
      "IngressPatch",
      "IngressList",
    ]);
    expect([pkg.types.has("networking.k8s.io/v1:IngressRule"), pkg.types.has("core/v1:PodSpec")]).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    [{ include: ["shop.example.com/v1/Kiosks"] }, 'did you mean "shop.example.com/v1/Kiosk"?'],
    [{ exclude: ["kisok"] }, 'did you mean "shop.example.com/v1/Kiosk"?'],
    [{ exclude: ["**"] }, "leaves nothing"],
  ])("%j is an error", async (options, message) => {
    expect(await diagnose(crdWith(string), options)).toMatchObject([
      { code: "no-match", message: expect.stringContaining(message) },
    ]);
  });
});

describe("sharing", () => {
  const address = (description) => object({ street: { ...string, description } });
  const crd = crdWith(
    object({
      pickup: address("One."),
      far: object({ billing: address("Two.") }),
      strict: { ...address(), required: ["street"] },
    }),
  );

  test("equal shapes are one type, whatever their descriptions, and others stay apart", async () => {
    const pkg = await irOf(crd);
    expect(pkg.types.get(`${SPEC}/pickup`).sharedBy).toEqual([
      { id: `${SPEC}/far/billing`, path: ["Kiosk", "spec", "far", "billing"] },
    ]);
    expect(propertyOf(pkg, `${SPEC}/far`, "billing").type.id).toBe(`${SPEC}/pickup`);
    expect(pkg.types.has(`${SPEC}/strict`)).toBe(true);
    expect((await irOf(crd, { share: false })).types.has(`${SPEC}/far/billing`)).toBe(true);
  });

  test("a pin names the shape through any of its paths", async () => {
    expect(
      (await irOf(crd, { sharedTypes: { "shop.example.com/v1/Kiosk.spec.far.billing": "Address" } })).types.get(
        `${SPEC}/pickup`,
      ).pinnedName,
    ).toBe("Address");
    expect(await diagnose(crd, { sharedTypes: { "shop.example.com/v1/Kiosk.spec.pickip": "Address" } })).toMatchObject([
      { message: expect.stringContaining("Kiosk.spec.pickup") },
    ]);
  });
});

test("a name that Pulumi can't send gets a warning with the field, the reason and the place", async () => {
  const root = object({ id: string, spec: object({ id: string, x_kubernetes_list_type: string, __hidden: string }) });
  const found = await diagnose(crdWith(string, { root }));
  expect(found.map(({ message }) => message)).toEqual([
    expect.stringMatching(/"id" of shop.example.com\/v1\/Kiosk is left out: .* reserve/),
    expect.stringMatching(/"__hidden" .* is sent, but may not read back/),
    expect.stringMatching(/"x_kubernetes_list_type" .* renames it/),
  ]);
  expect(found[0]).toMatchObject({ code: "not-carried", severity: "warning", line: expect.any(Number) });
});

test("an input that a later provider added is there only for that provider", async () => {
  const inputsWith = async (pluginVersion) =>
    (await load({ include: ["core/v1/Secret"], pluginVersion })).resources
      .flatMap(({ properties }) => properties.map(({ wireName }) => wireName))
      .filter((name) => name === "takeOwnership" || name === "includeHooks");
  for (const version of [undefined, "4.9.0", "4.32.1"]) expect(await inputsWith(version)).toEqual([]);
  for (const version of ["4.33.0", "4.100.0", "5.0.0"])
    expect(await inputsWith(version)).toEqual(["takeOwnership", "includeHooks"]);
});

test("fromExtensions aliases each custom resource, its Patch and its List, and no built-in one", async () => {
  const { resources } = await load({
    kubeVersions: ["published"],
    inputs: [fixture("crds/planter.yaml")],
    fromExtensions: ["garden-api"],
  });
  expect(
    resources
      .flatMap(({ aliases }) => aliases)
      .filter((token) => !token.startsWith("kubernetes:"))
      .sort(),
  ).toEqual(["Planter", "PlanterList", "PlanterPatch"].map((name) => `garden-api:garden.example.com/v1:${name}`));
});

test("a required field stays required beside a twin that has a default", async () => {
  const twin = (more) => object({ size: { type: "integer", ...more } }, { required: ["size"] });
  const pkg = await irOf(crdWith(object({ a: twin(), b: twin({ default: 3 }) })));
  const inputs = ["a", "b"].map((name) => propertyOf(pkg, `shop.example.com/v1:Kiosk/spec/${name}`, "size").input);
  expect(inputs).toEqual(["required", "optional"]);
});
