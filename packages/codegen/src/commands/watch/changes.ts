// Waits for a change to what a run has read. A snapshot decides, and the system's events only say when to take one:
// they stop when a folder is swapped, and there are none for a link's target or on some network drives.
import { once } from "node:events";
import { basename, dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import { isWithin } from "../../common/relative-path.ts";
import { type Snapshot, type Watched, changedPaths, isPassedOver, takeSnapshot } from "./snapshot.ts";

/** An editor saves in several steps, and a checkout changes many files. */
const QUIET_MS = 40;
/** Without an event, a snapshot is taken this often, or less if that would take over a fiftieth of the time. */
const POLL_MS = 300;
const IDLE_FACTOR = 50;

export class Changes {
  private listener: { readonly key: string; readonly watcher: FSWatcher } | undefined;
  private woken = new AbortController();

  /** Returns once the paths differ from `before` and have come to rest. */
  async after(watched: Watched, before: Snapshot): Promise<void> {
    await this.listen(watched);
    let now: Snapshot;
    for (let wasWoken = true; ;) {
      const start = performance.now();
      this.woken = new AbortController();
      now = takeSnapshot(watched);
      if (changedPaths(before, now).length > 0) {
        // The listener has missed this change, so it may be on a folder that is gone.
        if (!wasWoken) await this.stopListening();
        break;
      }
      const pause = Math.max(POLL_MS, IDLE_FACTOR * (performance.now() - start));
      wasWoken = await setTimeout(pause, false, { signal: this.woken.signal }).catch(() => true);
    }
    for (let last = before; changedPaths(last, now).length > 0; [last, now] = [now, takeSnapshot(watched)])
      await setTimeout(QUIET_MS);
  }

  private async stopListening(): Promise<void> {
    await this.listener?.watcher.close();
    this.listener = undefined;
  }

  /** Listens on the folder around each path, since a file that an editor replaces by a rename is another file. */
  private async listen({ read, templates, written }: Watched): Promise<void> {
    const roots = [...read, ...templates];
    const key = JSON.stringify([roots, written]);
    if (key === this.listener?.key) return;
    await this.stopListening();
    const isRead = (path: string): boolean =>
      roots.some((root) => path === root || (isWithin(path, root) && !isPassedOver(basename(path)))) &&
      !written.some((root) => isWithin(path, root));
    const watcher = watch([...new Set(roots.map((path) => dirname(path)))], {
      ignored: (path) => !isRead(path) && !roots.some((root) => isWithin(root, path)),
      ignoreInitial: true,
      atomic: false,
    });
    // The next snapshot finds whatever a path that can't be listened to has become.
    watcher.on("all", () => this.woken.abort()).on("error", () => undefined);
    this.listener = { key, watcher };
    await once(watcher, "ready").catch(() => undefined);
  }
}
