// The CRDs that `helm template --include-crds` gives for a chart. Helm runs only if values or templates decide them.
import { type ChartPackage, subchartsOf } from "../../common/chart.ts";
import type { Document } from "../../common/document.ts";
import { wholeFile } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Network } from "../network/network.ts";
import { parseDocuments } from "../text/parse.ts";
import type { Source } from "../text/text.ts";
import type { ChartSettings } from "./location.ts";
import { type ChartTree, looseText } from "./parse.ts";
import { renderChart } from "./render.ts";

/** A CRD's own `kind`, and not a rule or a list's item that mentions one. */
const CRD_MARK = /^ {0,4}"?kind"?: *["']?CustomResourceDefinition["']?,?\s*$|"kind":"CustomResourceDefinition"/m;
const NO_MANIFEST = /^(?:ci|tests?|unittests|examples?)\/|\.(?:md|gotmpl|snap|sh|txt)$|^(?:values|Chart)\./;

/** A file that holds CRDs, whether or not Helm uses it. */
interface CrdFile {
  readonly source: Source;
  /** As Helm's `# Source:` lines name it. */
  readonly path: string;
  readonly text: string;
  /** Helm installs it as it is, whatever the values. */
  readonly isFixed: boolean;
  /** The values that may switch it on. */
  readonly switches: readonly string[];
}

function crdFiles(chart: ChartTree, prefix: string, outerSwitches: readonly string[]): CrdFile[] {
  const own = [...chart.files].flatMap(([path, source]): CrdFile[] => {
    const text = looseText(source);
    const isPlain = /^crds\/.*\.(?:ya?ml|json)$/.test(path);
    if (!isPlain && (NO_MANIFEST.test(path) || !CRD_MARK.test(text))) return [];
    // A file outside templates/ is included by a template that names its folder.
    const folder = `"${path.split("/").slice(0, -1).slice(0, 2).join("/")}`;
    const deciding = path.startsWith("templates/")
      ? [text.slice(0, text.search(CRD_MARK))]
      : [...chart.templates.values()].filter((one) => !isPlain && one.includes(folder));
    const condition = deciding.flatMap((template) => /^\s*\{\{-? *if .*/m.exec(template) ?? []).join();
    const switches = [...outerSwitches, ...(condition.match(/(?<=\.Values\.)[\w.]+/g) ?? [])];
    return [{ source, path: `${prefix}/${path}`, text, isFixed: isPlain && outerSwitches.length === 0, switches }];
  });
  const below = subchartsOf(chart).flatMap(({ key, chart: subchart, switches }) =>
    crdFiles(subchart, `${prefix}/charts/${key}`, [...outerSwitches, ...switches]),
  );
  return [...own, ...below];
}

const pluralsIn = (text: string): string[] => text.match(/(?<=(?:^ +|[{,] *)"?plural"?: ?["']?)[a-z\d-]+/gm) ?? [];

function warnOfUnused(
  chart: ChartTree,
  files: readonly CrdFile[],
  rendered: ReadonlyMap<string, string>,
  reporter: Reporter,
): void {
  const plurals = new Set([...rendered.values()].flatMap(pluralsIn));
  const unused = files.filter(({ path, text }) => {
    const own = pluralsIn(text);
    return own.length > 0
      ? own.some((plural) => !plurals.has(plural))
      : path.includes("/templates/") && !rendered.has(path);
  });
  const [first] = unused;
  if (!first) return;
  const switches = [...new Set(unused.flatMap((file) => file.switches))].slice(0, 5).join(", ");
  const where = unused.length > 1 ? `this file and ${unused.length - 1} more` : "this file";
  const message = `the chart's values switch off the CRDs in ${where}, so the SDK lacks them; to get them, set ${switches || "its switch"} under charts.${chart.name}.values in the config`;
  reporter.report("crds-off", message, wholeFile(first.source.name));
}

export async function readChartCrds(
  packaged: ChartPackage,
  chart: ChartTree,
  settings: ChartSettings,
  network: Network,
  reporter: Reporter,
): Promise<Document[]> {
  const files = crdFiles(chart, chart.name, []);
  const cause = files.find(({ isFixed }) => !isFixed);
  let sources = files.map(({ source }) => source);
  if (cause) {
    const rendered = new Map<string, string>();
    const output = await renderChart(packaged, settings, {
      purpose: `render the CRDs in ${cause.path}`,
      timeoutSeconds: network.timeoutSeconds,
      hint: `If it needs values or a version of Kubernetes, set charts.${chart.name}.values or .kubeVersion in the config.`,
    });
    for (const part of output.split(/^---\r?\n# Source: /m).slice(1)) {
      const [path, text] = [part.slice(0, part.indexOf("\n")).trim(), part.slice(part.indexOf("\n") + 1)];
      if (text.includes("CustomResourceDefinition"))
        rendered.set(path, rendered.has(path) ? `${rendered.get(path)}\n---\n${text}` : text);
    }
    warnOfUnused(chart, files, rendered, reporter);
    sources = [...rendered].map(([path, text]) => {
      const plain = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//.test(path) && files.find((file) => file.path === path);
      return plain ? plain.source : { name: `${path} (rendered)`, bytes: Buffer.from(text) };
    });
  }
  const documents: Document[] = [];
  for (const source of sources)
    documents.push(...((await reporter.attempt(() => parseDocuments(source, reporter))) ?? []));
  return documents;
}
