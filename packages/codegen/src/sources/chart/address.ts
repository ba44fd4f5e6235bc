// Where a chart's components install it from. This goes into the SDK and the site, which other people read.
import { dirname, isAbsolute, resolve } from "node:path";
import { relativePath } from "../../common/relative-path.ts";
import { looksLikeUrl, mayHoldToken, withoutUserInfo } from "../../diagnostics/credentials.ts";
import type { ChartSettings, FoundChart } from "./location.ts";

type Address = FoundChart["reference"];

const bare = (url: string): string => withoutUserInfo(url).replace(/(?<=:\/\/[^?#]*)[?#].*/s, "");

/** An address that the user chose to publish, without its login and its query. */
export const withoutCredentials = ({ chart, repository }: NonNullable<ChartSettings["installFrom"]>): Address => ({
  chart: bare(chart),
  repository: repository && bare(repository),
});

/** A path as the user would type it in the project's folder. An absolute one that leads out of it is this machine's. */
function localAddress(path: string, projectFolder: string): Address {
  const steps = relativePath(projectFolder, resolve(path));
  // Without its leading dot, Helm would take a missing path for a repository's name.
  if (!/^\.\.(?:\/|$)/.test(steps) && !isAbsolute(steps)) return { chart: `./${steps}` };
  // So is one that leads through the root of the file system.
  const top = resolve(projectFolder, /^(?:\.\.(?:\/|$))*/.exec(steps)?.[0] ?? "");
  return isAbsolute(path) || dirname(top) === top ? {} : { chart: steps };
}

/** It has no `chart` if the address is not fit to be written, and a program must then give one. */
export function addressOf(
  found: FoundChart,
  name: string,
  { installFrom }: ChartSettings,
  projectFolder: string = ".",
): Address {
  if (installFrom) return withoutCredentials(installFrom);
  const { chart, repository, version } = found.reference;
  if (chart === undefined) return {};
  if (repository === undefined && !looksLikeUrl(chart))
    return localAddress("folder" in found ? found.folder : found.archive.name, projectFolder);
  // An archive that is not named for its chart may be named by a token.
  const isMisnamed = /^https?:.*\.tgz$/i.test(chart) && !chart.split("/").at(-1)?.startsWith(`${name}-`);
  return isMisnamed || mayHoldToken({ chart, repository }) ? { ...(version && { version }) } : found.reference;
}
