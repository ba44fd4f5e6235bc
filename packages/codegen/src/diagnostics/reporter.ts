import type { Origin } from "../common/origin.ts";
import { CodegenError, type Diagnostic, type DiagnosticCode, diagnostic } from "./diagnostic.ts";

export type Locator = (origin: Origin) => { line: number; column: number } | undefined;

/** A diagnostic whose line has not been looked up yet. */
export interface Finding {
  readonly diagnostic: Diagnostic;
  readonly origin?: Origin | undefined;
}

/** What one step reported, so that a run which skips the step can say the same. */
export interface Recording {
  readonly findings: readonly Finding[];
  /** The step's calls of `isFirst`, with their answers. */
  readonly firsts: readonly (readonly [key: string, isFirst: boolean])[];
}

/** Collects a run's diagnostics, so that the user sees them all at once. */
export class Reporter {
  private pending: Finding[] = [];
  private files = new Map<string, () => Promise<Locator>>();
  private readonly seen = new Set<string>();
  private readonly firsts: [key: string, isFirst: boolean][] = [];
  private ignored: DiagnosticCode | undefined;

  /** A reporter for the same files, whose warnings are not passed on, and that ignores one code. */
  fork(ignored?: DiagnosticCode): Reporter {
    const forked = new Reporter();
    forked.files = this.files;
    forked.ignored = ignored;
    return forked;
  }

  /** Says how to find a line in a file, should a diagnostic need one. */
  addFile(file: string, locator: () => Promise<Locator>): void {
    this.files.set(file, locator);
  }

  /** Records a diagnostic that has its place already. */
  add(found: Diagnostic): void {
    this.pending.push({ diagnostic: found });
  }

  /** With `addAll`, this passes what one thread found to another. */
  get findings(): readonly Finding[] {
    return this.pending;
  }

  addAll(findings: readonly Finding[]): void {
    for (const finding of findings) this.pending.push(finding);
  }

  report(code: DiagnosticCode, message: string, origin?: Origin): void {
    if (code !== this.ignored) this.pending.push({ diagnostic: diagnostic(code, message), origin });
  }

  /** Whether this is the first call with the key, for a warning that is given once in a run. */
  isFirst(key: string): boolean {
    const isFirst = !this.seen.has(key);
    this.seen.add(key);
    this.firsts.push([key, isFirst]);
    return isFirst;
  }

  /** Returns the function that gives all that was reported since this call. */
  startRecording(): () => Recording {
    const [findings, firsts] = [this.pending.length, this.firsts.length];
    return () => ({
      findings: this.pending.slice(findings),
      // Only the first answer for a key depends on the steps before this one.
      firsts: [...new Map(this.firsts.slice(firsts).reverse())],
    });
  }

  /** Whether the step would report the same now. A warning that is given once may have become its turn, or another's. */
  canReplay({ firsts }: Recording): boolean {
    return firsts.every(([key, wasFirst]) => this.seen.has(key) !== wasFirst);
  }

  replay({ findings, firsts }: Recording): void {
    for (const [key] of firsts) this.isFirst(key);
    this.addAll(findings);
  }

  /** Runs a step, and records its failure so that the other steps can go on. */
  async attempt<T>(step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof CodegenError)) throw error;
      for (const found of error.diagnostics) this.add(found);
      return undefined;
    }
  }

  get hasErrors(): boolean {
    return this.pending.some((entry) => entry.diagnostic.severity === "error");
  }

  /** Ends a stage: throws everything found so far if any of it is an error. */
  async throwIfErrors(): Promise<void> {
    if (this.hasErrors) throw new CodegenError(await this.drain());
  }

  /** Finds lines in the files of these origins. */
  async locatorOf(origins: readonly Origin[]): Promise<Locator> {
    const locators = new Map<string, Locator | undefined>();
    for (const { file } of origins) if (!locators.has(file)) locators.set(file, await this.files.get(file)?.());
    return (origin) => locators.get(origin.file)?.(origin);
  }

  /** Returns each distinct diagnostic with its line and column, and forgets them. */
  async drain(): Promise<Diagnostic[]> {
    const entries = this.pending;
    this.pending = [];
    // A warning about a whole file is not worth parsing the file again.
    const needsLine = ({ diagnostic: { severity }, origin }: Finding): boolean =>
      severity === "error" || origin?.document !== 0 || origin.pointer !== "";
    const locate = await this.locatorOf(entries.filter(needsLine).flatMap(({ origin }) => origin ?? []));
    const distinct = new Map<string, Diagnostic>();
    for (const entry of entries) {
      const { diagnostic: found, origin } = entry;
      const placed = origin ? { ...found, file: origin.file, ...(needsLine(entry) && locate(origin)) } : found;
      distinct.set(JSON.stringify(placed), placed);
    }
    return [...distinct.values()];
  }
}
