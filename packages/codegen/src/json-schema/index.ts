// Schemas for editors and kubeconform: a file for each kind and each chart, and one that picks a kind's by the object.
import type { JsonObject } from "../common/document.ts";
import type { GeneratedFile } from "../languages/shared/files.ts";
import type { Package } from "../model/ir/model.ts";
import { chartModule } from "../model/ir/types.ts";
import { apiVersionOf, kindId } from "../schema/ir/nodes.ts";
import type { KindSchema, Schemas } from "../schema/ir/schema.ts";
import type { Target, TargetContext } from "../targets/target.ts";
import { Translator } from "./translate.ts";

const fileOf = (path: string, schema: JsonObject): GeneratedFile => ({
  path,
  text: `${JSON.stringify({ $schema: "http://json-schema.org/draft-07/schema#", ...schema }, undefined, 2)}\n`,
});

/** Text from a schema must not lead out of the folder. */
const segment = (text: string): string => text.toLowerCase().replace(/^\.|[^a-z\d._-]/g, "_");

/** As kubeconform spells `{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`. */
const pathOf = ({ group, version, kind }: KindSchema): string =>
  `${segment(group || version)}/${segment(`${kind}_${version}`)}.json`;

/** An object of another kind passes, so that an editor can use this for a whole repository. */
function dispatcher(kinds: readonly KindSchema[]): JsonObject {
  const cases = kinds.map((kind) => ({
    if: {
      properties: { apiVersion: { const: apiVersionOf(kind) }, kind: { const: kind.kind } },
      required: ["apiVersion", "kind"],
    },
    // oxlint-disable-next-line unicorn/no-thenable -- It is a keyword of JSON Schema.
    then: { $ref: pathOf(kind) },
  }));
  const suggesting = (values: readonly string[]): JsonObject => ({ examples: [...new Set(values)].sort() });
  return {
    properties: { apiVersion: suggesting(kinds.map(apiVersionOf)), kind: suggesting(kinds.map(({ kind }) => kind)) },
    allOf: cases.length > 0 ? cases : undefined,
  };
}

function* files(pkg: Package, context: TargetContext): Iterable<GeneratedFile> {
  const { openapi, crd, charts } = context.schemas as Schemas;
  const chosen = new Set(pkg.resources.filter(({ role }) => role === "object").map(({ id }) => id));
  const all = [...openapi, ...crd].flatMap((document) => document.kinds.map((kind) => ({ kind, document })));
  const latest = new Map(all.filter(({ kind }) => chosen.has(kindId(kind))).map((one) => [pathOf(one.kind), one]));
  const definitions = new Map(openapi.flatMap((document) => [...document.definitions]));
  const sorted = [...latest].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [path, { kind, document }] of sorted) {
    const translator = new Translator((name) => document.definitions.get(name) ?? definitions.get(name));
    const schema = translator.kind(kind);
    yield fileOf(path, { ...schema, definitions: translator.definitions() });
  }
  yield fileOf("all.json", dispatcher(sorted.map(([, { kind }]) => kind)));
  for (const chart of charts.filter(({ name }) => pkg.modules.has(chartModule(name)))) {
    const translator = new Translator((name) => chart.definitions.get(name));
    const schema = translator.values(chart.values);
    yield fileOf(`charts/${segment(chart.name)}.json`, { ...schema, definitions: translator.definitions() });
  }
}

const target: Target = { files };

export default target;
