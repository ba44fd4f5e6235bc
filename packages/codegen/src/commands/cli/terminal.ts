import { setFlagsFromString } from "node:v8";
import { type Diagnostic, diagnostic, formatDiagnostic, internalFault } from "../../diagnostics/diagnostic.ts";
import { Reporter } from "../../diagnostics/reporter.ts";
import { threadCount } from "../../driver/run/pool.ts";
import type { Run } from "../../driver/run/run.ts";
import type { Flags } from "./flags.ts";

/** What a command has to say. Nothing is printed before it returns. */
export interface Outcome {
  readonly exitCode: 0 | 1 | 2 | 70;
  /** The command's result, for standard output. */
  readonly output?: string;
  /** A summary of the work, which --quiet leaves out. */
  readonly summary?: string;
  /** What --json prints, beside the diagnostics. */
  readonly data?: object;
  readonly diagnostics?: readonly Diagnostic[];
}

export type CommandHandler = (operands: readonly string[], flags: Flags, run: Run) => Promise<Outcome>;

const COLORS: Readonly<Record<string, number>> = { error: 31, warning: 33, note: 36 };
const MAX_PRINTED = 100;

/** A run takes a second or two. These flags make V8's optimizer do less, so that its code is ready before the run ends. */
const SHORT_RUN_FLAGS = [
  "--max-inlined-bytecode-size=40",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];

/** `toLocaleString` would take 20 ms to load its tables. */
export const count = (amount: number, noun: string): string =>
  `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;

/** Puts one line in place of the routine notes, so that they hide nothing that matters. */
function withRoutineCounted(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const counts = new Map<string, number>();
  for (const { topic } of diagnostics) if (topic) counts.set(topic, (counts.get(topic) ?? 0) + 1);
  const listed = [...counts].map(([topic, amount]) => `${topic}: ${amount}`).join("; ");
  const summary = listed ? [diagnostic("left-out", `${listed} (--json lists each)`)] : [];
  return [...diagnostics.filter(({ topic }) => !topic), ...summary];
}

/** Runs a command, prints its outcome, and returns the exit code. */
export async function runCommand(
  handler: CommandHandler,
  operands: readonly string[],
  flags: Flags,
  reporter: Reporter = new Reporter(),
): Promise<number> {
  for (const flag of SHORT_RUN_FLAGS) setFlagsFromString(flag);
  const { stdout, stderr, env } = process;
  const isTerminal = stderr.isTTY && env["TERM"] !== "dumb";
  const showsProgress = isTerminal && !flags.quiet && !flags.json;
  const onProgress = (message: string): void => {
    if (showsProgress)
      stderr.write(`\r\u001b[K${message.replace(/\p{Cc}/gu, "").slice(0, (stderr.columns || 80) - 1)}`);
  };
  const outcome = await reporter
    .attempt(() => handler(operands, flags, { reporter, onProgress, threads: threadCount() }))
    .then(
      (result): Outcome => result ?? { exitCode: 2 },
      (error: unknown): Outcome => ({ exitCode: 70, diagnostics: [internalFault(error)] }),
    );
  const exitCode = reporter.hasErrors && outcome.exitCode !== 70 ? 2 : outcome.exitCode;
  const diagnostics = [...(await reporter.drain()), ...(outcome.diagnostics ?? [])];
  onProgress("");

  if (flags.json) {
    stdout.write(`${JSON.stringify({ ok: exitCode === 0, ...outcome.data, diagnostics }, undefined, 2)}\n`);
    return exitCode;
  }
  const paint = (severity: string): string =>
    isTerminal && !env["NO_COLOR"] ? `\u001b[${COLORS[severity]}m${severity}\u001b[0m` : severity;
  const shown = withRoutineCounted(diagnostics).filter(({ severity }) => !flags.quiet || severity !== "note");
  // Errors come first, so that the cut never hides one behind warnings.
  shown.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  for (const diagnostic of shown.slice(0, MAX_PRINTED)) stderr.write(`${formatDiagnostic(diagnostic, paint)}\n`);
  if (shown.length > MAX_PRINTED) stderr.write(`and ${shown.length - MAX_PRINTED} more; --json lists them all\n`);
  stdout.write((outcome.output ?? "") + (flags.quiet ? "" : (outcome.summary ?? "")));
  return exitCode;
}
