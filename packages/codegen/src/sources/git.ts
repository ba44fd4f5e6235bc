import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { failure } from "../diagnostics/diagnostic.ts";
import { DATA_FILE } from "./text/files.ts";
import { MAX_BYTES } from "./text/limits.ts";
import type { Source } from "./text/text.ts";

/** A file, a chart, or the JSON and YAML files of a folder, as they are in one revision of the current folder's repository. */
export async function readRevision(revision: string, path: string): Promise<Source[]> {
  const file = `${revision}:${path}`;
  async function git(...args: string[]): Promise<Buffer> {
    try {
      return (await promisify(execFile)("git", args, { encoding: "buffer", maxBuffer: MAX_BYTES })).stdout;
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: Buffer };
      throw failure("read-failed", `git can't read it: ${stderr?.toString().trim() || message}`, { file });
    }
  }
  const listing = await git("ls-tree", "-r", "-z", "--end-of-options", revision, path);
  const blobs = [...listing.toString().matchAll(/100\d{3} blob (\w+)\t([^\0]+)\0/g)];
  const folder = `${path.replace(/^\.(?:\/|$)/, "").replace(/\/+$/, "")}/`.replace(/^\/$/, "");
  if (blobs.some(([, , name]) => name === `${folder}Chart.yaml`)) {
    const tree = (await git("rev-parse", "--verify", "--end-of-options", `${revision}:./${folder}`)).toString().trim();
    const top = (await git("rev-parse", "--show-toplevel")).toString().trim();
    return [{ name: file, bytes: await git("-C", top, "archive", "--format=tgz", "--prefix=chart/", tree) }];
  }
  const wanted = blobs.filter(([, , name = ""]) => blobs.length === 1 || DATA_FILE.test(name));
  if (wanted.length === 0) throw failure("read-failed", "that revision has no such file", { file });
  const sources: Source[] = [];
  for (const [, hash = "", name] of wanted)
    sources.push({ name: `${revision}:${name}`, bytes: await git("cat-file", "blob", hash) });
  return sources;
}
