// The schemas that need no network, beside the swaggers that they stand for.
import { expect, test } from "vitest";
import { generate, load } from "../../../codegen/src/index.ts";
import { corpus, publishedSwaggers } from "../../src/support/paths.ts";

/** Python's tables and the other languages' code, without comments. */
const codeOf = (text) => text.replaceAll(/\/\*\*[^]*?\*\/|"""[^]*?"""|^\s*\/\/(?: .*)?$/gm, "").replaceAll(/\s+/g, " ");

test.each(["ts", "go", "java", "python"])(
  "--kube-version published gives the code of the nine swaggers in %s",
  async (language) => {
    const expected = await generate({ inputs: publishedSwaggers(), languages: [language] });
    const actual = await generate({ kubeVersions: ["published"], languages: [language] });
    expect([...actual.keys()]).toEqual([...expected.keys()]);
    expect(
      [...expected].filter(([path, text]) => codeOf(text) !== codeOf(actual.get(path))).map(([path]) => path),
    ).toEqual([]);
  },
);

function descriptionsOf({ types }) {
  const fields = [...types.values()].flatMap(({ id, patchOf, properties }) =>
    patchOf
      ? []
      : properties.map(({ wireName, description }) => [
          `${id}.${wireName}`,
          description?.replaceAll(/\s+/g, " ").trim(),
        ]),
  );
  return new Map(fields.filter(([, description]) => description));
}

// Where one package lacks a field, the other gives the wording of its own release of Kubernetes.
test.each([
  ["the built-in schema", {}, [corpus("kubernetes/v1.34.json.gz")]],
  ["the published API", { kubeVersions: ["published"] }, publishedSwaggers()],
])("%s has the swagger's description for 19 fields in 20", async (_, options, inputs) => {
  const [expected, actual] = [descriptionsOf(await load({ inputs })), descriptionsOf(await load(options))];
  const same = [...expected].filter(([field, description]) => actual.get(field) === description);
  expect(expected.size).toBeGreaterThan(2000);
  expect(same.length / expected.size).toBeGreaterThan(0.95);
});
