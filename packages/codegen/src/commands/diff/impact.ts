import { type Origin, within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { type Path, spellPath } from "../../validation/fault.ts";

/** The worst first. The last three are about the objects that a chart renders, and of those only a removal is a break. */
const OUTCOMES = ["rejected", "unjudged", "ignored", "retyped", "altered", "removed", "changed", "added"] as const;

/** One thing that an upgrade does to something of the user's. */
export interface Impact {
  readonly subject: string;
  readonly outcome: (typeof OUTCOMES)[number];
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

export interface ImpactReport {
  /** With `--objects`: how many are of a kind that one of the sides has, and how many are not. */
  readonly compared?: number;
  readonly unrelated?: number;
  readonly impacts: readonly PlacedImpact[];
}

export async function placed(impacts: readonly Impact[], reporter: Reporter): Promise<PlacedImpact[]> {
  const locate = await reporter.locatorOf(impacts.map(({ origin }) => origin));
  const rank = ({ outcome }: Impact): number => OUTCOMES.indexOf(outcome);
  return impacts
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ origin, path, ...rest }) => ({
      ...rest,
      path: spellPath(path),
      file: origin.file,
      line:
        rank({ ...rest, origin, path }) > OUTCOMES.indexOf("altered")
          ? undefined
          : locate(within(origin, ...path))?.line,
    }));
}
