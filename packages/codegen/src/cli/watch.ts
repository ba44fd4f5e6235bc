import { once } from "node:events";
import { dirname, join, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type FSWatcher, watch as watchPaths } from "chokidar";
import { looksLikeUrl } from "../diagnostics/credentials.ts";
import { failure } from "../diagnostics/diagnostic.ts";
import { Reporter } from "../diagnostics/reporter.ts";
import type { GenerateOptions } from "../options.ts";
import { isChartAddress } from "../sources/chart/location.ts";
import type { Input, InputCache } from "../sources/inputs.ts";
import { LANGUAGES } from "../targets/index.ts";
import { WatchMemory } from "../watch/memory.ts";
import { CONFIG_FILES, type Flags, resolveSdks } from "./flags.ts";
import { generateAll } from "./generate.ts";
import { runCommand } from "./terminal.ts";

/** An editor saves in several steps, and a checkout changes many files. */
const QUIET_MS = 40;

const isWithin = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(join(folder, sep));

const localPath = (input: Input | undefined): string | undefined =>
  typeof input === "string" && !looksLikeUrl(input) && !isChartAddress(input) ? resolve(input) : undefined;

interface Watched {
  readonly read: readonly string[];
  /** What a run writes, which may be inside an input. */
  readonly written: readonly string[];
}

function watchedBy(all: readonly GenerateOptions[], flags: Flags): Watched {
  const configs = flags.config === undefined ? CONFIG_FILES : [flags.config];
  const read = all.flatMap(({ inputs = [], templates }) =>
    [...inputs, templates].flatMap((input) => localPath(input) ?? []),
  );
  const written = all.flatMap(({ out = "out", flat, lock }) => [
    ...(flat ? [out] : LANGUAGES.map((language) => join(out, language))),
    ...(lock ? [lock] : []),
  ]);
  return { read: [...configs.map((file) => resolve(file)), ...read], written: written.map((path) => resolve(path)) };
}

/** Watches the folder around each path, since a file that an editor replaces by a rename is another file. */
async function startWatcher({ read, written }: Watched, onChange: (path: string) => void): Promise<FSWatcher> {
  const isRead = (path: string): boolean =>
    read.some((root) => isWithin(path, root) && !/[\\/](?:\.|node_modules)|~$|\.tmp$/.test(path.slice(root.length))) &&
    !written.some((root) => isWithin(path, root));
  const ignored = (path: string): boolean => !isRead(path) && !read.some((root) => isWithin(root, path));
  const watcher = watchPaths([...new Set(read.map((path) => dirname(path)))], {
    ignored,
    ignoreInitial: true,
    atomic: false,
  });
  watcher.on("all", (event, path) => event !== "addDir" && isRead(path) && onChange(path));
  watcher.on("error", (error) => process.stderr.write(`codegen: can't watch a path: ${(error as Error).message}\n`));
  await once(watcher, "ready").catch(() => undefined);
  return watcher;
}

/** Generates, and again after each change, until the process is stopped. It returns only for a wrong use of the flag. */
export default async function watch(inputs: readonly string[], flags: Flags): Promise<number> {
  if (flags.check || inputs.includes("-"))
    return runCommand(
      () => Promise.reject(failure("usage", "--watch goes with neither --check nor standard input")),
      inputs,
      flags,
    );
  const cache: InputCache = new Map();
  const memory = new WatchMemory();
  const files = new Reporter();
  const changed = new Set<string>();
  let wake = (): void => undefined;
  let current: { key: string; watcher: FSWatcher } | undefined;

  async function follow(watched: Watched): Promise<void> {
    const [key, earlier] = [JSON.stringify(watched), current];
    if (key === earlier?.key) return;
    const watcher = await startWatcher(watched, (path) => {
      changed.add(path);
      wake();
    });
    current = { key, watcher };
    await earlier?.watcher.close();
    // A path that was not watched may have changed.
    for (const [name, { input }] of cache) if (localPath(input)) cache.delete(name);
  }

  await follow(watchedBy([], flags));
  for (;;) {
    await runCommand(
      async (_inputs, _flags, reporter, onProgress) => {
        const all = await resolveSdks(inputs, flags, reporter);
        await follow(watchedBy(all, flags));
        const outcome = await generateAll(
          all.map((options) => ({ ...options, cache, memory })),
          flags,
          reporter,
          onProgress,
        );
        memory.built.endRun();
        return outcome;
      },
      inputs,
      flags,
      files.fork(),
    );
    if (!flags.quiet && !flags.json) process.stdout.write("Watching for changes. Ctrl-C stops.\n");
    if (changed.size === 0) await new Promise<void>((resolveWait) => (wake = resolveWait));
    for (let seen = 0; seen !== changed.size; await setTimeout(QUIET_MS)) seen = changed.size;
    for (const [name, { input }] of cache) {
      const root = localPath(input);
      if (root && [...changed].some((path) => isWithin(path, root))) cache.delete(name);
    }
    changed.clear();
  }
}
