// What a thread of the pool can be asked to do. Each task loads only the code that it needs.
import type { Parsed } from "../sources/text/parsed.ts";
import type { Source } from "../sources/text/text.ts";
import type { Outcome, SharedWork } from "./threaded-planner.ts";

export const readYaml = async (source: Source): Promise<Parsed | undefined> =>
  (await import("../sources/text/parse.ts")).parsedAsYaml(source);

export const planShare = async (work: SharedWork): Promise<Outcome[]> =>
  (await import("./threaded-planner.ts")).planShare(work);
