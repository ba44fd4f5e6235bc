import { type ParsedChart, VALUES_SCHEMA, mergeValues } from "../../common/chart.ts";
import { compareText, groupBy } from "../../common/collections.ts";
import {
  type Document,
  type JsonObject,
  asList,
  asObject,
  asText,
  describeValue,
  isObject,
} from "../../common/document.ts";
import { wholeFile, within } from "../../common/origin.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { contentOf, parseDocuments } from "../text/parse.ts";
import { type Source, textOf } from "../text/text.ts";
import { type ChartFiles, type SizeBudget, filesOfArchive } from "./files.ts";
import { requirementOf } from "./requirements.ts";
import { valueComments } from "./value-comments.ts";

/** A chart with the files that its CRDs may be in. */
export interface ChartTree extends ParsedChart {
  /** Its own files, without those of its subcharts. */
  readonly files: ChartFiles;
}

const MAX_SUBCHART_DEPTH = 16;

/** A template or another file need not be valid text. */
export const looseText = ({ bytes }: Source): string => new TextDecoder().decode(bytes);

async function readMapping(source: Source | undefined, reporter: Reporter): Promise<JsonObject> {
  const documents = source ? await parseDocuments(source, reporter) : [];
  for (const { value, origin } of documents)
    if (!isObject(value))
      reporter.report("invalid-chart", `expected a mapping, but found ${describeValue(value)}`, origin);
  return documents.map(({ value }) => asObject(value)).reduce(mergeValues, {});
}

/** `values.schema.json`, and each other file whose name a schema mentions. */
async function readSchemaFiles(files: ChartFiles, reporter: Reporter): Promise<Map<string, Document>> {
  const schemas = new Map<string, Document>();
  const wanted = new Set(files.has(VALUES_SCHEMA) ? [VALUES_SCHEMA] : []);
  // A Set visits what is added while it is iterated.
  for (const path of wanted) {
    const source = files.get(path) as Source;
    const [document] = await parseDocuments(source, reporter);
    if (document) schemas.set(path, document);
    const names = [...textOf(source).matchAll(/"\$ref"\s*:\s*"(?:[^"#]*\/)?([^"#/]+)[#"]/g)].map(([, name]) => name);
    for (const other of files.keys())
      if (other.endsWith(".json") && names.includes(other.split("/").at(-1))) wanted.add(other);
  }
  return schemas;
}

async function readVendored(
  files: ChartFiles,
  budget: SizeBudget,
  reporter: Reporter,
  depth: number,
): Promise<ChartTree[]> {
  const entries = [...files].filter(([path]) => /^charts\/[^._]/.test(path));
  const charts: ChartTree[] = [];
  for (const [name, members] of groupBy(entries, ([path]) => path.split("/")[1] ?? "")) {
    const archive = name.endsWith(".tgz") ? files.get(`charts/${name}`) : undefined;
    const own = archive
      ? await filesOfArchive(archive, budget)
      : new Map(members.map(([path, source]) => [path.slice(`charts/${name}/`.length), source]));
    if (own.has("Chart.yaml")) charts.push(await parseChart(own, name, budget, reporter, depth + 1));
  }
  return charts;
}

export async function parseChart(
  given: ChartFiles,
  input: string,
  budget: SizeBudget,
  reporter: Reporter,
  depth = 0,
): Promise<ChartTree> {
  const all = new Map([...given].sort(([a], [b]) => compareText(a, b)));
  const source = all.get("Chart.yaml");
  if (!source)
    throw failure("invalid-chart", "this archive is no Helm chart, since it has no Chart.yaml", { file: input });
  const origin = wholeFile(source.name);
  if (depth > MAX_SUBCHART_DEPTH)
    throw failure("limit-exceeded", `subcharts are nested deeper than the limit of ${MAX_SUBCHART_DEPTH}`, {
      file: source.name,
    });
  const metadata = await readMapping(source, reporter);
  const [name = "", version = ""] = ["name", "version"].map((key) => {
    const text = typeof metadata[key] === "object" ? "" : String(metadata[key] ?? "");
    if (!/^\w[\w.+-]*$/.test(text))
      reporter.report(
        "invalid-chart",
        `the chart needs a ${key} of letters, digits, dots and hyphens`,
        within(origin, key),
      );
    return text;
  });

  const vendored = await readVendored(all, budget, reporter, depth);
  const requirements = await readMapping(all.get("requirements.yaml"), reporter);
  const dependencies = asList(metadata["dependencies"] ?? requirements["dependencies"]).map(asObject);
  // Helm looks only for those of the outermost chart, which may vendor a library for its subcharts.
  for (const [index, { name: wanted }] of depth === 0 ? dependencies.entries() : []) {
    const message = `the dependency "${String(wanted)}" is not in charts/; run \`helm dependency build\``;
    if (!vendored.some((chart) => chart.name === wanted))
      reporter.report("invalid-chart", message, within(origin, "dependencies", index));
  }

  const files = new Map([...all].filter(([path]) => !path.startsWith("charts/")));
  const values = files.get("values.yaml");
  const defaults = await readMapping(values, reporter);
  const textsOf = (isMeant: (path: string, file: Source) => boolean): Map<string, string> =>
    new Map([...files].filter(([path, file]) => isMeant(path, file)).map(([path, file]) => [path, looseText(file)]));
  return {
    origin,
    name,
    version,
    appVersion: metadata["appVersion"]?.toString(),
    description: asText(metadata["description"]),
    defaults,
    defaultsOrigin: values ? wholeFile(values.name) : origin,
    comments: valueComments(values ? contentOf(values) : "", defaults),
    isLibrary: metadata["type"] === "library",
    schemaFiles: await readSchemaFiles(files, reporter),
    templates: textsOf((path) => path.startsWith("templates/")),
    texts: textsOf(
      (path, { bytes }) =>
        !/^(?:templates|ci|(?:unit)?tests)\/|^values\.|\.md/.test(path) && Buffer.from(bytes).includes("{{"),
    ),
    files,
    requirements: dependencies.map((dependency) => requirementOf(dependency, vendored)),
    vendored,
  };
}
