// The ways to name a chart as an input. Every run loads this file, so it imports nothing heavy.
import type { ChartReference } from "../../common/chart.ts";
import type { Source } from "../text/text.ts";

/** A chart of a repository or a registry. */
export interface RemoteChart {
  /** A name in `repository`, `REPO/NAME` after `helm repo add`, or an `oci://` reference. */
  readonly chart: string;
  readonly repository?: string | undefined;
  /** The default is the latest. */
  readonly version?: string | undefined;
  /** That of the chart's archive. */
  readonly sha256?: string | undefined;
  /** The registry has no TLS. */
  readonly plainHttp?: boolean | undefined;
}

/** What the config says of one chart. */
export interface ChartSettings {
  /** The values with which its templates are rendered, to find its CRDs. */
  readonly values?: Readonly<Record<string, unknown>> | undefined;
  /** Types for some of its values, by their paths. "open" lets an object take other keys too. */
  readonly types?: Readonly<Record<string, string>> | undefined;
  readonly kubeVersion?: string | undefined;
  readonly apiVersions?: readonly string[] | undefined;
  /** Where its components install it from, if not from where it was read. */
  readonly installFrom?: { readonly chart: string; readonly repository?: string | undefined } | undefined;
}

/** A chart that was found among the inputs, and is not read yet. */
export type FoundChart = { readonly reference: Partial<ChartReference> } & (
  { readonly folder: string } | { readonly archive: Source }
);

export const isChartAddress = (input: string): boolean => /^(?:helm:|oci:\/\/)/.test(input);

/** Reads `oci://HOST/NAME:VERSION`, and `helm:URL/NAME@VERSION` or `helm:REPO/NAME@VERSION`, as cdk8s spells them. */
export function parseChartAddress(input: string): RemoteChart {
  const [, address = "", version] = /^(?:helm:)?(.*?)(?:@(?!sha256:)([^/@]+))?$/s.exec(input) ?? [];
  const [, repository, chart = address] = /^(https?:\/\/.*)\/([^/]+)$/is.exec(address) ?? [];
  return { chart, repository, version };
}

export const isArchive = ({ bytes }: Source): boolean => Buffer.from(bytes.subarray(257, 262)).toString() === "ustar";

/** The folders of the outermost charts among some files, and the files that are in none of them. */
export function chartsAmong(paths: readonly string[]): { charts: string[]; others: string[] } {
  const folders = paths.flatMap((path) => /^(.*[\\/]|)Chart\.yaml$/.exec(path)?.[1] ?? []);
  const outermost = folders.filter((folder) => !folders.some((other) => other !== folder && folder.startsWith(other)));
  return {
    charts: outermost.map((folder) => folder.slice(0, -1) || "."),
    others: paths.filter((path) => !outermost.some((folder) => path.startsWith(folder))),
  };
}
