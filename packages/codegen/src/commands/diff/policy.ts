import { wildcard } from "../../common/wildcard.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Change, Check } from "./change.ts";

export interface Waiver {
  /** A subject as `diff` prints it, in which `*` stands for any text. */
  readonly subject: string;
  readonly check?: Check | undefined;
  readonly reason: string;
}

export interface DiffPolicy {
  /** Whether a change is a break, is only listed, or is left out. A keyword's entry wins over a class's. */
  readonly checks?: Readonly<Partial<Record<Check, "error" | "warn" | "ignore">>> | undefined;
  readonly waive?: readonly Waiver[] | undefined;
}

/** The subjects that an entry's braces stand for, as in `Kiosk.spec{.front,.back}.width`. */
function withoutBraces(subject: string): string[] {
  const [, head, variants, tail = ""] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(subject) ?? [];
  if (variants === undefined) return [subject];
  return variants.split(",").flatMap((variant) => withoutBraces(tail).map((rest) => head + variant + rest));
}

function matcher({ subject, check }: Waiver): (found: Change) => boolean {
  const patterns = [subject, ...withoutBraces(subject)].map(wildcard);
  return (found) =>
    (check === undefined || [found.class, found.keyword].includes(check)) &&
    patterns.some((matches) => matches(found.subject));
}

/** Adds each waiver that matches a break to `used`. */
export function underPolicy(
  changes: readonly Change[],
  { checks = {}, waive = [] }: DiffPolicy,
  used: Set<Waiver>,
): Change[] {
  const waivers = waive.map((waiver) => ({ waiver, matches: matcher(waiver) }));
  return changes.flatMap((found): Change[] => {
    const ofKeyword = found.keyword && checks[found.keyword];
    // `minimum: error` must not make a looser minimum a break.
    const level = (ofKeyword === "error" && !found.breaking ? undefined : ofKeyword) ?? checks[found.class];
    if (level === "ignore") return [];
    const breaking = level === undefined ? found.breaking : level === "error";
    const matching = breaking ? waivers.filter(({ matches }) => matches(found)) : [];
    for (const { waiver } of matching) used.add(waiver);
    return [{ ...found, breaking: breaking && matching.length === 0, waived: matching[0]?.waiver.reason }];
  });
}

export function reportUnused(waivers: readonly Waiver[], used: ReadonlySet<Waiver>, reporter: Reporter): void {
  for (const { subject } of waivers.filter((waiver) => !used.has(waiver)))
    reporter.report("unused-waiver", `the waiver for "${subject}" matches no break, so it can be removed`);
}

export function applyPolicy(changes: readonly Change[], policy: DiffPolicy, reporter: Reporter): Change[] {
  const used = new Set<Waiver>();
  const judged = underPolicy(changes, policy, used);
  reportUnused(policy.waive ?? [], used, reporter);
  return judged;
}
