import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { load } from "codegen";
import { expect, test } from "vitest";
import { OTHER_IN_OLDEST, SAME_IN_OLDEST } from "../../../codegen/src/kubernetes/pulumi/oldest-base.ts";
import { unwrap } from "../../../codegen/src/model/ir/types.ts";
import { javaApi, publishedJavaClasses } from "../../src/published.ts";
import { ROOT, codegen, corpus, scratch } from "../../src/support/paths.ts";
import { LANGUAGES, buildWorkspace, programSource } from "../../src/workspace.ts";

const PROMETHEUS = [corpus("crds/prometheus-operator"), "--core-types"];

test("prometheus-operator's Go is at most 14 MB", async () => {
  const folder = scratch("size");
  await codegen(...PROMETHEUS, "--lang", "go", "--out", folder);
  const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(14e6);
});

test("the lists of the oldest Java base's core types are true of it", async () => {
  const api = [
    ...(await javaApi(
      await publishedJavaClasses(join(ROOT, "out/golden/base/java")),
      /(?:core|meta)\/v1\/inputs\/\w+\.class$/,
    )),
  ];
  const gettersOf = (name) =>
    api.flatMap((line) => {
      const [, returned, getter] =
        new RegExp(`inputs\\.${name}Args public (?!static)(.*) (\\w+?)_?\\(\\);`).exec(line) ?? [];
      return getter ? [[getter, returned.includes("Optional"), /inputs\.(\w+)Args/.exec(returned)?.[1]].join()] : [];
    });
  expect([...OTHER_IN_OLDEST].filter((name) => gettersOf(name).length === 0)).toEqual([]);
  for (const kubeVersions of [["built-in"], ["published"]]) {
    const { types } = await load({ kubeVersions });
    // Kotlin leaves out the fields of the object metadata that differ.
    for (const name of [...SAME_IN_OLDEST].filter((one) => one !== "ObjectMeta")) {
      const { properties } = types.get(`core/v1:${name}`) ?? types.get(`meta/v1:${name}`);
      const objectName = ({ element }) => (element.kind === "object" ? element.id.split(":")[1] : undefined);
      const fields = properties.map(({ wireName, input, type }) =>
        [wireName, input !== "required", objectName(unwrap(type))].join(),
      );
      expect([name, gettersOf(name).sort()]).toEqual([name, fields.sort()]);
    }
  }
});

async function shareTypes(language, base) {
  const flags = base === "lean" ? ["--lean"] : [];
  const sdks = {
    ...(base !== "published" && { kubernetes: ["--include", "apps/v1/Deployment,core/v1/*", ...flags] }),
    prometheus: [...PROMETHEUS, "--include", "*/v1/Prometheus", ...flags],
  };
  const [{ requests, error }] = await (
    await buildWorkspace(language, sdks, { shared: programSource(language, "core-types") })
  ).mock(["shared"]);
  expect(error).toBeUndefined();
  const specs = requests.map(({ inputs: { spec } }) => spec.template?.spec ?? spec);
  const shared = { tolerations: [{ key: "frost" }], containers: [{ name: "sidecar", image: "nginx" }] };
  expect(specs).toEqual([shared, shared]);
}

const TITLE = "%s: one toleration and one container go to a Deployment and a Prometheus, over the base that is %s";
test.each([
  ["ts", "published"],
  ["java", "published"],
])(TITLE, shareTypes);
test.each([
  ...["go", "kotlin", "python"].map((language) => [language, "published"]),
  ...LANGUAGES.map((language) => [language, "ours"]),
  ...["ts", "go", "kotlin"].map((language) => [language, "lean"]),
])(`${TITLE} [slow]`, shareTypes);
