import { type Origin, within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { type Path, spellPath } from "../../validation/fault.ts";

/** One thing that an upgrade does to something of the user's. */
export interface Impact {
  readonly subject: string;
  readonly outcome: "rejected" | "altered" | "unjudged";
  readonly path: Path;
  readonly detail: string;
  /** Where the subject is. */
  readonly origin: Origin;
}

export interface PlacedImpact extends Pick<Impact, "subject" | "outcome" | "detail"> {
  readonly path: string;
  readonly file: string;
  readonly line?: number | undefined;
}

export async function placed(impacts: readonly Impact[], reporter: Reporter): Promise<PlacedImpact[]> {
  const locate = await reporter.locatorOf(impacts.map(({ origin }) => origin));
  return impacts.map(({ origin, path, ...rest }) => ({
    ...rest,
    path: spellPath(path),
    file: origin.file,
    line: locate(within(origin, ...path))?.line,
  }));
}
