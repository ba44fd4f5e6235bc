// Reads a generated reference site, as its own script does and in a real browser.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { type Browser, type BrowserContextOptions, type Page, chromium } from "playwright-core";
import { findOnPath, requireTools } from "./support/processes.ts";

export function startBrowser(): Promise<Browser> {
  requireTools("chromium");
  return chromium.launch({ executablePath: findOnPath("chromium") as string });
}

export const urlOf = (site: string, path = ""): string => `${pathToFileURL(site).href}/${path}`;

export interface Visit {
  readonly page: Page;
  /** Console errors, exceptions, dialogs, and requests that leave the site. */
  readonly faults: string[];
  readonly requests: string[];
}

/** Opens a page below `root`, and waits until it is usable. */
export async function visit(
  browser: Browser,
  root: string,
  path: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const page = await browser.newPage(options);
  const [faults, requests]: [string[], string[]] = [[], []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (faults.push(`a dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on("request", (request) => (request.url().startsWith(root) ? requests : faults).push(request.url()));
  await page.goto(root + path);
  await page.waitForSelector("body[data-ready]");
  return { page, faults, requests };
}

export const bytesLoaded = ({ requests }: Visit): number =>
  requests.reduce((sum, url) => sum + statSync(fileURLToPath(url)).size, 0);

/** The fields of one object. Each list of names has an entry for each language of the site. */
export interface Table {
  readonly classes: readonly ([name: string, line: string] | null)[];
  readonly fields: readonly {
    name: string;
    table?: number;
    names: readonly ([type: string, member?: string] | null)[];
  }[];
}

export interface KindPage {
  /** Its group and its name. */
  readonly selector: string;
  readonly file: string;
  readonly table: number;
}

function dataOf<T>(site: string, name: string | number): T {
  const receive = (_name: string, data: T): T => data;
  return runInNewContext(readFileSync(join(site, `data/${name}.js`), "utf8"), { receive, JSON }) as T;
}

export function readSite(site: string): { kinds: KindPage[]; tables: Table[] } {
  const { groups } = dataOf<{ groups: [string, [string, string, number][]][] }>(site, "site");
  const chunks = readdirSync(join(site, "data")).filter((file) => /^\d/.test(file));
  return {
    kinds: groups.flatMap(([group, kinds]) =>
      kinds.map(([name, file, table]) => ({ selector: `${group}/${name}`, file: `kinds/${file}`, table })),
    ),
    tables: chunks.flatMap((_file, index) => dataOf<Table[]>(site, index)),
  };
}

export function examplesOf(site: string, { file }: KindPage): string[] {
  const [json = ""] =
    /(?<=type="application\/json">).*(?=<\/script>)/.exec(readFileSync(join(site, file), "utf8")) ?? [];
  return (JSON.parse(json) as { examples: string[] }).examples;
}

/** The link to the field that is the most levels below any kind. */
export function deepestLink(site: string): string {
  const { kinds, tables } = readSite(site);
  let deepest = { file: "", path: [] as string[] };
  for (const { file, table } of kinds) {
    const paths = new Map<number, string[]>([[table, []]]);
    for (const [number, path] of paths) {
      if (path.length > deepest.path.length) deepest = { file, path };
      for (const { name, table: below } of tables[number]?.fields ?? [])
        if (below !== undefined && !paths.has(below)) paths.set(below, [...path, name]);
    }
  }
  return `${deepest.file}#${deepest.path.join(".")}`;
}
