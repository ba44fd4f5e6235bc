// What a thread of the pool can be asked to do. Each task loads only the code that it needs.
import type { Parsed } from "../sources/parsed.ts";
import type { Source } from "../sources/text.ts";
import type { Outcome, SharedWork } from "./trees.ts";

export const readYaml = async (source: Source): Promise<Parsed | undefined> =>
  (await import("../sources/parse.ts")).parsedAsYaml(source);

export const planShare = async (work: SharedWork): Promise<Outcome[]> => (await import("./trees.ts")).planShare(work);
